import { expect, test } from "vitest";
import { rust } from "./languages/rust";
import { applySwaps, swapOffersAt, swapsAt } from "./swapOffers";
import type { TokenSwap } from "./tokenSwaps";

const file = (body: string) => `fn f(a: u8, b: u8, c: u8) -> bool { ${body} }`;
const subject = file("g(); !(a < b)");

/** The bodies that the picks at the token after the `$` lead to. */
function picks(marked: string, legal?: TokenSwap[]) {
  const text = file(marked.replace("$", ""));
  const site = rust.swapSites(text).find(({ from }) => from === file(marked).indexOf("$"));
  const known = { subject, choices: rust.swapSites(subject).flatMap(swapsAt), legal };
  const offers = site ? swapOffersAt(site, text, known) : [];
  return offers.map(({ changes }) => /{ (.*) }/.exec(applySwaps(text, changes))?.[1]);
}

test.each([
  ["g(); !($a <= b)", ["g(); !(b < b)", "g(); !(c < b)"]],
  ["g(); (a < $b)", ["g(); !(a < a)", "g(); !(a < c)"]],
  [" $!(a < b)", ["g(); (a < b)"]],
  ["g(); !($c < b)", ["g(); !(a < b)", "g(); !(b < b)"]],
  ["g(); !($a < b + 1)", ["g(); !(b < b + 1)", "g(); !(c < b + 1)"]],
])("a pick in %s takes back an earlier pick, and nothing typed", (text, bodies) => {
  expect(picks(text)).toEqual(bodies);
});

test("only edits that the judge takes are offered, until something is typed", () => {
  const from = subject.indexOf("a < b");
  const legal = [{ from, to: from + 5, insert: "(c) < b" }];
  expect(picks("g(); !($a < b)", legal)).toEqual(["g(); !(c < b)"]);
  expect(picks("g(); !($a >= b)", legal)).toEqual(["g(); !(c < b)"]);
  expect(picks("g(); !(a < $b)", legal)).toEqual([]);
  expect(picks("g(); !(a < $b + 1)", legal)).toHaveLength(2);
});
