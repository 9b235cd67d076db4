// What a person has entered and not yet sent, and their time so far. Both outlive a reload.

import type { Signal } from "@preact/signals";
import type { EquivalenceVote, LabellingItemView } from "../../../net/protocol";
import { stored } from "../../../ui/browserStorage";

/** An answer about one mutant, as far as it has been entered. */
export type AnswerDraft = {
  call?: EquivalenceVote;
  difficulty?: number;
  reason: string;
  test?: string;
  active_ms: number;
};

/** A person's unsent answers in one campaign, by mutant. */
export class AnswerDrafts {
  private readonly all: Signal<Record<number, Partial<AnswerDraft> | undefined>>;

  constructor(private readonly key: string) {
    this.all = stored(key, {});
  }

  keyOf({ number }: LabellingItemView): string {
    return `${this.key}.${number}`;
  }

  /** Starts from the last answer. */
  answerTo(item: LabellingItemView): AnswerDraft {
    const last = item.history.at(-1);
    const own = this.all.value[item.number];
    return {
      call: last?.call,
      difficulty: last?.difficulty ?? undefined,
      reason: last?.reason ?? "",
      test: item.test?.source,
      ...own,
      active_ms: Math.max(item.active_ms, own?.active_ms ?? 0),
    };
  }

  edit({ number }: LabellingItemView, change: Partial<AnswerDraft>) {
    const all = this.all.peek();
    this.all.value = { ...all, [number]: { ...all[number], ...change } };
  }

  /** The server has the answer now. A test that was never run stays. */
  markSent({ number }: LabellingItemView) {
    const all = this.all.peek();
    const { test, active_ms } = all[number] ?? {};
    this.all.value = { ...all, [number]: { active_ms, ...(test && { test }) } };
  }

  /** Whether saving would say anything new. */
  hasChanged(item: LabellingItemView): boolean {
    const [{ call, difficulty, reason }, last] = [this.answerTo(item), item.history.at(-1)];
    return (
      call !== last?.call ||
      difficulty !== (last?.difficulty ?? undefined) ||
      reason.trim() !== (last?.reason ?? "")
    );
  }
}
