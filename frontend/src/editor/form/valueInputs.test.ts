import { expect, test } from "vitest";
import type { ApiType } from "../../net/protocol";
import { rust } from "../languages/rust";
import { slot } from "./formToCode";
import { type EnteredValue, hasInvalidValue, writeValue } from "./valueInputs";

const int: ApiType = { kind: "int", name: "i32" };
const float: ApiType = { kind: "float", name: "f64" };
const lent = (to: ApiType): ApiType => ({ kind: "reference", mutable: false, to });
const slice = lent({ kind: "slice", of: int });

const number = (name: string): ApiType => ({ kind: name.startsWith("f") ? "float" : "int", name });
const characters: ApiType = { kind: "vec", of: { kind: "char" } };
const api = { functions: [], types: [], traits: [], constants: [], spelling: rust.testSpelling };

test.each<[ApiType, string]>([
  [number("u16"), "65537"],
  [number("u8"), "256"],
  [number("u8"), "-1"],
  [number("u8"), "0x1ff"],
  [number("i8"), "128"],
  [number("i8"), "-129"],
  [number("usize"), "18_446_744_073_709_551_616"],
  [number("i128"), `${2n ** 127n}`],
  [{ kind: "generic", name: "T" }, "2147483648"],
  [int, "1, 2"],
  [int, ""],
  [number("f32"), "1e39"],
  [number("f32"), "1e-60"],
  [number("f32"), "16777217"],
  [float, "1e309"],
  [float, "9007199254740993"],
  [float, "1,500"],
  [slice, "1, 2147483648"],
  [slice, "1,000"],
  [{ kind: "array", of: int, length: "2" }, "1, 2, 3"],
  [{ kind: "char" }, "ab"],
  [characters, "a, ,, b"],
])("%j does not take %j", (type, text) => {
  expect(hasInvalidValue(writeValue(slot(api, type, "argument"), { text }))).toBe(true);
});

test.each<[ApiType, EnteredValue, string]>([
  [number("u16"), { text: "65_535" }, "65_535"],
  [number("u16"), { text: "u16::MAX" }, "u16::MAX"],
  [number("i8"), { text: "-128" }, "-128"],
  [number("u128"), { text: `${2n ** 128n - 1n}` }, `${2n ** 128n - 1n}`],
  [number("f32"), { text: "0.1" }, "0.1"],
  [float, { text: "0.30000000000000004" }, "0.30000000000000004"],
  [float, { text: "-0" }, "-0.0"],
  [characters, { text: "[, ]" }, "vec!['[', ']']"],
  [characters, { text: "[a, b]" }, "vec!['a', 'b']"],
  [characters, { text: "',', ' ', ;" }, "vec![',', ' ', ';']"],
  [int, { text: " −7 " }, "-7"],
  [int, { text: "max" }, "i32::MAX"],
  [float, { text: "2" }, "2.0"],
  [float, { text: "-,5" }, "-0.5"],
  [float, { text: "1e9" }, "1.0e9"],
  [float, { text: "-inf" }, "f64::NEG_INFINITY"],
  [{ kind: "char" }, { text: "'" }, "'\\''"],
  [lent({ kind: "str" }), { text: 'a "b"\\\t' }, '"a \\"b\\"\\\\\\u{9}"'],
  [{ kind: "string" }, { text: "" }, 'String::from("")'],
  [slice, { text: "[1 2,min]" }, "&[1, 2, i32::MIN]"],
  [slice, { text: "" }, "&[]"],
  [{ kind: "option", of: slice }, {}, "Some(&[3, 1, 2][..])"],
  [{ kind: "option", of: int }, { choice: 1 }, "None"],
  [{ kind: "result", ok: int, error: { kind: "bool" } }, { choice: 1 }, "Err(true)"],
  [{ kind: "vec", of: { kind: "tuple", of: [int] } }, { parts: [null] }, "vec![(3,)]"],
])("%j filled in with %j is %s", (type, entry, code) => {
  expect(writeValue(slot(api, type, "argument"), entry)).toBe(code);
});
