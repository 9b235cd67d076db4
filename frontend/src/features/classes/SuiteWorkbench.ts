// A student's side of a solo suite: their draft, what they send, and what came of it.

import { computed, signal } from "@preact/signals";
import type { EditorLanguage } from "../../editor/languages";
import { get, type RequestFailure, send } from "../../net/http";
import { MoveOutbox } from "../../net/MoveOutbox";
import type { NewSuiteTest, SoloSuiteView } from "../../net/protocol";
import { stored } from "../../ui/browserStorage";
import { setter } from "../../ui/fields";
import { CodeDraft, type DraftKind, Workbench } from "../../workbench/drafts";
import { type TestTemplateInput, testTemplate } from "../../workbench/TestEditor";

/** What came of the last test that was sent. Without `trouble`, it has joined the suite. */
type SentSuiteTestResult = { source: string; trouble?: RequestFailure };

/** The workbench of a solo suite, which has only a test to write. */
export class SuiteWorkbench extends Workbench {
  readonly view;
  readonly verdict;
  readonly outbox;
  /** Whether a test is being taken out of the suite. */
  readonly isRemoving = signal(false);
  readonly busy = computed(() => this.isRemoving.value || this.outbox.waiting.value.length > 0);
  private readonly test;

  constructor(
    private readonly path: string,
    view: SoloSuiteView,
    language: EditorLanguage,
  ) {
    super();
    this.view = signal(view);
    this.verdict = stored<SentSuiteTestResult | null>(`suite.${path}.verdict`, null);
    this.outbox = new MoveOutbox<NewSuiteTest, SoloSuiteView>(path);
    this.test = new CodeDraft(`suite.${path}`, () => testTemplate(language, this.testStart));
  }

  get testStart(): TestTemplateInput {
    const { api, tests } = this.view.value;
    return { api, line: undefined, number: tests.length + 1 };
  }

  /** Takes answers, until the function that it returns is called. */
  follow(): () => void {
    let isOpen = false;
    const stop = this.outbox.onAnswer(({ source }, answer) => {
      this.verdict.value = { source, ...("trouble" in answer && answer) };
      if ("trouble" in answer) return;
      this.test.forgetPlayed(source);
      // An answer that came while the page was closed may be days old.
      if (isOpen) this.view.value = answer.result;
      else get<SoloSuiteView>(this.path).then(setter(this.view), console.warn);
    });
    isOpen = true;
    return stop;
  }

  draft(): CodeDraft {
    return this.test;
  }

  override edit(kind: DraftKind, text: string | null) {
    super.edit(kind, text);
    // An error stays in view while the player fixes it. A success was about the old text.
    if (!this.lastRefusal()) this.verdict.value = null;
  }

  submit() {
    if (this.busy.peek()) return;
    this.verdict.value = null;
    this.outbox.send({ source: this.test.text });
  }

  async remove(fingerprint: string) {
    this.isRemoving.value = true;
    try {
      this.view.value = await send("DELETE", `${this.path}/${fingerprint}`);
      this.verdict.value = null;
    } finally {
      this.isRemoving.value = false;
    }
  }

  lastRefusal() {
    const { source = "", trouble } = this.verdict.value ?? {};
    return trouble && { source, trouble };
  }
}
