// A player's side of a puzzle: their drafts, what they send, and what came of it.

import { computed, signal } from "@preact/signals";
import { template } from "../../editor/form/calls";
import { located } from "../../editor/located";
import type { Problem } from "../../editor/problems";
import { suggestedName } from "../../i18n/names";
import { get, send, type Trouble } from "../../net/http";
import { type Answer, Outbox } from "../../net/outbox";
import type { PuzzleAction, PuzzleAnswer, PuzzleMove, PuzzleView } from "../../net/protocol";
import { enter, me } from "../../net/session";
import { Attention, type Tally } from "../../ui/attention";
import { stored } from "../../ui/stored";

export type Draft = "test" | "mutant";

/** The answer to the last move, with the code that it was about. */
export type Report = { source?: string } & (
  | WithoutView<PuzzleAnswer>
  | { verdict: "refused"; trouble: Trouble }
);

type WithoutView<Each> = Each extends unknown ? Omit<Each, "view"> : never;

export class Solver {
  readonly view;
  /** The draft that is being worked on. */
  readonly tab;
  readonly outbox;
  /** The kind of the move that awaits its answer. */
  readonly pending = computed(() => this.outbox.waiting.value[0]?.kind);
  readonly report;
  /** Each is null until the player has typed. */
  readonly drafts;
  /** Where the test's draft is stored. */
  readonly testKey;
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
    this.outbox = new Outbox<PuzzleMove, PuzzleAnswer>(`/puzzles/${view.id}/moves`);
    this.report = stored<Report | null>(`${key}.report`, null);
    this.testKey = `${key}.test`;
    this.drafts = {
      test: stored<string | null>(this.testKey, null),
      mutant: stored<string | null>(`${key}.mutant`, null),
    };
    this.attention = new Attention(
      stored<Tally>(`${key}.attention`, { task: null, milliseconds: 0 }),
    );
  }

  /** Takes answers and counts the time in view, until the function that it returns is called. */
  follow(): () => void {
    const stopped = new AbortController();
    this.noteAttention();
    document.addEventListener("visibilitychange", () => this.noteAttention(), stopped);
    const stopTaking = this.outbox.onAnswer((move, answer) => this.take(move, answer));
    return () => {
      stopTaking();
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

  move(action: PuzzleAction) {
    if (!this.pending.peek()) this.outbox.send({ ...action, active_ms: this.noteAttention() });
  }

  /** The errors to show inside a draft's editor, for as long as its text is the one refused. */
  problemsIn(draft: Draft): Problem[] {
    const [report, source] = [this.report.value, this[draft].value];
    return report?.verdict === "refused" && report.source === source
      ? located(report.trouble, source)
      : [];
  }

  private take(move: PuzzleMove, answer: Answer<PuzzleAnswer>) {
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
      this.attention.note(null, !document.hidden, performance.now());
      this.noteAttention();
    }
  }

  /** The time in view since the last move. */
  private noteAttention(visible = !document.hidden): number {
    return this.attention.note(NEXT_MOVE, visible, performance.now());
  }
}

const NEXT_MOVE = 1;
const UNRECORDED: Trouble["code"][] = ["stored_too_much", "judge_fault", "disk_full"];
