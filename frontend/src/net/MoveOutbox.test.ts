// The real connection, outbox and storage, among reloads, second tabs, outages and restarts.
// The server here keeps only the API's promise on keys. `tests/site/late_moves.rs` holds the real
// server to that promise.

import { afterEach, expect, test, vi } from "vitest";
import { FakeBrowser, type FakeNetwork, type FakeSocket, type FakeTab } from "./fake-browser";
import type { GameConnection, GameMove } from "./GameConnection";
import type { MoveRequest } from "./protocol";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** A linear congruential generator of whole numbers below a bound. */
function dice(seed: number) {
  let state = seed;
  return (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

type ServerReply = { receipt: object } | { problem: { code: string } };

class Site implements FakeNetwork {
  readonly browser = new FakeBrowser(this);
  /** By key, each move that has been played or refused for good. */
  readonly moves = new Map<string, { request: MoveRequest; reply: ServerReply }>();
  isReachable = true;
  person = "ada";
  private readonly self: FakeTab = { isOpen: true, listeners: [] };
  private readonly sockets = new Set<FakeSocket>();
  /** Goes up with each outage, which loses all that is on its way. */
  private outages = 0;

  constructor(private readonly roll: (bound: number) => number) {}

  fetch(path: string, body: string | undefined, respond: (response?: Response) => void) {
    const json = (answer: object, status = 200) =>
      respond({ status, ok: status === 200, json: async () => answer } as Response);
    if (!this.isReachable) return respond();
    if (path.endsWith("/me")) return json({ id: this.person });
    const answer = (reply: ServerReply) =>
      "receipt" in reply ? json(reply.receipt) : json(reply.problem, 422);
    this.take(JSON.parse(body ?? ""), answer, respond);
  }

  connect(socket: FakeSocket) {
    const tell = (message: object) =>
      this.browser.later(socket.tab, 0, () =>
        socket.onmessage?.({ data: JSON.stringify(message) }),
      );
    socket.send = (text) => {
      const { type: _, ...request } = JSON.parse(text);
      const { key } = request;
      if (!this.sockets.has(socket)) return;
      tell({ type: "queue", key, place: 0 });
      this.take(request, (reply) =>
        tell({ type: "receipt" in reply ? "accepted" : "refused", key, ...reply }),
      );
    };
    this.browser.later(socket.tab, 10, () => {
      if (!this.isReachable) return socket.onclose?.({ code: 1006 });
      this.sockets.add(socket);
      socket.readyState = 1;
      socket.onopen?.();
      tell({ type: "view", view: { seq: 0, now: Date.now(), mutants: [], tests: [] } });
    });
  }

  /** A silent outage closes no socket, so that the browser has to notice by itself. */
  cutOff({ isSilent }: { isSilent: boolean }) {
    this.isReachable = false;
    this.outages += 1;
    for (const socket of isSilent ? [] : this.sockets) {
      this.browser.later(socket.tab, 0, () => socket.onclose?.({ code: 1006 }));
    }
    this.sockets.clear();
  }

  /** An outage can lose the move on its way here, or only the reply. */
  private take(request: MoveRequest, answer: (reply: ServerReply) => void, lose = () => {}) {
    const outages = this.outages;
    const after = (delay: number, go: () => void) =>
      this.browser.later(this.self, delay, () => (outages === this.outages ? go() : lose()));
    after(this.roll(300), () => {
      if (this.roll(6) === 0) return answer({ problem: { code: "busy" } });
      const verdict = this.roll(3) ? { receipt: { seq: 0 } } : { problem: { code: "round_over" } };
      const { reply } = this.moves.get(request.key) ?? { reply: verdict };
      this.moves.set(request.key, { request, reply });
      // The database can fail after it has stored the move.
      const told = this.roll(6) === 0 ? { problem: { code: "storage_fault" } } : reply;
      after(this.roll(1000), () => answer(told));
    });
  }
}

/** One tab, which starts as `main.tsx` does and can then go to the game and leave it. */
async function openTab(site: Site, told: Map<string, Set<boolean>>) {
  const { tab, page } = await site.browser.open(async () => ({
    ...(await import("./MoveOutbox")),
    ...(await import("./session")),
    ...(await import("./GameConnection")),
  }));
  const act = async (action: () => void) => {
    site.browser.later(tab, 0, action);
    await site.browser.pass(0);
  };
  const tell = (source = "", isPlayed = false) =>
    told.set(source, (told.get(source) ?? new Set<boolean>()).add(isPlayed));
  let game: { table: GameConnection; stop: () => void } | undefined;
  const enter = () => {
    const table = new page.GameConnection("g");
    const stop = table.outbox.onAnswer(({ source }, answer) => tell(source, "result" in answer));
    game = { table, stop };
  };
  await act(() => {
    page.followOutbox();
    page.unseenRefusals.subscribe((all) => all.map(({ request }) => tell(request.source)));
    page.loadSession();
  });
  return {
    tab,
    table: () => game?.table,
    act,
    enter: () => act(() => game ?? enter()),
    leave: () =>
      act(() => {
        game?.stop();
        game?.table.close();
        game = undefined;
      }),
  };
}

function begin(seed: number) {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const roll = dice(seed);
  vi.spyOn(Math, "random").mockImplementation(() => roll(1000) / 1000);
  /** By a move's text, whether the player has been told that it was played, or that it was not. */
  const told = new Map<string, Set<boolean>>();
  return { roll, site: new Site(roll), told };
}

test.each(Array.from({ length: 25 }, (_, seed) => seed))(
  "each move counts once and as it was sent, and its player is told (seed %i)",
  async (seed) => {
    const { roll, site, told } = begin(seed);
    const tabs = [await openTab(site, told)];
    const made: GameMove[] = [];
    for (let step = 0; step < 60; step++) {
      const at = roll(tabs.length);
      const user = tabs[at];
      const deed = roll(12);
      if (!user) throw new Error("A tab is always open.");
      if (deed < 5) {
        await user.enter();
        const outbox = user.table()?.outbox;
        if (outbox?.waiting.peek().length !== 0) continue;
        const purpose = roll(2) ? "preparation" : "defence";
        const padding = roll(8) ? "" : " ".repeat(40_000);
        const move: GameMove = { kind: "test", purpose, round: step, source: `${step}${padding}` };
        made.push(move);
        await user.act(() => outbox.send(move));
      } else if (deed === 5) {
        await user.leave();
      } else if (deed === 6) {
        site.cutOff({ isSilent: roll(2) === 0 });
      } else if (deed < 10) {
        site.isReachable = true;
      } else {
        // A page loads only while the site can be reached. It replaces this tab, or is a second.
        site.isReachable = true;
        if (deed === 10 || tabs.length > 1) {
          user.tab.isOpen = false;
          tabs.splice(at, 1);
        }
        tabs.push(await openTab(site, told));
      }
      await site.browser.pass(roll(4) ? roll(500) : roll(20_000));
    }
    site.isReachable = true;
    await site.browser.pass(60_000);

    const arrived = [...site.moves.values()];
    const received = arrived.map(({ request: { key: _, ...move } }) => move);
    expect(made.length).toBeGreaterThan(2);
    expect(received).toEqual(made);
    await tabs[0]?.enter();
    for (const { request, reply } of arrived) {
      expect(told.get(request.source ?? "")).toEqual(new Set(["receipt" in reply]));
    }
    expect(Object.keys(localStorage).filter((name) => name.includes("outbox"))).toEqual([]);
  },
  30_000,
);

test("the clock stands still only while a move is known to be with the judge", async () => {
  const { site, told } = begin(1);
  const user = await openTab(site, told);
  await user.enter();
  await site.browser.pass(100);
  const send = () => user.act(() => user.table()?.outbox.send({ kind: "test", source: "" }));
  await send();
  expect(user.table()?.judgedSince.value).toBeTypeOf("number");
  await site.browser.pass(10_000);
  site.cutOff({ isSilent: true });
  await send();
  expect(user.table()?.outbox.waiting.value).toHaveLength(1);
  expect(user.table()?.judgedSince.value).toBeUndefined();
});

test("a waiting move is not sent as the next person's", async () => {
  const { site, told } = begin(1);
  const user = await openTab(site, told);
  await user.enter();
  site.cutOff({ isSilent: false });
  await user.act(() => user.table()?.outbox.send({ kind: "resign" }));
  await user.leave();
  Object.assign(site, { person: "bob", isReachable: true });
  await site.browser.pass(60_000);
  expect(site.moves.size).toBe(0);
});
