import { expect, test } from "vitest";
import { rust } from "./rust";

/** What is offered for the token after the `$`. */
function offers(marked: string) {
  const source = marked.replace("$", "");
  const site = rust.swapSites(source).find(({ from }) => from === marked.indexOf("$"));
  const deleted = site?.statement
    ? [`-${source.slice(site.statement.from, site.statement.to)}`]
    : [];
  return [...(site?.swaps.map(({ insert }) => insert) ?? []), ...deleted];
}

const body = (text: string) => `fn f(a: i32, b: i32, v: &[i32], ok: bool) -> i32 { ${text} }`;

test.each([
  ["a $< b", ["<=", ">", ">=", "==", "!="]],
  ["a $* b", ["+", "-", "/", "%"]],
  ["$-a", [""]],
  ["$!ok", [""]],
  ["$*v", []],
  ["ok $&& ok", ["||"]],
  ["a$..b", ["..="]],
  ["0 $..= b", [".."]],
  ["v[a$..]", []],
  ["$10", ["9", "11", "0", "1"]],
  ["$0u8", ["1u8"]],
  ["$0xff", ["254", "256", "0", "1"]],
  ["$1.0", ["2.0", "0.5", "0.0"]],
  ["$'a'", ["'`'", "'b'"]],
  ["a.$min(b)", ["max"]],
  ["assert!(a $> 0)", ["<", "<=", ">=", "==", "!="]],
  ["$a + 1", ["b"]],
  ["let c = 1; let d = $a; let e = 2; d", ["b", "c"]],
  ["for i in 0..3 { let j = 1; } $a", ["b"]],
  ["for i in 0..3 { $a }", ["b", "i"]],
  ["v.$sort(); 0", ["-v.sort();"]],
  ["loop { $break; }", ["continue", "-break;"]],
  ["let x: [u8; $4] = y;", []],
])("in %s", (text, expected) => {
  expect(offers(body(text))).toEqual(expected);
});

test.each([
  ["const N: u32 = $2;", ["1", "3", "0"]],
  ["enum E { A, B, C(u8) } fn f() -> E { E::$A }", ["B"]],
  ["enum E { A = $1 }", []],
  ["#[cfg(test)] mod tests { fn f() -> u8 { $1 } }", []],
  ["fn f() { // a $< b\n }", []],
])("in the file %s", (text, expected) => {
  expect(offers(text)).toEqual(expected);
});
