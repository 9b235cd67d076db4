// What a game teaches: why a test missed, how good a suite is, and a subject's kill matrix.

import { expect } from "@playwright/test";
import { audit } from "./audit";
import { duel, heading, middle, move, plant, sendTest } from "./playing";
import { test as base, ownSite } from "./site";

// A game that another file left running would hide its mutant's line on the subject's page.
const test = base.extend({ site: ownSite() });

test("each miss is explained, and the suite is measured against all mutants", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  const game = await duel(ada, bob);
  await plant(ada, "middle = c", "middle = a");
  await heading(bob, "Your defence.");
  await sendTest(bob, middle("1, 2, 1", 1));
  await expect(bob.getByText("The changed code ran, but gave the same value")).toBeVisible();
  await sendTest(bob, middle("1, 2, 3", 2));
  await expect(bob.getByText("a different value, but no assertion noticed")).toBeVisible();
  await expect(ada.getByText("a different value, but no assertion sees it")).toBeVisible();
  const namesake = middle("1, 2, 3", 2).replace("(1, 2, 3), 2", "(9, 8, 7), 8");
  await move(ada, game, { kind: "test", source: namesake });
  await move(ada, game, { kind: "resign" });

  await expect(bob.getByText(/^2 tests kill [1-9]\d* of \d+ generated mutants/)).toBeVisible();
  await heading(bob, "The first few mutants that survived");
  await audit(bob, "duel-report");

  await bob.getByRole("link", { name: "All mutants of this subject" }).click();
  await expect(bob.getByRole("img", { name: /^\d+ tests kill/ })).toBeVisible();
  await expect(bob.getByRole("button", { name: /middle_of_1_2_3 middle\(9, 8, 7/ })).toBeVisible();
  await expect(bob.locator(".matrix .equivalent")).toHaveCount(5);
  await bob.getByRole("button", { name: /^ROR \d+/ }).click();
  await expect(bob.getByText("Replaces a comparison.")).toBeVisible();
  await bob.getByRole("link", { name: "< → <=" }).first().click();
  await expect(bob.getByRole("textbox", { name: "Mutant" })).toContainText("if b <= c {");
  await audit(bob, "subject");
  await bob.getByRole("link", { name: "Subjects" }).click();
  await expect(bob.getByRole("listitem")).toHaveCount(12);
  await audit(bob, "subjects");
});

test("a visitor tells a subject's mutants apart, and each has a link", async ({ visit }) => {
  const page = await visit();
  await page.goto("/subjects/middle_of_three");
  const rows = page.locator(".mutant-lines a");
  const equivalent = rows.filter({ hasText: "Equivalent" }).last();
  await expect(equivalent.locator("svg")).toHaveAttribute("data-state", "equivalent");
  await expect(rows.locator("[data-state=dead]").first()).toBeVisible();
  for (const line of await page.locator(".mutant-lines > div").all()) {
    const texts = await line.locator("a").allTextContents();
    expect([...new Set(texts)]).toEqual(texts);
  }

  await equivalent.click();
  await page.reload();
  await expect(equivalent).toHaveAttribute("aria-current", "true");
  await expect(page.getByRole("textbox", { name: "Mutant" })).toBeVisible();
  await audit(page, "subject-visitor");
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Subject" })).toBeVisible();
});

test("a line is hidden from everyone while a duel has a mutant on it", async ({ visit }) => {
  const [ada, bob, page] = [await visit("Ada"), await visit("Bob"), await visit()];
  const game = await duel(ada, bob);
  await plant(ada, "b < c", "b > c");
  await heading(bob, "Your defence.");
  const equivalent = page.locator(".mutant-lines a").filter({ hasText: "Equivalent" });
  const notice = page.getByText(/^Running games have mutants on these lines.*: 8\.$/);
  await page.goto("/subjects/middle_of_three");
  await expect(notice).toBeVisible();
  await expect(equivalent).toHaveCount(4);

  await move(ada, game, { kind: "resign" });
  await heading(bob, /wins?!?$/);
  await page.reload();
  await expect(equivalent).toHaveCount(5);
  await expect(notice).toBeHidden();
});
