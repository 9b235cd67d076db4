// What a person has entered and not yet sent, and their time so far. Both outlive a reload.

import type { Signal } from "@preact/signals";
import type { Call, ItemView } from "../../../net/protocol";
import { stored } from "../../../ui/stored";

export type Draft = {
  call?: Call;
  difficulty?: number;
  reason: string;
  test?: string;
  active_ms: number;
};

export class Drafts {
  private readonly all: Signal<Record<number, Partial<Draft> | undefined>>;

  constructor(private readonly key: string) {
    this.all = stored(key, {});
  }

  keyOf({ number }: ItemView): string {
    return `${this.key}.${number}`;
  }

  /** Starts from the last answer. */
  of(item: ItemView): Draft {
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

  edit({ number }: ItemView, change: Partial<Draft>) {
    const all = this.all.peek();
    this.all.value = { ...all, [number]: { ...all[number], ...change } };
  }

  /** The server has the answer now. A test that was never run stays. */
  sent({ number }: ItemView) {
    const all = this.all.peek();
    const { test, active_ms } = all[number] ?? {};
    this.all.value = { ...all, [number]: { active_ms, ...(test && { test }) } };
  }

  /** Whether saving would say anything new. */
  differs(item: ItemView): boolean {
    const [{ call, difficulty, reason }, last] = [this.of(item), item.history.at(-1)];
    return (
      call !== last?.call ||
      difficulty !== (last?.difficulty ?? undefined) ||
      reason.trim() !== (last?.reason ?? "")
    );
  }
}
