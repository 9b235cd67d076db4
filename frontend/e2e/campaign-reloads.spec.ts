// What a reload, and a second worker at the same browser, do to a study.

import { expect } from "@playwright/test";
import type { CampaignView } from "../src/net/protocol";
import { audit } from "./audit";
import { Person, read, researcher, SLOW } from "./labelling";
import { heading, press, write } from "./playing";
import { post, test } from "./site";

test("a study's set-up form outlives a reload", async ({ visit }) => {
  const owner = await researcher(visit, "Dora");
  await owner.goto("/campaigns/new?kind=study");
  await owner.getByLabel("Consent text").fill("May we?");
  const before = owner.getByRole("region", { name: "Questions before" });
  await before.getByRole("button", { name: "Add a question" }).click();
  await before.getByRole("textbox", { name: "Question 1" }).fill("Your editor?");
  await before.getByRole("radio", { name: "Choice" }).check();
  await before.getByLabel("Options").fill("Vim\nEmacs");
  await owner.reload();
  await expect(owner.getByLabel("Consent text")).toHaveValue("May we?");
  await expect(before.getByRole("textbox", { name: "Question 1" })).toHaveValue("Your editor?");
  await expect(before.getByLabel("Options")).toHaveValue("Vim\nEmacs");
});

test("replies and a pause outlive a reload, and a second worker starts afresh", async ({
  visit,
}) => {
  const owner = await researcher(visit, "Wanda");
  const { id } = await post<CampaignView>(owner, "/campaigns", {
    source: {
      kind: "pasted",
      source: "pub fn least<T: Ord>(a: T, b: T) -> T {\n    if b < a { b } else { a }\n}\n",
      operators: "ROR",
    },
    study: {
      before: [
        { id: "years", text: "Years?", kind: "number" },
        { id: "skill", text: "Skill?", kind: "scale" },
        { id: "notes", text: "Notes?", kind: "text" },
      ],
    },
  });
  const path = `/campaigns/${id}`;
  await expect.poll(async () => (await read<CampaignView>(owner, path)).status, SLOW).toBe("open");

  const person = new Person(await visit(), "Ana", "mouse");
  const { page } = person;
  await person.join(`${path}?worker=W-1`);
  await person.type("Years?", "2.5");
  await person.choose("Skill?", 4);
  await person.type("Notes?", "Long thoughts");
  await page.reload();
  await expect(page.getByLabel("Years?")).toHaveValue("2.5");
  await expect(page.getByRole("radio", { name: "4" })).toBeChecked();
  await expect(page.getByLabel("Notes?")).toHaveValue("Long thoughts");
  await press(page, "Continue");
  await page.getByRole("link", { name: "Start judging" }).click();

  await person.look();
  await person.press("Pause", "p");
  await page.reload();
  await heading(page, "Paused");
  await expect(page.locator(".side-by-side-row")).toHaveCount(0);
  await person.press("Resume", "p");
  await page.reload();
  await expect(page.locator(".side-by-side-row.changed")).toBeVisible();

  // A verdict is shown only beside the test that got it.
  await person.press("Killing test", "t");
  await page.getByRole("radio", { name: "Code" }).check();
  await write(page, "Your test", "#[test]\nfn one() { assert_eq!(least(1, 2), 1); }");
  await page.keyboard.press("Control+Enter");
  const verdict = page.getByText("The mutant survives this test");
  await expect(verdict).toBeVisible(SLOW);
  await write(page, "Your test", "#[test]\nfn two() { assert_eq!(least(3, 2), 2); }");
  await expect(verdict).toBeHidden();

  await person.answer("equivalent", 2);
  await page.getByRole("link", { name: "Continue" }).click();
  const code = page.getByRole("textbox", { name: "Completion code" });
  await expect(code).toBeVisible();

  await page.goto(`${path}/bench?worker=W-2`);
  await expect(page.getByRole("alert")).toContainText("already taken part in this browser");
  await expect(code).toHaveCount(0);
  await audit(page, "campaign-other-worker");
  await press(page, "Take part as W-2");
  await page.getByRole("dialog").getByRole("button", { name: "Take part as W-2" }).click();
  await person.type("Your name", "Ana");
  await press(page, "Take part");
  await expect(page.getByLabel("Notes?")).toHaveValue("");

  await owner.goto(path);
  await owner
    .getByRole("row", { name: /< → <=/ })
    .getByRole("button")
    .click();
  await owner.getByLabel("Argument").fill("Half a thought");
  await owner.reload();
  await expect(owner.getByLabel("Argument")).toHaveValue("Half a thought");
  await press(owner, "Close");
  await owner.getByRole("tab", { name: "Participants" }).click();
  await expect(owner.getByRole("row")).toHaveText([/Name/, /^Anap-.*W-1/, /^Ana \(2\).*W-2/]);
});
