// How a project's lists show a mutant and a score.

import { t } from "../../i18n";
import { percent } from "../../i18n/format";
import type { ProjectMutant, ProjectMutantStatus } from "../../net/protocol";
import { Chip, type ColourTone } from "../../ui/Notice";

export const STATUS_TONES: Record<ProjectMutantStatus, ColourTone> = {
  killed: "defend",
  timeout: "defend",
  survived: "attack",
  not_reached: "attack",
  equivalent: "referee",
  invalid: "neutral",
  inactive: "neutral",
  skipped: "neutral",
};

export const STATUSES = Object.keys(STATUS_TONES) as ProjectMutantStatus[];

export function isAlive({ status }: ProjectMutant): boolean {
  return STATUS_TONES[status] === "attack";
}

export function ScoreBar({ share }: { share: number | null }) {
  return (
    <span class="project-score">
      {share !== null && <i style={{ "--share": `${share * 100}%` }} />}
      {percent(share)}
    </span>
  );
}

type Props = { mutant: ProjectMutant };

export function MutantChange({ mutant: { original, replacement, operator } }: Props) {
  return (
    <>
      <code class="project-change">
        <span class="truncated">{original}</span> →{" "}
        <b class="truncated">{replacement || t("subjects.deleted")}</b>
      </code>
      <span class="muted tiny">{operator}</span>
    </>
  );
}

/** For a survivor its impact, and for any other mutant its status. */
export function ImpactChip({ mutant: { status, impact } }: { mutant: ProjectMutant }) {
  const ranked = status === "survived" && impact !== null;
  return (
    <Chip tone={status === "not_reached" ? "neutral" : STATUS_TONES[status]}>
      {ranked ? t("projects.impact", { impact }) : t(`projects.status.${status}`)}
    </Chip>
  );
}
