// A player's side of a game: their drafts, what they send, and what came of it.

import { computed, signal } from "@preact/signals";
import type { EditorLanguage } from "../../../editor/languages";
import { t } from "../../../i18n";
import { errorText } from "../../../i18n/errorText";
import type { GameConnection, GameMove } from "../../../net/GameConnection";
import { failureOf, type RequestFailure } from "../../../net/http";
import type { MoveAnswer } from "../../../net/MoveOutbox";
import type { GameView, MoveKind, MoveReceipt, PublicApi, RuleError } from "../../../net/protocol";
import { stored } from "../../../ui/browserStorage";
import type { DraftTab } from "../../../workbench/DraftPanel";
import { CodeDraft, type DraftKind, Workbench } from "../../../workbench/drafts";
import { filledForm } from "../../../workbench/filledForms";
import { type TestTemplateInput, testTemplate } from "../../../workbench/TestEditor";
import { NO_TASK_TIME, TimeOnTaskTimer } from "../../../workbench/TimeOnTaskTimer";
import { isPlaying, mutantOf, ownTask, playsOnTeam } from "../gameView";
import { moveContext } from "./moveIntent";

/** The answer to the last thing sent from one draft, with the round in which it came. */
export type MoveReport = { round?: number | null } & (
  | { kind: "refused"; trouble: RequestFailure; source?: string; move?: MoveKind }
  | { kind: "tried"; lines: number[]; calls: number; output: string }
  | { kind: "compiled" }
  | { kind: "added" }
  | { kind: "ran"; kills: number }
  | { kind: "missed"; receipt: MoveReceipt }
);

/** What the parts of a running game's screen get. */
export type LiveGameProps<View = GameView> = {
  connection: GameConnection;
  view: View;
  workbench: GameWorkbench;
};

/** The workbench of a game. It follows the turns, and knows what each move is about. */
export class GameWorkbench extends Workbench {
  readonly tab;
  readonly api = signal<PublicApi>({ functions: [], types: [], traits: [], constants: [] });
  /** Whether something that was sent awaits its answer. */
  readonly busy = computed(
    () => this.isTrying.value || this.connection.outbox.waiting.value.length > 0,
  );
  /** Whether the claim's dialog is open. It then shows what comes of the claim. */
  readonly isClaiming = signal(false);
  /** Goes up whenever the page should scroll to a battle's picked mutant. */
  readonly revealRequests = signal(0);
  readonly reports;
  /** The mutant being looked at: a duel's one in play, or the one picked in a battle. */
  readonly focus = computed(() => mutantOf(this.view, this.view.mutant ?? this.picked.value));

  private readonly isTrying = signal(false);
  private readonly picked;
  private readonly drafts;
  /**
   * In a battle or melee, the mutant whose claim the player has chosen to refute. The test editor
   * then holds the refutation, and their own test waits.
   */
  private readonly refutedId;
  /** By mutant in a battle, where a player turns from one to another. A duel needs only one. */
  private readonly timers = new Map<number, TimeOnTaskTimer>();
  private pauseTimer: (() => void) | undefined;

  constructor(
    readonly connection: GameConnection,
    language: EditorLanguage,
  ) {
    super();
    const { id } = this.view;
    const report = (draft: DraftKind) => stored<MoveReport | null>(`${id}.report.${draft}`, null);
    this.reports = { test: report("test"), mutant: report("mutant") };
    const newTest = () => testTemplate(language, this.testStart);
    this.drafts = {
      test: new CodeDraft(`${id}.test`, newTest),
      refutation: new CodeDraft(`${id}.refutation`, newTest),
      mutant: new CodeDraft(`${id}.mutant`, () => this.subject),
    };
    this.refutedId = stored<number | null>(`${id}.refuted`, null);
    this.tab = stored<DraftTab>(`${id}.tab`, "test");
    this.picked = stored<number | null>(`${id}.picked`, null);
  }

  get view(): GameView {
    return this.connection.view.value as GameView;
  }

  get subject(): string {
    return this.view.subject.source;
  }

  /** A new test aims at the mutant in view, and is numbered after the player's others. */
  get testStart(): TestTemplateInput {
    return {
      api: this.api.value,
      line: (this.refuted ?? this.focus.value)?.line,
      number: this.view.tests.filter(({ author }) => author === this.view.you).length + 1,
    };
  }

  /** In a battle or melee, the mutant that the text in the test editor is meant to refute. */
  get refuted() {
    return mutantOf(this.view, this.refutedId.value);
  }

  /** The draft whose report is on screen, or will be when the player leaves the suites. */
  get shownDraft(): DraftKind {
    return this.tab.value === "mutant" ? "mutant" : "test";
  }

  /** Follows the game's turns, until the function that it returns is called. */
  follow(): () => void {
    const attended = computed(() => this.timedTask.join());
    // A battle has no turns, and a claim there must not take the editor from under a player's hands.
    const attacking = computed(() => {
      if (this.view.mode === "melee") return undefined;
      if (this.view.battle) return !playsOnTeam(this.view, "defenders");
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
      attended.subscribe(() => this.updateActiveTime()),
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
        const hasNoChoice = !playsOnTeam(this.view, "defenders") && this.refusalOf("test");
        if (mutant && hasNoChoice) this.openRefutation(mutant);
      }),
      this.connection.outbox.onAnswer(
        (move, answer) => this.show(move, answer),
        (move, answer) => this.canShow(move, answer),
      ),
    ];
    document.addEventListener("visibilitychange", () => this.updateActiveTime(), stopped);
    return () => {
      stopped.abort();
      for (const stop of stops) stop();
    };
  }

  readonly pick = (mutant: number) => {
    this.picked.value = mutant;
  };

  /** Picks a mutant, and brings it into view. */
  readonly revealMutant = (mutant: number) => {
    this.pick(mutant);
    this.revealRequests.value += 1;
  };

  /** Turns the test editor to the claim on this mutant. Only the player's choice does that. */
  startRefuting(mutant: number) {
    if (mutant !== this.refuted?.id) this.reports.test.value = null;
    this.pick(mutant);
    this.openRefutation(mutant);
    this.tab.value = "test";
  }

  stopRefuting() {
    this.refutedId.value = null;
    this.reports.test.value = null;
  }

  /** Why a move cannot be made now, if there is a reason. */
  whyDisabled(refusal: RuleError | null, draft?: DraftKind): string | false {
    if (refusal) return errorText(refusal);
    return (
      (draft === "test" && this.invalidTestReason) || (this.busy.value && t("workbench.judging"))
    );
  }

  draft(kind: DraftKind): CodeDraft {
    const isRefutation = kind === "test" && this.refutedId.value !== null;
    return this.drafts[isRefutation ? "refutation" : kind];
  }

  override edit(draft: DraftKind, text: string | null) {
    super.edit(draft, text);
    // An error stays in view while the player fixes it. A success was about the old text.
    const kind = this.reports[draft].peek()?.kind;
    if (text === null || (kind !== "refused" && kind !== "missed"))
      this.reports[draft].value = null;
  }

  /** The move that submitting a draft would be. */
  moveKindOf(draft: DraftKind): DraftKind | "refute" {
    const answering = this.view.battle ? this.refuted : ownTask(this.view)?.kind === "answer";
    return draft === "test" && answering ? "refute" : draft;
  }

  /** Why the server would refuse that move now. */
  refusalOf(draft: DraftKind): RuleError | null {
    const life = draft === "test" ? this.refuted?.life : undefined;
    return life ? life.cannot_answer : this.view.moves[this.moveKindOf(draft)];
  }

  submit(draft: DraftKind) {
    this.send(draft, { kind: this.moveKindOf(draft), source: this.draft(draft).text });
  }

  /** Runs a test on the subject, or compiles a mutant, for free. */
  override async attempt(draft: DraftKind) {
    if (this.busy.peek()) return;
    const source = this.draft(draft).text;
    this.isTrying.value = true;
    this.reports[draft].value = null;
    const report = await this.connection.trial({ kind: draft, source }).then(
      (trial): MoveReport =>
        trial.kind === "test" ? { ...trial, kind: "tried" } : { kind: "compiled" },
      (error): MoveReport => ({ kind: "refused", trouble: failureOf(error), source }),
    );
    this.reports[draft].value = { ...report, round: this.view.round };
    this.isTrying.value = false;
  }

  /** Makes a move that carries no code. */
  sendWithoutCode(move: GameMove) {
    this.tab.value = this.shownDraft;
    this.send(this.shownDraft, move);
  }

  protected lastRefusal(draft: DraftKind) {
    const report = this.reports[draft].value;
    return report?.kind === "refused" ? report : undefined;
  }

  /** A new refutation starts as a copy of the test, which may have been written for it. */
  private openRefutation(mutant: number) {
    const { test, refutation } = this.drafts;
    if (refutation.typed.peek() === null) {
      refutation.typed.value = test.typed.peek();
      filledForm(refutation.storageKey).value = filledForm(test.storageKey).peek();
    }
    this.refutedId.value = mutant;
  }

  private send(draft: DraftKind, move: GameMove) {
    if (this.busy.peek()) return;
    this.reports[draft].value = null;
    const target = (move.kind === "refute" ? this.refuted : this.focus.peek())?.id;
    const aim = moveContext(this.view, move.kind, { target, active_ms: this.updateActiveTime() });
    this.connection.outbox.send({ ...move, ...aim });
  }

  /** A refusal that is not shown here is shown in a notice above the page. */
  private canShow({ kind }: GameMove, answer: MoveAnswer<MoveReceipt>): boolean {
    if ("result" in answer) return answer.result.seq <= this.view.seq;
    return isPlaying(this.view) && this.tab.value === this.draftOf(kind);
  }

  private draftOf(kind: MoveKind): DraftKind {
    if (kind === "test" || kind === "refute") return "test";
    return kind === "mutant" ? kind : this.shownDraft;
  }

  private show(move: GameMove, answer: MoveAnswer<MoveReceipt>) {
    const { kind, source } = move;
    const reports = this.reports[this.draftOf(kind)];
    const report: MoveReport | null =
      "result" in answer
        ? this.takeReceipt(move, answer.result)
        : { kind: "refused", trouble: answer.trouble, source, move: kind };
    reports.value = report && { ...report, round: this.view.round };
  }

  private takeReceipt({ kind, source }: GameMove, receipt: MoveReceipt): MoveReport | null {
    const { mutant, killed, outcome, ending } = receipt;
    // After a miss, and in a battle, the next test is most often this one with other values.
    if (kind === "test" && this.view.battle) {
      if (killed[0] && !killed.includes(this.picked.peek() ?? 0)) this.pick(killed[0]);
      return { kind: "ran", kills: killed.length };
    }
    const isMiss = kind !== "mutant" && outcome && outcome.status !== "killed";
    if (ending && mutant === this.refutedId.peek()) this.stopRefuting();
    if (this.view.battle && mutant && (ending || !isMiss)) this.revealMutant(mutant);
    if (isMiss) return { kind: "missed", receipt };
    for (const draft of Object.values(this.drafts)) draft.forgetPlayed(source);
    if (kind === "mutant" && !this.view.battle && !ownTask(this.view)) this.tab.value = "test";
    return kind === "test" && !outcome ? { kind: "added" } : null;
  }

  /** The timer that runs now, and when its task opened. */
  private get timedTask(): [number, number | null] {
    const { id, life } = this.focus.value ?? {};
    if (id && life) return [id, life.claim?.claimed_at ?? life.arrived_at];
    return [0, ownTask(this.view)?.opened_at ?? null];
  }

  private updateActiveTime(): number {
    this.pauseTimer?.();
    const [slot, task] = this.timedTask;
    const storedTime = () => stored(`${this.view.id}.attention.${slot}`, NO_TASK_TIME);
    const timer = this.timers.get(slot) ?? new TimeOnTaskTimer(storedTime());
    this.timers.set(slot, timer);
    this.pauseTimer = () => timer.update(task, false, performance.now());
    return timer.update(task, !document.hidden, performance.now());
  }
}
