// A generated mutant, put in its place.

import type { GeneratedMutant } from "../net/protocol";

type MutantReplacement = Pick<GeneratedMutant, "line" | "column" | "original" | "replacement">;

/** The whole mutated file. Columns count characters, not UTF-16 units. */
export function applyMutant(
  source: string,
  { line, column, original, replacement }: MutantReplacement,
): string {
  const lines = source.split("\n");
  const before = [
    ...lines.slice(0, line - 1),
    [...(lines[line - 1] ?? "")].slice(0, column - 1).join(""),
  ].join("\n");
  return before + replacement + source.slice(before.length + original.length);
}
