// The subsumption graph, with the dominators on top, and the mutants of the chosen node.

import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { percent } from "../../i18n/format";
import type { ReductionMutant, ReductionPage, SubsumptionGraph } from "../../net/protocol";
import { type GraphGridPosition, layOutGraph } from "./graphLayout";
import { MutantSummary, mutantChange, mutantPosition } from "./MutantSummary";

type Props = {
  page: ReductionPage;
  graph: SubsumptionGraph;
  onPick: (mutant: ReductionMutant) => void;
};

export function SubsumptionDiagram({ page, graph, onPick }: Props) {
  const { nodes } = graph;
  const [chosen, choose] = useState(0);
  const spots = useMemo(() => layOutGraph(nodes), [nodes]);
  const columns = Math.max(...spots.map(({ x }) => x)) + 0.5;
  const levels = Math.max(...spots.map(({ y }) => y)) + 1;
  const members = (node: number) =>
    (nodes[node]?.mutants ?? []).flatMap((at) => page.mutants[at] ?? []);
  const edges = (isWanted: (upper: number, lower: number) => boolean) =>
    nodes
      .flatMap(({ parents }, lower) =>
        parents.map((upper) => (isWanted(upper, lower) ? edge(spots[upper], spots[lower]) : "")),
      )
      .join("");
  const more = (nodes[chosen]?.size ?? 0) - members(chosen).length;
  return (
    <>
      <p class="small">
        {t("reduction.graph.dominators", { count: graph.dominators, killed: page.killed })}{" "}
        {page.killed < page.all_mutants &&
          t("reduction.graph.score", {
            plain: percent(page.killed / page.all_mutants),
            score: percent(graph.score ?? 0),
          })}
      </p>
      <p class="small muted">
        {t("reduction.graph.reading")}{" "}
        {nodes.length < graph.all_nodes &&
          t("reduction.graph.cut", { nodes: nodes.length, all: graph.all_nodes })}
      </p>
      <div class="subsumption">
        <fieldset
          aria-label={t("reduction.graph.title")}
          style={{ "--columns": columns, "--levels": levels }}
        >
          <svg viewBox={`0 0 ${columns} ${levels}`} preserveAspectRatio="none" aria-hidden="true">
            <path d={edges(() => true)} />
            <path class="chosen" d={edges((...ends) => ends.includes(chosen))} />
          </svg>
          {nodes.map(({ size, parents }, at) => {
            const [first, spot] = [members(at)[0], spots[at]];
            if (!first || !spot) return null;
            const kind = parents.length ? "subsumed" : "dominator";
            const label = t(`reduction.graph.${kind}`, {
              count: size,
              mutant: `${mutantPosition(first)}, ${mutantChange(first)}`,
            });
            return (
              <button
                key={at}
                type="button"
                class={kind}
                style={{ "--x": spot.x, "--y": spot.y }}
                aria-label={label}
                title={label}
                aria-pressed={at === chosen}
                onClick={() => choose(at)}
              >
                {size}
              </button>
            );
          })}
        </fieldset>
      </div>
      <ul class="node-mutants" aria-label={t("reduction.graph.members")} aria-live="polite">
        {members(chosen).map((mutant) => (
          <li key={mutant.id}>
            <button type="button" class="pickable truncated" onClick={() => onPick(mutant)}>
              <MutantSummary mutant={mutant} />
            </button>
          </li>
        ))}
        {more > 0 && <li class="muted small">{t("reduction.graph.more", { count: more })}</li>}
      </ul>
    </>
  );
}

function edge(upper?: GraphGridPosition, lower?: GraphGridPosition): string {
  if (!upper || !lower) return "";
  // Bent, so that a long edge does not hide behind the nodes straight below its start.
  const bend = upper.x === lower.x ? (lower.y - upper.y - 1) * 0.3 : 0;
  const middle = `${(upper.x + lower.x) / 2 + bend} ${(upper.y + lower.y + 1) / 2}`;
  return `M${upper.x} ${upper.y + 0.5}Q${middle} ${lower.x} ${lower.y + 0.5}`;
}
