// Which of a token's swaps to offer, and what picking one does to the text.

import type { ClickToSwapToken, TokenSwap } from "./tokenSwaps";

/** `choices` are all the swaps of the subject, and `legal` edits that the judge is sure to take. */
export type SubjectSwaps = {
  subject: string;
  choices: TokenSwap[];
  legal: TokenSwap[] | undefined;
};

/** For a longer subject, `legal` is usually a sample, which would hide most of the legal swaps. */
const LONGEST_VETTED = 6000;

/** A mutant is one edit, so a pick takes back the one before it. What was typed stays. */
export function swapOffersAt(
  site: ClickToSwapToken,
  text: string,
  { subject, choices, legal }: SubjectSwaps,
) {
  const last = choices.find(
    (swap) =>
      text.length === subject.length - (swap.to - swap.from) + swap.insert.length &&
      text.startsWith(swap.insert, swap.from) &&
      text === applySwaps(subject, [swap]),
  );
  const undo = last && {
    from: last.from,
    to: last.from + last.insert.length,
    insert: subject.slice(last.from, last.to),
  };
  const all = swapsAt(site).map((swap) => {
    const apart = undo && (undo.to <= swap.from || swap.to <= undo.from);
    return { swap, changes: apart ? [swap, undo] : [swap] };
  });
  if (!legal || subject.length > LONGEST_VETTED || !(last || text === subject)) return all;

  // The syntax alone cannot tell which variables have the right type.
  const reach = 200 + Math.abs(text.length - subject.length);
  const near = legal.filter(({ from, to }) => from - reach < site.from && site.to < to + reach);
  const fine = new Set(
    [subject, ...near.map((swap) => applySwaps(subject, [swap]))].map(withoutBrackets),
  );
  const vetted = all.filter(({ changes }) => fine.has(withoutBrackets(applySwaps(text, changes))));
  // Of a large subject's edits only a sample is known, and an operator seldom goes wrong.
  return vetted.length > 0 || site.named ? vetted : all;
}

export function swapsAt({ swaps, statement }: ClickToSwapToken): TokenSwap[] {
  return statement ? [...swaps, { ...statement, insert: "" }] : swaps;
}

export function applySwaps(text: string, swaps: TokenSwap[]): string {
  return swaps
    .toSorted((a, b) => b.from - a.from)
    .reduce((text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to), text);
}

/** Generated mutants add brackets, to keep operands grouped. */
function withoutBrackets(text: string): string {
  return text.replace(/[\s()]+/g, "");
}
