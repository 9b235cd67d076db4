import { expect, test } from "vitest";
import { type FormCall, startingForm, writeTest } from "../../form/formToCode";
import { api } from "./sampleApi";

function call(name: string, more: Partial<FormCall> = {}): FormCall {
  return { target: api.functions.findIndex((target) => target.name === name), ...more };
}

function body(...calls: FormCall[]): string[] {
  const lines = writeTest(api, { calls }, 1).split("\n");
  return lines.slice(2, -2).map((line) => line.trim());
}

test.each([6, undefined])("the template for line %s changes an object and looks at it", (line) => {
  expect(writeTest(api, startingForm(api, line), 2)).toBe(`@Test
void enter2() {
    Lift lift = new Lift(3);
    lift.enter(3);
    assertEquals(3, lift.riders());
}
`);
});

test("a test goes on after an exception, which by default is the documented one", () => {
  expect(body(call("enter", { outcome: "panics" }), call("riders"))).toEqual([
    "Lift lift = new Lift(3);",
    "assertThrows(IllegalStateException.class, () -> lift.enter(3));",
    "assertEquals(3, lift.riders());",
  ]);
});

test("a constructor can be expected to throw", () => {
  const failing = call("new", { outcome: "panics", exception: "RuntimeException" });
  expect(body(failing)).toEqual(["assertThrows(RuntimeException.class, () -> new Lift(3));"]);
});

test("each changed argument gets a variable of its own", () => {
  const sort = call("sort", { inputs: [{ text: "2, 1" }], after: [{ text: "1, 2" }] });
  expect(body(sort, sort).slice(2)).toEqual([
    "assertArrayEquals(new int[] {1, 2}, floors);",
    "int[] floors2 = new int[] {2, 1};",
    "Lift.sort(floors2);",
    "assertArrayEquals(new int[] {1, 2}, floors2);",
  ]);
});

test("the arguments of a method with a result are checked only on request", () => {
  expect(body(call("highest"))).toEqual(["assertEquals(3, Lift.highest(new int[] {3, 1, 2}));"]);
  expect(body(call("highest", { checksArguments: true }))).toEqual([
    "int[] floors = new int[] {3, 1, 2};",
    "assertEquals(3, Lift.highest(floors));",
    "assertArrayEquals(new int[] {3, 1, 2}, floors);",
  ]);
});

test("a null says which overload it is for", () => {
  const withNull = call("isValid", { inputs: [{ isNull: true }], result: { choice: 1 } });
  expect(body(withNull)).toEqual(["assertFalse(Lift.isValid((String) null));"]);
});

test("a test of a subject with checked exceptions declares them", () => {
  const functions = api.functions.map((target) => ({ ...target, signature: "f() throws E" }));
  expect(writeTest({ ...api, functions }, { calls: [call("riders")] }, 1)).toContain(
    "void riders1() throws Exception {",
  );
});

test.each([
  ["LRUCache", "lruCache"],
  ["org.example.Lift.Way", "way"],
  ["URL", "url"],
  ["Switch", "value"],
])("an object of %s is called %s", (path, variable) => {
  expect(api.spelling.variableFor(path)).toBe(variable);
});
