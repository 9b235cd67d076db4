// The mutants to deal with, each as the line that it changes.

import { useMemo } from "preact/hooks";
import { CodeLineText } from "../../editor/Code";
import { highlightLines } from "../../editor/highlight";
import { useLanguage } from "../../editor/languages";
import { diffTokens } from "../../editor/tokenDiff";
import { t } from "../../i18n";
import type { PuzzleMutantState, PuzzleMutantView } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { MutantIcon, type MutantIconState } from "../../ui/MutantIcon";
import { Chip } from "../../ui/Notice";
import type { PuzzleWorkbench } from "./PuzzleWorkbench";
import "./puzzle-mutants.css";

export const ICON_STATES: Record<PuzzleMutantState, MutantIconState> = {
  live: "live",
  killable: "live",
  killed: "dead",
  equivalent: "equivalent",
};

const TONES = { killable: "attack", killed: "defend", equivalent: "referee" } as const;

export function PuzzleMutantList({ workbench }: { workbench: PuzzleWorkbench }) {
  const { kind, mutants } = workbench.view.value;
  if (workbench.tab.value === "mutant") return null;
  const live = mutants.filter(({ state }) => ICON_STATES[state] === "live").length;
  return (
    <section class="panel puzzle-mutants">
      <div class="inline panel-head">
        <h2>{t(kind === "attack" ? "workbench.mutant.editor" : "mutants.title")}</h2>
        <Chip tone={live ? "attack" : "defend"}>{t("puzzles.mutant.live", { count: live })}</Chip>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too. */}
      <ol tabIndex={0}>
        {mutants.map((mutant) => (
          <MutantRow key={mutant.id} workbench={workbench} mutant={mutant} />
        ))}
      </ol>
    </section>
  );
}

function MutantRow({
  workbench,
  mutant,
}: {
  workbench: PuzzleWorkbench;
  mutant: PuzzleMutantView;
}) {
  const { kind, subject } = workbench.view.value;
  const { id, line, state, source } = mutant;
  const point = (line?: number) => () => {
    workbench.hoveredLine.value = line;
  };
  return (
    <li class="inline" data-state={state} onPointerEnter={point(line)} onPointerLeave={point()}>
      <MutantIcon key={state} state={ICON_STATES[state]} size={22} />
      <span class="mutant-name">
        <b>{id}</b> {t("code.line", { line })}
      </span>
      <div>
        {source === null ? (
          <i class="muted">{t("puzzles.mutant.hidden")}</i>
        ) : (
          <ChangedLines subject={subject} mutant={source} />
        )}
      </div>
      {state !== "live" && <Chip tone={TONES[state]}>{t(`puzzles.mutant.state.${state}`)}</Chip>}
      {kind === "decide" && state === "live" && (
        <Button icon="equal" onClick={() => workbench.move({ kind: "claim", mutant: id })}>
          {t("workbench.claim")}
          <span class="visually-hidden">: {t("game.mutant.numbered", { id, line })}</span>
        </Button>
      )}
    </li>
  );
}

/** The mutant's changed lines or, where it only takes something away, the subject's. */
function ChangedLines({ subject, mutant }: { subject: string; mutant: string }) {
  const language = useLanguage();
  return useMemo(() => {
    const [before, after] = diffTokens(language, subject, mutant) ?? [];
    const adds = !!after?.changed.length;
    const side = adds ? after : before;
    const all = side ? highlightLines(language, adds ? mutant : subject, side.changed) : [];
    return all
      .slice((side?.firstLine ?? 1) - 1, side?.lastLine)
      .map((line, at) => <CodeLineText key={at} line={line} mark={adds ? "ins" : "del"} />);
  }, [subject, mutant]);
}
