// What a player does on the game screen.

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, type Page } from "@playwright/test";
import type { CreatedGame, MoveReceipt, MoveRequest, NewGame } from "../src/net/protocol";
import { post } from "./site";

export const SUBJECT = "middle_of_three";

const source = readFileSync(
  resolve(import.meta.dirname, `../../puzzles/subjects/${SUBJECT}.rs`),
  "utf8",
);

export function mutated(from: string, to: string): string {
  expect(source).toContain(from);
  return source.replace(from, to);
}

export function middle(inputs: string, expected: number): string {
  const name = inputs.replace(/\W+/g, "_");
  return `#[test]\nfn middle_of_${name}() {\n    assert_eq!(middle(${inputs}), ${expected});\n}\n`;
}

export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function editor(page: Page, name: string) {
  return page.getByRole("textbox", { name, exact: true });
}

/** Replaces all that an editor holds. */
export async function write(page: Page, name: string, text: string) {
  await editor(page, name).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export function heading(page: Page, name: string | RegExp) {
  return expect(page.getByRole("heading", { name }).first()).toBeVisible();
}

export async function plant(page: Page, from: string, to: string) {
  await page.getByRole("tab", { name: "Mutant", exact: true }).click();
  await write(page, "Your mutant", mutated(from, to));
  await press(page, "Plant the mutant");
}

export async function sendTest(page: Page, test: string) {
  await page.getByRole("tab", { name: "Test", exact: true }).click();
  await write(page, "Your test", test);
  await page.keyboard.press("Control+Enter");
}

export async function claim(page: Page, reason?: string) {
  await press(page, "Claim equivalent");
  if (reason) await page.getByLabel(reason).check();
  await press(page, "Make the claim");
}

/** Every one of these screens shows these points. */
export async function scores(pages: Page[], points: Record<string, number>) {
  for (const page of pages) {
    for (const [name, score] of Object.entries(points)) {
      await expect(page.getByLabel(`Points of ${name}`, { exact: true })).toHaveText(`${score}`);
    }
  }
}

/** Confirms an action in the dialog that asks about it. */
export async function confirm(page: Page, name: string) {
  await press(page, name);
  await page.getByRole("dialog").last().getByRole("button", { name, exact: true }).last().click();
}

/** Opens a duel on both screens, with no clocks and no decider. The first player attacks. */
export async function duel(first: Page, second: Page, game: Partial<NewGame> = {}) {
  const clocks = { attack_seconds: 0, defend_seconds: 0, answer_seconds: 0 };
  const settings = { ...clocks, decider: false, ...game.settings };
  const request: NewGame = { mode: "duel", subject: SUBJECT, ...game, settings };
  const { id } = await post<CreatedGame>(first, "/games", request);
  await post(second, `/games/${id}/join`);
  for (const page of [first, second]) await page.goto(`/games/${id}`);
  await heading(first, "Your attack.");
  return id;
}

/** Makes a move through the API. */
export function move(page: Page, game: string, request: Omit<MoveRequest, "key">) {
  return post<MoveReceipt>(page, `/games/${game}/moves`, { key: randomUUID(), ...request });
}
