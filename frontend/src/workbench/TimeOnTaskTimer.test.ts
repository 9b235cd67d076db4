import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { TimeOnTaskTimer, type TimeSpentOnTurn } from "./TimeOnTaskTimer";

test("only time in view counts, across a reload, and each task starts at nothing", () => {
  const tally = signal<TimeSpentOnTurn>({ task: null, milliseconds: 0 });
  const before = new TimeOnTaskTimer(tally);
  expect(before.update(7, true, 1000)).toBe(0);
  expect(before.update(7, false, 1300)).toBe(300);
  expect(before.update(7, true, 9000)).toBe(300);
  expect(before.update(7, false, 9050)).toBe(350);

  const after = new TimeOnTaskTimer(tally);
  expect(after.update(7, true, 20)).toBe(350);
  expect(after.update(7, true, 70)).toBe(400);
  expect(after.update(8, true, 500)).toBe(0);
});
