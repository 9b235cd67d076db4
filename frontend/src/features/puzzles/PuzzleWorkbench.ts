// A player's side of a puzzle: their drafts, what they send, and what came of it.

import { computed, signal } from "@preact/signals";
import { type EditorLanguage, loadLanguage } from "../../editor/languages";
import { suggestedName } from "../../i18n/playerNames";
import { get, type RequestFailure, send } from "../../net/http";
import { type MoveAnswer, MoveOutbox } from "../../net/MoveOutbox";
import type { PuzzleAction, PuzzleMove, PuzzleMoveResult, PuzzleView } from "../../net/protocol";
import { ensureSignedIn, me } from "../../net/session";
import { stored } from "../../ui/browserStorage";
import { CodeDraft, type DraftKind, Workbench } from "../../workbench/drafts";
import { type TestTemplateInput, testTemplate } from "../../workbench/TestEditor";
import { NO_TASK_TIME, TimeOnTaskTimer } from "../../workbench/TimeOnTaskTimer";

/** The answer to the last move, with the code that it was about. */
export type LastPuzzleResult = { source?: string } & (
  | OmitPuzzleView<PuzzleMoveResult>
  | { verdict: "refused"; trouble: RequestFailure }
);

type OmitPuzzleView<Each> = Each extends unknown ? Omit<Each, "view"> : never;

/** The workbench of a puzzle. It also holds the puzzle's view, which each answer replaces. */
export class PuzzleWorkbench extends Workbench {
  readonly view;
  /** The draft that is being worked on. */
  readonly tab;
  readonly outbox;
  /** The kind of the move that awaits its answer. */
  readonly pending = computed(() => this.outbox.waiting.value[0]?.kind);
  readonly report;
  /** The line of the mutant that the player is pointing at. */
  readonly hoveredLine = signal<number>();
  private readonly drafts;

  private readonly timer;

  /** A stranger becomes a guest, so that there is somebody to keep their stars. */
  static async open(id: string): Promise<PuzzleWorkbench> {
    if (!me.peek()) {
      await get(`/puzzles/${id}`);
      await ensureSignedIn(suggestedName());
    }
    const view = await send<PuzzleView>("POST", `/puzzles/${id}/open`);
    return new PuzzleWorkbench(view, await loadLanguage(view.language));
  }

  private constructor(view: PuzzleView, language: EditorLanguage) {
    super();
    this.view = signal(view);
    this.tab = signal<DraftKind>(view.mutants.length > 0 ? "test" : "mutant");
    const key = `puzzle.${view.id}`;
    this.outbox = new MoveOutbox<PuzzleMove, PuzzleMoveResult>(`/puzzles/${view.id}/moves`);
    this.report = stored<LastPuzzleResult | null>(`${key}.report`, null);
    const newTest = () => this.view.value.start ?? testTemplate(language, this.testStart);
    this.drafts = {
      test: new CodeDraft(`${key}.test`, newTest),
      mutant: new CodeDraft(
        `${key}.mutant`,
        () => this.view.value.mutants[0]?.source ?? this.subject,
      ),
    };
    this.timer = new TimeOnTaskTimer(stored(`${key}.attention`, NO_TASK_TIME));
  }

  get subject(): string {
    return this.view.value.subject;
  }

  /** A new test aims at the first mutant, and is numbered after the player's others. */
  get testStart(): TestTemplateInput {
    const { api, mutants, tests } = this.view.value;
    return { api, line: mutants[0]?.line, number: (tests.at(-1)?.id ?? 0) + 1 };
  }

  /** Takes answers and counts the time in view, until the function that it returns is called. */
  follow(): () => void {
    const stopped = new AbortController();
    this.updateActiveTime();
    document.addEventListener("visibilitychange", () => this.updateActiveTime(), stopped);
    const stopTaking = this.outbox.onAnswer((move, answer) => this.takeAnswer(move, answer));
    return () => {
      stopTaking();
      stopped.abort();
      this.updateActiveTime(false);
    };
  }

  draft(kind: DraftKind): CodeDraft {
    return this.drafts[kind];
  }

  submit(kind: DraftKind) {
    this.move({ kind, source: this.drafts[kind].text });
  }

  move(action: PuzzleAction) {
    if (!this.pending.peek()) this.outbox.send({ ...action, active_ms: this.updateActiveTime() });
  }

  protected lastRefusal() {
    const report = this.report.value;
    return report?.verdict === "refused" ? report : undefined;
  }

  private takeAnswer(move: PuzzleMove, answer: MoveAnswer<PuzzleMoveResult>) {
    const source = "source" in move ? move.source : undefined;
    if ("trouble" in answer) {
      this.report.value = { verdict: "refused", trouble: answer.trouble, source };
    } else {
      const { view, ...verdict } = answer.result;
      // An answer that came while the page was closed may be older than the page.
      if (view.moves >= this.view.peek().moves) this.view.value = view;
      if (verdict.verdict !== "hinted") this.report.value = { ...verdict, source };
      if (verdict.verdict === "slipped" || verdict.verdict === "unproven") this.tab.value = "test";
    }
    // The server has counted this time, unless it turned the request away.
    if ("result" in answer || !UNRECORDED.includes(answer.trouble.code)) {
      this.timer.update(null, !document.hidden, performance.now());
      this.updateActiveTime();
    }
  }

  /** The time in view since the last move. */
  private updateActiveTime(visible = !document.hidden): number {
    return this.timer.update(NEXT_MOVE, visible, performance.now());
  }
}

const NEXT_MOVE = 1;
const UNRECORDED: RequestFailure["code"][] = ["stored_too_much", "judge_fault", "disk_full"];
