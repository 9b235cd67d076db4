// The board: the subject, with coverage and mutants. While a mutant is drafted, it is the editor.

import { useMemo } from "preact/hooks";
import type { Annotations } from "../../../editor/annotations";
import { Editor } from "../../../editor/Editor";
import { language, t } from "../../../i18n";
import { percent } from "../../../i18n/format";
import { get } from "../../../net/http";
import { useLoaded } from "../../../net/loading";
import type { GameView, MutantView, Replacement } from "../../../net/protocol";
import { subjectTitle } from "../../../net/subjects";
import { creatureOf, isInPlay, isPlaying, mutantTitle, statusOf } from "../reading";
import type { Desk } from "./desk";
import { problemsIn } from "./Reported";

export type Coverage = { covered: number[]; legend: string };

type Props = {
  view: GameView;
  coverage: Coverage;
  /** The mutant that is being looked at. */
  focus: MutantView | undefined;
  /** Called for a click on a marker. Clicks on one line go through its mutants in turn. */
  onPick?: (mutant: number) => void;
  /** A replay has none. */
  desk?: Desk;
};

export function Board({ view, coverage, focus, onPick, desk }: Props) {
  const { source, code_lines } = view.subject;
  const drafting = desk && isPlaying(view) && desk.tab.value === "mutant";
  const { value: legal } = useLoaded(
    async () => (drafting ? get<Replacement[]>(`/games/${view.id}/replacements`) : undefined),
    [drafting],
  );
  const report = desk?.tab.value === "test" ? desk.reports.test.value : undefined;
  const { covered, legend } =
    report?.kind === "tried"
      ? { covered: report.lines, legend: t("game.coverage.draft") }
      : coverage;
  const marked = markedIn(view);
  const active = focus && isInPlay(focus) ? focus.line : undefined;
  // With hundreds of mutants, the markers are worth making only when one of them has changed.
  const states = marked.map((mutant) => `${mutant.id}${mutant.status}${creatureOf(mutant)}`).join();
  const markers = useMemo(
    () =>
      marked.map((mutant) => ({
        line: mutant.line,
        state: creatureOf(mutant),
        label: `${mutantTitle(mutant)}: ${t(`game.status.${statusOf(mutant)}`)}`,
      })),
    [states, language.value],
  );
  const annotations = useMemo<Annotations>(
    () => ({
      subject: source,
      covered,
      codeLines: code_lines,
      markers: markers.map((marker) => ({ ...marker, active: marker.line === active })),
    }),
    [covered.join(), markers, active],
  );
  const pick = (line: number) => {
    const nest = marked.filter((mutant) => mutant.line === line);
    const next = nest[(nest.findIndex(({ id }) => id === focus?.id) + 1) % nest.length];
    if (next) onPick?.(next.id);
  };
  const share =
    code_lines.filter((line) => covered.includes(line)).length / (code_lines.length || 1);
  // Before any mutant, the first lines that run are what a player needs to see.
  const shared = { annotations, reveal: focus?.line ?? code_lines[0], onMarker: onPick && pick };
  return (
    <section class={drafting ? "panel board drafting" : "panel board"} aria-label={t("game.board")}>
      <div class="panel-head">
        <h2 class="clipped">{subjectTitle(view.subject.id, view.subject.title)}</h2>
        {drafting && (
          <span class="chip" data-tone="attack">
            {t("game.editing")}
          </span>
        )}
        <p class="legend clipped">
          <b>{percent(share)}</b> · {legend}
        </p>
      </div>
      {drafting ? (
        <Editor
          key="mutant"
          label={t("bench.mutant.editor")}
          value={desk.mutant.value}
          onChange={(text) => desk.edit("mutant", text)}
          onSubmit={() => desk.submit("mutant")}
          onTry={() => desk.attempt("mutant")}
          problems={problemsIn(desk, "mutant")}
          completions={desk.completions.value}
          swaps
          legal={legal}
          {...shared}
        />
      ) : (
        <Editor key="subject" label={t("code.subject")} value={source} {...shared} />
      )}
    </section>
  );
}

/** Where a line has mutants in play, those that are gone would only swell its count. */
function markedIn({ mutants }: GameView): MutantView[] {
  const busy = new Set(mutants.filter(isInPlay).map(({ line }) => line));
  return mutants.filter((mutant) => isInPlay(mutant) || !busy.has(mutant.line));
}
