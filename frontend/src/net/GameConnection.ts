// One game, live: its view and events as signals, and moves that outlast a lost connection.

import { batch, computed, signal } from "@preact/signals";
import { RequestFailedError, send } from "./http";
import { MoveOutbox, newMoveKey, settleMove } from "./MoveOutbox";
import type {
  ClientMessage,
  GameView,
  MoveReceipt,
  MoveRequest,
  PublicLogEntry,
  ServerMessage,
  TrialRunRequest,
  TrialRunResult,
} from "./protocol";
import { ReconnectingSocket } from "./ReconnectingSocket";

/** A move before the outbox has given it a key. */
export type GameMove = Omit<MoveRequest, "key">;

type SocketReply = Extract<ServerMessage, { type: "accepted" | "tried" | "refused" }>;

/**
 * Longer code goes over HTTP, where the server can refuse it by name. On the socket, a message past
 * the server's limit ends the connection, and would be sent again on the next one.
 */
const LONGEST_ON_SOCKET = 32 * 1024;

/** The websocket of one game, and what has arrived over it. */
export class GameConnection {
  readonly view = signal<GameView | undefined>(undefined);
  readonly events = signal<PublicLogEntry[]>([]);
  /** The place of the viewer's request in the judge's queue; 0 once it runs. */
  readonly queuePlace = signal(0);
  /** The viewer's moves in this game, those of an earlier page or of another tab too. */
  readonly outbox: MoveOutbox<GameMove, MoveReceipt>;
  /**
   * By the server's clock, since when the viewer's move is known to be with the judge. That time is
   * given back. The time that a move spends on its way is not.
   */
  readonly judgedSince = computed(() => {
    const { key, since } = this.lastQueued.value ?? {};
    const isWaiting = this.outbox.waiting.value.some((request) => request.key === key);
    return isWaiting && this.online ? since : undefined;
  });

  private readonly socket: ReconnectingSocket<ServerMessage>;
  private readonly stopTransport: () => void;
  private readonly lastQueued = signal<{ key: string; since: number }>();
  /** The keys of the moves that this connection has taken and not yet answered. */
  private readonly sentKeys = new Set<string>();
  private readonly trials = new Map<
    string,
    { message: ClientMessage; end: (reply: SocketReply) => void }
  >();
  private readonly receivedEvents: PublicLogEntry[] = [];
  private newest: GameView | undefined;
  private clockSkew = 0;

  constructor(private readonly id: string) {
    this.outbox = new MoveOutbox(`/games/${id}/moves`);
    this.socket = new ReconnectingSocket({
      // The socket must not open a game, since its tab may be in the background.
      path: () => `/games/${id}/socket?updates=true&peek=true&after=${this.seq}`,
      onMessage: (message) => this.receive(message),
      onOpen: () => {
        this.sentKeys.clear();
        this.lastQueued.value = undefined;
        for (const request of this.outbox.waiting.peek()) this.sendMove(request);
        for (const { message } of this.trials.values()) this.socket.send(message);
      },
    });
    this.stopTransport = this.outbox.setTransport((request) => this.sendMove(request));
  }

  get online(): boolean {
    return this.socket.online.value;
  }

  /** The server's clock. */
  now(): number {
    return this.view.peek()?.paused_at ?? Date.now() + this.clockSkew;
  }

  async trial(request: TrialRunRequest): Promise<TrialRunResult> {
    if (isLong(request)) return send("POST", `/games/${this.id}/trials`, request);
    const message: ClientMessage = { type: "trial", key: newMoveKey(), ...request };
    const reply = await new Promise<SocketReply>((end) => {
      this.trials.set(message.key, { message, end });
      this.socket.send(message);
    });
    this.trials.delete(message.key);
    if (reply.type === "refused") throw new RequestFailedError(reply.problem);
    return (reply as SocketReply & { type: "tried" }).trial;
  }

  /** A move that still awaits its answer goes on over HTTP. */
  close() {
    this.stopTransport();
    this.socket.close();
  }

  private get seq(): number {
    return this.receivedEvents.at(-1)?.seq ?? 0;
  }

  private sendMove(request: MoveRequest): boolean {
    if (isLong(request)) return false;
    if (!this.sentKeys.has(request.key)) this.socket.send({ type: "move", ...request });
    this.sentKeys.add(request.key);
    return true;
  }

  private receive(message: ServerMessage) {
    if (message.type === "view" || message.type === "update") {
      // An update holds only the mutants and tests that are new or have changed.
      const known = message.type === "update" ? this.newest : undefined;
      const mutants = merged(known?.mutants, message.view.mutants);
      this.newest = { ...message.view, mutants, tests: merged(known?.tests, message.view.tests) };
      this.clockSkew = message.view.now - Date.now();
      this.publish();
    } else if (message.type === "event") {
      if (message.seq > this.seq) this.receivedEvents.push(message);
      this.publish();
    } else if (message.type === "queue") {
      this.queuePlace.value = message.place;
      const { key } = message;
      if (this.lastQueued.peek()?.key !== key) this.lastQueued.value = { key, since: this.now() };
    } else if (
      message.type === "accepted" ||
      message.type === "tried" ||
      message.type === "refused"
    ) {
      this.queuePlace.value = 0;
      // A message too malformed to have a key can only be one of those that wait.
      const keys = message.key === null ? [...this.sentKeys, ...this.trials.keys()] : [message.key];
      for (const key of keys) this.takeReply(key, message);
    }
  }

  private takeReply(key: string, reply: SocketReply) {
    this.trials.get(key)?.end(reply);
    this.sentKeys.delete(key);
    this.lastQueued.value = undefined;
    if (reply.type === "accepted") settleMove(key, { result: reply.receipt });
    if (reply.type === "refused") settleMove(key, { trouble: reply.problem });
  }

  /** A view is shown only together with its events, so the screen never has half a change. */
  private publish() {
    if (!this.newest || this.newest.seq > this.seq) return;
    batch(() => {
      this.view.value = this.newest;
      this.events.value = [...this.receivedEvents];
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
