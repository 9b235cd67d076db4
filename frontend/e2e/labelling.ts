// What a person does in a campaign: with a mouse, with a finger, or with the keyboard alone.

import { expect, type Locator, type Page } from "@playwright/test";
import type { EquivalenceVote, StudyCondition } from "../src/net/protocol";
import { post, type Visit } from "./site";

export const CALLS = { equivalent: "Equivalent", killable: "Not equivalent", unsure: "Unsure" };
const KEYS = { equivalent: "e", killable: "n", unsure: "u" };

export const SLOW = { timeout: 240_000 };

export async function researcher(visit: Visit, name: string): Promise<Page> {
  const page = await visit();
  await post(page, "/accounts", { name, email: `${name}@example.org`, password: "12345678" });
  return page;
}

export async function read<Answer>(page: Page, path: string): Promise<Answer> {
  const response = await page.request.get(`/api/v1${path}`);
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

/** A mutant as it stood on the screen. */
export type Seen = { position: number; file: string; condition: StudyCondition; mutated: string };

export class Person {
  constructor(
    readonly page: Page,
    readonly name: string,
    readonly way: "mouse" | "touch" | "keyboard",
  ) {}

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async use(control: Locator) {
    if (this.way !== "keyboard") return this.way === "touch" ? control.tap() : control.click();
    await this.reach(control);
    await this.page.keyboard.press("Enter");
  }

  /** A button of the bench, which the keyboard has a single key for. */
  press(name: string | RegExp, key: string) {
    return this.way === "keyboard" ? this.page.keyboard.press(key) : this.use(this.button(name));
  }

  async type(label: string | RegExp, text: string) {
    const field = this.page.getByLabel(label);
    if (this.way !== "keyboard") return field.fill(text);
    await this.reach(field);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
  }

  /** `option` counts from 1. */
  async choose(question: string, option: number) {
    const radios = this.page.getByRole("group", { name: question }).getByRole("radio");
    if (this.way !== "keyboard") return this.use(radios.nth(option - 1));
    await this.reach(radios.first());
    await this.page.keyboard.press("Space");
    for (let at = 1; at < option; at++) await this.page.keyboard.press("ArrowRight");
  }

  async join(link: string) {
    await this.page.goto(link);
    await this.type("Your name", this.name);
    await this.use(this.button("Take part"));
  }

  /** Waits for a mutant other than the one at `last`. Gives nothing at the end. */
  async look(last?: number): Promise<Seen | undefined> {
    const { page } = this;
    const title = page.getByRole("heading", { name: new RegExp(`^Mutant (?!${last}$)\\d+$`) });
    const end = page.getByRole("link", { name: "Continue" });
    await expect(title.or(end)).toBeVisible();
    if (await end.isVisible()) return undefined;
    const marked = await page.locator(".side-by-side-row > :last-child code").allTextContents();
    const plain = await page.locator(".plain-files > :last-child code").allTextContents();
    return {
      position: Number((await title.innerText()).replace(/\D/g, "")),
      file: (await page.locator(".labelling-file code").innerText()).replace(/:\d+$/, ""),
      condition: marked.length ? "side_by_side" : "plain",
      mutated: [...marked, ...plain].join("\n"),
    };
  }

  async answer(call: EquivalenceVote, difficulty: number, reason?: string) {
    await this.press(CALLS[call], KEYS[call]);
    await this.press(`Difficulty ${difficulty}`, String(difficulty));
    if (reason && this.way === "keyboard") {
      await this.page.keyboard.press("r");
      await this.page.keyboard.type(reason);
    } else if (reason) await this.type("Reason (optional)", reason);
    await this.press(/^Save /, "Enter");
  }

  private async reach(control: Locator) {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((it) => it === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab does not reach ${control}.`);
  }
}
