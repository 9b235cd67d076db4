// The referee's corrections, and a newcomer's game against the computer.

import { expect } from "@playwright/test";
import { audit } from "./audit";
import { claim, confirm, duel, heading, plant, press, scores, sendTest } from "./playing";
import { test } from "./site";

test("the referee overturns a wrong claim, and proves a survivor equivalent", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob);
  await plant(ada, "a > b", "a == b");
  await heading(bob, "Your defence.");
  await claim(bob);
  await press(ada, "Accept the claim");
  for (const page of [ada, bob]) await heading(page, "Claim overturned");
  await scores([ada, bob], { Ada: 1, Bob: 0 });
  await audit(bob, "duel-overturned");
  await press(bob, "See round 1");
  await expect(bob.getByRole("dialog")).toContainText(/The referee: killable.*#\[test].*middle\(/s);
  await audit(bob, "duel-story");
  await press(bob, "Close");

  await plant(bob, "a < b", "a <= b");
  await heading(ada, "Your defence.");
  await confirm(ada, "Pass");
  for (const page of [ada, bob]) await heading(page, "Proved equivalent");
  await expect(ada.getByText(/A solver proved|very same optimised code/)).toBeVisible();
  await scores([ada, bob], { Ada: 2, Bob: 0 });
});

const ALL_ORDERS = `#[test]
fn orders() {
    for (a, b, c) in [(1, 2, 3), (1, 3, 2), (2, 1, 3), (2, 3, 1), (3, 1, 2), (3, 2, 1)] {
        assert_eq!(middle(a, b, c), 2);
    }
}`;

test("a newcomer is guided through a duel against the computer, and its decider", async ({
  visit,
}) => {
  const page = await visit();
  const tips = page.getByRole("complementary", { name: "Tips" });
  const turn = page.getByRole("heading", { level: 1 });
  await page.goto("/");
  await page.getByRole("link", { name: "Play the computer" }).click();
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await audit(page, "create-computer");
  await press(page, "Start the duel");
  await expect(tips).toContainText("Your job is to add a bug.");
  await plant(page, "a > b", "a == b");

  // The computer makes its own choices, so each turn is answered as it comes.
  let last = "";
  while (last !== "The decider.") {
    const own = /^(?:Your defence\.|The decider\.|.* claims that .*)$/;
    await expect(turn.filter({ hasText: own }).filter({ hasNotText: last || "?" })).toBeVisible();
    last = await turn.innerText();
    if (last === "The decider.") {
      await expect(tips).toContainText("the mutant is equivalent half of the time");
      await heading(page, "The decider's mutant");
      await audit(page, "duel-decider");
    }
    await sendTest(page, ALL_ORDERS.replace("2);\n", `2, "${last}");\n`));
    const missed = page.getByText("2 tries left");
    await expect(missed.or(turn.filter({ hasNotText: last })).first()).toBeVisible();
    if (await missed.isVisible()) await claim(page);
  }

  await heading(page, /wins?!?$|^A draw$/);
  await expect(page.getByRole("tabpanel", { name: /Decider/ })).toContainText("The referee:");
  // A test of all six orders kills what can be killed here, so its answer is the right one.
  await expect(page.getByRole("tab", { name: /Decider/ })).toContainText(/2–[02]$/);
  await audit(page, "duel-result-decider");
});
