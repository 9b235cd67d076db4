// A player's side of a puzzle: their drafts, what they send, and what came of it.

import { batch, computed, signal } from "@preact/signals";
import { template } from "../../editor/form/calls";
import { located } from "../../editor/located";
import type { Problem } from "../../editor/problems";
import { suggestedName } from "../../i18n/names";
import { get, send, type Trouble, troubleOf } from "../../net/http";
import type { PuzzleAction, PuzzleAnswer, PuzzleView } from "../../net/protocol";
import { enter, me } from "../../net/session";
import { Attention, type Tally } from "../../ui/attention";
import { stored } from "../../ui/stored";

export type Draft = "test" | "mutant";

/** The answer to the last move, with the code that it was about. */
export type Report = { source?: string } & (
  | PuzzleAnswer
  | { verdict: "refused"; trouble: Trouble }
);

export class Solver {
  readonly view;
  /** The draft that is being worked on. */
  readonly tab;
  /** The move that awaits its answer. */
  readonly pending = signal<PuzzleAction["kind"]>();
  readonly report = signal<Report>();
  /** The line of the mutant that the player is pointing at. */
  readonly pointed = signal<number>();
  /** A new test aims at the first mutant, and is numbered after the player's others. */
  readonly start = computed(() => {
    const { mutants, tests } = this.view.value;
    return { line: mutants[0]?.line, number: (tests.at(-1)?.id ?? 0) + 1 };
  });
  readonly test = computed(() => {
    const { line, number } = this.start.value;
    const { start, api } = this.view.value;
    return this.drafts.test.value ?? start ?? template(api, line, number);
  });
  readonly mutant = computed(() => {
    const { mutants, subject } = this.view.value;
    return this.drafts.mutant.value ?? mutants[0]?.source ?? subject;
  });

  /** Null until the player has typed. */
  private readonly drafts;
  private readonly attention;

  /** A stranger becomes a guest, so that there is somebody to keep their stars. */
  static async open(id: string): Promise<Solver> {
    if (!me.peek()) {
      await get(`/puzzles/${id}`);
      await enter(suggestedName());
    }
    return new Solver(await send<PuzzleView>("POST", `/puzzles/${id}/open`));
  }

  private constructor(view: PuzzleView) {
    this.view = signal(view);
    this.tab = signal<Draft>(view.mutants.length > 0 ? "test" : "mutant");
    const key = `puzzle.${view.id}`;
    this.drafts = {
      test: stored<string | null>(`${key}.test`, null),
      mutant: stored<string | null>(`${key}.mutant`, null),
    };
    this.attention = new Attention(
      stored<Tally>(`${key}.attention`, { task: null, milliseconds: 0 }),
    );
  }

  /** Counts the time in view, until the function that it returns is called. */
  follow(): () => void {
    const stopped = new AbortController();
    this.noteAttention();
    document.addEventListener("visibilitychange", () => this.noteAttention(), stopped);
    return () => {
      stopped.abort();
      this.noteAttention(false);
    };
  }

  edit(draft: Draft, text: string) {
    this.drafts[draft].value = text;
  }

  submit(draft: Draft) {
    this.move({ kind: draft, source: this[draft].peek() });
  }

  async move(action: PuzzleAction) {
    if (this.pending.peek()) return;
    const source = "source" in action ? action.source : undefined;
    this.pending.value = action.kind;
    const request = { ...action, active_ms: this.noteAttention() };
    const report = await send<PuzzleAnswer>("POST", `${this.path}/moves`, request).catch(
      (error): Report => ({ verdict: "refused", trouble: troubleOf(error) }),
    );
    batch(() => {
      this.pending.value = undefined;
      if (report.verdict !== "hinted") this.report.value = { ...report, source };
      if (report.verdict !== "refused") this.view.value = report.view;
      if (report.verdict === "slipped" || report.verdict === "unproven") this.tab.value = "test";
    });
    // The server has counted this time, unless the request never arrived or was turned away.
    if (report.verdict !== "refused" || !UNRECORDED.includes(report.trouble.code)) {
      this.attention.note(null, !document.hidden, performance.now());
      this.noteAttention();
    }
  }

  /** The errors to show inside a draft's editor, for as long as its text is the one refused. */
  problemsIn(draft: Draft): Problem[] {
    const [report, source] = [this.report.value, this[draft].value];
    return report?.verdict === "refused" && report.source === source
      ? located(report.trouble, source)
      : [];
  }

  private get path() {
    return `/puzzles/${this.view.peek().id}`;
  }

  /** The time in view since the last move. */
  private noteAttention(visible = !document.hidden): number {
    return this.attention.note(NEXT_MOVE, visible, performance.now());
  }
}

const NEXT_MOVE = 1;
const UNRECORDED: Trouble["code"][] = [
  "offline",
  "busy",
  "rate_limited",
  "stored_too_much",
  "judge_fault",
  "storage_fault",
  "disk_full",
];
