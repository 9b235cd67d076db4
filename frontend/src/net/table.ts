// One game, live: its view and events as signals, and moves that outlast a lost connection.

import { batch, computed, signal } from "@preact/signals";
import { Refused, send } from "./http";
import { newKey, Outbox, settle } from "./outbox";
import type {
  ClientMessage,
  GameView,
  MoveRequest,
  Notice,
  Receipt,
  ServerMessage,
  Trial,
  TrialRequest,
} from "./protocol";
import { Socket } from "./socket";

export type Move = Omit<MoveRequest, "key">;

type Reply = Extract<ServerMessage, { type: "accepted" | "tried" | "refused" }>;

/**
 * Longer code goes over HTTP, where the server can refuse it by name. On the socket, a message past
 * the server's limit ends the connection, and would be sent again on the next one.
 */
const LONGEST_ON_SOCKET = 32 * 1024;

export class Table {
  readonly view = signal<GameView | undefined>(undefined);
  readonly notices = signal<Notice[]>([]);
  /** The place of the viewer's request in the judge's queue; 0 once it runs. */
  readonly place = signal(0);
  /** The viewer's moves in this game, those of an earlier page or of another tab too. */
  readonly outbox: Outbox<Move, Receipt>;
  /**
   * By the server's clock, since when the viewer's move is known to be with the judge. That time is
   * given back. The time that a move spends on its way is not.
   */
  readonly judgedSince = computed(() => {
    const { key, since } = this.lastQueued.value ?? {};
    const isWaiting = this.outbox.waiting.value.some((request) => request.key === key);
    return isWaiting && this.online ? since : undefined;
  });

  private readonly socket: Socket<ServerMessage>;
  private readonly stopCarrying: () => void;
  private readonly lastQueued = signal<{ key: string; since: number }>();
  /** The keys of the moves that this connection has taken and not yet answered. */
  private readonly carried = new Set<string>();
  private readonly trials = new Map<
    string,
    { message: ClientMessage; end: (reply: Reply) => void }
  >();
  private readonly heard: Notice[] = [];
  private newest: GameView | undefined;
  private skew = 0;

  constructor(private readonly id: string) {
    this.outbox = new Outbox(`/games/${id}/moves`);
    this.socket = new Socket({
      // The socket must not open a game, since its tab may be in the background.
      path: () => `/games/${id}/socket?updates=true&peek=true&after=${this.seq}`,
      onMessage: (message) => this.receive(message),
      onOpen: () => {
        this.carried.clear();
        this.lastQueued.value = undefined;
        for (const request of this.outbox.waiting.peek()) this.carry(request);
        for (const { message } of this.trials.values()) this.socket.send(message);
      },
    });
    this.stopCarrying = this.outbox.setCarrier((request) => this.carry(request));
  }

  get online(): boolean {
    return this.socket.online.value;
  }

  /** The server's clock. */
  now(): number {
    return this.view.peek()?.paused_at ?? Date.now() + this.skew;
  }

  async trial(request: TrialRequest): Promise<Trial> {
    if (isLong(request)) return send("POST", `/games/${this.id}/trials`, request);
    const message: ClientMessage = { type: "trial", key: newKey(), ...request };
    const reply = await new Promise<Reply>((end) => {
      this.trials.set(message.key, { message, end });
      this.socket.send(message);
    });
    this.trials.delete(message.key);
    if (reply.type === "refused") throw new Refused(reply.problem);
    return (reply as Reply & { type: "tried" }).trial;
  }

  /** A move that still awaits its answer goes on over HTTP. */
  close() {
    this.stopCarrying();
    this.socket.close();
  }

  private get seq(): number {
    return this.heard.at(-1)?.seq ?? 0;
  }

  private carry(request: MoveRequest): boolean {
    if (isLong(request)) return false;
    if (!this.carried.has(request.key)) this.socket.send({ type: "move", ...request });
    this.carried.add(request.key);
    return true;
  }

  private receive(message: ServerMessage) {
    if (message.type === "view" || message.type === "update") {
      // An update holds only the mutants and tests that are new or have changed.
      const known = message.type === "update" ? this.newest : undefined;
      const mutants = merged(known?.mutants, message.view.mutants);
      this.newest = { ...message.view, mutants, tests: merged(known?.tests, message.view.tests) };
      this.skew = message.view.now - Date.now();
      this.publish();
    } else if (message.type === "event") {
      if (message.seq > this.seq) this.heard.push(message);
      this.publish();
    } else if (message.type === "queue") {
      this.place.value = message.place;
      const { key } = message;
      if (this.lastQueued.peek()?.key !== key) this.lastQueued.value = { key, since: this.now() };
    } else if (
      message.type === "accepted" ||
      message.type === "tried" ||
      message.type === "refused"
    ) {
      this.place.value = 0;
      // A message too malformed to have a key can only be one of those that wait.
      const keys = message.key === null ? [...this.carried, ...this.trials.keys()] : [message.key];
      for (const key of keys) this.takeReply(key, message);
    }
  }

  private takeReply(key: string, reply: Reply) {
    this.trials.get(key)?.end(reply);
    this.carried.delete(key);
    this.lastQueued.value = undefined;
    if (reply.type === "accepted") settle(key, { result: reply.receipt });
    if (reply.type === "refused") settle(key, { trouble: reply.problem });
  }

  /** A view is shown only together with its events, so the screen never has half a change. */
  private publish() {
    if (!this.newest || this.newest.seq > this.seq) return;
    batch(() => {
      this.view.value = this.newest;
      this.notices.value = [...this.heard];
    });
  }
}

function isLong(request: object): boolean {
  return JSON.stringify(request).length > LONGEST_ON_SOCKET;
}

function merged<Piece extends { id: number }>(old: Piece[] = [], changed: Piece[]): Piece[] {
  const byId = new Map([...old, ...changed].map((piece) => [piece.id, piece]));
  return [...byId.values()].sort((a, b) => a.id - b.id);
}
