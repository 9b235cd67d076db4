// A game's board: which coverage and which mutants it shows.

import { useMemo } from "preact/hooks";
import type { CodeAnnotations } from "../../../editor/annotations";
import { locale, t } from "../../../i18n";
import { get } from "../../../net/http";
import type { GameView, MutantView, SuggestedEdit } from "../../../net/protocol";
import { subjectTitle } from "../../../net/shippedSubjects";
import { useLoaded } from "../../../ui/requests";
import { CodeBoard } from "../../../workbench/CodeBoard";
import { iconStateOf, isInPlay, isPlaying, mutantTitle, statusOf } from "../gameView";
import type { GameWorkbench } from "./GameWorkbench";

/** The lines that the board tints, and the words that say whose tests ran them. */
export type ShownCoverage = { covered: number[]; legend: string };

type Props = {
  view: GameView;
  coverage: ShownCoverage;
  /** The mutant that is being looked at. */
  focus: MutantView | undefined;
  /** Called for a click on a marker. Clicks on one line go through its mutants in turn. */
  onPick?: (mutant: number) => void;
  /** A replay has none. */
  workbench?: GameWorkbench;
};

export function GameBoard({ view, coverage, focus, onPick, workbench }: Props) {
  const { source, code_lines } = view.subject;
  const drafting = workbench && isPlaying(view) && workbench.tab.value === "mutant";
  const { value: legal } = useLoaded(
    async () => (drafting ? get<SuggestedEdit[]>(`/games/${view.id}/replacements`) : undefined),
    [drafting],
  );
  const report = workbench?.tab.value === "test" ? workbench.reports.test.value : undefined;
  const { covered, legend } =
    report?.kind === "tried"
      ? { covered: report.lines, legend: t("game.coverage.draft") }
      : coverage;
  const marked = markedMutants(view);
  const active = focus && isInPlay(focus) ? focus.line : undefined;
  // With hundreds of mutants, the markers are worth making only when one of them has changed.
  const states = marked
    .map((mutant) => `${mutant.id}${mutant.status}${iconStateOf(mutant)}`)
    .join();
  const markers = useMemo(
    () =>
      marked.map((mutant) => ({
        line: mutant.line,
        state: iconStateOf(mutant),
        label: `${mutantTitle(mutant)}: ${t(`game.status.${statusOf(mutant)}`)}`,
      })),
    [states, locale.value],
  );
  const annotations = useMemo<CodeAnnotations>(
    () => ({
      subject: source,
      covered,
      codeLines: code_lines,
      markers: markers.map((marker) => ({ ...marker, active: marker.line === active })),
    }),
    [covered.join(), markers, active],
  );
  const pick = (line: number) => {
    const lineMarkers = marked.filter((mutant) => mutant.line === line);
    const next =
      lineMarkers[(lineMarkers.findIndex(({ id }) => id === focus?.id) + 1) % lineMarkers.length];
    if (next) onPick?.(next.id);
  };
  return (
    <CodeBoard
      look="game-board"
      label={t("game.board")}
      title={subjectTitle(view.subject.id, view.subject.title)}
      legend={(share) => (
        <>
          <b>{share}</b> · {legend}
        </>
      )}
      drafting={drafting && workbench}
      annotations={annotations}
      helpers={view.subject.helpers}
      legalSwaps={legal}
      // Before any mutant, the first lines that run are what a player needs to see.
      revealLine={focus?.line ?? code_lines[0]}
      onMarker={onPick && pick}
    />
  );
}

/** Where a line has mutants in play, those that are gone would only swell its count. */
function markedMutants({ mutants }: GameView): MutantView[] {
  const busy = new Set(mutants.filter(isInPlay).map(({ line }) => line));
  return mutants.filter((mutant) => isInPlay(mutant) || !busy.has(mutant.line));
}
