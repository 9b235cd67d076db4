// Writing moves: by form and by click, by keyboard alone, and from templates.

import { expect } from "@playwright/test";
import { callable, formFor, writeTest } from "../src/editor/form/formToCode";
import { rust } from "../src/editor/languages/rust";
import type { CreatedGame, PublicApi, SubjectEntry } from "../src/net/protocol";
import { audit } from "./audit";
import { duel, editor, heading, plant, press, scores, write } from "./playing";
import { post, test } from "./site";

test("a round is played with no Rust typed", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob, { subject: "triangle", settings: { strictness: "operator" } });
  const line = (text: string) => ada.locator(".cm-line", { hasText: text });
  await line("a == b && b == c").getByText("&&").click();
  await press(ada, "||");
  await line("a + b <= c").getByText("<=").first().click();
  await audit(ada, "duel-pick");
  await press(ada, "<");
  await expect(line("a + b < c || a + c <= b")).toBeVisible();
  await expect(line("a == b && b == c")).toBeVisible();
  await press(ada, "Plant the mutant");

  await heading(bob, "Your defence.");
  for (const [name, value] of Object.entries({ a: "1", b: "2", c: "3" })) {
    await editor(bob, name).fill(value);
  }
  await bob.getByLabel("Expected result").selectOption("Invalid");
  await expect(editor(bob, "Your test")).toContainText(
    "assert_eq!(classify(1, 2, 3), Triangle::Invalid);",
  );
  await audit(bob, "duel-form");
  await press(bob, "Submit the test");
  await heading(ada, /^Killed$/);
  await scores([ada, bob], { Ada: 1, Bob: 2 });
});

test("the form writes a sequence of method calls, and a panic", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob, { subject: "lru_cache" });
  const call = (number: number) => bob.getByRole("group", { name: `Call ${number}` });
  await editor(bob, "cache limit").fill("1");
  await call(1).getByLabel("Expected result", { exact: true }).selectOption("None");
  await press(bob, "Add a call");
  await call(2).getByLabel("Function").selectOption("cache.get");
  await call(2).getByLabel("Expected result 1").fill("1");
  await press(bob, "Try");
  await expect(
    bob.getByText("The test passes on the subject, and makes 3 of 12 allowed calls."),
  ).toBeVisible();
  await audit(bob, "duel-form-methods");

  await call(1).getByLabel("Function").selectOption("Cache::new");
  await call(1).getByLabel("limit").fill("0");
  await call(1).getByLabel("What should happen").selectOption("panics");
  await expect(editor(bob, "Your test")).toContainText("#[should_panic]");
  await press(bob, "Add the test");
  await expect(bob.getByText("The test was added to your suite.")).toBeVisible();
});

test("the keyboard alone picks a mutant, and completes a test", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob);
  await editor(ada, "Your mutant").focus();
  await ada.keyboard.press("ControlOrMeta+.");
  await expect(ada.getByRole("button", { name: "a", exact: true })).toBeFocused();
  await ada.keyboard.press("Enter");
  await expect(editor(ada, "Your mutant")).toContainText("let mut middle = a;");
  await ada.keyboard.press("Control+Enter");

  await heading(bob, "Your defence.");
  await write(bob, "Your test", "#[test] fn t() { assert_eq!(2, ");
  await bob.keyboard.type("midd");
  await bob.getByRole("option", { name: "middle(a: i32" }).click();
  for (const [text, key] of [
    ["1", "Tab"],
    ["3", "Tab"],
    ["2", "End"],
  ] as const) {
    await bob.keyboard.insertText(text);
    await bob.keyboard.press(key);
  }
  await bob.keyboard.insertText("); }");
  await bob.keyboard.press("Control+Enter");
  await heading(bob, /^Killed$/);
});

test("a huge paste is refused by its limit, and play goes on", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob);
  await write(ada, "Your mutant", `// ${"x".repeat(1000)}\n`.repeat(1100));
  await press(ada, "Plant the mutant");
  await expect(ada.getByText("The request is larger than the limit of 1024 KiB.")).toBeVisible();
  await plant(ada, "b < c", `b > /* ${"x".repeat(40_000)} */ c`);
  await heading(bob, "Your defence.");
});

const AWKWARD = `
#[derive(Debug, PartialEq)] pub struct Point { pub x: f64, pub y: f64 }
#[derive(Debug, PartialEq)] pub enum Tree { Leaf, Node(Box<Tree>, u8), Many { all: Vec<Tree> } }
pub struct Match(u8);
impl Match {
    pub fn parse(text: &str) -> Result<Self, String> { Ok(Self(text.len() as u8)) }
    pub fn into_inner(self) -> u8 { self.0 }
}
pub mod deep { pub fn r#type(pair: (u8, &str), grid: [[bool; 2]; 2]) -> bool { grid[0][0] && pair.0 > 0 } }
pub fn shift(point: &mut Point, by: Option<f32>) { point.x += by.unwrap_or(0.0) as f64 }
pub fn grow(tree: Tree) -> Tree { Tree::Many { all: vec![tree] } }
pub fn largest<T: Ord + Copy>(all: &[T]) -> Option<T> { all.iter().copied().max() }
pub fn tail<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> { words.get(1..) }
pub fn text(text: &mut String, letters: Vec<char>) -> &str { text.extend(letters); text }
`;

test("the form's first test of every function compiles", async ({ visit }) => {
  const page = await visit("Ada");
  const read = async <T>(path: string): Promise<T> =>
    (await page.request.get(`/api/v1${path}`)).json();
  const shipped = (await read<SubjectEntry[]>("/subjects?language=rust")).map(({ id }) => ({
    subject: id,
  }));
  for (const code of [{ source: AWKWARD }, ...shipped]) {
    const { id } = await post<CreatedGame>(page, "/games", { mode: "duel", ...code });
    const api = { ...(await read<PublicApi>(`/games/${id}/api`)), spelling: rust.testSpelling };
    expect(callable(api)).not.toEqual([]);
    const tests = callable(api).map((it, at) => writeTest(api, formFor(api, it), at));
    // As helpers of one test, they all go through the compiler at once.
    const source = `${tests.join("").replaceAll("#[test]", "")}#[test] fn all() {}`;
    const data = { kind: "test", source };
    const trial = await page.request.post(`/api/v1/games/${id}/trials`, { data, timeout: 0 });
    // Only a test that compiled and ran is refused for calling nothing.
    expect(await trial.json()).toMatchObject({ code: "subject_unused" });
  }
});
