import { expect, test } from "vitest";
import { rust } from "./rust";

test.each([
  ["assertEquals(2, middle(1, 2, 3));", "junit"],
  ["def test_middle():", "python"],
  ["    assert middle(1, 2, 3) == 2", "python"],
  ["public void testMiddle() {", "method"],
  ["  int[] all = {1};", "declaration"],
  ["assert_eq(middle(1, 2, 3), 2);", "bang"],
  ["assert!(middle(1, 2, 3) = 2);", "comparison"],
  ["count++;", "increment"],
  ["assert_eq!(is_leap(4), True);", "capital"],
  ["assert_eq!(first(&[]), null);", "null"],
  ["assert!(a <= b && c == d);", undefined],
  ["if let Some(a) = b {", undefined],
  ['assert_eq!(name(), "null"); // True', undefined],
])("%s shows the habit %s", (line, habit) => {
  expect(rust.syntaxHint(line)).toBe(habit && `code.habits.${habit}`);
});
