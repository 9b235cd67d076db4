// What a player does in Java, and the check that they meet nothing of Rust.

import { expect, type Page } from "@playwright/test";
import { RUST_WORDS } from "../src/i18n/rustWords";
import { audit } from "./audit";
import { press } from "./playing";

export const JAVA_SUBJECT = "java_middle_of_three";

export function middleTest(inputs: string, expected: number): string {
  const name = inputs.replace(/\W+/g, "_");
  return `@Test\nvoid middleOf${name}() {\n    assertEquals(${expected}, MiddleOfThree.middle(${inputs}));\n}\n`;
}

export function javaFile(name: string, text: string) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

export function chooseJava(page: Page) {
  return page.getByRole("radio", { name: "Java", exact: true }).first().check();
}

/** Plants a mutant by clicking `token` on the line that has `code`. */
export async function plantByClick(page: Page, code: string, token: string, replacement: string) {
  await page.getByRole("tab", { name: "Mutant", exact: true }).click();
  const line = page.locator(".cm-line", { hasText: code }).first();
  await line.getByText(token, { exact: true }).first().click();
  await press(page, replacement);
  await press(page, "Plant the mutant");
}

/** Audits a screen, on which only the choice of language may name Rust. */
export async function auditJava(page: Page, screen: string) {
  const text = await page.locator("body").innerText();
  const choices = await page.locator(".language-choice").allInnerTexts();
  const rest = choices.reduce((rest, choice) => rest.replace(choice, ""), text);
  expect.soft(rest, screen).not.toMatch(RUST_WORDS);
  await audit(page, screen);
}
