// What differs between a subject and a mutant, token by token, as the rules see it.

import { diff } from "@codemirror/merge";
import type { EditorLanguage } from "./languages";

/** A stretch of a text, by its offsets. */
export type TextRange = { from: number; to: number };

/** One text's part in a difference. Lines count from 1. */
export type DiffSide = {
  changed: TextRange[];
  /** The lines that hold the edit or, where this side has no changed token, the line before it. */
  firstLine: number;
  lastLine: number;
};

/** Nothing, where the texts differ only in layout and comments. */
export function diffTokens(
  language: EditorLanguage,
  subject: string,
  mutant: string,
): [DiffSide, DiffSide] | undefined {
  const [a, b] = [language.tokens(subject), language.tokens(mutant)];
  const edits = diffLists(
    a.map(({ text }) => text),
    b.map(({ text }) => text),
  );
  if (edits.length === 0) return undefined;
  const runsA = edits.map((edit) => ({ from: edit.fromA, to: edit.toA }));
  const runsB = edits.map((edit) => ({ from: edit.fromB, to: edit.toB }));
  return [diffSide(subject, a, runsA), diffSide(mutant, b, runsB)];
}

/** The library compares characters, so each distinct item stands in as one character. */
export function diffLists(before: string[], after: string[]) {
  const alphabet = new Map<string, string>();
  const letter = (item: string) => {
    if (!alphabet.has(item)) alphabet.set(item, String.fromCharCode(alphabet.size + 1));
    return alphabet.get(item);
  };
  return diff(before.map(letter).join(""), after.map(letter).join(""), { timeout: 100 });
}

/** A name, literal or symbol, with its place in the code. */
export type DiffToken = TextRange & { text: string };

function diffSide(text: string, list: DiffToken[], runs: TextRange[]): DiffSide {
  const changed = runs.flatMap((run) => {
    const { from, to } = alignedToLine(text, list, run);
    const [first, last] = [list[from], list[to - 1]];
    return first && last && from < to ? [{ from: first.from, to: last.to }] : [];
  });
  const gap = list[(runs[0]?.from ?? 0) - 1]?.to ?? 0;
  const line = (offset: number) => text.slice(0, offset).split("\n").length;
  return {
    changed,
    firstLine: line(changed[0]?.from ?? gap),
    lastLine: line(changed.at(-1)?.to ?? gap),
  };
}

/**
 * A run of tokens can often slide: removing `a.x();` before `a.y();` equals removing `x(); a.`.
 * Where it then spans lines, this slides it back to the start of one.
 */
function alignedToLine(text: string, list: DiffToken[], run: TextRange): TextRange {
  const between = (from: number, to: number) => text.slice(list[from]?.to, list[to]?.from);
  if (run.to <= run.from || !between(run.from, run.to - 1).includes("\n")) return run;
  for (let { from, to } = run; from > 0; from--, to--) {
    if (between(from - 1, from).includes("\n")) return { from, to };
    if (list[from - 1]?.text !== list[to - 1]?.text) break;
  }
  return run;
}
