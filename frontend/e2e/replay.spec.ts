// What a finished battle shows: each moment's points, an overturned claim, and the profile's record.

import { expect } from "@playwright/test";
import type { CreatedGame, GameView } from "../src/net/protocol";
import { audit } from "./audit";
import { move, mutated, SUBJECT } from "./playing";
import { ownSite, post, test as shared } from "./site";

const test = shared.extend({ site: ownSite() });

test("a replay has each step's own points, and an overturned mutant is dead", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  const settings = { reveal_seconds: 0 };
  const { id } = await post<CreatedGame>(ada, "/games", {
    mode: "battle",
    subject: SUBJECT,
    settings,
  });
  await post(bob, `/games/${id}/join`);
  await post(ada, `/games/${id}/start`);
  await move(ada, id, { kind: "mutant", source: mutated("a > b", "a == b") });
  await move(bob, id, { kind: "claim", mutant: 1 });
  await move(ada, id, { kind: "accept", mutant: 1 });
  const { players } = await post<GameView>(ada, `/games/${id}/finish`);

  await ada.goto(`/games/${id}`);
  const teamScores = ada.locator(".scoreboard tr.team td");
  const row = ada.locator(".mutant-row");
  await expect(teamScores).toHaveText(["1", "-1"]);
  await expect(row).toContainText("claim overturned");
  await expect(row.locator(".mutant-icon")).toHaveAttribute("data-state", "dead");
  await audit(ada, "replay-overturned");
  for (const [step, points] of [
    ["0", ["0", "0"]],
    ["2", ["1", "0"]],
  ] as const) {
    await ada.getByRole("slider").fill(step);
    await expect(teamScores).toHaveText(points);
  }
  await expect(row.locator(".mutant-icon")).toHaveAttribute("data-state", "claimed");

  await ada.goto(`/players/${players[0]?.id}`);
  await expect(ada.locator(".win-counts dd")).toHaveText(["1", "0", "0"]);
});
