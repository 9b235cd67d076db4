// A puzzle's board: which coverage and which mutants it shows.

import { useMemo } from "preact/hooks";
import type { CodeAnnotations } from "../../editor/annotations";
import { t } from "../../i18n";
import { CodeBoard } from "../../workbench/CodeBoard";
import { ICON_STATES } from "./PuzzleMutantList";
import type { PuzzleWorkbench } from "./PuzzleWorkbench";

export function PuzzleCodeBoard({ workbench }: { workbench: PuzzleWorkbench }) {
  const { subject, helpers, code_lines, covered, mutants, limits } = workbench.view.value;
  const drafting = workbench.tab.value === "mutant";
  // Of several mutants on a line, the last is drawn, and a live one matters most.
  const markers = (drafting ? [] : mutants)
    .map(({ id, line, state }) => ({
      line,
      state: ICON_STATES[state],
      label: `${t("game.mutant.numbered", { id, line })}: ${t(`puzzles.mutant.state.${state}`)}`,
      active: line === workbench.hoveredLine.value,
    }))
    .sort((a, b) => Number(a.state === "live") - Number(b.state === "live"));
  const annotations = useMemo<CodeAnnotations>(
    () => ({
      subject: drafting ? subject : subject.trimEnd(),
      covered,
      codeLines: code_lines,
      markers,
    }),
    [JSON.stringify([drafting, covered, markers])],
  );
  return (
    <CodeBoard
      look="puzzle-board"
      title={t("code.subject")}
      legend={(share) => (
        <>
          {t("puzzles.covered")} · <b>{share}</b>
        </>
      )}
      drafting={drafting && workbench}
      annotations={annotations}
      helpers={helpers}
      editableLines={drafting ? limits.editable_lines : undefined}
      revealLine={drafting ? undefined : workbench.hoveredLine.value}
    />
  );
}
