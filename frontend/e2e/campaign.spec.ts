// A campaign of missions from its start to its close, a study of one's own, and a report on games.

import { expect, type Page } from "@playwright/test";
import type { CampaignView } from "../src/net/protocol";
import { audit } from "./audit";
import { Person, read, researcher, SLOW } from "./labelling";
import { confirm, duel, heading, middle, move, mutated, press, SUBJECT, write } from "./playing";
import { PHONE, post, test } from "./site";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

/** The referee proves nothing about generic code, which leaves the owner a mutant to rule on. */
const SOURCE = `pub fn largest(values: &[u8]) -> u8 {
    let mut best = 0;
    let mut at = 0;
    while at < values.len() {
        if values[at] > best {
            best = values[at];
        }
        at += 1;
    }
    best
}

pub fn least<T: Ord>(a: T, b: T) -> T {
    if b < a { b } else { a }
}
`;

const KILLER = `#[test]
fn largest_of_some() {
    let all = [largest(&[]), largest(&[1]), largest(&[2, 9, 3]), largest(&[7, 0])];
    assert_eq!(all, [0, 1, 9, 7]);
}
`;

test("a guest earns points and a code, and the owner adjudicates and closes", async ({ visit }) => {
  const owner = await researcher(visit, "Olga");
  await owner.goto("/campaigns");
  await heading(owner, "Your campaigns");
  await audit(owner, "campaign-list");
  await link(owner, "New campaign").click();
  await owner.getByLabel("Name", { exact: true }).fill("The largest");
  await owner.getByRole("radio", { name: "Pasted code" }).check();
  await write(owner, "Your own subject", SOURCE);
  await owner.getByRole("radio", { name: "Major" }).check();
  await owner.getByLabel("Ask only about mutants that the referee cannot decide").uncheck();
  await owner.getByLabel("Mutants for each person").fill("3");
  await audit(owner, "campaign-new");
  await press(owner, "Create");
  await heading(owner, "The largest");
  await expect(owner.getByRole("heading", { name: "Invite people" })).toBeVisible(SLOW);
  await owner.getByRole("radio", { name: "Other platform" }).check();
  const address = (await owner.getByLabel("The campaign's link").inputValue()).replace(/ID$/, "w7");
  const path = new URL(address).pathname;

  const guest = new Person(await visit(), "Gus", "keyboard");
  const { page } = guest;
  await page.goto(`${path}/bench?worker=w7`);
  await expect(page.getByText("Your worker id is w7.")).toBeVisible();
  await expect(link(page, "Campaigns")).toHaveCount(0);
  await audit(page, "campaign-join");
  await guest.join(address);
  const first = await guest.look();
  await audit(page, "bench");
  await page.keyboard.press("?");
  await heading(page, "Keys");
  await audit(page, "bench-keys");
  await page.keyboard.press("Escape");

  // With no connection the next mutant is there all the same, and the answer is not lost.
  await page.route("**/answers", (route) => route.abort());
  await guest.answer("unsure", 2, "Not yet");
  await expect(page.getByRole("alert")).toContainText("Your answer is kept here");
  await page.unroute("**/answers");
  await page.reload();
  expect(await guest.look()).toEqual(first);
  await expect(page.getByLabel("Reason (optional)")).toHaveValue("Not yet");
  await page.route("**/items/*", (route) => route.abort());
  await page.waitForLoadState("networkidle");
  await page.keyboard.press("Enter");
  const second = await guest.look(first?.position);
  await page.unroute("**/items/*");
  await expect(page.getByText(`Saved ${first?.position}: Unsure`)).toBeVisible();

  await page.keyboard.press("b");
  await heading(page, `Mutant ${first?.position}`);
  await expect(guest.button(`Mutant ${second?.position}: Skipped`)).toBeVisible();
  await guest.answer("equivalent", 4);
  await guest.look(first?.position);
  await page.keyboard.press("b");
  await page.keyboard.press("h");
  const history = page.getByRole("region", { name: "History" });
  await expect(history.getByRole("listitem")).toHaveText([/^Unsure.*Not yet$/, /^Equivalent/]);
  await guest.use(guest.button("Show what others found"));
  await heading(page, "What is known");
  await audit(page, "bench-history");
  await page.keyboard.press("Escape");

  await kill(guest, owner, path);
  await page.keyboard.press("Escape");
  await page.keyboard.press("j");
  await page.waitForLoadState("networkidle");
  await guest.look();
  await guest.answer("killable", 1);
  await heading(page, "That was your last mutant");
  await audit(page, "bench-end");
  await guest.use(link(page, "Continue"));
  const code = await page.getByRole("textbox", { name: "Completion code" }).inputValue();
  await expect(page.getByRole("region", { name: "Leaderboard" })).toContainText(
    /Gus.*3 answers.*tests [1-9]/,
  );
  await expect(link(page, "Campaigns")).toBeVisible();
  await audit(page, "campaign-done");

  const phone = new Person(await visit(undefined, PHONE), "Pam", "touch");
  await onPhone(phone, path);

  await owner.reload();
  await tab(owner, "Participants");
  await expect(owner.getByRole("row", { name: /Gus/ })).toContainText(new RegExp(`w7.*${code}`));
  await adjudicate(owner);
  await tab(owner, "Settings");
  await press(owner, "Close the campaign");
  await expect(owner.getByText("Closed", { exact: true })).toBeVisible();
  await audit(owner, "campaign-closed");
  await phone.page.goto(path);
  await expect(phone.page.getByText("This campaign is closed")).toBeVisible();
  await link(owner, "Report").click();
  await tab(owner, "By mutant");
  await expect(owner.getByRole("table", { name: "By mutant" })).toContainText("Ruled equivalent");
  await audit(owner, "campaign-report");
  await page.goto(`${path}/report`);
  await expect(page.getByRole("alert")).toContainText("Only the campaign's owner");
});

/** Picks an unseen mutant that the test above kills, and gets there by way of a bad test. */
async function kill(guest: Person, owner: Page, path: string) {
  const { page } = guest;
  const mutants = await read<{ number: number; inserted: string; line: number }[]>(
    owner,
    `${path}/mutants`,
  );
  const { items } = await read<{ items: { number: number; state: string }[] }>(
    page,
    `${path}/bench`,
  );
  const killable = mutants.filter((it) => [6, 8].includes(it.line)).map((it) => it.number);
  const position = 1 + items.findIndex((it) => it.state !== "done" && killable.includes(it.number));
  await guest.button(new RegExp(`^Mutant ${position}:`)).click();
  await heading(page, `Mutant ${position}`);
  await page.keyboard.press("t");
  await page.getByRole("radio", { name: "Code" }).check();
  await write(page, "Your test", KILLER.replace("9, 7]", "9, 8]"));
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("alert")).toContainText("must pass on the unchanged subject");
  await write(page, "Your test", KILLER);
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText(/saved as (your answer|not equivalent)/)).toBeVisible();
  await expect(guest.button("Not equivalent")).toHaveAttribute("aria-pressed", "true");
  await audit(page, "bench-test");
}

async function onPhone(person: Person, path: string) {
  const { page } = person;
  await person.join(path);
  const seen = await person.look();
  await expect(page.locator(".side-by-side-row.changed")).toBeInViewport();
  await expect(person.button("Choose an answer")).toBeInViewport({ ratio: 1 });
  await audit(page, "bench-phone");
  await person.answer("killable", 3);
  await person.look(seen?.position);
  await person.use(person.button("Files and mutants"));
  await audit(page, "bench-phone-boards");
  await person.use(person.button(`Mutant ${seen?.position}: Not equivalent`));
  await person.use(person.button("Killing test"));
  await audit(page, "bench-phone-test");
  await person.use(person.button("Pause"));
  await audit(page, "bench-phone-paused");
}

async function adjudicate(owner: Page) {
  await tab(owner, "Mutants");
  const row = owner.getByRole("row", { name: /:14.*< → <=/ });
  await expect(row).toBeVisible();
  await audit(owner, "campaign-owner");
  await row.getByRole("button").click();
  await owner.getByRole("radio", { name: "Equivalent", exact: true }).check();
  await owner.getByLabel("Argument").fill("Equal values are alike here.");
  await press(owner, "Adjudicate");
  await expect(owner.getByRole("button", { name: "Withdraw the ruling" })).toBeVisible();
  await audit(owner, "campaign-ruling");
  await press(owner, "Close");
  await expect(row).toContainText("Ruled equivalent");
}

test("a study is set up from a subject's page", async ({ visit }) => {
  const owner = await researcher(visit, "Sara");
  await owner.goto(`/subjects/${SUBJECT}`);
  await link(owner, "Label survivors").click();
  await owner.getByLabel("Name", { exact: true }).fill("Middles");
  await owner.getByRole("radio", { name: "Selective" }).check();
  await owner.getByRole("radio", { name: "Study" }).check();
  await owner.getByRole("radio", { name: "Plain files" }).check();
  await owner.getByLabel("Ask only about mutants that the referee cannot decide").uncheck();
  await owner.getByLabel("Raters for each mutant").fill("1");
  await owner.getByLabel("Consent text").fill("<b>Agree</b>\nplease");
  const before = owner.getByRole("region", { name: "Questions before" });
  await before.getByRole("button", { name: "Add a question" }).click();
  await before.getByRole("textbox", { name: "Question 1" }).fill("Your editor?");
  await before.getByRole("radio", { name: "Choice" }).check();
  await before.getByLabel("Options").fill("Vim\n\nEmacs\n");
  await audit(owner, "study-new");
  await press(owner, "Create");
  await heading(owner, "Middles");
  const path = new URL(owner.url()).pathname;
  await expect(owner.getByRole("heading", { name: "Invite people" })).toBeVisible(SLOW);
  expect((await read<CampaignView>(owner, path)).study).toMatchObject({
    raters: 1,
    conditions: ["plain"],
    before: [{ id: "q1", kind: "choice", options: ["Vim", "Emacs"] }],
  });

  const [one, two] = [
    new Person(await visit(), "Una", "mouse"),
    new Person(await visit(), "Duo", "mouse"),
  ];
  await two.join(`${path}?worker=W-2`);
  await link(two.page, "I do not agree").click();
  expect(await read(two.page, "/me"), "no guest was made").toBeNull();
  await one.join(`${path}?worker=W-1`);
  await expect(one.page.getByText("<b>Agree</b>")).toBeVisible();
  await press(one.page, "I agree");
  await heading(one.page, "Before you start");
  await press(one.page, "Continue");
  await expect(one.page.getByRole("alert")).toHaveText("Choose an answer to “Your editor?”.");
  await expect(one.page.getByRole("radio", { name: "Vim" })).toBeFocused();
  await audit(one.page, "questions-unanswered");
  await two.page.goto(path);
  await expect(two.page.getByText("all the participants")).toBeVisible();
  await tab(owner, "Participants");
  await expect(owner.getByRole("row")).toHaveText([/Name/, /Una.*W-1/]);
  await confirm(owner, "Free the place");
  await expect(owner.getByText("Place freed")).toBeVisible();
  await two.join(path);
  await heading(two.page, "Consent");
  await tab(owner, "Settings");
  await confirm(owner, "Delete");
  await expect(owner.getByText("You have no campaigns yet.")).toBeVisible();
});

test("past games have a report, and give a campaign", async ({ visit }) => {
  const [ada, bob] = [await researcher(visit, "Alba"), await visit("Bob")];
  const game = await duel(ada, bob);
  await move(ada, game, { kind: "mutant", source: mutated("a < b", "a <= b") });
  await move(bob, game, { kind: "test", source: middle("1, 2, 3", 2) });
  await move(bob, game, { kind: "claim", difficulty: 2 });
  await move(ada, game, { kind: "accept" });
  await post(bob, `/games/${game}/moves`, { key: "last", kind: "resign" });

  await ada.goto("/");
  await link(ada, "Alba").click();
  await link(ada, "Report").click();
  await expect(ada.getByText("1 finished game")).toBeVisible();
  await expect(
    ada.getByRole("img", { name: "Killed: 0, Alive: 0, Equivalent: 1" }).first(),
  ).toBeVisible();
  await audit(ada, "games-report");
  await link(ada, "Label survivors").click();
  await expect(ada.getByLabel("All my finished games")).toBeChecked();
  await ada.getByLabel("Name", { exact: true }).fill("My games");
  await press(ada, "Create");
  await expect(ada.getByText("The referee has decided every surviving mutant")).toBeVisible(SLOW);
});
