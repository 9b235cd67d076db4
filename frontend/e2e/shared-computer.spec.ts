// One browser, used by one person after another: nothing of the first reaches the second.

import { expect, type Page } from "@playwright/test";
import type { AccountRecoveryLink, OwnAccount } from "../src/net/protocol";
import { audit } from "./audit";
import { duel, editor, heading, press, write } from "./playing";
import { beAdmin, ownSite, post, test as shared } from "./site";

const test = shared.extend({ site: ownSite() });

const SECRET = "only_mine";
const PASSWORD = "12345678";
const PASTE_PAGE = "/new?mode=battle&subject=";
const PASTED = "Your own subject";

let accounts = 0;

async function register(page: Page, name: string) {
  const credentials = { email: `person${accounts++}@example.org`, password: PASSWORD };
  const { id } = await post<OwnAccount>(page, "/accounts", { name, ...credentials });
  return { id, credentials };
}

async function leaveWork(page: Page) {
  await page.goto(PASTE_PAGE);
  await write(page, PASTED, `pub fn ${SECRET}() -> u8 { 1 }`);
  await press(page, "Add a test");
  await write(page, "Seeded test 1", `// ${SECRET}`);
  await page.reload();
  await expectWork(page);
}

async function expectWork(page: Page) {
  await expect(editor(page, PASTED)).toContainText(SECRET);
  await expect(editor(page, "Seeded test 1")).toContainText(SECRET);
}

async function expectNoWork(page: Page) {
  await expect(editor(page, PASTED)).toContainText("pub fn sum");
  await expect(page.locator("body")).not.toContainText(SECRET);
  expect(await storage(page)).not.toContain(SECRET);
}

function storage(page: Page) {
  return page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
}

/** Without loading the page again, so that whatever it holds in memory would still be there. */
function go(page: Page, path: string) {
  return page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
  }, path);
}

function signedInAs(page: Page, name: string) {
  return expect(page.getByRole("banner").getByRole("link", { name })).toBeVisible();
}

async function submitEntrance(page: Page, tab: string, email: string) {
  await go(page, "/account");
  await page.getByRole("tab", { name: tab }).click();
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
}

test("signing out or deleting the account clears this tab and every other", async ({ visit }) => {
  for (const way of ["sign out", "delete"]) {
    const page = await visit();
    await register(page, "Ada");
    await leaveWork(page);
    const other = await page.context().newPage();
    await other.goto(PASTE_PAGE);
    await expectWork(other);

    await go(page, "/account");
    if (way === "sign out") {
      await press(page, "Sign out");
    } else {
      await press(page, "Delete my account");
      await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
      await press(page, "Delete permanently");
    }
    await expect(page).toHaveURL("/");
    await expectNoWork(other);
    await go(page, PASTE_PAGE);
    await expectNoWork(page);
  }
});

test("a session that has ended elsewhere is noticed, and its work goes", async ({ visit }) => {
  const ways = [
    (page: Page) => page.reload(),
    (page: Page) => go(page, `${PASTE_PAGE}&again`),
    (page: Page) => page.dispatchEvent("html", "visibilitychange"),
  ];
  for (const notice of ways) {
    const [page, elsewhere] = [await visit(), await visit()];
    const { credentials } = await register(page, "Ada");
    await leaveWork(page);
    await post(elsewhere, "/sessions", credentials);
    const change = { current: PASSWORD, password: "another password" };
    await expect(await elsewhere.request.put("/api/v1/me/password", { data: change })).toBeOK();
    await notice(page);
    await expectNoWork(page);
    await signedInAs(page, "Sign in");
  }
});

test("a refused request shows the signed-out page", async ({ visit }) => {
  const page = await visit("Ada");
  // Otherwise one of the page's own first requests could be the one that is refused.
  await page.goto("/account", { waitUntil: "networkidle" });
  await signedInAs(page, "Ada");
  await page.context().clearCookies();
  await press(page, "Save the name");
  await signedInAs(page, "Sign in");
});

test("whoever signs in or follows a link over someone finds nothing", async ({ visit, site }) => {
  const [admin, home] = [await visit(), await visit()];
  await beAdmin(admin, site);
  const bob = await register(home, "Bob");
  for (const first of ["Ada", undefined]) {
    const page = await visit(first);
    await leaveWork(page);
    await submitEntrance(page, "Sign in", bob.credentials.email);
    await signedInAs(page, "Bob");
    await go(page, PASTE_PAGE);
    await expectNoWork(page);
  }

  const page = await visit();
  await register(page, "Ada");
  await leaveWork(page);
  await go(page, (await post<AccountRecoveryLink>(admin, `/admin/people/${bob.id}/link`)).path);
  await page.getByLabel("New password").fill("another password");
  await press(page, "Set the password");
  await expect(page).not.toHaveURL(/token/);
  await signedInAs(page, "Bob");
  await go(page, PASTE_PAGE);
  await expectNoWork(page);
});

test("work stays with a visitor who becomes a guest and then makes an account", async ({
  visit,
}) => {
  const page = await visit();
  await leaveWork(page);
  const stranger = await page.context().newPage();
  await stranger.goto(PASTE_PAGE);
  await expectNoWork(stranger);

  await go(page, "/puzzles");
  await page.getByRole("main").locator('a[href^="/puzzles/"]').first().click();
  await expect.poll(async () => (await page.request.get("/api/v1/me")).json()).not.toBeNull();
  await submitEntrance(page, "Create an account", "upgraded@example.org");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another password");
  await press(page, "Set the password");
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.goto(PASTE_PAGE);
  await expectWork(page);

  // A server that cannot be asked has not said that the session is over.
  await page.route("**/api/v1/me", (route) => route.abort(), { times: 1 });
  await page.reload();
  await expect(editor(page, PASTED)).toContainText("pub fn sum");
  await page.reload();
  await expectWork(page);
});

test("what an earlier version left is deleted, and preferences stay", async ({ visit }) => {
  const page = await visit("Bob");
  await page.goto("/");
  await page.evaluate((secret) => {
    localStorage.setItem("mutaduel.pasted", JSON.stringify(secret));
    localStorage.setItem("mutaduel.seeds.", JSON.stringify({ tests: [secret] }));
    localStorage.setItem("mutaduel.abc123.test", JSON.stringify(secret));
    localStorage.setItem("mutaduel.theme", '"dark"');
  }, SECRET);
  await page.goto(PASTE_PAGE);
  await expectNoWork(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("an open game drops its draft when the account goes, and the opponent wins", async ({
  visit,
}) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await duel(ada, bob);
  await ada.getByRole("tab", { name: "Mutant", exact: true }).click();
  await write(ada, "Your mutant", `// ${SECRET}`);
  await ada.reload();
  await expect(editor(ada, "Your mutant")).toContainText(SECRET);

  await expect(await ada.request.delete("/api/v1/me", { data: {} })).toBeOK();
  await heading(bob, "You win");
  await expect(bob.getByText("account no longer exists")).toBeVisible();
  await expect(bob.getByRole("button", { name: "Rematch" })).toHaveCount(0);
  await audit(bob, "result-opponent-gone");
  await signedInAs(ada, "Sign in");
  expect(await storage(ada)).not.toContain(SECRET);
});
