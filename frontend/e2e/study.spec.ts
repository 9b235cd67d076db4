// Three scripted participants take the example study, and its report tells what they did.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { CampaignMutantDetails, EquivalenceVote } from "../src/net/protocol";
import { audit } from "./audit";
import { CALLS, Person, read, researcher, type Seen, SLOW } from "./labelling";
import { heading, press } from "./playing";
import { PHONE, test } from "./site";

type Given = Seen & {
  first: EquivalenceVote;
  final: EquivalenceVote;
  difficulty: number;
  reason?: string;
};

/** `least` and `most` bound the time on the first mutant, with its breaks left out. */
type Sitting = { person: Person; given: Given[]; least: number; most: number; code: string };

const BREAK_MS = 1200;
const THINKING_MS = 300;

test("three people take the example study, and the report agrees", async ({ visit }) => {
  const owner = await researcher(visit, "Rita");
  await owner.goto("/");
  await owner.getByRole("link", { name: "Campaigns" }).click();
  await press(owner, "Create the example study");
  await expect(owner.getByRole("heading", { name: "Invite people" })).toBeVisible(SLOW);
  const link = await owner.getByLabel("The campaign's link").inputValue();

  const people = [
    new Person(await visit(), "Mia", "mouse"),
    new Person(await visit(), "Ken", "keyboard"),
    new Person(await visit(undefined, PHONE), "Pia", "touch"),
  ];
  const records: Sitting[] = [];
  for (const [at, person] of people.entries()) {
    records.push(await takePart(person, `${link}?PROLIFIC_PID=worker-${at}`, at));
  }
  // Three of the four groups: nobody has the same files under the same conditions in the same order.
  const groups = records.map(({ given: [first] }) => `${first?.file} ${first?.condition}`);
  expect(new Set(groups).size).toBe(3);

  await owner.getByRole("tab", { name: "Participants" }).click();
  for (const [at, { person, given, code }] of records.entries()) {
    await expect(owner.getByRole("row", { name: person.name })).toContainText(
      new RegExp(`worker-${at}.*${given.length}Finished.*${code}`),
    );
  }
  await audit(owner, "study-owner");
  await owner.getByRole("link", { name: "Report" }).click();
  await checkReport(owner, new URL(link).pathname, records);
});

async function takePart(person: Person, link: string, seed: number): Promise<Sitting> {
  const { page, way } = person;
  // The keyboard's screens are the mouse's.
  const check = (screen: string) => way !== "keyboard" && audit(page, `study-${screen}-${way}`);
  await person.join(link);
  await heading(page, "Consent");
  await check("consent");
  await person.use(person.button("I agree"));
  await person.type(/how many years/, `${seed + 4}`);
  await person.choose("How well do you read Rust?", seed + 2);
  await person.choose("What do you know of mutation testing?", seed + 1);
  await check("questions");
  await person.use(person.button("Continue"));

  const started = Date.now();
  await person.use(page.getByRole("link", { name: "Start judging" }));
  const given: Given[] = [];
  let most = 0;
  for (let seen = await person.look(); seen; seen = await person.look(seen.position)) {
    const at = given.length;
    const breaks = at === 0 ? await takeBreaks(person) : 0;
    if (seen.file !== given.at(-1)?.file) {
      await expect(page.getByText("New file")).toHaveCount(at === 0 ? 0 : 1);
      const marks = await page.locator("del, ins, .highlighted").count();
      expect(marks > 0).toBe(seen.condition === "side_by_side");
      if (at > 0) await check(seen.condition);
    }
    const call =
      (["equivalent", "killable", "killable", "unsure"] as const)[(at + seed) % 4] ?? "unsure";
    const [difficulty, reason] = [1 + (at % 5), at === 1 ? "=1+1" : undefined];
    await person.answer(call, difficulty, reason);
    if (at === 0) most = Date.now() - started - breaks;
    given.push({ ...seen, first: call, final: call, difficulty, reason });
  }
  expect(new Set(given.map(({ condition }) => condition)).size).toBe(2);
  await revise(person, given.at(-1) as Given);

  await person.use(page.getByRole("link", { name: "Continue" }));
  await person.choose("Which view made the task easier?", 1);
  await person.choose("How sure are you of your answers?", 4);
  await person.use(person.button("Continue"));
  const code = await page.getByRole("textbox", { name: "Completion code" }).inputValue();
  await check("done");
  return { person, given, least: THINKING_MS, most, code };
}

/** Thinks, pauses, and then hides the tab. Gives the length of the two breaks. */
async function takeBreaks(person: Person): Promise<number> {
  const { page } = person;
  const rest = async () => {
    const start = Date.now();
    await page.waitForTimeout(300);
    const shown = await page.getByRole("timer").innerText();
    await page.waitForTimeout(BREAK_MS);
    await expect(page.getByRole("timer")).toHaveText(shown, { timeout: 1 });
    return Date.now() - start;
  };
  // A headless browser has no tab to go behind.
  const hide = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await page.waitForTimeout(THINKING_MS);
  await person.press("Pause", "p");
  await heading(page, "Paused");
  await expect(page.locator(".code-line")).toHaveCount(0);
  let breaks = await rest();
  await person.press("Resume", "p");
  await hide(true);
  breaks += await rest();
  await hide(false);
  return breaks;
}

async function revise(person: Person, last: Given) {
  await person.press("Previous mutant", "ArrowLeft");
  await heading(person.page, `Mutant ${last.position}`);
  last.final = last.first === "equivalent" ? "killable" : "equivalent";
  await person.answer(last.final, last.difficulty);
  await heading(person.page, "That was your last mutant");
}

type Row = Record<string, string | number | boolean | null>;

async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name }).click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}

async function checkReport(page: Page, campaign: string, records: Sitting[]) {
  const all = records.flatMap(({ given }) => given);
  const comparison = page.getByRole("region", { name: "Conditions compared" });
  await expect(comparison).toContainText(/Side by side.*\(.* to .*\).*3 people.*Plain files/);
  await expect(comparison).toContainText(/minus plain files: .* · 3 people\. That is too few/);
  const said = Object.entries(CALLS).map(
    ([call, name]) => `${name}: ${all.filter(({ first }) => first === call).length}`,
  );
  await expect(page.getByRole("img", { name: said.join(", ") }).first()).toBeVisible();
  await audit(page, "study-report");
  expect(await download(page, "answers.csv")).not.toMatch(/Mia|Ken|Pia|worker-|(^|[,"])=1\+1/m);

  await page.getByLabel("Show names").check();
  await page.getByRole("tab", { name: "By person" }).click();
  await expect(page.getByRole("cell", { name: "Ken" })).toBeVisible();
  const answers: Row[] = JSON.parse(await download(page, "answers.json"));
  const people: Row[] = JSON.parse(await download(page, "people.json"));
  expect(answers).toHaveLength(all.length);
  for (const [at, { person, given, least, most }] of records.entries()) {
    const rows = answers
      .filter((row) => row.person === person.name)
      .toSorted((a, b) => Number(a.order) - Number(b.order));
    expect(rows).toMatchObject(
      given.map(({ file, condition, first, final, difficulty, reason }, index) => ({
        order: index + 1,
        file,
        condition,
        first_answer: first,
        final_answer: final,
        difficulty,
        reason: reason ?? null,
      })),
    );
    for (const [index, { number }] of rows.entries()) {
      const { mutated } = await read<CampaignMutantDetails>(page, `${campaign}/mutants/${number}`);
      expect(given[index]?.mutated).toBe(mutated.trimEnd());
    }
    expect(rows[0]?.first_ms).toBeGreaterThanOrEqual(least);
    expect(rows[0]?.first_ms).toBeLessThanOrEqual(most);
    const replies = people.find((row) => row.person === person.name);
    expect(
      [replies?.before_years, replies?.before_rust, replies?.after_confidence].map(Number),
    ).toEqual([at + 4, at + 2, 4]);
  }
  await page.setViewportSize(PHONE.viewport);
  await audit(page, "study-report-phone");
}
