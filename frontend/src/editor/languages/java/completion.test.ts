import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { completion } from "./completion";
import { grammar } from "./grammar";
import { api } from "./sampleApi";

/** The labels that are offered at the `§`. */
async function offers(marked: string) {
  const doc = `void check() { ${marked} }`;
  const state = EditorState.create({ doc: doc.replace("§", ""), extensions: grammar });
  const result = await completion(api)(new CompletionContext(state, doc.indexOf("§"), false));
  return result?.options.map(({ label }) => label);
}

test.each([
  ["lift.§", ["enter", "riders"]],
  ["new Lift(3).ri§", ["enter", "riders"]],
  ["Lift.§", ["Way", "MAX", "sort", "highest", "isValid", "isValid"]],
  ["Lift.Way.§", ["UP", "DOWN"]],
  ["Lift lift = new L§", ["Lift", "Node"]],
  ["Math.§", []],
  ["Lift li§", undefined],
  ["double a = 1.§", undefined],
  ['String a = "li§";', undefined],
])("%s offers %j", async (text, labels) => {
  expect(await offers(text)).toEqual(labels);
});

test("a new name may be one of the subject's, or an assertion", async () => {
  expect(await offers("a§")).toEqual(expect.arrayContaining(["Lift.sort", "assertThrows"]));
});
