// A duel against the computer and a battle, in Java.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { auditJava, chooseJava, middleTest, plantByClick } from "./java";
import { claim, confirm, editor, heading, press, sendTest } from "./playing";
import { test } from "./site";

const ORDERS = ["012", "021", "102", "120", "201", "210"];

/** Fills the form with a call for each order of three numbers, which start at `least`. */
async function fillInAllOrders(page: Page, least: number) {
  await page.getByRole("tab", { name: "Test", exact: true }).click();
  for (const [at, order] of ORDERS.entries()) {
    const call = page.getByRole("group", { name: `Call ${at + 1}` });
    if (at > 0 && (await call.count()) === 0) await press(page, "Add a call");
    for (const [place, name] of ["a", "b", "c"].entries()) {
      await call.getByLabel(name, { exact: true }).fill(`${least + Number(order[place])}`);
    }
    await call.getByLabel("Expected result").fill(`${least + 1}`);
  }
}

test("a newcomer plays the computer through the decider, and types no code", async ({ visit }) => {
  const page = await visit();
  const turn = page.getByRole("heading", { level: 1 });
  await page.goto("/");
  await chooseJava(page);
  await page.getByRole("button", { name: "isAdult(18)" }).click();
  await expect(page.getByText("Killed! At 18")).toBeVisible();
  await auditJava(page, "java-home");
  await page.getByRole("link", { name: "Play the computer" }).click();
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await auditJava(page, "java-create-computer");
  await press(page, "Start the duel");
  await expect(page.getByText("Your job is to add a bug.")).toBeVisible();
  await auditJava(page, "java-duel-attack");
  await plantByClick(page, "(a > b)", ">", "==");

  // The computer makes its own choices, so each turn is answered as it comes.
  for (let [last, least] = ["", 1]; last !== "The decider."; least += 10) {
    const own = /^(?:Your defence\.|The decider\.|.* claims that .*)$/;
    await expect(turn.filter({ hasText: own }).filter({ hasNotText: last || "?" })).toBeVisible();
    last = await turn.innerText();
    await fillInAllOrders(page, least);
    await expect(editor(page, "Your test")).toContainText(
      `assertEquals(${least + 1}, MiddleOfThree.middle(${least}, ${least + 1}, ${least + 2}));`,
    );
    if (last === "The decider.") await auditJava(page, "java-duel-decider");
    await press(page, last.includes("claims") ? "Refute" : "Submit the test");
    const missed = page.getByText("2 tries left");
    await expect(missed.or(turn.filter({ hasNotText: last })).first()).toBeVisible();
    if (await missed.isVisible()) await claim(page);
  }

  await heading(page, /wins?!?$|^A draw$/);
  await expect(page.getByRole("tabpanel", { name: /Decider/ })).toContainText("The referee:");
  // A test of all six orders kills what can be killed here, so its answer is the right one.
  await expect(page.getByRole("tab", { name: /Decider/ })).toContainText(/2–[02]$/);
  await auditJava(page, "java-duel-result");
});

const ROWS = `@ParameterizedTest
@CsvSource({"1, 2, 3, 2", "3, 2, 1, 2"})
void middleOf(int a, int b, int c, int expected) {
    assertEquals(expected, MiddleOfThree.middle(a, b, c));
}
`;

test("a battle is seeded, fought with a parameterised test, and downloaded", async ({ visit }) => {
  const [host, ada, dot] = [await visit("Hal"), await visit("Ada"), await visit("Dot")];
  await host.goto("/games");
  await chooseJava(host);
  await host.getByRole("link", { name: "Host a battle" }).first().click();
  await host.getByLabel("Only host").check();
  await host.getByText("More settings").click();
  await host.getByLabel("Seconds for which a diff is hidden").fill("0");
  await press(host, "Add a test");
  await expect(editor(host, "Seeded test 1")).toContainText("void seed1()");
  await editor(host, "Seeded test 1").fill(middleTest("1, 2, 3", 2));
  await auditJava(host, "java-create-battle");
  await press(host, "Create the link");
  const link = await host.getByLabel("The game's link").inputValue();

  await ada.goto("/games");
  await expect(ada.getByText("There is no public game now.")).toBeVisible();
  await chooseJava(ada);
  await ada.getByRole("link", { name: "Battle · No players" }).click();
  // Dot has chosen no language, and gets the words of the game's.
  await dot.goto(link);
  for (const [page, team] of [
    [ada, "Attackers"],
    [dot, "Defenders"],
  ] as const) {
    await page.getByRole("radio", { name: team }).check();
    await page.locator("form").getByRole("button", { name: "Join the game" }).click();
    await expect(host.getByRole("region", { name: team }).getByRole("listitem")).toHaveCount(1);
  }
  await press(host, "Start the game");
  await heading(ada, "Attack.");
  await heading(dot, "Defend.");

  await plantByClick(ada, "(a > b)", ">", "==");
  await expect(dot.getByRole("radio", { name: /#1 / })).toBeVisible();
  await sendTest(dot, middleTest("1, 2", 2));
  await expect(dot.getByRole("alert")).toContainText(/Line 3, column \d+: It does not compile/);
  await sendTest(dot, middleTest("[1, 2, 3]", 2));
  await expect(dot.getByRole("alert")).toContainText("Write an array as new int[]");
  await sendTest(dot, middleTest("1, 3, 2", 3));
  await expect(dot.getByRole("alert")).toContainText(/Expected 3\s*Got 2/);
  await auditJava(dot, "java-battle-refused");
  await sendTest(dot, ROWS);
  await expect(dot.getByText("Your test killed 1 mutant!")).toBeVisible();
  await heading(ada, /^Killed$/);
  await expect(ada.getByText(/In the row .*3, 2, 1, 2/).first()).toBeVisible();
  await auditJava(ada, "java-battle-killed");

  await press(host, "Manage the game");
  await confirm(host, "End the game");
  await heading(dot, "Your team wins!");
  await auditJava(dot, "java-battle-result");
  const download = dot.waitForEvent("download");
  await dot.getByRole("link", { name: "Download as a Maven project" }).click();
  expect(readFileSync(await (await download).path(), "latin1")).toContain("pom.xml");
});
