// What each token of a subject could be swapped for, to make a mutant without typing.

import type { OperatorTables } from "../net/protocol";
import type { TextRange } from "./tokenDiff";

/** An empty `insert` deletes. */
export type TokenSwap = TextRange & { insert: string };

/** A token that a player can click, with its replacements. */
export type ClickToSwapToken = TextRange & {
  /** Names are too many to be pointed out like operators and literals. */
  named: boolean;
  swaps: TokenSwap[];
  /** The statement around it, where that can be deleted. */
  statement: TextRange | undefined;
};

/** The operators or keywords that can stand in for this one, and itself. */
export function operatorFamily({ families }: OperatorTables, token: string): string[] {
  return families.find((family) => family.includes(token)) ?? [];
}

export function methodPair({ method_pairs }: OperatorTables, method: string): string[] {
  return method_pairs.find((pair) => pair.includes(method)) ?? [];
}

/** `digits` has no suffix and no separators. */
export function nearNumbers(digits: string, isFloat: boolean): string[] {
  if (isFloat) {
    const near = [Number(digits) + 1, Number(digits) / 2, 0, 1];
    return near.filter((it) => it !== Number(digits)).map((it) => `${it}`.replace(/^\d+$/, "$&.0"));
  }
  if (!/^(\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.test(digits)) return [];
  const value = BigInt(digits);
  return [value - 1n, value + 1n, 0n, 1n].filter((it) => it >= 0n && it !== value).map(String);
}

export function nearCharacters(token: string): string[] {
  const [, prefix = "", letter] = /^(b?)'([ -~])'$/.exec(token) ?? [];
  const near = letter ? [-1, 1].map((by) => String.fromCharCode(letter.charCodeAt(0) + by)) : [];
  return near.filter((it) => /[ -&(-[\]-~]/.test(it)).map((it) => `${prefix}'${it}'`);
}
