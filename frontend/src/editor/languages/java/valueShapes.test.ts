import { expect, test } from "vitest";
import type { ApiType } from "../../../net/protocol";
import { slot } from "../../form/formToCode";
import { type EnteredValue, hasInvalidValue, writeValue } from "../../form/valueInputs";
import { api, arrayOf, defined, INT, library } from "./sampleApi";

const whole = (name: string): ApiType => ({ kind: "int", name });
const float = (name: string): ApiType => ({ kind: "float", name });
const text: ApiType = { kind: "string" };
const integer = library("lang.Integer");
const list = library("util.List", integer);

test.each<[ApiType, EnteredValue, string]>([
  [INT, { text: "min" }, "Integer.MIN_VALUE"],
  [INT, { text: "1_000_" }, "1_000"],
  [whole("long"), { text: "3000000000" }, "3000000000L"],
  [whole("long"), { text: "max" }, "Long.MAX_VALUE"],
  [whole("byte"), { text: "-128" }, "(byte) -128"],
  [float("float"), { text: "0.1" }, "0.1f"],
  [float("double"), { text: "2" }, "2.0"],
  [float("double"), { text: "min" }, "-Double.MAX_VALUE"],
  [float("float"), { text: "nan" }, "Float.NaN"],
  [{ kind: "char" }, { text: "'" }, "'\\''"],
  [text, { text: 'a "b"\\u\n\u200b' }, '"a \\"b\\"\\\\u\\n\\u200b"'],
  [text, { text: "null" }, '"null"'],
  [text, { isNull: true }, "null"],
  [INT, { isNull: true }, "3"],
  [arrayOf(INT), { text: "" }, "new int[] {}"],
  [arrayOf({ kind: "char" }), { text: "a, ' '" }, "new char[] {'a', ' '}"],
  [arrayOf(text), { parts: [null, { isNull: true }] }, 'new String[] {"abc", null}'],
  [arrayOf(arrayOf(INT)), { parts: [{ text: "1" }] }, "new int[][] {new int[] {1}}"],
  [list, {}, "new ArrayList<>(List.of(3, 1, 2))"],
  [list, { text: "" }, "new ArrayList<>()"],
  [list, { text: "1, null" }, "new ArrayList<>(Arrays.asList(1, null))"],
  [list, { text: "null" }, "new ArrayList<>(Collections.singletonList(null))"],
  [library("util.Set", library("lang.Long")), { text: "1" }, "new LinkedHashSet<>(List.of(1L))"],
  [
    library("util.Map", text, integer),
    { parts: [null] },
    'new LinkedHashMap<>(Map.ofEntries(Map.entry("abc", 1)))',
  ],
  [library("util.Optional", text), { choice: 1 }, "Optional.empty()"],
  [library("math.BigInteger"), { text: "-12" }, 'new java.math.BigInteger("-12")'],
  [{ kind: "generic", name: "T" }, {}, "3"],
  [defined("Lift.Way"), { choice: 1 }, "Lift.Way.DOWN"],
  [defined("Lift.Way"), { choice: 2 }, "null"],
  [defined("Door"), {}, "mock(Door.class)"],
  [defined("Node"), {}, "new Node(new Node(null))"],
])("%j filled in with %j is %s", (type, entry, code) => {
  expect(writeValue(slot(api, type, "argument"), entry)).toBe(code);
});

test.each<[ApiType, string]>([
  [INT, "2147483648"],
  [INT, "null"],
  [INT, "010"],
  [whole("byte"), "128"],
  [whole("short"), "-32769"],
  [float("float"), "16777217"],
  [{ kind: "char" }, "😀"],
  [arrayOf(INT), "1, null"],
  [library("math.BigInteger"), "1.5"],
])("%j does not take %j", (type, text) => {
  expect(hasInvalidValue(writeValue(slot(api, type, "argument"), { text }))).toBe(true);
});

test("a JDK class that the subject hides is named in full", () => {
  const hiding = { ...api, traits: [{ path: "List", methods: [], doc: "" }] };
  expect(writeValue(slot(hiding, list, "expected"))).toBe("java.util.List.of(3, 1, 2)");
});
