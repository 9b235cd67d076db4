// A host, a projector and a room of guests.

import { expect, type Page } from "@playwright/test";
import { audit } from "./audit";
import { confirm, heading, middle, move, mutated, press, SUBJECT } from "./playing";
import { test as base, beAdmin, ownSite, PHONE, post } from "./site";

const test = base.extend({ site: ownSite() });

/** Whoever comes first here wins each of their duels. */
const NAMES = ["Ada", "Bob", "Cleo", "Dan", "Eve"];

const read = async (page: Page, path: string) => (await page.request.get(`/api/v1${path}`)).json();

/** The duels of a round, once each is on both its players' screens. */
async function duels(host: Page, path: string, round: number, players: Page[]) {
  const matches = async () =>
    (await read(host, path)).board.rounds[round - 1]?.filter((it) => it.game);
  await expect.poll(matches).toHaveLength(2);
  const [all, { board }] = [await matches(), await read(host, path)];
  for (const match of all) {
    match.seats = match.players.map((at) => NAMES.indexOf(board.players[at].name));
    for (const seat of match.seats) await expect(players[seat]).toHaveURL(`/games/${match.game}`);
  }
  return all;
}

/** Records each thing that the wall shows once it is no longer frozen: which places, and what else. */
function watchReveal(wall: Page) {
  return wall.evaluateHandle(() => {
    const stages: string[] = [];
    new MutationObserver(() => {
      if (document.body.textContent.includes("Board frozen")) return;
      const rows = [...document.querySelectorAll("tbody tr")];
      const stage = [
        rows.map((row, place) => (row.querySelector("b") ? place + 1 : ".")).join(""),
        document.querySelector(".tournament-winner") && "winner",
        document.querySelector(".tournament-match") && "rounds",
      ]
        .filter(Boolean)
        .join(" ");
      if (stage !== stages.at(-1)) stages.push(stage);
    }).observe(document.body, { childList: true, subtree: true });
    return stages;
  });
}

test("five guests play a Swiss tournament to a winner, behind a frozen board", async ({
  visit,
  site,
}) => {
  const [host, wall] = [await visit(), await visit()];
  await beAdmin(host, site);
  await host.goto("/");
  await host.getByRole("link", { name: "Tournaments" }).click();
  await host.getByLabel("Name", { exact: true }).fill("Friday cup");
  await host.getByRole("checkbox", { name: "The middle of three" }).check();
  await audit(host, "tournament-setup");
  await press(host, "Create the tournament");
  await heading(host, "Friday cup");
  const path = new URL(host.url()).pathname;
  await wall.goto(`${path}/projector`);
  const address = await wall.locator(".tournament-address").innerText();

  const players = [];
  for (const name of NAMES) {
    const page = await visit(undefined, name === "Eve" ? PHONE : {});
    await page.goto(`http://${address}`);
    await page.getByLabel("Your name").fill(name);
    if (name === "Eve") await audit(page, "tournament-join-phone");
    await press(page, "Join the tournament");
    await expect(page.getByText("You have joined.")).toBeVisible();
    players.push(page);
  }
  await heading(wall, "5 players");
  await audit(wall, "projector-gathering");

  const standings = (page: Page) => page.getByRole("table", { name: "Standings" });
  let frozen = "";
  for (const round of [1, 2, 3]) {
    await press(host, `Start round ${round}`);
    const games = await duels(host, path, round, players);
    if (round === 1) {
      const [attacker, defender] = games[0].seats;
      await move(players[attacker], games[0].game, {
        kind: "mutant",
        source: mutated("middle = c", "middle = a"),
      });
      await move(players[defender], games[0].game, { kind: "test", source: middle("1, 3, 2", 2) });
      await expect(
        wall.getByText(`${NAMES[defender]} killed ${NAMES[attacker]}'s mutant`),
      ).toBeVisible();
      await audit(wall, "projector-playing");
    }
    if (round === 3) {
      // The second click comes after the answer to the first.
      const freeze = await host.getByRole("button", { name: "Freeze the board" }).boundingBox();
      await press(host, "Freeze the board");
      await expect(host.getByText("Board frozen")).toBeVisible();
      await host.mouse.click(freeze.x + freeze.width / 2, freeze.y + freeze.height / 2);
      await expect(host.getByRole("dialog")).toHaveCount(0);
      await expect(wall.getByText("Board frozen")).toBeVisible();
      frozen = await standings(wall).innerText();
      await audit(host, "tournament-host");
    }
    for (const { game, seats } of games)
      await move(players[Math.max(...seats)], game, { kind: "resign" });
  }

  await expect(host.getByText("Ada wins!")).toBeVisible();
  expect(await standings(host).innerText()).not.toBe(frozen);
  await players[4].goto(path);
  await wall.reload();
  for (const page of [wall, players[4]]) {
    await expect(page.getByText("Board frozen")).toBeVisible();
    await expect(page.getByText("Ada wins!")).toHaveCount(0);
  }
  expect(await standings(wall).innerText()).toBe(frozen);
  await audit(wall, "projector-frozen");

  const stages = await watchReveal(wall);
  await confirm(host, "Reveal the board");
  await expect(wall.getByText("Ada wins!")).toBeVisible();
  expect(await stages.jsonValue()).toEqual([
    ".....",
    "....5",
    "...45",
    "..345",
    ".2345",
    "12345 winner rounds",
  ]);
  await expect(standings(wall).getByRole("row").nth(1).getByRole("cell")).toContainText([
    "1",
    "Ada",
    "3",
  ]);
  await audit(wall, "projector-winner");
  await expect(players[4].getByText("Ada wins!")).toBeVisible();
  await audit(players[4], "tournament-phone");
});

test("a knockout shows its bracket, and a round that nobody comes to is the host's to rule", async ({
  visit,
  site,
}) => {
  const host = await visit();
  await beAdmin(host, site);
  const { id } = await post(host, "/tournaments", {
    name: "Cup",
    format: "knockout",
    subjects: [SUBJECT],
  });
  const path = `/tournaments/${id}`;
  const players = [];
  for (const name of NAMES) players.push(await visit(name));
  for (const player of players) await post(player, `${path}/join`);
  // The server forgets who was there.
  await site.kill();
  await site.start();
  await host.goto(path);
  await expect(host.getByText("5 players are missing: Ada, Bob, Cleo, Dan, Eve")).toBeVisible();
  await audit(host, "tournament-missing");
  await press(host, "Start round 1");
  await expect(host.getByText("Bye", { exact: true })).toHaveCount(3);
  await press(host, "Freeze the board");
  await host.getByText("Rulings on players").click();
  await host.getByRole("button", { name: "Give the win" }).first().click();
  await host.getByRole("dialog").getByRole("button", { name: "Give the win" }).click();
  await expect(host.getByText("Decided by the host")).toBeVisible();
  const [ada, , , , eve] = players;
  await eve.goto(path);
  await expect(eve.getByText("You are out.")).toBeVisible();
  await confirm(host, "Reveal the board");

  await ada.goto(path);
  await press(ada, "Withdraw");
  await press(ada, "Cancel");
  expect((await read(ada, path)).has_joined).toBe(true);
  await confirm(ada, "Withdraw");
  await expect(ada.getByRole("button", { name: "Come back in" })).toBeVisible();
  await host.getByRole("button", { name: "Remove" }).first().click();
  await host.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(ada.getByText("The host has removed you")).toBeVisible();
  await expect(ada.getByRole("button", { name: "Come back in" })).toHaveCount(0);

  await press(host, "Start round 2");
  await host.goto(`${path}/projector`);
  await heading(host, "Round 3");
  await expect(host.getByText("Ada")).toHaveCount(0);
  await audit(host, "projector-bracket");
  await host.goto(path);
  await confirm(host, "Delete");
  await expect(host).toHaveURL("/tournaments");
});
