// Measures `active_ms`: the time for which a task has been in view.

import type { Signal } from "@preact/signals";

/** A task is known by when it opened. */
export type TimeSpentOnTurn = { task: number | null; milliseconds: number };

export const NO_TASK_TIME: TimeSpentOnTurn = { task: null, milliseconds: 0 };

/** Counts the time for which one task at a time is in view. */
export class TimeOnTaskTimer {
  /** Since when the page has been in view, while it is. */
  private since: number | undefined;

  /** The time so far is stored by the caller, so that it outlives a reload. */
  constructor(private readonly storedTime: Signal<TimeSpentOnTurn>) {}

  /** Counts for `task` from now on, and gives its time so far. */
  update(task: number | null, visible: boolean, now: number): number {
    const last = this.storedTime.peek();
    const elapsed = now - (this.since ?? now);
    const milliseconds = task === last.task ? Math.round(last.milliseconds + elapsed) : 0;
    this.storedTime.value = { task, milliseconds };
    this.since = visible ? now : undefined;
    return milliseconds;
  }
}
