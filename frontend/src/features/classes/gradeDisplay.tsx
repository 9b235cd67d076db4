// What the pages about grades share.

import { t } from "../../i18n";
import { decimal } from "../../i18n/format";
import type { Gradebook, GradingProgress } from "../../net/protocol";
import { Notice, ProgressBar } from "../../ui/Notice";

export const GRADE_PARTS = ["suite", "puzzles", "labels", "participation"] as const;

/** Out of 100. */
export function gradeText(share: number | null): string {
  return decimal(share && 100 * share, 1);
}

export function gradingPollPeriod({ grading }: Pick<Gradebook, "grading">): number | undefined {
  return grading ? 1500 : undefined;
}

export function GradingNotice({ progress }: { progress: GradingProgress | null }) {
  if (!progress) return null;
  const stage = progress.failed ? "failed" : progress.total ? "running" : "pool";
  const text = t(`grades.${stage}`, progress);
  return (
    <Notice tone={progress.failed ? "attack" : "referee"} icon="clock">
      <p role="status">{text}</p>
      <ProgressBar label={text} done={progress.done} total={progress.total} />
    </Notice>
  );
}
