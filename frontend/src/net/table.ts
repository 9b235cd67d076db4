// One game, live: its view and events as signals, and moves that outlast a lost connection.

import { batch, signal } from "@preact/signals";
import { Refused, send } from "./http";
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

type Pending = { message: ClientMessage; settle: (answer: ServerMessage) => void };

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
  /** By the server's clock, when the move that awaits its answer was sent. */
  readonly sentAt = signal<number | undefined>(undefined);

  private readonly socket: Socket<ServerMessage>;
  private readonly pending = new Map<string, Pending>();
  private readonly heard: Notice[] = [];
  private newest: GameView | undefined;
  private skew = 0;

  constructor(private readonly id: string) {
    this.socket = new Socket({
      // The socket must not open a game, since its tab may be in the background.
      path: () => `/games/${id}/socket?updates=true&peek=true&after=${this.seq}`,
      onMessage: (message) => this.receive(message),
      // The server knows each move by its key, so one that did arrive is not played twice.
      onOpen: () => {
        for (const { message } of this.pending.values()) this.socket.send(message);
      },
    });
  }

  get online(): boolean {
    return this.socket.online.value;
  }

  /** The server's clock. */
  now(): number {
    return this.view.peek()?.paused_at ?? Date.now() + this.skew;
  }

  async move(request: Omit<MoveRequest, "key">): Promise<Receipt> {
    this.sentAt.value = this.now();
    try {
      const move = { key: newKey(), ...request };
      if (isLong(request)) return await send("POST", `/games/${this.id}/moves`, move);
      return (await this.ask<"accepted">({ type: "move", ...move })).receipt;
    } finally {
      this.sentAt.value = undefined;
    }
  }

  async trial(request: TrialRequest): Promise<Trial> {
    if (isLong(request)) return send("POST", `/games/${this.id}/trials`, request);
    return (await this.ask<"tried">({ type: "trial", key: newKey(), ...request })).trial;
  }

  close() {
    this.socket.close();
  }

  private get seq(): number {
    return this.heard.at(-1)?.seq ?? 0;
  }

  private async ask<Type>(message: ClientMessage) {
    const answer = await new Promise<ServerMessage>((settle) => {
      this.pending.set(message.key, { message, settle });
      this.socket.send(message);
    });
    this.pending.delete(message.key);
    this.place.value = 0;
    if (answer.type === "refused") throw new Refused(answer.problem);
    return answer as Extract<ServerMessage, { type: Type }>;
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
    } else if (message.type !== "heartbeat") {
      // A message too malformed to have a key can only be one of those that wait.
      for (const [key, { settle }] of this.pending) {
        if ((message.key ?? key) === key) settle(message);
      }
    }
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

/** `crypto.randomUUID` is missing over plain HTTP, as in many a classroom. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
