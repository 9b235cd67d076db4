// A subject that is uploaded with its tests, which then seed a game.

import { expect } from "@playwright/test";
import { audit } from "./audit";
import { heading, press } from "./playing";
import { test } from "./site";

const SUBJECT = `pub fn is_leap(year: u32) -> bool {
    divides(4, year)
}

fn divides(divisor: u32, year: u32) -> bool {
    year % divisor == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn private() {
        assert!(divides(2, 4));
    }
}
`;
const TESTS = `use leap::*;

#[test]
fn odd_year() {
    assert!(!is_leap(2015));
}

#[test]
#[ignore]
fn fourth_year() {
    assert!(is_leap(1996));
}
`;

function rustFile(name: string, text: string) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text.replaceAll("\n", "\r\n")) };
}

test("the tests of an uploaded subject are offered as seeds", async ({ visit }) => {
  const page = await visit("Ada");
  await page.goto("/new");
  await press(page, "Paste your own code");
  const latin1 = { ...rustFile("lib.rs", ""), buffer: Buffer.from("// lição", "latin1") };
  await page.getByLabel("Rust file").setInputFiles(latin1);
  await expect(page.getByText("The file is not in UTF-8.")).toBeVisible();
  await page.getByLabel("Rust file").setInputFiles(rustFile("lib.rs", SUBJECT));
  await press(page, "Host a battle instead");
  await expect(page.getByText("The subject has tests of its own.")).toBeVisible();
  await page.getByLabel("Test file", { exact: true }).setInputFiles(rustFile("leap.rs", TESTS));
  await expect(page.getByText("Legal moves: 2 of 3 tests.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Tests that a game refuses" })).toContainText(
    "divides",
  );
  await page.getByRole("checkbox", { name: "odd_year" }).uncheck();
  await audit(page, "seed-offers");
  await press(page, "Create the link");
  await heading(page, "Send this link to your players");
  await expect(page.getByText("1 seeded test")).toBeVisible();
});
