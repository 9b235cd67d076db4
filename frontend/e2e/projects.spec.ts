// From a zip file to its survivors, with a real mail server listening.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { Ajv } from "ajv";
import { audit } from "./audit";
import { nextLink, PUBLIC_URL, PYTHON, withMail } from "./mail";
import { beAdmin, PHONE, post } from "./site";

const test = withMail();

const FILES = {
  "Cargo.toml": '[package]\nname = "grade-book"\nedition = "2024"\n',
  "src/lib.rs": "pub mod marks;\n\npub fn next(year: u32) -> u32 {\n    year + 1\n}\n",
  "src/marks.rs": `/// The better of two marks.
pub fn best(a: u8, b: u8) -> u8 {
    if a < b { b } else { a }
}

pub fn passed(marks: &[u8]) -> usize {
    let mut count = 0_usize;
    for &mark in marks {
        if mark >= 50 {
            count += 1;
        }
    }
    count
}

pub fn title(year: u32) -> String {
    format!("</script> {}", year + 1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn counts() {
        assert!(super::passed(&[20, 70]) <= 2);
    }
}
`,
  "tests/best.rs":
    "#[test]\nfn picks() {\n    assert_eq!(grade_book::marks::best(1, 2), 2);\n    assert_eq!(grade_book::next(6), 7);\n}\n",
};

function zip(name: string, files: Record<string, string>): string {
  const folder = test.info().outputPath(name);
  for (const part of ["src", "tests"]) mkdirSync(`${folder}/${part}`, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(`${folder}/${file}`, text);
  execFileSync(PYTHON, ["-m", "zipfile", "-c", `${folder}.zip`, folder]);
  return `${folder}.zip`;
}

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const SLOW = { timeout: 240_000 };

test("an instructor imports a zip and reaches the survivors", async ({ visit, site, mail }) => {
  test.setTimeout(600_000);
  const [admin, page] = [await visit(), await visit()];
  await beAdmin(admin, site);
  await post(page, "/accounts", { name: "Bia", email: "bia@example.org", password: "12345678" });
  await page.goto("/projects");
  await expect(page.getByText("Only instructors can import")).toBeVisible();

  await admin.goto("/admin");
  await admin.getByLabel("E-mail address of an account").fill("bia@example.org");
  await button(admin, "Make instructor").click();
  await expect(admin.getByRole("alert")).toContainText("has not confirmed it");
  const inbox = await page.context().newPage();
  await inbox.goto("/account");
  await button(inbox, "Mail me a link to confirm it").click();
  await inbox.goto((await nextLink(mail))[1]);
  await button(inbox, "Confirm the address").click();
  await expect(inbox.getByText("You have confirmed this address.")).toBeVisible();
  await inbox.close();
  await button(admin, "Make instructor").click();
  await expect(button(admin, "Remove")).toBeVisible();
  await audit(admin, "project-admin");

  await page.reload();
  await page.getByRole("radio", { name: "Git" }).check();
  await page.getByLabel("Repository URL").fill("https://127.0.0.1/book.git");
  await button(page, "Analyse").click();
  await expect(page.getByRole("alert")).toContainText("127.0.0.1 is a private address");
  await page.getByRole("radio", { name: "Upload" }).check();
  await page.getByLabel("Zip file").setInputFiles(zip("grade-book", FILES));
  await page.getByRole("radio", { name: "Choose" }).check();
  await page.getByRole("checkbox", { name: /^LVR/ }).check();
  await audit(page, "project-import");
  await button(page, "Analyse").click();
  await expect(page.getByRole("heading", { name: "grade-book" })).toBeVisible();
  const link = page.url();

  await page.getByRole("link", { name: "Projects" }).click();
  const notice = page.getByRole("link", { name: "The analysis of grade-book is ready" });
  await expect(notice).toBeVisible(SLOW);
  await audit(page, "project-list");
  const [to, subject, text] = JSON.parse((await mail.next()).value);
  expect([to, subject]).toEqual(["bia@example.org", "The analysis of grade-book is ready"]);
  expect(text).toContain(PUBLIC_URL + new URL(link).pathname);

  await notice.click();
  const survivors = page.getByRole("list", { name: "Survivors" }).getByRole("link");
  await expect(survivors.first()).toContainText(/src\/marks.rs:9.*Impact 1/);
  await audit(page, "project-survivors");
  await survivors.filter({ hasText: "marks.rs:3" }).first().click();
  await button(page, /< → <=.*Equivalent/).click();
  await expect(page.getByText("the same optimised code")).toBeVisible();
  await audit(page, "project-file");
  await page.getByRole("tab", { name: "Operators" }).click();
  await page.goBack();
  await page.reload();
  await expect(page.getByText("the same optimised code")).toBeVisible();
  await page.goForward();
  await expect(page.getByRole("row", { name: /^ROR/ })).toBeVisible();
  await audit(page, "project-operators");

  await button(page, "Run again with new tests").click();
  await page
    .getByLabel("Added tests")
    .fill('#[test] fn t() { assert_eq!(grade_book::marks::title(6), "</script> 7"); }');
  await audit(page, "project-again");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByText("3 tests")).toBeVisible(SLOW);
  await expect(page.getByText("Not reached")).toHaveCount(0);

  const stranger = await visit(undefined, PHONE);
  await stranger.goto(link);
  await expect(stranger.getByRole("list", { name: "Survivors" })).toBeVisible();
  await expect(button(stranger, "Delete")).toHaveCount(0);
  await audit(stranger, "project-phone");
  await checkReports(await visit(), link.replace("/projects/", "/api/v1/projects/"));

  await page.getByRole("tab", { name: "Files" }).click();
  await button(page, /^lib.rs/).click();
  await button(page, "Play on this file").click();
  await expect(page.getByRole("alert")).toContainText("a file that stands alone", SLOW);
  await button(page, /^marks.rs/).click();
  await button(page, "Play on this file").click();
  await expect(page).toHaveURL(/\/games\//, SLOW);

  await cancelAndFail(page);

  await page.goto(link);
  const source = { kind: "project", project: link.split("/").pop() };
  await post(page, "/campaigns", { source });
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("Its campaign shows the code");
  await audit(page, "project-delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("None yet.")).toBeVisible();
  expect((await (await page.request.get("/api/v1/campaigns")).json()).campaigns).toEqual([]);
});

/** The JSON fits Stryker's schema, and the page shows it without the network. */
async function checkReports(page: Page, project: string) {
  const download = (name: string) => page.request.get(`${project}/downloads/${name}`);
  const schema = createRequire(import.meta.url).resolve(
    "mutation-testing-report-schema/mutation-testing-report-schema.json",
  );
  const ajv = new Ajv({ validateFormats: false });
  const report = await (await download("mutation-report.json")).json();
  expect(ajv.validate(JSON.parse(readFileSync(schema, "utf8")), report), ajv.errorsText()).toBe(
    true,
  );

  const file = test.info().outputPath("report.html");
  writeFileSync(file, await (await download("report.html")).body());
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await page.getByRole("link", { name: "src/marks.rs:9" }).first().click();
  await expect(page.locator("mte-file")).toContainText("The better of two marks");
}

async function cancelAndFail(page: Page) {
  const waits = "#[test] fn waits() { std::thread::sleep(std::time::Duration::from_secs(280)) }";
  await page.goto("/projects");
  await page
    .getByLabel("Zip file")
    .setInputFiles(zip("slow", { ...FILES, "tests/best.rs": waits }));
  await button(page, "Analyse").click();
  await expect(page.getByText("Running its tests…")).toBeVisible(SLOW);
  await audit(page, "project-running");
  await button(page, "Cancel the run").click();
  await expect(button(page, "Resume")).toBeVisible();

  await button(page, "Run again with new tests").click();
  await page.getByRole("radio", { name: "Upload a new version" }).check();
  await page
    .getByLabel("Zip file")
    .setInputFiles(zip("broken", { ...FILES, "src/marks.rs": "pub fn best() -> u8 { true }" }));
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText(/does not build.*mismatched types/s, SLOW);
  await expect(page.getByRole("alert")).toContainText("keeps its previous code");
  await audit(page, "project-failed");
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("link", { name: "grade-book", exact: true })).toBeVisible();
  await expect(page.getByRole("link", { name: "slow" })).toHaveCount(0);
}
