import { expect, test } from "vitest";
import { layOutGraph } from "./graphLayout";

test("a node sits below its deepest parent, and on its parents' side", () => {
  const spots = layOutGraph([[], [], [1], [0], [0, 2]].map((parents) => ({ parents })));
  expect(spots.map(({ y }) => y)).toEqual([0, 0, 1, 1, 2]);
  expect(spots.map(({ x }) => x)).toEqual([0.5, 1.5, 1.5, 0.5, 1]);
});
