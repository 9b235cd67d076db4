// The choice of a programming language, and what follows it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { audit } from "./audit";
import { auditJava, chooseJava } from "./java";
import { SLOW } from "./labelling";
import { editor, heading, press, write } from "./playing";
import { test as base, beAdmin, ownSite, Site } from "./site";

const test = base.extend({ site: ownSite() });

test("the choice is remembered, and filters subjects and opponents", async ({ visit }) => {
  const [ada, bob] = [await visit("Ada"), await visit("Bob")];
  await ada.goto("/");
  await chooseJava(ada);
  await ada.goto("/subjects");
  await expect(ada.locator(".subject-cards a")).toHaveCount(12);
  await auditJava(ada, "java-subjects");
  await ada.getByRole("link", { name: "The middle of three" }).click();
  await expect(ada.getByText(/\d+ generated mutants/)).toBeVisible();
  await auditJava(ada, "java-subject");

  for (const page of [ada, bob]) {
    await page.goto("/lobby");
    await expect(page.getByText("Nobody else is waiting yet")).toBeVisible();
  }
  await auditJava(ada, "java-lobby");
  await bob.getByRole("radio", { name: "Java" }).click();
  for (const page of [ada, bob]) await heading(page, /attacks? first/);
  await auditJava(bob, "java-lobby-duel");
});

test("a pasted subject brings a pasted helper file", async ({ visit }) => {
  const page = await visit("Ada");
  await page.goto("/new");
  await press(page, "Paste your own code");
  await chooseJava(page);
  const subject =
    "class Shop {\n    static int price(int n) {\n        return n * Rates.UNIT;\n    }\n}\n";
  await expect(page.getByText("class Calculator")).toBeVisible();
  await write(page, "Your own subject", subject);
  await press(page, "Paste a helper file");
  await page.getByLabel("File name").fill("Rates");
  await write(page, "Text of Rates", "class Rates { static final int UNIT = 3; }");
  await press(page, "Create the link");
  await expect(page.getByRole("alert")).toContainText(".java");
  await auditJava(page, "java-create-pasted");
  await page.reload();
  await press(page, "Paste your own code");
  await page.getByText("Rates", { exact: true }).last().click();
  await page.getByLabel("File name").fill("Rates.java");
  await press(page, "Create the link");
  await page.getByRole("tab", { name: "Rates.java" }).click();
  await expect(page.getByRole("tabpanel")).toContainText("int UNIT = 3");
  await auditJava(page, "java-invitation");
});

test("a campaign on a Java subject is labelled in Java", async ({ visit, site }) => {
  const [olga, ada] = [await visit(), await visit("Ada")];
  await beAdmin(olga, site);
  await olga.goto("/campaigns/new");
  await chooseJava(olga);
  await olga.getByLabel("Name", { exact: true }).fill("Medians");
  await olga.getByRole("checkbox", { name: "The middle of three" }).check();
  await olga.getByLabel("Ask only about mutants that the referee cannot decide").uncheck();
  await auditJava(olga, "java-campaign-setup");
  await press(olga, "Create");
  const link = await olga.getByLabel("The campaign's link").inputValue(SLOW);
  await ada.goto(link);
  await auditJava(ada, "java-campaign-join");
  await press(ada, "Take part");
  await heading(ada, /^Mutant \d/);
  await ada.keyboard.press("t");
  await expect(editor(ada, "Your test")).toContainText("MiddleOfThree.middle(");
  await auditJava(ada, "java-labelling");
});

test("the admin's default is for visitors who have not chosen", async ({ visit, site }) => {
  const [olga, ada] = [await visit(), await visit()];
  await beAdmin(olga, site);
  await olga.goto("/admin");
  await olga.getByRole("radio", { name: "Java" }).click();
  await expect(olga.getByRole("radio", { name: "Java" })).toBeChecked();
  await expect(olga.getByRole("link", { name: "Projects" })).toHaveCount(0);
  await ada.goto("/");
  await expect(ada.getByText("real Java code")).toBeVisible();
  await ada.getByRole("radio", { name: "Rust" }).check();
  await ada.reload();
  await expect(ada.getByText("real Rust code")).toBeVisible();
});

test("a language that is not installed says so", async ({ visit }) => {
  const noLibraries = mkdtempSync(join(tmpdir(), "mutaduel-e2e-"));
  const site = new Site(["--java-libs", noLibraries]);
  try {
    await site.start();
    const page = await visit(undefined, { baseURL: site.url });
    await page.goto("/");
    await page.getByRole("radio", { name: "Java" }).click();
    await expect(page.getByRole("alert")).toContainText("Java is not installed on this site.");
    await expect(page.getByRole("radio", { name: "Rust" })).toBeChecked();
    await audit(page, "language-missing");
    await beAdmin(page, site);
    await page.goto("/admin");
    await expect(page.getByText(/apt.* install/)).toBeVisible();
    await audit(page, "language-missing-admin");
  } finally {
    await site.close();
    rmSync(noLibraries, { recursive: true });
  }
});
