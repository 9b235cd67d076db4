// A mutant in one line: where it is, how many tests kill it, and what it changes.

import { t } from "../../i18n";
import type { ReductionMutant } from "../../net/protocol";

export function mutantPosition({ file, line, column }: ReductionMutant): string {
  const position = column === null ? line : `${line}:${column}`;
  return file === null ? t("code.line", { line: position }) : `${file}:${position}`;
}

export function mutantChange({ original, replacement }: ReductionMutant): string {
  return `${original} → ${replacement || t("subjects.deleted")}`;
}

export function MutantSummary({ mutant }: { mutant: ReductionMutant }) {
  return (
    <>
      <b>{mutantPosition(mutant)}</b> · {t("subjects.killed_by", { count: mutant.kills })} ·{" "}
      {mutant.author !== null && `${t("reduction.planted", { name: mutant.author })} · `}
      <code>{mutantChange(mutant)}</code>
    </>
  );
}
