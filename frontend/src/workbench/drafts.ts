// The tests and mutants that a player is writing, in a game, a puzzle or a solo suite.

import { computed } from "@preact/signals";
import { diagnosticsIn, type RefusedCode } from "../editor/errorPositions";
import { hasInvalidValue } from "../editor/form/valueInputs";
import { t } from "../i18n";
import { stored } from "../ui/browserStorage";
import type { TestTemplateInput } from "./TestEditor";

/** What a player can write. */
export type DraftKind = "test" | "mutant";

/** The text of one editor. It outlasts a reload. */
export class CodeDraft {
  /** Null until the player has typed. */
  readonly typed;
  private readonly startingText;

  constructor(
    readonly storageKey: string,
    startingText: () => string,
  ) {
    this.typed = stored<string | null>(storageKey, null);
    this.startingText = computed(startingText);
  }

  get text(): string {
    return this.typed.value ?? this.startingText.value;
  }

  /** Forgets a text that has been played, unless the player has changed it since. */
  forgetPlayed(source: string | undefined) {
    if (this.typed.peek() === source) this.typed.value = null;
  }
}

/** A player's drafts and the ways to send them. The board and the draft panel draw any of these. */
export abstract class Workbench {
  abstract readonly testStart: TestTemplateInput;
  abstract draft(kind: DraftKind): CodeDraft;
  abstract submit(kind: DraftKind): void;
  protected abstract lastRefusal(kind: DraftKind): RefusedCode | undefined;

  edit(kind: DraftKind, text: string | null) {
    this.draft(kind).typed.value = text;
  }

  /** Where a miss costs nothing, trying a test is submitting it. */
  attempt(kind: DraftKind) {
    if (kind === "test") this.submit(kind);
  }

  /** Why the test cannot be sent as it stands, if there is a reason. */
  get invalidTestReason(): string | false {
    return hasInvalidValue(this.draft("test").text) && t("form.invalid");
  }

  /** Ties an editor to a draft. */
  editorProps(kind: DraftKind) {
    const { text } = this.draft(kind);
    return {
      api: this.testStart.api,
      value: text,
      problems: diagnosticsIn(text, this.lastRefusal(kind)),
      onChange: (text: string) => this.edit(kind, text),
      onSubmit: () => this.submit(kind),
      onTry: () => this.attempt(kind),
    };
  }
}
