// A person's moves in games, puzzles and solo suites, until they have seen the answers.
//
// A move is stored before it is sent, so it outlasts a reload, a lost connection and its page. Any
// tab may send it, and more than once: the server knows it by its key, and plays it once.

import { computed, effect, signal, untracked } from "@preact/signals";
import { storedCollection } from "../ui/browserStorage";
import { failureOf, type RequestFailure, send } from "./http";
import { loadSession } from "./session";

/** The server's last word on a move. */
export type MoveAnswer<Result> = { result: Result } | { trouble: RequestFailure };

/** A move as the outbox stores it. */
export type SentMove<Request = { source?: string }, Result = unknown> = {
  /** The route of the API that takes it. */
  route: string;
  /** The page on which it was made. */
  page: string;
  request: Request & { key: string };
  answer?: MoveAnswer<Result>;
};

const RETRY_MS = 1500;
/** These do not settle a move. After the first two, the server may even have played it. */
const OBSTACLES: RequestFailure["code"][] = ["offline", "storage_fault", "busy", "rate_limited"];

const moves = storedCollection<SentMove>("outbox");
/** By key, why the last attempt to send a move settled nothing. */
const obstacles = signal<Record<string, RequestFailure | undefined>>({});
/** By route, what takes moves there in place of HTTP. */
const transports = new Map<string, MoveTransport>();
/** The keys of the moves that this tab keeps trying to send. */
const delivering = new Set<string>();
const isTabHidden = signal(false);

/** Gives false for a move that it cannot take. It is offered each move again and again. */
type MoveTransport = (request: SentMove["request"]) => boolean;

/** The moves for one route. */
export class MoveOutbox<Request extends object, Result> {
  private readonly all = computed(
    () =>
      [...moves.all.value.values()].filter(({ route }) => route === this.route) as SentMove<
        Request,
        Result
      >[],
  );
  /** The requests that await their answers. */
  readonly waiting = computed(() =>
    this.all.value.filter(({ answer }) => !answer).map(({ request }) => request),
  );
  /** Why the first of those has not got through so far. */
  readonly obstacle = computed(() => obstacles.value[this.waiting.value[0]?.key ?? ""]);

  constructor(private readonly route: string) {}

  send(request: Request) {
    const key = newMoveKey();
    // Otherwise `followOutbox` would take it for another tab's move.
    delivering.add(key);
    moves.put(key, { route: this.route, page: location.pathname, request: { ...request, key } });
    deliver(key, { isRepeat: false });
  }

  /**
   * Hands over each answer once, as soon as the page `canShow` it. That includes the answers that
   * came while the page was closed. It goes on until the function that it returns is called.
   */
  onAnswer(
    show: (request: Request, answer: MoveAnswer<Result>) => void,
    canShow: (request: Request, answer: MoveAnswer<Result>) => boolean = () => true,
  ): () => void {
    return effect(() => {
      for (const { request, answer } of this.all.value) {
        if (!answer || !canShow(request, answer)) continue;
        // Shown in a hidden tab, a refusal would be taken from the tab that its player looks at.
        if ("trouble" in answer && isTabHidden.value) continue;
        untracked(() => show(request, answer));
        dismissMove(request.key);
      }
    });
  }

  /** The transport reports answers to `settleMove`, until the returned function is called. */
  setTransport(carrier: (request: Request & { key: string }) => boolean): () => void {
    transports.set(this.route, carrier as MoveTransport);
    return () => {
      if (transports.get(this.route) === carrier) transports.delete(this.route);
    };
  }
}

/** The refused moves that no page has shown. */
export const unseenRefusals = computed(() =>
  [...moves.all.value.values()].flatMap(({ answer, ...move }) =>
    answer && "trouble" in answer ? { ...move, trouble: answer.trouble } : [],
  ),
);

/** Forgets a move whose answer its player has seen. */
export function dismissMove(key: string) {
  moves.remove(key);
}

/** Takes the server's reply to one attempt to send a move. */
export function settleMove(key: string, answer: MoveAnswer<unknown>) {
  const move = unanswered(key);
  if (!move) return;
  const isObstacle = "trouble" in answer && OBSTACLES.includes(answer.trouble.code);
  obstacles.value = { ...obstacles.peek(), [key]: isObstacle ? answer.trouble : undefined };
  if (!isObstacle) moves.put(key, { ...move, answer });
}

/** Sends the moves that an earlier page has left, and those of a tab that may have been closed. */
export function followOutbox() {
  const noteVisibility = () => {
    isTabHidden.value = document.hidden;
  };
  noteVisibility();
  addEventListener("visibilitychange", noteVisibility);
  moves.all.subscribe((all) => {
    for (const [key, { answer }] of all) {
      if (answer || delivering.has(key)) continue;
      delivering.add(key);
      deliver(key, { isRepeat: true });
    }
  });
}

/** Tries until the move has an answer, which another tab may get first. */
async function deliver(key: string, { isRepeat }: { isRepeat: boolean }): Promise<void> {
  if (isRepeat) await new Promise((wake) => setTimeout(wake, RETRY_MS));
  const move = unanswered(key);
  if (!move) return void delivering.delete(key);
  if (!transports.get(move.route)?.(move.request)) {
    // Someone else may have signed in meanwhile, which deletes the move.
    if (isRepeat) await loadSession();
    if (unanswered(key)) settleMove(key, await post(move));
  }
  deliver(key, { isRepeat: true });
}

function unanswered(key: string): SentMove | undefined {
  const move = moves.all.peek().get(key);
  return move?.answer ? undefined : move;
}

function post({ route, request }: SentMove): Promise<MoveAnswer<unknown>> {
  return send("POST", route, request).then(
    (result) => ({ result }),
    (error) => ({ trouble: failureOf(error) }),
  );
}

/** `crypto.randomUUID` is missing over plain HTTP, as in many a classroom. */
export function newMoveKey(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
