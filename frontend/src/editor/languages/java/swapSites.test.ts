import { expect, test } from "vitest";
import { swapSites } from "./swapSites";

/** What is offered for the token after the `§`. */
function offers(marked: string) {
  const source = marked.replace("§", "");
  const site = swapSites(source).find(({ from }) => from === marked.indexOf("§"));
  const deleted = site?.statement
    ? [`-${source.slice(site.statement.from, site.statement.to)}`]
    : [];
  return [...(site?.swaps.map(({ insert }) => insert) ?? []), ...deleted];
}

const body = (text: string) => `class A { int f(int a, int b, int[] v, boolean ok) { ${text} } }`;

test.each([
  ["return a §< b;", ["<=", ">", ">=", "==", "!="]],
  ["return a §* b;", ["+", "-", "/", "%"]],
  ["return a §>>> b;", ["<<", ">>"]],
  ["return §-a;", [""]],
  ["return §!ok;", [""]],
  ["return ok §&& ok;", ["||"]],
  ["return ok §? a : b;", []],
  ["a§++;", ["--", "-a++;"]],
  ["int c §= 1;", []],
  ['return "a" + b §+ a;', []],
  ["return §10;", ["9", "11", "0", "1"]],
  ["return §0L;", ["1L"]],
  ["return §0xff;", ["254", "256", "0", "1"]],
  ["return §010;", ["7", "9", "0", "1"]],
  ["return §2_147_483_647;", ["2147483646", "0", "1"]],
  ["return §1.0f;", ["2.0f", "0.5f", "0.0f"]],
  ["return §'a';", ["'`'", "'b'"]],
  ["return Math.§min(a, b);", ["max"]],
  ["return §a + 1;", ["b"]],
  ["return v.§length;", []],
  ["int c = 1, d = 2; long e = §a; int g = 2;", ["b", "c", "d"]],
  ["for (int i = 0; ; ) { int j = 1; } return §a;", ["b"]],
  ["for (int i = 0; §i < 3; ) { }", ["a", "b"]],
  ["for (final int each : v) { return §a; }", ["b", "each"]],
  ["int w[] = v; return §v[0];", ["w"]],
  ["Arrays.§sort(v);", ["-Arrays.sort(v);"]],
  ["while (ok) { §break; }", ["continue", "-break;"]],
  ["List§<Integer> all = null;", []],
  ["// a §< b\n", []],
])("in %s", (text, expected) => {
  expect(offers(body(text))).toEqual(expected);
});

test.each([
  ["package a; class A { static final int N = §2; }", ["1", "3", "0"]],
  ["class A { int f(int a) { return §a; } int later; long other; }", ["later"]],
  ["class A { int n; A(int a) { n = §a; } }", ["n", "-n = a;"]],
  ["class A { enum E { X, Y } E f() { return A.E.§X; } }", ["Y"]],
  ["class A { @Size(§2) void f() { } }", []],
])("in the file %s", (text, expected) => {
  expect(offers(text)).toEqual(expected);
});
