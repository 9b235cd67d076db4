import { expect, test } from "vitest";
import { setLocale } from ".";
import { errorText } from "./errorText";

test.each([
  ['{"code": "syntax", "detail": "x", "language": "java"}', "This is not valid Java: x."],
  ['{"code": "syntax", "detail": "x"}', "This is not valid Rust: x."],
])("a syntax error names its language, also as 0.1.0 stored it: %s", async (stored, text) => {
  await setLocale("en");
  expect(errorText(JSON.parse(stored))).toBe(text);
});
