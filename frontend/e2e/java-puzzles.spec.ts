// A student plays a Java puzzle of each kind, and an instructor brings files from Code Defenders.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { expect, type Page } from "@playwright/test";
import { audit } from "./audit";
import { editor, heading, press, write } from "./playing";
import { test as base, beAdmin, ownSite } from "./site";

const test = base.extend({ site: ownSite() });

const CHAPTER = resolve(import.meta.dirname, "../../tests/engine/code_defenders/Week 1 - Fares");

function says(page: Page, text: string | RegExp) {
  return expect(page.getByText(text).first()).toBeVisible();
}

function stars(page: Page, count: number) {
  return expect(page.getByRole("img", { name: `${count} of 3 stars` })).toBeVisible();
}

async function submit(page: Page, ...statements: string[]) {
  const body = statements.map((statement) => `    ${statement};\n`).join("");
  await write(page, "Your test", `@Test\nvoid mine() {\n${body}}\n`);
  await page.keyboard.press("Control+Enter");
}

async function swap(page: Page, line: string, from: string, to: string) {
  await page.locator(".cm-line", { hasText: line }).getByText(from, { exact: true }).click();
  await press(page, to);
  await press(page, "Plant the mutant");
}

/** Zips a folder of the sample chapter with the JDK's `jar`. */
function zipped(folder: string, name: string): string {
  const zip = test.info().outputPath(name);
  execFileSync("jar", ["cfM", zip, "-C", join(CHAPTER, folder), "."]);
  return zip;
}

test("the map follows the language, and a defence earns stars in Java alone", async ({ visit }) => {
  const page = await visit();
  await page.goto("/puzzles");
  await page.getByRole("radio", { name: "Java" }).check();
  await heading(page, "First steps with JUnit");
  await page.getByRole("link", { name: "Start: Your first JUnit test" }).click();
  await press(page, "Submit the test");
  await says(page, "The changed code ran, but gave the same value as the original.");
  await submit(page, "assertEquals(9, Square.area(3))");
  await stars(page, 3);
  await audit(page, "java-puzzle-solved");

  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("link", { name: "Continue: Two kinds of nothing" })).toBeVisible();
  await audit(page, "java-puzzle-map");
  await page.getByRole("radio", { name: "Rust" }).check();
  await says(page, "0 of 54 solved");
});

test("a Java attack is played by clicking, and proved for its last star", async ({ visit }) => {
  const page = await visit("Ada");
  await page.goto("/puzzles/java-quiet-hours");
  await swap(page, "hour >", ">=", ">");
  await says(page, "The test evening killed your mutant.");
  await press(page, "Undo all changes");
  await swap(page, "hour >", "<", "<=");
  await says(page, "Your mutant survived!");
  await audit(page, "java-puzzle-attack");
  await submit(page, "assertFalse(Night.isQuiet(7))");
  await stars(page, 3);
});

test("each Java mutant is decided by a claim or a kill", async ({ visit }) => {
  const page = await visit("Ada");
  await page.goto("/puzzles/java-seamless");
  await page.getByRole("button", { name: /Claim equivalent.*Mutant 2/ }).click();
  await says(page, "Right: it is equivalent.");
  await audit(page, "java-puzzle-decide");
  await submit(
    page,
    "assertEquals(550, Parcel.postage((byte) 11))",
    "assertEquals(1500, Parcel.postage((byte) 30))",
  );
  await stars(page, 3);
});

test("a class and a chapter are imported from Code Defenders", async ({ visit, site }) => {
  const page = await visit();
  await beAdmin(page, site);
  await page.goto("/library");
  await page.getByLabel("Class under test").setInputFiles(join(CHAPTER, "Task 2/cut/Fare.java"));
  await page.getByLabel("Mutants (optional)").setInputFiles(zipped("Task 2/mutants", "bugs.zip"));
  await page.getByLabel("Tests (optional)").setInputFiles(zipped("Task 2/tests", "tests.zip"));
  await press(page, "Check and import");
  await says(page, "Mend this file, and choose it again: Fare.java");
  await page.getByLabel("Dependencies (optional)").setInputFiles(zipped("Task 2/cut", "src.zip"));
  await press(page, "Check and import");
  await says(page, "Dependencies: 1. Mutants: 3. Tests: 2.");
  await expect(page.getByRole("listitem").filter({ hasText: "src.zip/Fare.java" })).toContainText(
    "This is the class under test itself.",
  );

  await page.getByLabel("Zip file of puzzle folders").setInputFiles(zipped(".", "Week 1.zip"));
  await says(page, "The referee could not confirm these");
  await audit(page, "library-import");
  await page.getByRole("link", { name: "Ride for less" }).click();
  await says(page, "You may change only lines 7 to 8.");
  await says(page, "The tests are hidden until you solve the puzzle.");
  await expect(page.getByRole("tab", { name: "Zone.java" })).toBeVisible();
  const locked = page.locator(".cm-line", { hasText: "base() +" });
  await expect(locked.locator(".cm-site")).toHaveCount(0);
  await locked.click();
  await page.keyboard.type("1");
  await expect(locked).toHaveText("return base() + zone.surcharge();");
  await page.locator(".cm-line", { hasText: "return 0;" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("\nint added;");
  await expect(page.locator(".cm-line:not(.cm-locked)")).toHaveCount(3);
  await audit(page, "imported-puzzle");
  await press(page, "Undo all changes");
  await swap(page, "age < 6", "<", "<=");
  await stars(page, 2);
  await expect(editor(page, "Your test")).toContainText("Fare");
});
