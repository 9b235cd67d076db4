// Generated mutants by line, to be narrowed by operator.

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Operator } from "../../net/protocol";
import { MutantIcon } from "../../ui/MutantIcon";
import { Chip } from "../../ui/Notice";
import { withQuery } from "../../ui/router";
import { scrollListTo } from "../../ui/scrolling";
import { MUTANT_STATES, type MutantWithDifficulty } from "./ratedMutants";

type Props = {
  all: MutantWithDifficulty[];
  shown: MutantWithDifficulty[];
  operator: Operator | undefined;
  picked: MutantWithDifficulty | undefined;
  onFilter: (operator: Operator | undefined) => void;
};

export function GeneratedMutantList({ all, shown, operator, picked, onFilter }: Props) {
  const operators = Map.groupBy(all, (entry) => entry.operator);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => scrollListTo(list.current, "[aria-current=true]"), [picked?.id]);
  return (
    <>
      <h2>{t("subjects.mutants", { count: all.length })}</h2>
      <fieldset class="row operators" aria-label={t("subjects.operator")}>
        {[[undefined, all] as const, ...operators].map(([name, { length }]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === operator}
            onClick={() => onFilter(name)}
          >
            {name ?? t("subjects.all")} <b>{length}</b>
          </button>
        ))}
      </fieldset>
      <p class="muted small">{operator ? t(`operators.${operator}`) : t("subjects.pick")}</p>
      <div ref={list} class="mutant-lines">
        {[...Map.groupBy(shown, ({ line }) => line)].map(([line, entries]) => (
          <div key={line}>
            <h3 class="small-caps">{t("code.line", { line })}</h3>
            {entries.map((entry) => (
              <MutantRow key={entry.id} entry={entry} isPicked={entry === picked} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

function MutantRow({ entry, isPicked }: { entry: MutantWithDifficulty; isPicked: boolean }) {
  const { id, state, original, replacement, kills, toughness, operator, column } = entry;
  return (
    <a
      class="pickable"
      href={withQuery({ mutant: isPicked ? undefined : id })}
      aria-current={isPicked}
    >
      <MutantIcon state={state} size={16} />
      <code>
        {shortened(original)} → <b>{replacement || t("subjects.deleted")}</b>
      </code>
      {kills !== undefined && (
        <span class="visually-hidden">{t("subjects.killed_by", { count: kills })}</span>
      )}
      {toughness && toughness !== "easy" && (
        <Chip tone={TONES[toughness]}>{t(`subjects.toughness.${toughness}`)}</Chip>
      )}
      <span class="muted tiny">
        {operator} · {t("subjects.column", { column })}
      </span>
    </a>
  );
}

const TONES = { hard: "attack", equivalent: "referee", unknown: "neutral" } as const;

export function MutantLegend() {
  return (
    <ul class="row small muted subject-legend">
      {MUTANT_STATES.map((state) => (
        <li key={state} class="inline">
          <MutantIcon state={state} size={16} /> {t(`subjects.states.${state}`)}
        </li>
      ))}
    </ul>
  );
}

/** An edit may replace a whole body, which the code beside the list shows. */
function shortened(code: string): string {
  const letters = [...code.replace(/\s+/g, " ")];
  return letters.length > 60 ? `${letters.slice(0, 40).join("")}…` : code;
}
