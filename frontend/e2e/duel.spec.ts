// Duels between two browsers.

import { expect } from "@playwright/test";
import { audit } from "./audit";
import {
  claim,
  confirm,
  duel,
  editor,
  heading,
  middle,
  plant,
  press,
  SUBJECT,
  scores,
  sendTest,
  write,
} from "./playing";
import { test } from "./site";

test("the lobby pairs two players, whose six rounds end in the six ways", async ({
  visit,
  site,
}) => {
  const [ada, bob] = [await visit(), await visit()];
  for (const [page, name] of [
    [ada, "Ada"],
    [bob, "Bob"],
  ] as const) {
    await page.goto(`/lobby?subject=${SUBJECT}`);
    await page.getByLabel("Your name").fill(name);
    await press(page, "Play");
    if (page !== ada) continue;
    await expect(page.getByText("Nobody else is waiting yet")).toBeVisible();
    await audit(page, "lobby");
  }
  await heading(ada, /attacks? first/);
  const adaStarts = await ada.getByRole("heading", { name: "Your attack." }).isVisible();
  const [one, two] = adaStarts ? [ada, bob] : [bob, ada];
  const ends = async (ending: string, first: number, second: number) => {
    for (const page of [one, two]) await heading(page, new RegExp(`^${ending}$`));
    await scores([one, two], adaStarts ? { Ada: first, Bob: second } : { Bob: first, Ada: second });
  };

  await audit(one, "duel-attack");
  await sendTest(one, middle("1, 2, 3", 2));
  await expect(one.getByText("The test was added to your suite.")).toBeVisible();
  await confirm(one, "Pass");
  await ends("No attack", 0, 3);

  await plant(two, "middle = b", "middle = a");
  await ends("Killed on arrival", 3, 3);

  await plant(one, "middle = c", "middle = a");
  await heading(two, "Your defence.");
  await sendTest(two, middle("1, 3, 2", 2));
  await ends("Killed", 4, 5);
  await expect(one.getByText("Expected 2")).toBeVisible();
  await expect(one.getByText("Got 1")).toBeVisible();
  await audit(one, "duel-verdict");

  await plant(two, "a > c", "a >= b");
  await heading(one, "Your defence.");
  await sendTest(one, middle("2, 1, 3", 2));
  await expect(
    one.getByText("The mutant survived your test. The test never ran the changed code."),
  ).toBeVisible();
  await heading(one, "Mutant of round 4");
  await audit(one, "duel-defend");
  await confirm(one, "Pass");
  await ends("Survived", 5, 7);

  await plant(one, "a < b", "a <= b");
  await heading(two, "Your defence.");
  await claim(two, "The difference never reaches the result");
  await press(one, "Accept the claim");
  await ends("Claim accepted", 5, 10);

  await plant(two, "a > b", "a == b");
  await heading(one, "Your defence.");
  await claim(one);
  await heading(two, "claims that your mutant is equivalent");
  await sendTest(two, middle("3, 2, 1", 2));
  await ends("Claim refuted", 5, 13);

  for (const page of [one, two]) {
    await heading(page, "The decider.");
    await confirm(page, "Pass");
  }
  await heading(two, "You win!");
  await heading(one, `${adaStarts ? "Bob" : "Ada"} wins`);
  await scores([one, two], adaStarts ? { Ada: 5, Bob: 13 } : { Bob: 5, Ada: 13 });
  await one.getByRole("tab", { name: "Round 3" }).click();
  await audit(one, "duel-result");

  const claims = site.exported("claims.csv").filter(({ round }) => round === "5" || round === "6");
  expect(claims).toMatchObject([
    { round: "5", end: "accepted", reason: "difference_never_shows" },
    { round: "6", end: "refuted", reason: "" },
  ]);
  for (const { opened_at, claimed_at, answered_at, ...spans } of claims) {
    const moments = [opened_at, claimed_at, answered_at].map((at) => Date.parse(at ?? ""));
    expect(moments.every(Number.isFinite)).toBe(true);
    expect(moments).toEqual(moments.toSorted((a, b) => a - b));
    for (const part of ["", "answer_"]) {
      expect(Number(spans[`${part}active_ms`])).toBeGreaterThan(0);
      expect(Number(spans[`${part}active_ms`])).toBeLessThanOrEqual(+`${spans[`${part}spent_ms`]}`);
    }
  }

  await two.goto("/");
  await two.getByRole("link", { name: adaStarts ? "Bob" : "Ada", exact: true }).click();
  await expect(two.getByText("Won", { exact: true })).toBeVisible();
  await audit(two, "profile");
});

test("drafts outlast a claim, a reload and a killed server", async ({ visit, site }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob);
  await plant(ada, "a > b", "a == b");
  await heading(ada, "Bob is defending.");
  await write(ada, "Your test", middle("3, 2, 1", 2));
  const draftIsKept = () => expect(editor(ada, "Your test")).toContainText("middle(3, 2, 1)");

  await claim(bob);
  await heading(ada, "Bob claims that your mutant is equivalent.");
  await draftIsKept();
  await expect(editor(ada, "Your test")).toBeFocused();
  await ada.reload();
  await draftIsKept();
  await audit(ada, "duel-answer");

  await site.kill();
  for (const page of [ada, bob]) await heading(page, "Connection lost.");
  await press(ada, "Refute");
  await expect(ada.getByText("sent as soon as the connection is back")).toBeVisible();
  await audit(ada, "duel-offline");
  await site.start();
  await heading(bob, "Your attack.");
  await heading(ada, "Claim refuted");
  await scores([ada, bob], { Ada: 3, Bob: 0 });
});

test("a refused move says where and why, and keeps its text", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob);
  await plant(ada, "pub fn", "fn");
  await expect(ada.getByRole("alert")).toContainText(/Line 6, column 1: A mutant/);

  await sendTest(bob, "fn t( {");
  await expect(bob.getByRole("alert")).toContainText(/Line 1, column \d: A bracket/);
  await expect(editor(bob, "Your test")).toContainText("fn t( {");
  await sendTest(bob, middle("1, 2", 2));
  await expect(bob.getByRole("alert")).toContainText("Line 3, column 16: It does not compile");
  await sendTest(bob, middle("1, 2, 3", 3));
  await expect(bob.getByRole("alert")).toContainText(/Expected 3\s*Got 2/);
  await audit(bob, "duel-refused");
  await scores([ada], { Ada: 0, Bob: 0 });
});

test("a habit from Java gets a hint", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob);
  await sendTest(bob, "#[test]\nfn t() {\n    int x = middle(1, 2, 3);\n}\n");
  await expect(bob.getByRole("alert")).toContainText("a variable starts with let");
});

test("a hidden diff is revealed in time, and the clock ends a turn", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob, { settings: { reveal_seconds: 1, answer_seconds: 1 } });
  await plant(ada, "a < b", "a <= b");
  await expect(bob.getByText("The mutant's change is revealed.")).toBeVisible();
  await expect(bob.locator("ins")).toHaveText("<=");
  await claim(bob);
  await expect(ada.getByText("Ada ran out of time, so the claim is accepted.")).toBeVisible();
  await scores([ada, bob], { Ada: 0, Bob: 3 });
});
