import { expect, test } from "vitest";
import { Stopwatch } from "./stopwatch";

test("only running time counts, on top of earlier visits", () => {
  let now = 0;
  const watch = new Stopwatch(() => now);
  watch.reset(500);
  for (const [running, passing] of [
    [true, 100],
    [true, 20],
    [false, 9000],
    [false, 9000],
    [true, 3],
  ] as const) {
    watch.run(running);
    now += passing;
  }
  expect(watch.elapsed).toBe(623);
});
