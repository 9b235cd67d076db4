import { expect, test } from "vitest";
import { highlightLines } from "../highlight";
import { diffTokens } from "../tokenDiff";
import { java } from "./java";

test.each([
  ["a >>>= b-- - -1", ["a", ">>>=", "b", "--", "-", "-", "1"]],
  ["x = 1.5e-3f + .5 + 0xE-1L", ["x", "=", "1.5e-3f", "+", ".5", "+", "0xE", "-", "1L"]],
  [`'"' + "//" + '\\'' // a\n/* b */ $c`, [`'"'`, "+", '"//"', "+", "'\\''", "$c"]],
  ['"""\n  a "b"\n  """;', ['"""\n  a "b"\n  """', ";"]],
  ["a / b -> List::of", ["a", "/", "b", "->", "List", "::", "of"]],
])("%s has its tokens", (source, expected) => {
  expect(java.tokens(source).map(({ text }) => text)).toEqual(expected);
});

test("layout and comments are no difference", () => {
  expect(diffTokens(java, "return a+b;", "return a /** sum */ +\n b;")).toBeUndefined();
});

const METHOD = "@Test\nvoid sums() {\n  assertEquals(3L, f(null));\n}";

test.each([
  ["alone", METHOD],
  ["in a class", `class SumTest {\n${METHOD}\n}`],
  ["in a whole file", `package a;\nimport java.util.*;\nclass SumTest {\n${METHOD}\n}`],
])("a test is coloured %s", (_, source) => {
  const spans = highlightLines(java, source).flat();
  expect(Object.fromEntries(spans.map(({ text, colour }) => [text, colour]))).toMatchObject({
    "@Test": "code-type",
    void: "code-keyword",
    sums: "code-function",
    assertEquals: "code-function",
    "3L": "code-literal",
  });
});

test.each([
  ["def test_middle():", "python"],
  ["assertTrue(middle(1, 2, 3) = 2);", "comparison"],
  ["assertEquals(True, isLeap(4));", "capital"],
  ["assertEquals(None, first());", "none"],
  ["sort([3, 1]);", "array"],
  ["sort({3, 1});", "array"],
  ["int[] all = [3, 1];", "array"],
  ["parse('IV');", "quotes"],
  ["int[] all = {3, 1};", undefined],
  ["sort(new int[][] {{3}, {1}});", undefined],
  ['@ValueSource({"a", "b"})', undefined],
  ["assertTrue(a <= b && f('a', 'b') == 1);", undefined],
  ['assertEquals("None", name()); // True', undefined],
])("%s shows the habit %s", (line, habit) => {
  expect(java.syntaxHint(line)).toBe(habit && `code.habits.${habit}`);
});

test("a test's first assertion is not its import", () => {
  const source = `import static org.junit.Assert.assertEquals; // (a)\n${METHOD}`;
  expect(java.firstAssertion(source)).toBe("3L, f(null)");
});
