import { expect, test } from "vitest";
import { rust } from "../../../editor/languages/rust";
import { diffRows, type HighlightedLine } from "./diffRows";

/** Each changed row as `number: text`, with the marked tokens in brackets. */
function changed(original: string, mutant: string): string[][] {
  const show = (line: HighlightedLine | undefined) =>
    line
      ? `${line.number}: ${line.pieces.map((piece) => (piece.marked ? `[${piece.text}]` : piece.text)).join("")}`
      : "";
  return diffRows(rust, original, mutant)
    .filter((row) => row.changed)
    .map((row) => [show(row.original), show(row.mutant)]);
}

test("only the changed token is marked, whatever the line ends", () => {
  expect(changed("fn f() {\r\na < b\r\n}\r\n", "fn f() {\na <= b\n}")).toEqual([
    ["2: a [<] b", "2: a [<=] b"],
  ]);
});

test("the lines after a deleted one stay level", () => {
  const rows = diffRows(rust, "one();\ntwo;\nthree();", "one();\nthree();");
  expect(rows.map((row) => [row.original?.number, row.mutant?.number, row.changed])).toEqual([
    [1, 1, false],
    [2, undefined, true],
    [3, 2, false],
  ]);
});

test("a new comment is not pointed out as the change", () => {
  expect(changed("a;\nb;\nc + 1", "// Look here.\na;\nb;\nc - 1")).toEqual([
    ["3: c [+] 1", "4: c [-] 1"],
  ]);
});
