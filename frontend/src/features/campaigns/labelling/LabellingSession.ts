// One person who labels: the mutant before them, its timer, and what they send.

import { batch, computed, type Signal, signal } from "@preact/signals";
import { failureOf, get, type RequestFailure, send } from "../../../net/http";
import type {
  LabellingItem,
  LabellingItemView,
  LabellingPageChanges,
  LabellingView,
} from "../../../net/protocol";
import { stored } from "../../../ui/browserStorage";
import { AnswerDrafts } from "./answerDrafts";
import { type LabellingItemDiff, LabellingMutantCache } from "./LabellingMutantCache";
import { Stopwatch } from "./stopwatch";

const TEST_PACE_MS = 1000;

/** The state of the labelling screen, for one person in one campaign. */
export class LabellingSession {
  readonly view: Signal<LabellingView>;
  /** `waiting` while a mutant is fetched, and `end` when there is none to go on to. */
  readonly current = signal<LabellingItemDiff | "waiting" | "end">("waiting");
  /** The mutant that was shown before this one. */
  readonly previousItem = signal<LabellingItem | undefined>(undefined);
  readonly lastSaved = signal<number | undefined>(undefined);
  readonly paused = computed(() => this.pausedOn.value !== null);
  readonly problem = signal<RequestFailure | undefined>(undefined);
  readonly stopwatch = new Stopwatch();
  readonly drafts: AnswerDrafts;
  private readonly cache: LabellingMutantCache;
  /** The number of the mutant on which the person has paused. It outlives a reload. */
  private readonly pausedOn: Signal<number | null>;
  /** Requests go one at a time, so that receipts come in the order of the answers. */
  private lastRequest: Promise<unknown> = Promise.resolve();
  /** Counts changes of place, so that a late reply does not undo a newer one. */
  private navigations = 0;
  private shown: LabellingItem | undefined;
  private readonly pollingTests = new Set<number>();
  private hasEnded = false;

  constructor(
    readonly path: string,
    account: string,
    view: LabellingView,
  ) {
    this.view = signal(view);
    this.cache = new LabellingMutantCache(path);
    this.drafts = new AnswerDrafts(`bench.${account}.${path}`);
    this.pausedOn = stored<number | null>(`bench-pause.${path}`, null);
  }

  get item(): LabellingItemView | undefined {
    const place = this.current.value;
    return typeof place === "string" ? undefined : place.item;
  }

  /** Where a mutant stands among this person's, from 1. Its own number would tell of the others. */
  position(number: number): number {
    return this.view.value.items.findIndex((item) => item.number === number) + 1;
  }

  /** Gives the function that ends the session. */
  begin(): () => void {
    const keepTime = () => this.keepTime();
    document.addEventListener("visibilitychange", keepTime);
    addEventListener("pagehide", keepTime);
    const pausedOn = this.pausedOn.peek();
    if (pausedOn !== null && this.position(pausedOn) === 0) this.pausedOn.value = null;
    this.show(this.pausedOn.peek() ?? this.view.peek().queue[0]);
    return () => {
      this.hasEnded = true;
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
    const from = this.item ?? (by < 0 && this.current.value === "end" ? undefined : this.shown);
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
    if (!this.drafts.hasChanged(item)) return this.nextUnanswered();
    const { call = null, difficulty, reason, active_ms } = this.currentAnswer(item);
    const { state, call: earlier } = item;
    this.problem.value = undefined;
    this.updateItem(item.number, { state: "done", call });
    const saving = this.post(item, "answers", { call, difficulty, reason, active_ms }).then(
      () => {
        this.drafts.markSent(item);
        this.lastSaved.value = item.number;
      },
      (error) => {
        // The answer is still in its draft, and one key sends it again.
        this.updateItem(item.number, { state, call: earlier });
        this.problem.value = failureOf(error);
        this.show(item.number);
      },
    );
    this.advance(saving);
  }

  async runTest(item: LabellingItemView, source: string) {
    const { difficulty, reason, active_ms } = this.currentAnswer(item);
    const receipt = await this.post(item, "tests", { source, difficulty, reason, active_ms });
    if (receipt.item.history.length > item.history.length) this.drafts.markSent(item);
  }

  private currentAnswer(item: LabellingItemView) {
    this.keepTime();
    const draft = this.drafts.answerTo(item);
    return { ...draft, reason: draft.reason.trim() || undefined };
  }

  /** To leave a mutant without an answer is to skip it. */
  private async skip() {
    const [item, { items, can_answer }] = [this.item, this.view.peek()];
    if (!item || !can_answer || items[this.position(item.number) - 1]?.state === "done") return;
    this.updateItem(item.number, { state: "skipped" });
    // Its time stays in the draft, so a skip that is lost loses nothing.
    await this.post(item, "skip", { active_ms: this.currentAnswer(item).active_ms }).catch(
      console.warn,
    );
  }

  /** Goes on at once where the next mutant is here, and else when `sending` has named it. */
  private async advance(sending: Promise<unknown>) {
    const { queue, items, me } = this.view.peek();
    const isNew = (number: number) => items[this.position(number) - 1]?.state === "unseen";
    const next = queue.find((item) => item !== this.item?.number && isNew(item));
    const answered = items.filter(({ state }) => state === "done").length;
    const finishing = me.step === "bench" && me.target !== null && answered >= me.target;
    if (next !== undefined && this.cache.peek(next) && !finishing) return this.show(next);
    const move = this.setCurrent("waiting");
    await Promise.all([sending, this.lastRequest]);
    const now = this.view.peek();
    if (move === this.navigations)
      await this.show(now.me.step === me.step ? now.queue[0] : undefined);
  }

  private async show(number: number | undefined) {
    const here = number === undefined ? "end" : this.cache.peek(number);
    const move = this.setCurrent(here ?? "waiting");
    if (here || number === undefined) return;
    try {
      const ready = await this.cache.fetch(number);
      if (move === this.navigations) this.setCurrent(ready);
    } catch (error) {
      if (move === this.navigations) this.problem.value = failureOf(error);
    }
  }

  private setCurrent(place: LabellingItemDiff | "waiting" | "end"): number {
    this.keepTime();
    batch(() => {
      this.current.value = place;
      if (typeof place === "string") return;
      this.previousItem.value = this.shown;
      this.shown = place.item;
      this.stopwatch.reset(this.drafts.answerTo(place.item).active_ms);
      this.pollTest(place.item);
    });
    this.keepTime();
    this.fetchAhead();
    return ++this.navigations;
  }

  /** Time passes only while the code can be seen and answered. */
  private keepTime() {
    const item = this.item;
    const seen = !this.hasEnded && !this.paused.peek() && !document.hidden;
    this.stopwatch.run(!!item && seen && this.view.peek().can_answer);
    if (item) this.drafts.edit(item, { active_ms: this.stopwatch.elapsed });
  }

  private fetchAhead() {
    if (!this.item || this.hasEnded) return;
    for (const number of [...this.view.peek().queue, this.neighbour(1)]) {
      // One that fails is fetched again when it is wanted, and says so then.
      if (number !== undefined) this.cache.fetch(number).catch(() => {});
    }
  }

  private post(
    item: LabellingItemView,
    route: string,
    body: object,
  ): Promise<LabellingPageChanges> {
    const request = this.lastRequest.then(async () => {
      const address = `${this.path}/items/${item.number}/${route}`;
      const receipt = await send<LabellingPageChanges>("POST", address, body);
      const { queue, me, board_changed } = receipt;
      const moved = board_changed || me.step !== this.view.peek().me.step;
      this.view.value = { ...this.view.peek(), queue, me };
      this.storeItem(receipt.item);
      if (moved) await this.refresh();
      this.fetchAhead();
      return receipt;
    });
    this.lastRequest = request.catch(() => {});
    return request;
  }

  private async refresh() {
    try {
      this.view.value = await get<LabellingView>(`${this.path}/bench`);
    } catch (error) {
      this.problem.value = failureOf(error);
    }
  }

  private storeItem(item: LabellingItemView) {
    const ready = this.cache.put(item);
    this.updateItem(item.number, { state: item.state, call: item.call });
    if (this.item?.number === item.number) this.current.value = ready;
    this.pollTest(item);
  }

  private updateItem(number: number, change: Partial<LabellingItem>) {
    const view = this.view.peek();
    const items = view.items.map((item) =>
      item.number === number ? { ...item, ...change } : item,
    );
    this.view.value = { ...view, items };
  }

  /** A project's test takes a build, and the person may go on meanwhile. */
  private async pollTest(start: LabellingItemView) {
    if (start.test?.state !== "running" || this.pollingTests.has(start.number)) return;
    this.pollingTests.add(start.number);
    let item = start;
    while (item.test?.state === "running" && !this.hasEnded) {
      await new Promise((resume) => setTimeout(resume, TEST_PACE_MS));
      item = await get<LabellingItemView>(`${this.path}/items/${item.number}`).catch(() => item);
    }
    this.pollingTests.delete(item.number);
    if (this.hasEnded) return;
    if (item.history.length > start.history.length) this.drafts.markSent(item);
    this.storeItem(item);
    this.lastRequest = this.lastRequest.then(() => this.refresh());
  }
}
