// One person at the bench: the mutant before them, its timer, and what they send.

import { batch, computed, type Signal, signal } from "@preact/signals";
import { get, send, type Trouble, troubleOf } from "../../../net/http";
import type { BenchReceipt, BenchView, BoardItem, ItemView } from "../../../net/protocol";
import { stored } from "../../../ui/stored";
import { Drafts } from "./drafts";
import { type Ready, Shelf } from "./shelf";
import { Stopwatch } from "./stopwatch";

const TEST_PACE_MS = 1000;

export class Sitting {
  readonly view: Signal<BenchView>;
  /** `waiting` while a mutant is fetched, and `end` when there is none to go on to. */
  readonly place = signal<Ready | "waiting" | "end">("waiting");
  /** The mutant that was shown before this one. */
  readonly before = signal<BoardItem | undefined>(undefined);
  readonly lastSaved = signal<number | undefined>(undefined);
  readonly paused = computed(() => this.pausedOn.value !== null);
  readonly problem = signal<Trouble | undefined>(undefined);
  readonly watch = new Stopwatch();
  readonly drafts: Drafts;
  private readonly shelf: Shelf;
  /** The number of the mutant on which the person has paused. It outlives a reload. */
  private readonly pausedOn: Signal<number | null>;
  /** Requests go one at a time, so that receipts come in the order of the answers. */
  private outbox: Promise<unknown> = Promise.resolve();
  /** Counts changes of place, so that a late reply does not undo a newer one. */
  private moves = 0;
  private shown: BoardItem | undefined;
  private readonly following = new Set<number>();
  private over = false;

  constructor(
    readonly path: string,
    account: string,
    view: BenchView,
  ) {
    this.view = signal(view);
    this.shelf = new Shelf(path);
    this.drafts = new Drafts(`bench.${account}.${path}`);
    this.pausedOn = stored<number | null>(`bench-pause.${path}`, null);
  }

  get item(): ItemView | undefined {
    const place = this.place.value;
    return typeof place === "string" ? undefined : place.item;
  }

  /** Where a mutant stands among this person's, from 1. Its own number would tell of the others. */
  position(number: number): number {
    return this.view.value.items.findIndex((it) => it.number === number) + 1;
  }

  /** Gives the function that ends the sitting. */
  begin(): () => void {
    const keepTime = () => this.keepTime();
    document.addEventListener("visibilitychange", keepTime);
    addEventListener("pagehide", keepTime);
    const pausedOn = this.pausedOn.peek();
    if (pausedOn !== null && this.position(pausedOn) === 0) this.pausedOn.value = null;
    this.show(this.pausedOn.peek() ?? this.view.peek().queue[0]);
    return () => {
      this.over = true;
      this.keepTime();
      document.removeEventListener("visibilitychange", keepTime);
      removeEventListener("pagehide", keepTime);
    };
  }

  pause(paused: boolean) {
    this.pausedOn.value = paused ? (this.item?.number ?? null) : null;
    this.keepTime();
  }

  neighbour(by: 1 | -1): number | undefined {
    const { items } = this.view.value;
    const from = this.item ?? (by < 0 && this.place.value === "end" ? undefined : this.shown);
    return items[(from ? this.position(from.number) - 1 : items.length) + by]?.number;
  }

  goTo(number: number | undefined) {
    if (number === undefined || number === this.item?.number) return;
    this.problem.value = undefined;
    this.pause(false);
    this.skip();
    this.show(number);
  }

  nextUnanswered() {
    this.problem.value = undefined;
    this.pause(false);
    this.advance(this.skip());
  }

  save() {
    const item = this.item;
    if (!item) return;
    if (!this.drafts.differs(item)) return this.nextUnanswered();
    const { call = null, difficulty, reason, active_ms } = this.spoken(item);
    const { state, call: earlier } = item;
    this.problem.value = undefined;
    this.mark(item.number, { state: "done", call });
    const saving = this.post(item, "answers", { call, difficulty, reason, active_ms }).then(
      () => {
        this.drafts.sent(item);
        this.lastSaved.value = item.number;
      },
      (error) => {
        // The answer is still in its draft, and one key sends it again.
        this.mark(item.number, { state, call: earlier });
        this.problem.value = troubleOf(error);
        this.show(item.number);
      },
    );
    this.advance(saving);
  }

  async runTest(item: ItemView, source: string) {
    const { difficulty, reason, active_ms } = this.spoken(item);
    const receipt = await this.post(item, "tests", { source, difficulty, reason, active_ms });
    if (receipt.item.history.length > item.history.length) this.drafts.sent(item);
  }

  private spoken(item: ItemView) {
    this.keepTime();
    const draft = this.drafts.of(item);
    return { ...draft, reason: draft.reason.trim() || undefined };
  }

  /** To leave a mutant without an answer is to skip it. */
  private async skip() {
    const [item, { items, can_answer }] = [this.item, this.view.peek()];
    if (!item || !can_answer || items[this.position(item.number) - 1]?.state === "done") return;
    this.mark(item.number, { state: "skipped" });
    // Its time stays in the draft, so a skip that is lost loses nothing.
    await this.post(item, "skip", { active_ms: this.spoken(item).active_ms }).catch(console.warn);
  }

  /** Goes on at once where the next mutant is here, and else when `sending` has named it. */
  private async advance(sending: Promise<unknown>) {
    const { queue, items, me } = this.view.peek();
    const isNew = (number: number) => items[this.position(number) - 1]?.state === "unseen";
    const next = queue.find((it) => it !== this.item?.number && isNew(it));
    const answered = items.filter(({ state }) => state === "done").length;
    const finishing = me.step === "bench" && me.target !== null && answered >= me.target;
    if (next !== undefined && this.shelf.peek(next) && !finishing) return this.show(next);
    const move = this.settle("waiting");
    await Promise.all([sending, this.outbox]);
    const now = this.view.peek();
    if (move === this.moves) await this.show(now.me.step === me.step ? now.queue[0] : undefined);
  }

  private async show(number: number | undefined) {
    const here = number === undefined ? "end" : this.shelf.peek(number);
    const move = this.settle(here ?? "waiting");
    if (here || number === undefined) return;
    try {
      const ready = await this.shelf.fetch(number);
      if (move === this.moves) this.settle(ready);
    } catch (error) {
      if (move === this.moves) this.problem.value = troubleOf(error);
    }
  }

  private settle(place: Ready | "waiting" | "end"): number {
    this.keepTime();
    batch(() => {
      this.place.value = place;
      if (typeof place === "string") return;
      this.before.value = this.shown;
      this.shown = place.item;
      this.watch.reset(this.drafts.of(place.item).active_ms);
      this.follow(place.item);
    });
    this.keepTime();
    this.fetchAhead();
    return ++this.moves;
  }

  /** Time passes only while the code can be seen and answered. */
  private keepTime() {
    const item = this.item;
    const seen = !this.over && !this.paused.peek() && !document.hidden;
    this.watch.run(!!item && seen && this.view.peek().can_answer);
    if (item) this.drafts.edit(item, { active_ms: this.watch.elapsed });
  }

  private fetchAhead() {
    if (!this.item || this.over) return;
    for (const number of [...this.view.peek().queue, this.neighbour(1)]) {
      // One that fails is fetched again when it is wanted, and says so then.
      if (number !== undefined) this.shelf.fetch(number).catch(() => {});
    }
  }

  private post(item: ItemView, route: string, body: object): Promise<BenchReceipt> {
    const request = this.outbox.then(async () => {
      const address = `${this.path}/items/${item.number}/${route}`;
      const receipt = await send<BenchReceipt>("POST", address, body);
      const { queue, me, board_changed } = receipt;
      const moved = board_changed || me.step !== this.view.peek().me.step;
      this.view.value = { ...this.view.peek(), queue, me };
      this.take(receipt.item);
      if (moved) await this.refresh();
      this.fetchAhead();
      return receipt;
    });
    this.outbox = request.catch(() => {});
    return request;
  }

  private async refresh() {
    try {
      this.view.value = await get<BenchView>(`${this.path}/bench`);
    } catch (error) {
      this.problem.value = troubleOf(error);
    }
  }

  private take(item: ItemView) {
    const ready = this.shelf.put(item);
    this.mark(item.number, { state: item.state, call: item.call });
    if (this.item?.number === item.number) this.place.value = ready;
    this.follow(item);
  }

  private mark(number: number, change: Partial<BoardItem>) {
    const view = this.view.peek();
    const items = view.items.map((it) => (it.number === number ? { ...it, ...change } : it));
    this.view.value = { ...view, items };
  }

  /** A project's test takes a build, and the person may go on meanwhile. */
  private async follow(start: ItemView) {
    if (start.test?.state !== "running" || this.following.has(start.number)) return;
    this.following.add(start.number);
    let item = start;
    while (item.test?.state === "running" && !this.over) {
      await new Promise((resume) => setTimeout(resume, TEST_PACE_MS));
      item = await get<ItemView>(`${this.path}/items/${item.number}`).catch(() => item);
    }
    this.following.delete(item.number);
    if (this.over) return;
    if (item.history.length > start.history.length) this.drafts.sent(item);
    this.take(item);
    this.outbox = this.outbox.then(() => this.refresh());
  }
}
