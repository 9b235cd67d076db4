// A file and its mutant as rows of two lines each, so that what is the same stands level.

import { type HighlightSpan, highlightLines } from "../../../editor/highlight";
import type { EditorLanguage } from "../../../editor/languages";
import { diffLists, diffTokens, type TextRange } from "../../../editor/tokenDiff";

/** One line of a file, with its number and its colours. */
export type HighlightedLine = { number: number; pieces: HighlightSpan[] };

/** A side is missing where the other has a line more. */
export type DiffRow = { original?: HighlightedLine; mutant?: HighlightedLine; changed: boolean };

export function diffRows(language: EditorLanguage, original: string, mutant: string): DiffRow[] {
  const [a, b] = [normalizeLines(original), normalizeLines(mutant)];
  const sides = diffTokens(language, a, b);
  const lines = (text: string, marked?: TextRange[]): HighlightedLine[] =>
    highlightLines(language, text, marked).map((pieces, at) => ({ number: at + 1, pieces }));
  const [left, right] = [lines(a, sides?.[0].changed), lines(b, sides?.[1].changed)];
  const rows: DiffRow[] = [];
  const add = (original: HighlightedLine[], mutant: HighlightedLine[], changed: boolean) => {
    for (let at = 0; at < Math.max(original.length, mutant.length); at++) {
      rows.push({ original: original[at], mutant: mutant[at], changed });
    }
  };
  let [doneA, doneB] = [0, 0];
  for (const { fromA, toA, fromB, toB } of diffLists(a.split("\n"), b.split("\n"))) {
    add(left.slice(doneA, fromA), right.slice(doneB, fromB), false);
    const [gone, come] = [left.slice(fromA, toA), right.slice(fromB, toB)];
    // Players move code and write comments, and neither is what there is to judge.
    add(gone, come, !sides || [...gone, ...come].some(isMarked));
    [doneA, doneB] = [toA, toB];
  }
  add(left.slice(doneA), right.slice(doneB), false);
  // Among repeated lines, the tokens and the lines can disagree on which copy changed.
  for (const row of rows) row.changed ||= isMarked(row.original) || isMarked(row.mutant);
  return rows;
}

export function normalizeLines(text: string): string {
  return text.replaceAll("\r\n", "\n").trimEnd();
}

function isMarked(line: HighlightedLine | undefined): boolean {
  return line?.pieces.some(({ marked }) => marked) ?? false;
}
