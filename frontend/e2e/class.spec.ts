// A class from its roster to its grades, which are those of the instructor's guide.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, type Page } from "@playwright/test";
import { audit } from "./audit";
import { nextLink, withMail } from "./mail";
import { confirm, heading, middle, plant, press, SUBJECT, sendTest, write } from "./playing";
import { beAdmin, PHONE, post } from "./site";

const test = withMail();

const file = (path: string) => resolve(import.meta.dirname, "../..", path);
const GUIDE = readFileSync(file("docs/instructors.md"), "utf8").split("### A worked example")[1];

/** The worked example's code blocks in a language. */
function blocks(language: string): string[] {
  const all = GUIDE.matchAll(new RegExp(`\`\`\`${language}\n([^\`]*)\`\`\``, "g"));
  return [...all].map((it) => it[1]);
}

const tab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true }).click();
const sees = (page: Page, text: string | RegExp) =>
  expect(page.getByText(text).first()).toBeVisible();

test("an instructor runs a lab and gets the guide's grades", async ({ visit, site, mail }) => {
  const [subject, ...suites] = blocks("rust");
  const [roster, grades] = blocks("csv");
  const olga = await visit();
  await beAdmin(olga, site);

  await test.step("the library takes a subject", async () => {
    await olga.goto("/");
    await olga.getByRole("link", { name: "Library" }).click();
    await olga.getByLabel("Name", { exact: true }).fill("Pass mark");
    await write(olga, "Subject", subject.replace(">= 50", ">= fifty"));
    await press(olga, "Check and add");
    await sees(olga, /cannot find value/);
    await audit(olga, "library");
    await write(olga, "Subject", subject);
    await press(olga, "Check and add");
    await heading(olga, "Pass mark");
    await expect(olga.getByRole("table")).toBeVisible();
    await audit(olga, "library-preview");
  });

  await test.step("a roster is previewed, and a second import changes nothing", async () => {
    await olga.getByRole("link", { name: "Classes" }).click();
    await olga.getByLabel("Name of the class").fill("Testing 101");
    await audit(olga, "classes");
    await press(olga, "Create the class");
    for (const change of ["New account", "No change"]) {
      const buffer = Buffer.from(roster);
      await olga
        .getByLabel("Roster file")
        .setInputFiles({ name: "moodle.csv", mimeType: "text/csv", buffer });
      await expect(olga.getByRole("dialog").getByText(change, { exact: true })).toHaveCount(3);
      if (change === "New account") await audit(olga, "class-roster");
      await press(olga, "Apply the roster");
      await expect(olga.getByRole("dialog")).toHaveCount(0);
      await heading(olga, "3 students");
    }
    await audit(olga, "class-people");
  });
  const classPath = new URL(olga.url()).pathname;

  const [joao, zoe, taro] = [await visit(), await visit(), await visit()];
  await test.step("students come in by a slip or an e-mail", async () => {
    await press(olga, "Show to print");
    const slip = (name: string) =>
      olga.getByRole("listitem").filter({ hasText: name }).locator("code").innerText();
    const codes = [await slip("João"), await slip("Zoë")];
    await audit(olga, "class-slips");
    await olga.keyboard.press("Escape");
    await olga.getByLabel("Sign-in links").selectOption({ label: "太郎 見本" });
    await press(olga, "Send by e-mail");
    await sees(olga, "The mail server has taken 1 e-mail.");
    await olga.keyboard.press("Escape");
    const [to, link] = await nextLink(mail);
    expect(to).toBe("taro@example.edu");
    await taro.goto(link);
    await press(taro, "Sign in");
    await heading(taro, "Testing 101");
    for (const [at, page] of [joao, zoe].entries()) {
      await page.goto("/welcome");
      await page.getByLabel("The code on your sign-in slip").fill(codes[at].toLowerCase());
      await press(page, "Continue");
      await sees(page, ", in Testing 101");
      if (at === 0) await audit(page, "class-welcome");
      await press(page, "Sign in");
      await page.getByRole("link", { name: "Testing 101" }).click();
    }
  });

  await test.step("one action starts the lab, and the monitor follows it", async () => {
    await tab(olga, "Lab");
    await heading(olga, "Present: 3 of 3");
    await olga.getByLabel("Subject", { exact: true }).selectOption(SUBJECT);
    await olga.getByRole("radio", { name: "By group" }).check();
    await audit(olga, "lab-start");
    await press(olga, "Start for 3 students");
    await heading(olga, "2 games");
    for (const page of [joao, zoe, taro]) await expect(page).toHaveURL(/\/games\//);
    expect(zoe.url()).toBe(joao.url());

    await heading(joao, /attacks? first/);
    const joaoStarts = await joao.getByRole("heading", { name: "Your attack." }).isVisible();
    const [attacker, defender] = joaoStarts ? [joao, zoe] : [zoe, joao];
    await plant(attacker, "middle = c", "middle = a");
    await heading(defender, "Your defence.");
    await sendTest(defender, middle("1, 3, 2", 2));
    await heading(attacker, /^Killed$/);

    await heading(taro, /^Your (attack|defence)\./);
    for (const wrong of [7, 8, 9]) {
      await sendTest(taro, middle("1, 2, 3", wrong));
      await expect(taro.getByRole("alert")).toContainText(`Expected ${wrong}`);
    }
    await expect(olga.getByRole("region", { name: "May need help" })).toContainText(
      "3 moves refused",
    );
    await audit(olga, "lab-monitor");

    await press(olga, "Pause all");
    await sees(joao, "The host has stopped the clocks.");
    await audit(joao, "lab-paused");
    await press(olga, "Resume all");
    await olga
      .getByRole("region", { name: /^Game/ })
      .filter({ hasText: "Zoë" })
      .getByRole("link", { name: "Watch" })
      .click();
    await expect(olga).toHaveURL(joao.url());
    await olga.getByRole("link", { name: "Back to the class" }).click();
    await confirm(olga, "End the lab");
    await heading(olga, "Start a lab");
    await sees(zoe, "Ended by the host");
    await audit(zoe, "lab-ended");
  });

  await test.step("students work on their assignments", async () => {
    await tab(olga, "Assignments");
    await olga.getByLabel("Name", { exact: true }).fill("Boundaries");
    await olga.getByLabel("Subject", { exact: true }).selectOption({ label: "Pass mark" });
    await press(olga, "Set the assignment");
    await sees(olga, "Up to 10 tests for Pass mark");
    await olga.getByRole("radio", { name: "Puzzles" }).check();
    await olga.getByLabel("Name", { exact: true }).fill("First steps");
    await olga.getByRole("checkbox").first().check();
    await press(olga, "Set the assignment");
    await sees(olga, "5 puzzles");
    await audit(olga, "class-assignments");

    for (const [at, page] of [joao, zoe].entries()) {
      await page.goto(classPath);
      await page.getByRole("link", { name: "Work on it" }).first().click();
      await write(page, "Your test", suites[at]);
      await press(page, "Add to the suite");
      await heading(page, "Your suite: 1 of 10");
    }
    await zoe.reload();
    await sees(zoe, "The test was added to your suite.");
    await audit(zoe, "class-suite");
    await write(zoe, "Your test", "// The next test");
    await zoe.getByRole("button", { name: /^Remove / }).click();
    await sees(zoe, "the text of this one will be lost");
    await press(zoe, "Cancel");
    const source = readFileSync(file("puzzles/course/01-rust/1-first-test/solution.rs"), "utf8");
    await post(joao, "/puzzles/first-test/moves", { kind: "test", source });
    const phone = await visit(undefined, {
      ...PHONE,
      storageState: await joao.context().storageState(),
    });
    await phone.goto(classPath);
    await sees(phone, "What the suite kills is shown after the due date.");
    await audit(phone, "class-student-phone");
  });

  await test.step("the assignments fall due", async () => {
    const list = `/api/v1${classPath}/assignments`;
    for (const { id } of await (await olga.request.get(list)).json()) {
      await olga.request.patch(`${list}/${id}`, { data: { due_at: Date.now() - 1 } });
    }
  });

  await tab(olga, "Grades");
  const download = olga.waitForEvent("download");
  await olga.getByRole("link", { name: "Download grades" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(grades);
  await audit(olga, "class-grades");
  await olga.getByRole("link", { name: "Zoë van der Sample" }).click();
  await sees(olga, "Killed: 7 of 10 mutants.");
  await audit(olga, "class-evidence");
  await olga.goto(`${classPath}?tab=settings`);
  await sees(olga, "Weights of the grade");
  await audit(olga, "class-settings");
});

test("a student joins by code, resets a password, and leaves for good", async ({
  visit,
  site,
  mail,
}) => {
  const [olga, ada] = [await visit(), await visit(undefined, PHONE)];
  await beAdmin(olga, site);
  const { code } = await post(olga, "/classes", { name: "Evening class" });
  await olga.goto("/admin");
  await olga.getByLabel("Who can become a guest").selectOption("code");
  await expect(olga.getByLabel("Sign-up code")).toBeVisible();

  await ada.goto(`/join/${code}`);
  await audit(ada, "class-join-phone");
  await ada.getByRole("main").getByRole("link").first().click();
  await tab(ada, "Create an account");
  await ada.getByLabel("Your name").fill("Ada");
  await ada.getByLabel("E-mail address").fill("ada@example.org");
  await ada.getByLabel("Password").fill("forget me");
  await ada.getByLabel("Password").press("Enter");
  await press(ada, "Join the class");
  await heading(ada, "Evening class");

  await olga.reload();
  await olga.getByLabel("Find someone").fill("ada");
  await expect(olga.getByRole("button", { name: "Reset password" })).toHaveCount(1);
  await sees(olga, "This server runs the players' code itself.");
  await audit(olga, "admin-people");

  const later = await visit();
  await later.goto("/account");
  await tab(later, "Sign in");
  await later.getByLabel("E-mail address").fill("ada@example.org");
  await press(later, "Forgotten your password?");
  await sees(later, "we have sent a link");
  await later.goto((await nextLink(mail))[1]);
  await later.getByLabel("New password").fill("remember me");
  await press(later, "Set the password");
  await expect(later).not.toHaveURL(/token/);

  await later.goto("/account");
  const download = later.waitForEvent("download");
  await later.getByRole("link", { name: "Download my data" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("Evening class");
  await audit(later, "account-data");
  await press(later, "Delete my account");
  await later.getByRole("dialog").getByLabel("Password").fill("remember me");
  await press(later, "Delete permanently");
  await expect(later).toHaveURL("/");
  await olga.reload();
  await olga.getByLabel("Find someone").fill("ada");
  await sees(olga, "Nobody matches.");
});
