// A player's side of a game: their drafts, what they send, and what came of it.

import { computed, signal } from "@preact/signals";
import { completionsOf } from "../../../editor/completion";
import { template } from "../../../editor/form/calls";
import { hasInvalidValue } from "../../../editor/form/values";
import { t } from "../../../i18n";
import { explain } from "../../../i18n/refusal";
import { type Trouble, troubleOf } from "../../../net/http";
import type { Answer } from "../../../net/outbox";
import type { Api, GameView, MoveKind, Receipt, Refusal } from "../../../net/protocol";
import type { Move, Table } from "../../../net/table";
import { Attention, type Tally } from "../../../ui/attention";
import { stored } from "../../../ui/stored";
import { canTake, isPlaying, mutantOf, ownTask } from "../reading";
import { aimOf } from "./aim";
import { Drafts } from "./drafts";

export type Draft = "test" | "mutant";
export type Tab = Draft | "suites";

/** The answer to the last thing sent from one draft, with the round in which it came. */
export type Report = { round?: number | null } & (
  | { kind: "refused"; trouble: Trouble; source?: string; move?: MoveKind }
  | { kind: "tried"; lines: number[]; calls: number; output: string }
  | { kind: "compiled" }
  | { kind: "added" }
  | { kind: "ran"; kills: number }
  | { kind: "missed"; receipt: Receipt }
);

export class Desk {
  readonly tab;
  readonly api = signal<Api>({ functions: [], types: [], traits: [], constants: [] });
  /** Whether something that was sent awaits its answer. */
  readonly busy = computed(() => this.isTrying.value || this.table.outbox.waiting.value.length > 0);
  /** Whether the claim's dialog is open. It then shows what comes of the claim. */
  readonly isClaiming = signal(false);
  /** Goes up when a battle's stage has news that the player has asked for. */
  readonly stageCalls = signal(0);
  readonly reports;
  readonly drafts;
  /** The mutant being looked at: a duel's one in play, or the one picked in a battle. */
  readonly focus = computed(() => mutantOf(this.view, this.view.mutant ?? this.picked.value));
  /** A new test aims at that mutant, and is numbered after the player's others. */
  readonly start = computed(() => ({
    line: (this.refuted ?? this.focus.value)?.line,
    number: this.view.tests.filter(({ author }) => author === this.view.you).length + 1,
  }));
  readonly test = computed(() => {
    const { line, number } = this.start.value;
    return this.textOf("test").value ?? template(this.api.value, line, number);
  });
  readonly mutant = computed(() => this.textOf("mutant").value ?? this.view.subject.source);
  readonly completions = computed(() => completionsOf(this.api.value));

  private readonly isTrying = signal(false);
  private readonly picked;
  /** By mutant in a battle, where a player turns from one to another. A duel needs only one. */
  private readonly attentions = new Map<number, Attention>();
  private pauseAttention: (() => void) | undefined;

  constructor(readonly table: Table) {
    const { id } = this.view;
    const report = (draft: Draft) => stored<Report | null>(`${id}.report.${draft}`, null);
    this.reports = { test: report("test"), mutant: report("mutant") };
    this.drafts = new Drafts(id);
    this.tab = stored<Tab>(`${id}.tab`, "test");
    this.picked = stored<number | null>(`${id}.picked`, null);
  }

  get view(): GameView {
    return this.table.view.value as GameView;
  }

  /** In a battle or melee, the mutant that the text in the test editor is meant to refute. */
  get refuted() {
    return mutantOf(this.view, this.drafts.refuted.value);
  }

  /** The draft whose report is on screen, or will be when the player leaves the suites. */
  get shownDraft(): Draft {
    return this.tab.value === "mutant" ? "mutant" : "test";
  }

  /** Follows the game's turns, until the function that it returns is called. */
  follow(): () => void {
    const attended = computed(() => this.attended.join());
    // A battle has no turns, and a claim there must not take the editor from under a player's hands.
    const attacking = computed(() => {
      if (this.view.mode === "melee") return undefined;
      if (this.view.battle) return !canTake(this.view, "defenders");
      return ownTask(this.view) && ownTask(this.view)?.kind === "attack";
    });
    const round = computed(() => this.view.round);
    const first = computed(() => this.view.mutants.find(({ life }) => life && !life.ending)?.id);
    const answerable = computed(() => {
      const { id, life } = this.focus.value ?? {};
      return life?.cannot_answer === null ? id : undefined;
    });
    const stopped = new AbortController();
    const stops = [
      attended.subscribe(() => this.noteAttention()),
      attacking.subscribe((attacking) => {
        if (attacking !== undefined) this.tab.value = attacking ? "mutant" : "test";
      }),
      round.subscribe((round) => {
        const report = this.reports.test.peek();
        if (report?.kind !== "tried" && report?.round !== round) this.reports.test.value = null;
      }),
      first.subscribe((first) => {
        this.picked.value ??= first ?? null;
      }),
      answerable.subscribe((mutant) => {
        // A battle's attacker writes no other tests, so there is nothing to choose between.
        const hasNoChoice = !canTake(this.view, "defenders") && this.refusalOf("test");
        if (mutant && hasNoChoice) this.drafts.startRefuting(mutant);
      }),
      this.table.outbox.onAnswer(
        (move, answer) => this.show(move, answer),
        (move, answer) => this.canShow(move, answer),
      ),
    ];
    document.addEventListener("visibilitychange", () => this.noteAttention(), stopped);
    return () => {
      stopped.abort();
      for (const stop of stops) stop();
    };
  }

  readonly pick = (mutant: number) => {
    this.picked.value = mutant;
  };

  /** Picks a mutant, and brings it into view. */
  readonly stage = (mutant: number) => {
    this.pick(mutant);
    this.stageCalls.value += 1;
  };

  /** Turns the test editor to the claim on this mutant. Only the player's choice does that. */
  startRefuting(mutant: number) {
    if (mutant !== this.refuted?.id) this.reports.test.value = null;
    this.pick(mutant);
    this.drafts.startRefuting(mutant);
    this.tab.value = "test";
  }

  stopRefuting() {
    this.drafts.refuted.value = null;
    this.reports.test.value = null;
  }

  /** Why a move cannot be made now, if there is a reason. */
  barred(refusal: Refusal | null, draft?: Draft): string | false {
    if (refusal) return explain(refusal);
    if (draft === "test" && hasInvalidValue(this.test.value)) return t("form.invalid");
    return this.busy.value && t("bench.judging");
  }

  edit(draft: Draft, text: string | null) {
    this.textOf(draft).value = text;
    // A refusal stays in view while it is being mended. Good news was about the old text.
    const kind = this.reports[draft].peek()?.kind;
    if (text === null || (kind !== "refused" && kind !== "missed"))
      this.reports[draft].value = null;
  }

  /** The move that submitting a draft would be. */
  kindOf(draft: Draft): Draft | "refute" {
    const answering = this.view.battle ? this.refuted : ownTask(this.view)?.kind === "answer";
    return draft === "test" && answering ? "refute" : draft;
  }

  /** Why the server would refuse that move now. */
  refusalOf(draft: Draft): Refusal | null {
    const life = draft === "test" ? this.refuted?.life : undefined;
    return life ? life.cannot_answer : this.view.moves[this.kindOf(draft)];
  }

  submit(draft: Draft) {
    this.send(draft, { kind: this.kindOf(draft), source: this[draft].peek() });
  }

  /** Runs a test on the subject, or compiles a mutant, for free. */
  async attempt(draft: Draft) {
    if (this.busy.peek()) return;
    const source = this[draft].peek();
    this.isTrying.value = true;
    this.reports[draft].value = null;
    const report = await this.table.trial({ kind: draft, source }).then(
      (trial): Report =>
        trial.kind === "test" ? { ...trial, kind: "tried" } : { kind: "compiled" },
      (error): Report => ({ kind: "refused", trouble: troubleOf(error), source }),
    );
    this.reports[draft].value = { ...report, round: this.view.round };
    this.isTrying.value = false;
  }

  /** Makes a move that carries no code. */
  declare(move: Move) {
    this.tab.value = this.shownDraft;
    this.send(this.shownDraft, move);
  }

  private textOf(draft: Draft) {
    return this.drafts.texts[draft === "test" ? this.drafts.testName : draft];
  }

  private send(draft: Draft, move: Move) {
    if (this.busy.peek()) return;
    this.reports[draft].value = null;
    const target = (move.kind === "refute" ? this.refuted : this.focus.peek())?.id;
    const aim = aimOf(this.view, move.kind, { target, active_ms: this.noteAttention() });
    this.table.outbox.send({ ...move, ...aim });
  }

  /** A refusal that is not shown here is shown in a notice above the page. */
  private canShow({ kind }: Move, answer: Answer<Receipt>): boolean {
    if ("result" in answer) return answer.result.seq <= this.view.seq;
    return isPlaying(this.view) && this.tab.value === this.draftOf(kind);
  }

  private draftOf(kind: MoveKind): Draft {
    if (kind === "test" || kind === "refute") return "test";
    return kind === "mutant" ? kind : this.shownDraft;
  }

  private show(move: Move, answer: Answer<Receipt>) {
    const { kind, source } = move;
    const reports = this.reports[this.draftOf(kind)];
    const report: Report | null =
      "result" in answer
        ? this.takeReceipt(move, answer.result)
        : { kind: "refused", trouble: answer.trouble, source, move: kind };
    reports.value = report && { ...report, round: this.view.round };
  }

  private takeReceipt({ kind, source }: Move, receipt: Receipt): Report | null {
    const { mutant, killed, outcome, ending } = receipt;
    // After a miss, and in a battle, the next test is most often this one with other values.
    if (kind === "test" && this.view.battle) {
      if (killed[0] && !killed.includes(this.picked.peek() ?? 0)) this.pick(killed[0]);
      return { kind: "ran", kills: killed.length };
    }
    const isMiss = kind !== "mutant" && outcome && outcome.status !== "killed";
    if (ending && mutant === this.drafts.refuted.peek()) this.stopRefuting();
    if (this.view.battle && mutant && (ending || !isMiss)) this.stage(mutant);
    if (isMiss) return { kind: "missed", receipt };
    this.drafts.forgetPlayed(source);
    if (kind === "mutant" && !this.view.battle && !ownTask(this.view)) this.tab.value = "test";
    return kind === "test" && !outcome ? { kind: "added" } : null;
  }

  /** Whose tally the time goes to now, and for which task. */
  private get attended(): [number, number | null] {
    const { id, life } = this.focus.value ?? {};
    if (id && life) return [id, life.claim?.claimed_at ?? life.arrived_at];
    return [0, ownTask(this.view)?.opened_at ?? null];
  }

  private noteAttention(): number {
    this.pauseAttention?.();
    const [slot, task] = this.attended;
    const tally = () =>
      stored<Tally>(`${this.view.id}.attention.${slot}`, { task: null, milliseconds: 0 });
    const attention = this.attentions.get(slot) ?? new Attention(tally());
    this.attentions.set(slot, attention);
    this.pauseAttention = () => attention.note(task, false, performance.now());
    return attention.note(task, !document.hidden, performance.now());
  }
}
