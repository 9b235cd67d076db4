// What a player has typed in one game. All of it outlasts a reload.

import { filledForm } from "../../../editor/form/filled";
import { stored } from "../../../ui/stored";

export class Drafts {
  /** Each is null until the player has typed. */
  readonly texts;
  /**
   * In a battle or melee, the mutant whose claim the player has chosen to refute. The test editor
   * then holds the refutation, and their own test waits.
   */
  readonly refuted;

  constructor(private readonly game: string) {
    const text = (name: string) => stored<string | null>(`${game}.${name}`, null);
    this.texts = { test: text("test"), refutation: text("refutation"), mutant: text("mutant") };
    this.refuted = stored<number | null>(`${game}.refuted`, null);
  }

  /** Which text the test editor holds. */
  get testName(): "test" | "refutation" {
    return this.refuted.value === null ? "test" : "refutation";
  }

  get testKey(): string {
    return `${this.game}.${this.testName}`;
  }

  /** A new refutation starts as a copy of the test, which may have been written for it. */
  startRefuting(mutant: number) {
    if (this.texts.refutation.peek() === null) {
      this.texts.refutation.value = this.texts.test.peek();
      filledForm(`${this.game}.refutation`).value = filledForm(`${this.game}.test`).peek();
    }
    this.refuted.value = mutant;
  }

  /** Forgets a text that has been played, unless the player has changed it since. */
  forgetPlayed(source: string | undefined) {
    for (const text of Object.values(this.texts)) {
      if (text.peek() === source) text.value = null;
    }
  }
}
