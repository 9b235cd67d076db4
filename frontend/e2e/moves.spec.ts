// A move does what its player meant: across outages, reloads and the opponent's moves.

import { expect, type Page } from "@playwright/test";
import type { CreatedGame, GameView } from "../src/net/protocol";
import { audit } from "./audit";
import { read } from "./labelling";
import {
  duel,
  editor,
  heading,
  middle,
  move,
  mutated,
  plant,
  press,
  SUBJECT,
  scores,
  sendTest,
  write,
} from "./playing";
import { PHONE, post, test } from "./site";

const HELD = "sent as soon as the connection is back";
const attack = (from: string, to: string) =>
  ({ kind: "mutant", source: mutated(from, to) }) as const;

async function goOffline(page: Page) {
  await page.context().setOffline(true);
  await heading(page, "Connection lost.");
}

/** The page is gone before the connection is back, so only what it has stored can be sent. */
async function reloadOnline(page: Page, address = page.url()) {
  await page.goto("about:blank");
  await page.context().setOffline(false);
  await page.goto(address);
}

async function purposes(page: Page, game: string) {
  const { tests } = await read<GameView>(page, `/games/${game}`);
  return tests.map(({ purpose }) => purpose);
}

test("a move made offline outlasts a reload and counts once, while the clock runs", async ({
  visit,
}) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  const game = await duel(ada, bob, { settings: { defend_seconds: 3600 } });
  await move(ada, game, attack("a > b", "a == b"));
  await heading(bob, "Your defence.");
  await goOffline(bob);
  await sendTest(bob, middle("1, 2, 3", 2));
  await expect(bob.getByText(HELD)).toBeVisible();
  const clock = bob.getByRole("timer");
  await expect(clock).not.toHaveText(await clock.innerText());

  await reloadOnline(bob);
  const verdict = bob.getByText("The mutant survived your test.");
  await expect(verdict).toBeVisible();
  await bob.reload();
  await expect(verdict).toBeVisible();
  await expect(bob.getByText("2 tries left")).toBeVisible();

  await goOffline(bob);
  await sendTest(bob, middle("3, 2, 1", 2));
  await reloadOnline(bob, "/games");
  await scores([ada], { Ada: 1, Bob: 2 });
  expect(await purposes(bob, game)).toEqual(["defence", "defence"]);
});

test("a late move is refused at no cost, and its player is told wherever they are", async ({
  visit,
}) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  const game = await duel(ada, bob);
  await goOffline(bob);
  await sendTest(bob, middle("1, 2, 3", 2));
  await move(ada, game, attack("a > b", "a == b"));
  await bob.context().setOffline(false);
  await expect(bob.getByRole("alert")).toContainText("Your extra test arrived after the mutant");
  await expect(bob.getByText("3 tries left")).toBeVisible();
  await expect(editor(bob, "Your test")).toContainText("middle(1, 2, 3)");

  await press(bob, "Claim equivalent");
  await bob.getByLabel("Another reason").check();
  const reason = "because ".repeat(200);
  await bob.getByLabel("Your reason").fill(reason);
  await press(bob, "Make the claim");
  await expect(bob.getByRole("dialog").getByRole("alert")).toContainText(/1,?000/);
  await audit(bob, "claim-refused");
  await bob.reload();
  await press(bob, "Claim equivalent");
  await expect(bob.getByLabel("Your reason")).toHaveValue(reason);
  await press(bob, "Cancel");

  await goOffline(bob);
  await press(bob, "Submit the test");
  await move(ada, game, { kind: "resign" });
  await reloadOnline(bob, "/games");
  await bob.getByText("What you sent").click();
  await expect(bob.getByRole("alert")).toContainText(
    /not played.*game is over.*middle\(1, 2, 3\)/s,
  );
  await audit(bob, "move-unplayed");
  await press(bob, "Dismiss");
  await expect(bob.getByRole("alert")).toHaveCount(0);
});

test("in a melee on a phone, a claim leaves the test being typed a test", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada", PHONE), await visit("Bob")];
  const request = { mode: "melee", subject: SUBJECT, settings: { reveal_seconds: 0 } };
  const { id } = await post<CreatedGame>(ada, "/games", request);
  await post(bob, `/games/${id}/join`);
  await post(ada, `/games/${id}/start`);
  await ada.goto(`/games/${id}`);
  await plant(ada, "a > b", "a == b");
  await expect(ada.getByRole("heading", { name: "Mutant 1, line" })).toBeInViewport();
  await ada.getByRole("tab", { name: "Test", exact: true }).click();
  await write(ada, "Your test", middle("1, 2, 3", 2));
  await move(bob, id, { kind: "claim", mutant: 1 });
  await expect(
    ada.getByRole("banner").getByRole("button", { name: /^Bob claims/ }),
  ).toBeInViewport();
  await press(ada, "Add the test");
  await expect(ada.getByText("The test killed no mutant.")).toBeInViewport();

  await audit(ada, "melee-claimed-phone");
  await press(ada, "Write a refutation");
  await expect(ada.getByText("Refuting the claim on mutant 1")).toBeInViewport();
  await write(ada, "Your test", middle("3, 2, 1", 2));
  await ada.reload();
  await press(ada, "Refute");
  await expect(ada.getByRole("heading", { name: "Claim refuted" })).toBeInViewport();
  await expect(editor(ada, "Your test")).toContainText("middle(1, 2, 3)");
  expect(await purposes(ada, id)).toEqual(["defence", "refutation"]);
});

test("on a phone, a new mutant and a verdict come into view", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob", PHONE)];
  const game = await duel(ada, bob);
  await write(bob, "Your test", middle("3, 2, 1", 2));
  await expect(bob.getByRole("heading", { name: "Ada attacks first" })).not.toBeInViewport();
  await move(ada, game, attack("a > b", "a == b"));
  await expect(bob.locator(".mutant-panel")).toBeInViewport({ ratio: 1 });
  await press(bob, "Submit the test");
  await expect(bob.getByRole("heading", { name: "Killed", exact: true })).toBeInViewport();

  await bob.goto("/puzzles/seamless");
  await bob.getByRole("button", { name: /Claim equivalent.*Mutant 2/ }).click();
  await expect(bob.getByText("Right: it is equivalent.")).toBeInViewport();
});

test("a puzzle's verdict outlasts a reload, also one before it came", async ({ visit }) => {
  const page = await visit("Ada");
  await page.goto("/puzzles/egg-boxes");
  await editor(page, "eggs").fill("12");
  await editor(page, "Expected result").fill("2");
  // The server plays the move, and its answer is lost.
  await page.route("**/moves", (route) => route.fetch(), { times: 1 });
  await press(page, "Submit the test");
  await expect.poll(() => read(page, "/puzzles/egg-boxes")).toMatchObject({ moves: 1 });
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect(page.getByText("You killed mutants 1, 3!")).toBeVisible();
  }
  expect(await read(page, "/puzzles/egg-boxes")).toMatchObject({ moves: 1 });

  await editor(page, "eggs").fill("13");
  await press(page, "Remove boxes_1");
  await expect(page.getByRole("dialog")).toContainText("the text of this one will be lost");
  await audit(page, "puzzle-remove");
});

test("the form alters no value, keeps its calls, and is each game's own", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  const source = "pub fn half(n: u16) -> u16 {\n    n / 2\n}\n";
  const first = await duel(ada, bob, { subject: undefined, source });
  const call = (number: number) => bob.getByRole("group", { name: `Call ${number}` });
  const input = (number: number) => call(number).getByLabel("n", { exact: true });
  await input(1).fill("65537");
  await expect(bob.getByText("u16 holds 0 to 65535")).toBeVisible();
  await expect(bob.getByRole("button", { name: "Add the test" })).toBeDisabled();
  await press(bob, "Add a call");
  await input(2).fill("8");
  await call(1).getByLabel("What should happen").selectOption("panics");
  await audit(bob, "form-invalid");
  await input(1).fill("6");
  await call(1).getByLabel("What should happen").selectOption("returns");
  await expect(editor(bob, "Your test")).toContainText(/half\(6\).*half\(8\)/);

  await duel(ada, bob);
  await bob.getByLabel("Expected result").fill("7");
  await bob.goto(`/games/${first}`);
  await expect(input(2)).toHaveValue("8");
});
