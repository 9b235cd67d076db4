// A battle and a melee, from the page that creates them to their replay.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { CreatedGame, GameView } from "../src/net/protocol";
import { audit } from "./audit";
import {
  claim,
  confirm,
  editor,
  heading,
  middle,
  mutated,
  plant,
  press,
  SUBJECT,
  scores,
  sendTest,
  write,
} from "./playing";
import { PHONE, post, test } from "./site";

function listed(page: Page, mutant: number) {
  return page.getByRole("radio", { name: new RegExp(`#${mutant} `) });
}

async function join(page: Page, name: string, team: string) {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: team }).check();
  await page.locator("form").getByRole("button", { name: "Join the game" }).click();
}

/** What a player's mutants got for whole minutes, which pass only on a very slow machine. */
async function forMinutes(page: Page, name: string): Promise<number> {
  const view: GameView = await (
    await page.request.get(`/api/v1${new URL(page.url()).pathname}`)
  ).json();
  const own = view.battle?.awards.filter(({ seat }) => view.players[seat]?.name === name) ?? [];
  const lost = own.filter(({ reason }) => reason === "forfeited").map(({ mutant }) => mutant);
  return own.filter(({ reason, mutant }) => reason === "lived" && !lost.includes(mutant)).length;
}

async function scoreboard(page: Page, points: Record<string, number>) {
  for (const [name, score] of Object.entries(points)) {
    const row = page.getByRole("row").filter({ has: page.getByText(name, { exact: true }) });
    const total = score + (await forMinutes(page, name));
    await expect(row.getByRole("cell").last()).toHaveText(`${total}`);
  }
}

test("two against two, with a host, a seeded test, chat, a late comer and a replay", async ({
  visit,
}) => {
  const host = await visit("Hal");
  await host.goto("/games");
  await host.getByRole("link", { name: "Host a battle" }).first().click();
  await host.getByLabel("Only host").check();
  await host.getByText("More settings").click();
  await host.getByLabel("Seconds for which a diff is hidden").fill("0");
  await press(host, "Add a test");
  await write(host, "Seeded test 1", middle("1, 2, 3", 3));
  await press(host, "Create the link");
  await expect(host.getByRole("alert")).toContainText(/Seeded test 1\. Line 3.*must pass/);
  await audit(host, "create-battle");
  await write(host, "Seeded test 1", middle("1, 2, 3", 2));
  await press(host, "Create the link");
  const link = await host.getByLabel("The game's link").inputValue();

  const [ada, ari, dot, dan] = [
    await visit(),
    await visit(),
    await visit(),
    await visit(undefined, PHONE),
  ];
  await ada.goto("/games");
  await expect(ada.getByText("Waiting for players")).toBeVisible();
  await audit(ada, "games");
  await ada.getByRole("link", { name: "Battle · No players" }).click();
  await join(ada, "Ada", "Attackers");
  await ari.goto(link);
  await join(ari, "Ari", "Attackers");
  await dot.goto(link);
  await join(dot, "Dot", "Defenders");
  await dan.goto(link);
  await expect(host.getByRole("region", { name: "Defenders" })).toContainText("Dot");
  await audit(host, "battle-waiting");
  await audit(dan, "battle-waiting-phone");
  await press(host, "Start the game");
  await heading(ada, "Attack.");
  await heading(dot, "Defend.");

  await plant(ada, "middle = c", "middle = a");
  await expect(listed(dot, 1)).toBeVisible();
  await plant(ari, "a > b", "a == b");
  await expect(listed(dot, 2)).toBeVisible();
  await audit(dot, "battle-defend");
  await sendTest(dot, middle("1, 3, 2", 2));
  await expect(dot.getByText("Your test killed 1 mutant!")).toBeVisible();
  await heading(ada, /^Killed$/);

  await heading(dan, "The game is running.");
  await audit(dan, "battle-watching-phone");
  await press(dan, "Join the game");
  await join(dan, "Dan", "Any team");
  await heading(dan, "Defend.");
  await listed(dan, 2).check();
  await claim(dan);
  await heading(ari, "Dan claims that your mutant 2 is equivalent.");
  await expect(editor(ari, "Your mutant")).toBeVisible();
  await press(ari, "Answer");
  await audit(ari, "battle-answer");
  await sendTest(ari, middle("3, 2, 1", 2));
  await heading(dan, "Claim refuted");

  await plant(ada, "a < b", "a <= b");
  await listed(dan, 3).check();
  await claim(dan, "The difference never reaches the result");
  await press(ada, "Accept the claim");
  await heading(dan, "Claim accepted");
  await plant(ari, "a > c", "a < c");
  await heading(ari, "Killed on arrival");
  await plant(ada, "a < c", "a > c");
  await expect(listed(dan, 5)).toBeVisible();
  await sendTest(dan, middle("2, 1, 3", 2));
  await scores([ada, dot, host], { Defenders: 9 });
  await audit(ari, "battle-attack");

  for (const page of [ada, ari, dot]) await page.getByRole("tab", { name: "Team chat" }).click();
  await editor(ada, "Message").fill("Try <b>line 16</b>");
  await press(ada, "Send");
  await expect(ari.getByRole("log")).toHaveText("Ada Try <b>line 16</b>");
  await audit(host, "battle-host");
  await press(host, "Manage the game");
  await host.getByLabel("Chat").click();
  await expect(dot.getByRole("log")).toHaveText("The host has turned the chat off.");
  await confirm(host, "End the game");

  await heading(dot, "Your team wins!");
  await heading(ada, "The defenders win");
  for (const page of [ada, dan]) await scoreboard(page, { Ada: 2, Ari: 3, Dot: 4, Dan: 5 });
  await expect(dot.getByText("First blood")).toBeVisible();
  await audit(dot, "battle-result");
  await audit(dan, "battle-result-phone");

  await host.getByRole("slider").fill("1");
  await expect(host.getByText("Ada planted mutant 1 on line 7.")).toBeVisible();
  await expect(host.getByRole("row", { name: "Defenders" })).toHaveText("Defenders0");
  await expect(host.getByRole("radio", { name: /#\d/ })).toHaveAccessibleName(
    /c → a #1 Ada\s*, live/,
  );

  const download = host.waitForEvent("download");
  await host.getByRole("link", { name: "Download as a Cargo project" }).click();
  expect(readFileSync(await (await download).path(), "latin1")).toContain("Cargo.toml");

  await dot.getByRole("link", { name: "Leaderboard" }).click();
  await expect(dot.getByRole("region", { name: "Achievements" })).toContainText("Dot");
  await audit(dot, "leaderboard");
});

test("three in a melee, where diffs are hidden and nobody's tests meet their own mutants", async ({
  visit,
}) => {
  const [ada, bob, cat] = [await visit("Ada"), await visit("Bob"), await visit("Cat")];
  const settings = { reveal_seconds: 3600, minutes: 0 };
  const { id } = await post<CreatedGame>(ada, "/games", {
    mode: "melee",
    subject: SUBJECT,
    settings,
  });
  for (const page of [ada, bob, cat]) {
    await page.goto(`/games/${id}`);
    if (page !== ada) await press(page, "Join the game");
  }
  await expect(ada.getByRole("region", { name: "Players" })).toContainText("Cat");
  await press(ada, "Start the game");
  await heading(cat, "Everyone against everyone.");
  await audit(cat, "melee-empty");

  await plant(ada, "a > b", "a == b");
  await expect(listed(cat, 1)).toHaveAccessibleName(/^hidden/);
  await plant(bob, "middle = c", "middle = a");
  await listed(cat, 2).check();
  await expect(cat.getByText("The change is hidden for another")).toBeVisible();
  await expect(cat.getByRole("button", { name: "Claim equivalent" })).toBeDisabled();
  await plant(cat, "a > c", "a < c");
  await expect(listed(bob, 3)).toBeVisible();

  // This would kill Bob's own mutant too.
  await sendTest(bob, middle("1, 3, 2", 2));
  await expect(bob.getByText("Your test killed 1 mutant!")).toBeVisible();
  await audit(bob, "melee");
  await sendTest(cat, middle("3, 2, 1", 2).replace("}", "assert_eq!(middle(5, 9, 7), 7); }"));
  await expect(cat.getByText("Your test killed 2 mutants!")).toBeVisible();
  await scoreboard(ada, { Ada: 1, Bob: 4, Cat: 7 });
  await press(ada, "Points over time");
  await audit(ada, "melee-scores");
  await press(ada, "Close");

  await press(ada, "Players");
  await confirm(ada, "End the game");
  await heading(cat, "You win!");
  await heading(bob, "Cat wins");
  await scoreboard(bob, { Ada: 1, Bob: 4, Cat: 7 });
  await audit(cat, "melee-result");
});

test("a computer player hunts seeded mutants, and the referee answers a claim on one", async ({
  visit,
}) => {
  const page = await visit("Dot");
  await page.goto("/new?mode=battle");
  await page.getByRole("radio", { name: "Defend", exact: true }).check();
  await page.getByText("More settings").click();
  await page.getByLabel("Seconds for which a diff is hidden").fill("0");
  await page.getByLabel("Generated mutants").fill("9");
  await press(page, "Add a mutant of your own");
  await write(page, "Seeded mutant 1", mutated("middle = c", "middle = a"));
  await press(page, "Create the link");
  await expect(page.getByText("10 seeded mutants")).toBeVisible();
  await press(page, "Start the game");

  await expect(page.getByRole("radio", { name: /#\d/ })).toHaveCount(10);
  await page.getByRole("searchbox").fill("#1");
  await expect(page.getByRole("radio", { name: /#\d/ })).toHaveAccessibleName(/^c → a/);
  await page.getByRole("searchbox").clear();
  await claim(page);
  await heading(page, "Claim overturned");
  await scores([page], { Defenders: -1 });

  await press(page, "Players");
  const defenders = page.getByRole("region", { name: "Defenders" });
  await defenders.getByRole("button", { name: "Expert computer" }).click();
  await expect(defenders.getByRole("listitem")).toHaveCount(2);
  await audit(page, "battle-players");
  await press(page, "Close");
  await expect(page.getByText(/^Expert computer killed/).first()).toBeVisible();
  await press(page, "Players");
  await confirm(page, "End the game");
  await heading(page, "Your team wins!");
});
