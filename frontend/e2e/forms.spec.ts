// Forms: errors at their fields, settings that outlast a change of mode, and the sign-up code.

import { expect, type Page } from "@playwright/test";
import { audit } from "./audit";
import { editor, press, write } from "./playing";
import { test as base, beAdmin, ownSite, PHONE, post } from "./site";

const test = base.extend({ site: ownSite() });

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

/** The field has the focus and is described by the error, which is the only one on the page. */
async function refusedAt(page: Page, label: string, error: string) {
  await expect(page.getByRole("alert")).toContainText(error);
  await expect(field(page, label)).toBeFocused();
  await expect(field(page, label)).toHaveAccessibleDescription(new RegExp(error));
  await expect(page.getByRole("alert")).toBeInViewport();
}

test("a new game keeps its settings across modes, and its errors stand at their fields", async ({
  visit,
}) => {
  const page = await visit(undefined, PHONE);
  const [hidden, calls] = ["Seconds for which a diff is hidden", "Calls to the subject per test"];
  const fold = () => page.getByText("More settings").click();
  await page.goto("/new");
  await choose(page, "10");
  await fold();
  await choose(page, "Free");
  await field(page, hidden).fill("240");
  await field(page, calls).fill("-1");
  await fold();
  await press(page, "Create the link");
  await refusedAt(page, calls, `“${calls}” takes a whole number`);
  await field(page, calls).fill("99999999999");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await press(page, "Create the link");
  await refusedAt(page, calls, "must be between 1 and 1000000");
  await field(page, calls).fill("5");
  await fold();
  await press(page, "Create the link");
  await refusedAt(page, hidden, "must be less than 240, because a defence lasts");
  await audit(page, "form-error-phone");

  await choose(page, "Battle");
  await field(page, "Minutes").fill("10");
  await choose(page, "Duel");
  await expect(page.getByRole("radio", { name: "10" })).toBeChecked();
  await choose(page, "Melee");
  await press(page, "Paste your own code");
  await write(page, "Your own subject", "pub fn passes(mark: u8) -> bool { mark >= fifty }");
  await field(page, "Generated mutants").fill("250");
  await press(page, "Create the link");
  await expect(page.getByRole("alert")).toContainText("cannot find value");
  await expect(editor(page, "Your own subject")).toBeFocused();
  await write(page, "Your own subject", "pub fn passes(mark: u8) -> bool { mark >= 50 }");
  await press(page, "Create the link");
  await refusedAt(page, "Generated mutants", "generated mutants survive the seeded tests");
  await field(page, "Generated mutants").fill("0");
  await press(page, "Create the link");
  await page.waitForURL(/\/games\//);
  const game = await (await page.request.get(`/api/v1${new URL(page.url()).pathname}`)).json();
  const settings = { minutes: 10, strictness: "free", max_calls: 5, reveal_seconds: 240 };
  expect(game).toMatchObject({ mode: "melee", settings });
});

test("an instructor's forms use their own labels, in both languages", async ({ visit, site }) => {
  const page = await visit();
  await beAdmin(page, site);
  await page.goto("/tournaments");
  await press(page, "Create the tournament");
  await refusedAt(page, "Name", "Fill in “Name”");
  await field(page, "Name").fill("Cup");
  const wait = "Wait for missing players, in seconds";
  await field(page, wait).fill("0");
  await press(page, "Create the tournament");
  await refusedAt(page, wait, `“${wait}” must be between 1 and 3600`);
  await audit(page, "form-error");
  await page.locator("button[lang]").click();
  await expect(page.getByRole("alert")).toHaveText(/^“.*em segundos” deve ficar entre 1 e 3600/);
  await page.locator("button[lang]").click();

  const { id } = await post<{ id: string }>(page, "/classes", { name: "Testing" });
  await page.goto(`/classes/${id}?tab=settings`);
  await field(page, "Puzzles").fill("101");
  await press(page, "Save");
  await refusedAt(page, "Puzzles", "“Puzzles” must be between 0 and 100");
  await page.getByRole("tab", { name: "Assignments" }).click();
  await field(page, "Name").fill(" ");
  await choose(page, "Games");
  await page.locator("form button[type=submit]").click();
  await refusedAt(page, "Name", "Fill in “Name”");
  await page.goBack();
  await expect(field(page, "Puzzles")).toBeVisible();

  await page.goto("/campaigns/new?kind=study&subject=triangle");
  await field(page, "Name").fill("Study");
  const after = page.getByRole("region", { name: "Questions after" });
  for (const number of [1, 2]) {
    await after.getByRole("button", { name: "Add a question" }).click();
    await after.getByRole("textbox", { name: `Question ${number}` }).fill("How sure are you?");
  }
  const secondName = after.getByLabel("Name in downloads").last();
  await secondName.fill("q1");
  await press(page, "Create");
  await expect(secondName).toHaveAccessibleDescription(/An earlier question has the same/);
  await expect(secondName).toBeFocused();
});

test("each way in has a field for the site's code", async ({ visit, site }) => {
  const admin = await visit();
  await beAdmin(admin, site);
  const game = await post<{ id: string }>(admin, "/games", { mode: "melee", subject: "triangle" });
  const changed = await admin.request.patch("/api/v1/admin/permissions", {
    data: { sign_up: "code" },
  });
  const { code } = await changed.json();
  const page = await visit();
  for (const path of ["/computer", "/lobby", `/games/${game.id}`, "/account?tab=register"]) {
    await page.goto(`${path}${path.includes("?") ? "&" : "?"}code=${code}`);
    await expect(field(page, "Sign-up code")).toHaveValue(code);
  }

  await page.goto("/puzzles/first-test");
  await field(page, "Sign-up code").fill("wrong");
  await page.keyboard.press("Enter");
  await refusedAt(page, "Sign-up code", "Check that it is right");
  await audit(page, "puzzle-code");
  await field(page, "Sign-up code").fill(code);
  await page.keyboard.press("Enter");
  await expect(page.locator(".puzzle-draft-panel")).toBeVisible();
});
