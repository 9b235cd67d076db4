// Generated mutants by line, to be narrowed by operator.

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Operator } from "../../net/protocol";
import { Creature } from "../../ui/Creature";
import { withQuery } from "../../ui/router";
import { type Entry, STATES } from "./entries";

type Props = {
  all: Entry[];
  shown: Entry[];
  operator: Operator | undefined;
  picked: Entry | undefined;
  onFilter: (operator: Operator | undefined) => void;
};

export function MutantList({ all, shown, operator, picked, onFilter }: Props) {
  const operators = Map.groupBy(all, (entry) => entry.operator);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => (list.current ? scrollToPicked(list.current) : undefined), [picked?.id]);
  return (
    <>
      <h2>{t("subjects.mutants", { count: all.length })}</h2>
      <fieldset class="operators" aria-label={t("subjects.operator")}>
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
            <h3 class="eyebrow">{t("code.line", { line })}</h3>
            {entries.map((entry) => (
              <Row key={entry.id} entry={entry} isPicked={entry === picked} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

function Row({ entry, isPicked }: { entry: Entry; isPicked: boolean }) {
  const { id, state, original, replacement, kills, toughness, operator, column } = entry;
  return (
    <a href={withQuery({ mutant: isPicked ? undefined : id })} aria-current={isPicked}>
      <Creature state={state} size={16} />
      <code>
        {original} → <b>{replacement || t("subjects.deleted")}</b>
      </code>
      {kills !== undefined && (
        <span class="unseen">{t("subjects.killed_by", { count: kills })}</span>
      )}
      {toughness && toughness !== "easy" && (
        <span class="chip" data-tone={TONES[toughness]}>
          {t(`subjects.toughness.${toughness}`)}
        </span>
      )}
      <span class="muted">
        {operator} · {t("subjects.column", { column })}
      </span>
    </a>
  );
}

const TONES = { hard: "attack", equivalent: "referee", unknown: "neutral" };

/** Scrolls only the list, since the mutant may have been picked far down the page. */
function scrollToPicked(list: HTMLElement) {
  const row = list.querySelector<HTMLElement>("[aria-current=true]");
  if (!row) return;
  const offset = row.offsetTop - list.scrollTop;
  if (offset < 0 || offset + row.offsetHeight > list.clientHeight) {
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }
}

export function Legend() {
  return (
    <ul class="row small muted subject-legend">
      {STATES.map((state) => (
        <li key={state}>
          <Creature state={state} size={16} /> {t(`subjects.states.${state}`)}
        </li>
      ))}
    </ul>
  );
}
