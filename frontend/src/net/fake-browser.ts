// For tests: tabs that share one storage, with timers and a network that the test controls.
//
// Each tab loads its own copy of the modules. One task runs at a time, as part of one tab, so that
// the globals know who is calling them.

import { vi } from "vitest";

/** One tab of the browser, with what is running in it. */
export type FakeTab = { isOpen: boolean; listeners: [string, (event: object) => void][] };
type FakeTimer = { tab: FakeTab; at: number; run: () => void };

/** What the fake browser's requests and sockets reach. */
export type FakeNetwork = {
  /** Responds with nothing where the request or its response is lost. */
  fetch: (path: string, body: string | undefined, respond: (response?: Response) => void) => void;
  connect: (socket: FakeSocket) => void;
};

/** Stands in for a websocket. */
export class FakeSocket {
  static readonly OPEN = 1;
  readyState = 0;
  onopen?: (() => void) | null;
  onclose?: ((event: { code: number }) => void) | null;
  onmessage?: ((event: { data: string }) => void) | null;
  /** Set by the network. */
  send: (text: string) => void = () => {};

  constructor(readonly tab: FakeTab) {}

  close() {
    this.readyState = 3;
  }
}

/** Stands in for the browser's storage, timers and network. */
export class FakeBrowser {
  now = 0;
  private readonly tabs: FakeTab[] = [];
  private readonly tasks = new Set<FakeTimer>();
  private current: FakeTab = { isOpen: false, listeners: [] };

  constructor(network: FakeNetwork) {
    const browser = this;
    const globals = {
      localStorage: this.storage(),
      sessionStorage: this.storage(),
      document: { hidden: false },
      location: { origin: "http://site", pathname: "/" },
      addEventListener: (name: string, listener: (event: object) => void) =>
        this.current.listeners.push([name, listener]),
      removeEventListener: (_: string, unwanted: unknown) => {
        this.current.listeners = this.current.listeners.filter(
          ([, listener]) => listener !== unwanted,
        );
      },
      setTimeout: (run: () => void, delay: number) => this.later(this.current, delay, run),
      clearTimeout: (task: FakeTimer) => this.tasks.delete(task),
      fetch: (path: string, { body }: { body?: string }) => {
        const tab = this.current;
        return new Promise((resolve, reject) =>
          network.fetch(path, body, (response) =>
            this.later(tab, 0, () => (response ? resolve(response) : reject(new TypeError()))),
          ),
        );
      },
      WebSocket: class extends FakeSocket {
        constructor() {
          super(browser.current);
          network.connect(this);
        }
      },
    };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  }

  /** What `load` imports is new, as after a reload. */
  async open<Page>(load: () => Promise<Page>): Promise<{ tab: FakeTab; page: Page }> {
    const tab: FakeTab = { isOpen: true, listeners: [] };
    this.tabs.push(tab);
    this.current = tab;
    vi.resetModules();
    return { tab, page: await load() };
  }

  /** Nothing runs in a tab that has been closed. */
  later(tab: FakeTab, delay: number, run: () => void): FakeTimer {
    const task = { tab, at: this.now + delay, run };
    this.tasks.add(task);
    return task;
  }

  async pass(milliseconds: number) {
    const end = this.now + milliseconds;
    for (;;) {
      const due = [...this.tasks].filter(({ at }) => at <= end);
      const [task] = due.sort((one, other) => one.at - other.at);
      if (!task) break;
      this.tasks.delete(task);
      this.now = task.at;
      this.current = task.tab;
      if (task.tab.isOpen) task.run();
      // The promises that the task has settled go on within its tab.
      await new Promise(setImmediate);
    }
    this.now = end;
  }

  private storage() {
    const items: Record<string, string> = {};
    const change = (key: string, newValue: string | null) => {
      if ((items[key] ?? null) === newValue) return;
      if (newValue === null) delete items[key];
      else items[key] = newValue;
      for (const tab of this.tabs.filter((other) => other !== this.current)) {
        const listeners = tab.listeners.filter(([name]) => name === "storage");
        for (const [, listener] of listeners) this.later(tab, 1, () => listener({ key, newValue }));
      }
    };
    return Object.setPrototypeOf(items, {
      getItem: (key: string) => items[key] ?? null,
      setItem: change,
      removeItem: (key: string) => change(key, null),
    });
  }
}
