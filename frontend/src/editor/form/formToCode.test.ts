import { expect, test } from "vitest";
import type { ApiFunction, ApiType } from "../../net/protocol";
import { rust } from "../languages/rust";
import { type FormCall, writeTest } from "./formToCode";

const float: ApiType = { kind: "float", name: "f64" };
const parameters = [{ name: "x", ty: float }];
const root = { name: "root", path: "root", parameters, output: float } as ApiFunction;
const api = {
  functions: [root],
  types: [],
  traits: [],
  constants: [],
  spelling: rust.testSpelling,
};

function call(input: string, result: string): FormCall {
  return { target: 0, inputs: [{ text: input }], result: { text: result } };
}

function lines(...calls: FormCall[]): string[] {
  return writeTest(api, { calls }, 1)
    .split("\n")
    .map((line) => line.trim());
}

test("in a test that should panic, a wrong value before the panic still fails", () => {
  expect(lines(call("4", "2"), { ...call("-1", "0"), outcome: "panics" }, call("9", "3"))).toEqual([
    "#[test]",
    "#[should_panic]",
    "fn root_1() {",
    "if root(4.0) != 2.0 { return; }",
    "root(-1.0);",
    "}",
    "",
  ]);
});

test("an expected NaN is not compared with itself", () => {
  expect(lines(call("-1", "nan"))).toContain("assert!(root(-1.0).is_nan());");
});
