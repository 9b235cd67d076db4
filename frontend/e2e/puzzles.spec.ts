// A stranger finds the course, and plays one puzzle of each kind.

import { expect, type Page } from "@playwright/test";
import { audit } from "./audit";
import { editor, heading, press, write } from "./playing";
import { PHONE, test } from "./site";

function says(page: Page, text: string | RegExp) {
  return expect(page.getByText(text).first()).toBeVisible();
}

function stars(page: Page, count: number) {
  return expect(page.getByRole("img", { name: `${count} of 3 stars` })).toBeVisible();
}

async function submit(page: Page, body: string) {
  await write(page, "Your test", `#[test]\nfn mine() {\n    ${body};\n}\n`);
  await page.keyboard.press("Control+Enter");
}

test("a stranger solves the first puzzle, and the map remembers", async ({ visit, site }) => {
  const page = await visit();
  await page.goto("/");
  await page.getByRole("link", { name: /Learn by puzzles/ }).click();
  await page.getByRole("link", { name: "Start: Your first kill" }).click();
  await press(page, "Submit the test");
  await says(page, "The changed code ran, but gave the same value as the original.");
  await audit(page, "puzzle-first");

  await submit(page, "assert_eq!(double(3), 5)");
  await expect(page.getByRole("alert")).toContainText("6");
  await page.reload();
  await expect(editor(page, "Your test")).toContainText("double(3), 5");
  await submit(page, "assert_eq!(double(3), 6)");
  await stars(page, 3);
  await heading(page, "Why it works");
  await audit(page, "puzzle-solved");
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await heading(page, "Counting cats");

  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("link", { name: "Continue: Counting cats" })).toBeVisible();
  await stars(page, 3);
  await audit(page, "puzzle-map");
  const row = site.exported("puzzles.csv").find(({ puzzle }) => puzzle === "first-test");
  expect(row).toMatchObject({ stars: "3", moves: "3" });
  expect(Number(row?.active_ms)).toBeGreaterThan(0);
});

test("a defence against hidden mutants is played in the form, with a hint", async ({ visit }) => {
  const page = await visit("Ada");
  const pack = async (eggs: string, boxes: string) => {
    await editor(page, "eggs").fill(eggs);
    await editor(page, "Expected result").fill(boxes);
    await press(page, "Submit the test");
  };
  await page.goto("/puzzles/egg-boxes");
  await expect(page.getByText("Hidden until you kill it")).toHaveCount(4);
  await press(page, "Take a hint (costs a star)");
  await heading(page, "Hint 1");
  await pack("12", "2");
  await says(page, "You killed mutants 1, 3!");
  await expect(page.getByText("Hidden until you kill it")).toHaveCount(2);
  await audit(page, "puzzle-defend");

  await press(page, "Remove boxes_1");
  await expect(page.getByText("Hidden until you kill it")).toHaveCount(4);
  await press(page, "Submit the test");
  await says(page, "Your tests: 1 of 4");
  await pack("13", "3");
  await stars(page, 2);
  await press(page, "Compare with a solution");
  await expect(page.getByRole("dialog")).toContainText("fn two_full_boxes()");
  await audit(page, "puzzle-solution");
});

test("an attack is played by clicking, and proved for its last star", async ({ visit }) => {
  const page = await visit("Ada");
  const swap = async (from: string, to: string) => {
    await page.locator(".cm-line", { hasText: "hour >" }).getByText(from, { exact: true }).click();
    await press(page, to);
    await press(page, "Plant the mutant");
  };
  await page.goto("/puzzles/quiet-hours");
  await swap(">=", ">");
  await says(page, "The test evening killed your mutant.");
  await audit(page, "puzzle-attack");
  await press(page, "Undo all changes");
  await swap("<", "<=");
  await says(page, "Your mutant survived!");
  await stars(page, 2);
  await audit(page, "puzzle-slipped");
  await submit(page, "assert!(!is_quiet(7))");
  await stars(page, 3);
});

test("each mutant is decided by a claim or a kill", async ({ visit }) => {
  const page = await visit("Ada");
  const claim = (mutant: number) =>
    page.getByRole("button", { name: new RegExp(`Claim equivalent.*Mutant ${mutant}`) }).click();
  await page.goto("/puzzles/seamless");
  await claim(2);
  await says(page, "Right: it is equivalent.");
  await claim(3);
  await says(page, "It is not equivalent.");
  await audit(page, "puzzle-decide");
  await submit(page, "assert_eq!((postage(11), postage(30)), (Some(550), Some(1500)))");
  await stars(page, 2);
});

test("the fullest puzzle and the map fit a phone, and a wrong address says so", async ({
  visit,
}) => {
  const page = await visit(undefined, PHONE);
  await page.goto("/puzzles/nothing");
  await says(page, "There is no such puzzle.");
  await page.goto("/puzzles");
  await heading(page, "Small suites");
  await audit(page, "puzzle-map-phone");
  await page.getByRole("link", { name: /Final exam/ }).click();
  await says(page, "9 alive");
  await audit(page, "puzzle-phone");
});
