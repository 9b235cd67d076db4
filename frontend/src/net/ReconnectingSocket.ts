// A websocket that comes back by itself after the network or the server has gone.

import { signal } from "@preact/signals";
import { userGeneration } from "../ui/browserStorage";
import { API_ROOT } from "./http";
import { loadSession } from "./session";

type SocketHandlers<Message> = {
  /** Asked again for every attempt. */
  path: () => string;
  onMessage: (message: Message) => void;
  onOpen?: () => void;
};

/** The server sends a heartbeat every 5 s. A connection can die without ever closing. */
const SILENCE_MS = 16_000;
const LONGEST_PAUSE_MS = 3000;
/** The code with which the server closes the sockets of a session that has ended. */
const SESSION_ENDED = 4401;

/** Carries JSON messages, and connects again after a failure or a silence. */
export class ReconnectingSocket<Message> {
  /** False from a failure until the next connection. */
  readonly online = signal(true);
  private current: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private readonly visit = userGeneration.peek();
  /** The browser knows of a lost network long before the silence would tell. */
  private readonly onOffline = () => this.retry();

  constructor(private readonly handlers: SocketHandlers<Message>) {
    this.connect();
  }

  /** Drops the message while there is no connection: `onOpen` is the time to send it again. */
  send(message: object) {
    if (this.current?.readyState === WebSocket.OPEN) this.current.send(JSON.stringify(message));
  }

  close() {
    clearTimeout(this.timer);
    this.timer = undefined;
    removeEventListener("offline", this.onOffline);
    if (!this.current) return;
    Object.assign(this.current, { onopen: null, onmessage: null, onclose: null }).close();
    this.current = undefined;
  }

  private connect() {
    const socket = new WebSocket(
      location.origin.replace(/^http/, "ws") + API_ROOT + this.handlers.path(),
    );
    this.current = socket;
    this.watch();
    addEventListener("offline", this.onOffline);
    socket.onopen = () => this.handlers.onOpen?.();
    socket.onclose = ({ code }) => {
      if (code === SESSION_ENDED) loadSession();
      this.retry();
    };
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.online.value = true;
      this.watch();
      this.handlers.onMessage(JSON.parse(data));
    };
  }

  private watch() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
  }

  private retry() {
    this.close();
    this.online.value = false;
    // The random part keeps a whole class from returning in the same instant.
    const pause =
      Math.min(250 * 2 ** this.failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => this.reconnect(), pause);
  }

  /** The session may have ended meanwhile, and one person's moves must not be sent as another's. */
  private async reconnect() {
    this.watch();
    const attempt = this.timer;
    await loadSession();
    if (userGeneration.peek() !== this.visit) this.close();
    else if (this.timer === attempt) this.connect();
  }
}
