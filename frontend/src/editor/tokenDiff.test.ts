import { expect, test } from "vitest";
import { lineMapping } from "./annotations";
import { rust } from "./languages/rust";
import { diffTokens } from "./tokenDiff";

function marked(subject: string, mutant: string) {
  return diffTokens(rust, subject, mutant)?.map((side, at) =>
    side.changed.map(({ from, to }) => (at ? mutant : subject).slice(from, to)),
  );
}

test.each([
  ["a < b", "a <= b", ["<"], ["<="]],
  ["0..n", "0..=n", [".."], ["..="]],
  ["x + 10", "x + 100", ["10"], ["100"]],
  ["x * 1.5", "x * 1.25", ["1.5"], ["1.25"]],
  ["low + 1", "lower + 1", ["low"], ["lower"]],
  ['"a b"', '"a  b"', ['"a b"'], ['"a  b"']],
  ['"http://a" + x', '"http://a" - x', ["+"], ["-"]],
  ["c == '\"' && d", "c == '\"' || d", ["&&"], ["||"]],
  ["&'a x < 'b'", "&'a x > 'b'", ["<"], [">"]],
  ["a - b // less", "a + b // more", ["-"], ["+"]],
  ["if ok {", "if !ok {", [], ["!"]],
  ["{\n  v.a();\n  v.b();\n}", "{\n  v.b();\n}", ["v.a();"], []],
])("%j to %j marks whole tokens", (subject, mutant, removed, added) => {
  expect(marked(subject, mutant)).toEqual([removed, added]);
});

test("layout and comments are no change", () => {
  expect(diffTokens(rust, "a + b", "a /* sum */\n  +b // done")).toBeUndefined();
});

test("an inserted statement is placed on both sides", () => {
  const [subject, mutant] =
    diffTokens(rust, "{\n  a();\n  b();\n}", "{\n  a();\n  x += 1;\n  b();\n}") ?? [];
  expect([subject?.firstLine, subject?.lastLine]).toEqual([2, 2]);
  expect([mutant?.firstLine, mutant?.lastLine]).toEqual([3, 3]);
});

test.each([
  ["a\nb\nc", "a\nB\nc", [1, 2, 3]],
  ["a\nb\nc", "a\nx\nb\nc", [1, 3, 4]],
  ["a\nb\nc", "a\nc", [1, undefined, 2]],
  ["a\nb\nc", "", [1, undefined, undefined]],
])("coverage follows its lines from %j to %j", (subject, text, places) => {
  expect([1, 2, 3].map(lineMapping(subject, text))).toEqual(places);
});
