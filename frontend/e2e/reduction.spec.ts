// Which tests mattered: after a game, on its subject's page, and in a project.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { CreatedGame, ProjectView } from "../src/net/protocol";
import { audit } from "./audit";
import { PYTHON } from "./mail";
import { middle, move, mutated, SUBJECT } from "./playing";
import { test as base, beAdmin, ownSite, PHONE, post } from "./site";

const SLOW = { timeout: 240_000 };

const test = base.extend({ site: ownSite() });

const tests = (page: Page) => page.getByRole("list", { name: "Tests" }).getByRole("button");

async function download(page: Page): Promise<[string, string]> {
  const arriving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the smallest suite" }).click();
  const file = await arriving;
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

test("a finished game and its subject show the smallest suite", async ({ visit }) => {
  test.setTimeout(600_000);
  const [ada, bob] = [await visit("Ada"), await visit("Bob", PHONE)];
  const { id } = await post<CreatedGame>(ada, "/games", { mode: "battle", subject: SUBJECT });
  await post(bob, `/games/${id}/join`, { team: "defenders" });
  await post(ada, `/games/${id}/start`);
  await move(ada, id, { kind: "mutant", source: mutated("middle = c", "middle = a") });
  for (const inputs of ["1, 2, 3", "3, 2, 1", "2, 1, 3", "2, 3, 1", "1, 3, 2", "2, 2, 2"]) {
    await move(bob, id, { kind: "test", source: middle(inputs, 2) });
  }
  await post(ada, `/games/${id}/finish`);

  await ada.goto(`/games/${id}`);
  await expect(ada.getByText(/5 tests of 6 keep every kill.*It is proved/)).toBeVisible(SLOW);
  await tests(ada).filter({ hasText: "Redundant" }).click();
  await expect(ada.getByText("middle_of_2_2_2 · Bob · It adds no kill")).toBeVisible();
  await ada
    .getByRole("button", { name: /^Subsumed/ })
    .last()
    .press("Enter");
  const members = ada.getByRole("list", { name: "Mutants of the chosen node" });
  await expect(members).toContainText(/[2-6] tests kill it/);
  await expect(ada.getByRole("row", { name: /^exact.*minimum 5/ })).toBeVisible();
  const [name, text] = await download(ada);
  expect([name, text.match(/#\[test\]/g)?.length]).toEqual(["smallest_suite.rs", 5]);
  expect(text).not.toContain("2, 2, 2");
  await audit(ada, "reduction-game");

  for (const page of [ada, bob]) {
    await page.goto(`/subjects/${SUBJECT}`);
    await expect(tests(page)).toHaveCount(10, SLOW);
    await expect(page.getByRole("row", { name: /^A random half/ })).toBeVisible(SLOW);
  }
  await members.getByRole("button").first().click();
  await expect(ada.getByRole("textbox", { name: "Mutant" })).toBeVisible();
  await audit(ada, "reduction-subject");
  await audit(bob, "reduction-phone");
});

test("a project is run again to record every kill", async ({ visit, site }) => {
  test.setTimeout(600_000);
  const folder = test.info().outputPath("marks");
  mkdirSync(`${folder}/src`, { recursive: true });
  writeFileSync(`${folder}/Cargo.toml`, '[package]\nname = "marks"\nedition = "2024"\n');
  writeFileSync(
    `${folder}/src/lib.rs`,
    `pub fn passes(mark: u8, bonus: u8) -> bool { mark + bonus >= 50 }
    #[test] fn a_high_mark() { assert!(passes(90, 0)) }
    #[test] fn just_below() { assert!(!passes(40, 9)) }
    #[test] fn on_the_line() { assert!(passes(41, 9) && passes(90, 0)) }`,
  );
  execFileSync(PYTHON, ["-m", "zipfile", "-c", `${folder}.zip`, folder]);
  const page = await visit();
  await beAdmin(page, site);
  const zip = readFileSync(`${folder}.zip`);
  const { id } = await post<ProjectView>(page, "/projects/zip?name=marks", zip);

  await page.goto(`/projects/${id}`);
  await expect(page.getByRole("button", { name: "Run again" })).toBeVisible(SLOW);
  await page.getByRole("tab", { name: "Smallest suite" }).click();
  await expect(page.getByText("stopped testing each mutant after its first kills")).toBeVisible();
  await audit(page, "reduction-first-kills");
  await page.getByRole("button", { name: "record every kill" }).click();
  await expect(page.getByText(/2 tests of 3 keep every kill.*It is proved/)).toBeVisible(SLOW);
  await expect(page.getByRole("group", { name: "Subsumption graph" })).toBeVisible();
  expect(await download(page)).toEqual(["smallest_suite.txt", "just_below\non_the_line\n"]);
  await audit(page, "reduction-project");
});
