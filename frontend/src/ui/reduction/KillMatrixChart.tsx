// The kill matrix as a picture: a row per test, a column per mutant.

import { useMemo, useState } from "preact/hooks";
import { Code } from "../../editor/Code";
import { useLanguage } from "../../editor/languages";
import { t } from "../../i18n";
import type { ReductionMutant, ReductionPage, ReductionTestRow } from "../../net/protocol";
import { Icon } from "../Icon";
import { MutantSummary } from "./MutantSummary";

type Props = {
  page: ReductionPage;
  /** Those of the page's that are drawn. */
  mutants: ReductionMutant[];
  equivalent: string[];
  picked: string | undefined;
  onPick: (mutant: ReductionMutant) => void;
};

/** Each state has a shape of its own within its cell: full, a dash, or nothing. */
const SHAPES = { K: [0.1, 0.8], s: [0.42, 0.16] } as const;
const ROLES = { essential: "flag", kept: "check", redundant: "minus" } as const;
/** With more columns than this, a gap between cells would be thinner than a pixel. */
const MOST_WITH_GAPS = 200;

export function KillMatrixChart({ page, mutants, equivalent, picked, onPick }: Props) {
  const { tests, kept } = page;
  const [pointed, point] = useState<ReductionMutant>();
  const [opened, open] = useState<ReductionTestRow>();
  const paths = useMemo(
    () => ({ killed: cells(mutants, "K"), survived: cells(mutants, "s") }),
    [mutants],
  );
  const under = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return mutants[Math.floor(((clientX - left) / width) * mutants.length)];
  };
  const focus = pointed ?? page.mutants.find(({ id }) => id === picked);
  const column = focus ? mutants.indexOf(focus) : -1;
  const killed = mutants.filter(({ kills }) => kills).length;
  const summary = t("reduction.matrix.summary", {
    count: page.all_tests,
    killed,
    mutants: mutants.length,
  });
  const proposed = tests.filter(({ proposed }) => proposed).length;
  const isCut = tests.length < page.all_tests || page.mutants.length < page.all_mutants;
  // The first row marks the dominators.
  const rows = tests.length + 1;
  return (
    <>
      <p class="small">
        {summary}{" "}
        {isCut &&
          t("reduction.matrix.cut", {
            tests: tests.length,
            mutants: page.mutants.length,
            all: page.all_mutants,
          })}
      </p>
      <Legend page={page} hasEquivalent={equivalent.length > 0} />
      <div class="matrix" style={{ "--rows": rows, "--columns": mutants.length }}>
        <ol aria-label={t("reduction.matrix.tests")}>
          {tests.map((test, at) => (
            <li key={at} class={test.role}>
              <button
                type="button"
                class="pickable"
                aria-pressed={test === opened}
                title={test.name}
                onClick={() => open(test === opened ? undefined : test)}
              >
                <Icon name={ROLES[test.role]} size={14} />
                <RowName test={test} all={tests} />
                <span class="visually-hidden">{t(`reduction.roles.${test.role}.name`)}</span>
                {test.proposed && <Icon name="referee" size={14} />}
                <b>{mutants.filter(({ row }) => row[at] === "K").length}</b>
              </button>
            </li>
          ))}
        </ol>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the graph below picks a mutant by keyboard. */}
        <svg
          viewBox={`0 -1 ${mutants.length} ${rows}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={summary}
          onPointerMove={(event) => point(under(event))}
          onPointerLeave={() => point(undefined)}
          onClick={(event) => {
            const mutant = under(event);
            if (mutant) onPick(mutant);
          }}
        >
          <rect class="suite" width={mutants.length} height={Math.min(kept, tests.length)} />
          {column >= 0 && <rect class="focus" x={column} y="-1" width="1" height={rows} />}
          <path
            class="dominator"
            d={mutants.map(({ dominator }, x) => (dominator ? `M${x} -.7h1l-.5 .6z` : "")).join("")}
          />
          <path class="killed" d={paths.killed} />
          <path class="survived" d={paths.survived} />
          {/* These hide the cells, which would say that the mutant is alive. */}
          {mutants.map(
            ({ id }, x) =>
              equivalent.includes(id) && (
                <rect key={id} class="equivalent" x={x} y="-1" width="1" height={rows} />
              ),
          )}
          {kept < tests.length && (
            <rect class="dimmed" y={kept} width={mutants.length} height={tests.length - kept} />
          )}
        </svg>
      </div>
      <p class="small truncated">
        {focus ? (
          <>
            {equivalent.includes(focus.id) && `${t("reduction.matrix.equivalent")} · `}
            <MutantSummary mutant={focus} />
          </>
        ) : (
          <span class="muted">{t("reduction.matrix.point")}</span>
        )}
      </p>
      {proposed > 0 && (
        <p class="row small muted">
          <Icon name="referee" size={14} />
          {t("reduction.matrix.proposed", { count: proposed })}
        </p>
      )}
      {opened && <TestDetails test={opened} />}
    </>
  );
}

/** Tests often share a name, so those are numbered, and show what they assert first. */
function RowName({ test, all }: { test: ReductionTestRow; all: ReductionTestRow[] }) {
  const { firstAssertion } = useLanguage();
  const namesakes = all.filter(({ name }) => name === test.name);
  if (namesakes.length === 1) return <code class="grow truncated">{test.name}</code>;
  const asserted = test.source && firstAssertion(test.source);
  return (
    <>
      <span class="muted">{namesakes.indexOf(test) + 1}</span>
      <code class="grow truncated">
        {test.name} <span class="muted">{asserted}</span>
      </code>
    </>
  );
}

function Legend({ page, hasEquivalent }: { page: ReductionPage; hasEquivalent: boolean }) {
  const { tests, mutants, graph } = page;
  const marks = [
    ...(graph ? (["dominator"] as const) : []),
    ...(hasEquivalent ? (["equivalent"] as const) : []),
  ];
  const knowsReach = mutants.some(({ row }) => row.includes("s"));
  const states = knowsReach
    ? (["killed", "survived", "unreached"] as const)
    : (["killed"] as const);
  return (
    <ul class="row small matrix-legend">
      {[...new Set(tests.map(({ role }) => role))].map((role) => (
        <li key={role} class={`inline ${role}`} title={t(`reduction.roles.${role}.text`)}>
          <Icon name={ROLES[role]} size={14} />
          {t(`reduction.roles.${role}.name`)}
        </li>
      ))}
      {[...states, ...marks].map((state) => (
        <li key={state} class="inline">
          <i class={state} />
          {t(`reduction.matrix.${state}`)}
        </li>
      ))}
    </ul>
  );
}

function TestDetails({ test: { name, author, role, source } }: { test: ReductionTestRow }) {
  return (
    <>
      <p class="small breakable">
        <code>{name}</code>
        {author !== null && ` · ${author}`} · {t(`reduction.roles.${role}.text`)}
      </p>
      {source !== null && <Code source={source} />}
    </>
  );
}

function cells(mutants: ReductionMutant[], state: keyof typeof SHAPES): string {
  const [top, height] = SHAPES[state];
  const hasGaps = mutants.length <= MOST_WITH_GAPS;
  const [runs, gap] = [new RegExp(hasGaps ? state : `${state}+`, "g"), hasGaps ? 0.2 : 0];
  const line = (_: string, y: number) =>
    [
      ...mutants
        .map(({ row }) => row[y])
        .join("")
        .matchAll(runs),
    ].map(({ index, 0: run }) => {
      const width = run.length - gap;
      return `M${index + gap / 2} ${y + top}h${width}v${height}h${-width}z`;
    });
  return [...(mutants[0]?.row ?? "")].flatMap(line).join("");
}
