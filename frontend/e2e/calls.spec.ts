// Players are called to their games from wherever they are on the site.

import { expect, type Page } from "@playwright/test";
import type { CreatedGame, GameView } from "../src/net/protocol";
import { audit } from "./audit";
import { confirm, editor, heading, move, mutated, press, SUBJECT, write } from "./playing";
import { test as base, beAdmin, ownSite, PHONE, post } from "./site";

const test = base.extend({ site: ownSite() });

const goToGame = (page: Page) => page.getByRole("link", { name: "Go to the game" });

async function create(page: Page, game: object) {
  const request = { subject: SUBJECT, settings: { decider: false }, ...game };
  return `/games/${(await post<CreatedGame>(page, "/games", request)).id}`;
}

/** A headless browser shows every page, so the page is told that its tab has changed. */
function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a player in a computer game is called to a tournament round, and keeps their draft", async ({
  visit,
  site,
}) => {
  const [host, ada, bob] = [await visit(), await visit("Ada"), await visit("Bob")];
  await beAdmin(host, site);
  const settings = { decider: false };
  const plan = { name: "Cup", format: "swiss", grace_seconds: 1, subjects: [SUBJECT], settings };
  const cup = `/tournaments/${(await post<{ id: string }>(host, "/tournaments", plan)).id}`;
  for (const page of [ada, bob]) await post(page, `${cup}/join`);
  await bob.goto(cup);
  const warmUp = await create(ada, { mode: "duel" });
  await post(ada, `${warmUp}/bots`, { level: "novice" });
  await ada.goto(warmUp);
  await write(ada, "Your mutant", mutated("middle = c", "middle = c - 77"));

  await post(host, `${cup}/orders`, { order: "start" });
  await expect(ada.getByRole("alert")).toContainText("Your tournament duel is ready");
  await expect(ada).toHaveTitle(/Your tournament duel is ready/);
  await expect(bob.getByText("We have notified Ada.")).toBeVisible();
  await audit(ada, "call-in-game");

  await site.kill();
  await site.start();
  await ada.reload();
  await goToGame(ada).click();
  await expect(ada).toHaveURL(bob.url());
  await expect(bob.getByRole("timer")).toHaveText(/\d:\d\d/);
  await ada.goBack();
  await expect(editor(ada, "Your mutant")).toContainText("c - 77");
  await expect(goToGame(ada)).toHaveCount(0);
});

test("a call can be answered while a dialog covers the page", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  const [warmUp, invitation] = [
    await create(ada, { mode: "duel" }),
    await create(ada, { mode: "duel" }),
  ];
  await post(ada, `${warmUp}/bots`, { level: "novice" });
  await ada.goto(warmUp);
  await press(ada, "Resign");
  await post(bob, `${invitation}/join`);
  await expect(goToGame(ada)).toBeVisible();
  await audit(ada, "call-above-dialog");
  await press(ada, "Decline");
  await ada.keyboard.press("Escape");
  await goToGame(ada).click();
  await expect(ada).toHaveURL(new RegExp(`${invitation}$`));
  await expect(ada.getByRole("dialog")).toHaveCount(0);
});

test("the lobby says why it refuses a search", async ({ visit }) => {
  const ada = await visit("Ada");
  await ada.goto("/lobby?subject=nothing");
  await expect(ada.getByRole("alert")).toContainText("subject");
});

test("the lobby's search goes on across pages and a reload, until it is stopped or paired", async ({
  visit,
}) => {
  const [ada, bob] = [await visit("Ada", PHONE), await visit("Bob")];
  const searchElsewhere = async () => {
    await ada.goto(`/lobby?subject=${SUBJECT}`);
    await expect(ada.getByText("Nobody else is waiting yet")).toBeVisible();
    await ada.goto("/puzzles");
  };
  await searchElsewhere();
  await audit(ada, "search-phone");
  await press(ada, "Stop looking");
  await searchElsewhere();
  await bob.goto("/lobby");
  await expect(bob.getByText("We have notified Ada.")).toBeVisible();
  await expect(ada.getByRole("button", { name: "Stop looking" })).toHaveCount(0);
  await audit(bob, "duel-awaiting");
  await audit(ada, "call-phone");

  await confirm(ada, "Decline");
  await heading(bob, "This duel was not played");
  await audit(bob, "duel-void");
  await press(bob, "Rematch");
  await expect(ada.getByText("Bob wants a rematch.")).toBeVisible();
  await press(bob, "Withdraw the offer");
  await expect(ada.getByText("Bob wants a rematch.")).toHaveCount(0);
  await press(bob, "Rematch");
  await press(ada, "Accept the rematch");
  for (const page of [ada, bob]) await expect(page.getByRole("timer")).toHaveText(/\d:\d\d/);
});

test("a background tab calls its player, and opens the duel only once it is in view", async ({
  visit,
}) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  const game = await create(ada, { mode: "duel" });
  await ada.goto(game);
  await heading(ada, "Send this link to a friend");
  await setHidden(ada, true);
  await post(bob, `${game}/join`);
  await heading(ada, "Your attack.");
  await expect(ada).toHaveTitle(/Your duel is ready/);
  const isCalled = async () => (await post<GameView>(bob, `${game}/join`)).players[0]?.called;
  expect(await isCalled()).toBe(true);
  await setHidden(ada, false);
  await expect.poll(isCalled).toBe(false);
  await expect(ada).toHaveTitle(/Your attack/);
});

test("in a waiting room a player changes sides and leaves, and the host moves them", async ({
  visit,
}) => {
  const [host, ada] = [await visit("Olga"), await visit("Ada")];
  const game = await create(host, { mode: "battle" });
  await post(ada, `${game}/join`);
  for (const page of [host, ada]) await page.goto(game);
  const side = (page: Page, name: string) => page.getByRole("region", { name });
  await press(ada, "Switch to the attackers");
  await expect(side(host, "Attackers")).toContainText("Ada");
  await audit(host, "waiting-room-host");
  await press(host, "Move Ada to the defenders");
  await expect(side(ada, "Defenders")).toContainText("Ada");
  await audit(ada, "waiting-room-player");
  await press(ada, "Leave");
  await expect(side(host, "Defenders")).not.toContainText("Ada");
  await press(ada, "Join the game");
  await expect(side(host, "Defenders")).toContainText("Ada");

  await ada.goto("/leaderboard");
  await press(host, "Start the game");
  await expect(goToGame(ada)).toBeVisible();
  await move(ada, game.slice("/games/".length), { kind: "resign" });
  await expect(goToGame(ada)).toHaveCount(0);
});
