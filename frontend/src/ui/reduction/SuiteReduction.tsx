// Which tests mattered and which mutants were hard, for a subject, a finished game or a project.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { API_ROOT } from "../../net/http";
import type { ReductionMutant, ReductionPage } from "../../net/protocol";
import { Notice } from "../Notice";
import { Loaded, useGet } from "../requests";
import { KillMatrixChart } from "./KillMatrixChart";
import { ReductionMethodTable } from "./ReductionMethodTable";
import { SubsumptionDiagram } from "./SubsumptionDiagram";
import "./reduction.css";

type Props = {
  /** The route of the subject, game or project. */
  path: string;
  /** Changes whenever the matrix does. */
  version?: number;
  /** Narrows the matrix to these mutants. */
  only?: { id: string }[];
  /** The ids of the mutants that are proved equivalent. */
  equivalent?: string[];
  /** The id of a mutant that was picked elsewhere on the page. */
  picked?: string | undefined;
  onPick?: (mutant: ReductionMutant) => void;
  /** How to get the whole matrix, where only first kills are known. */
  remedy?: ComponentChildren;
};

export function SuiteReduction(props: Props) {
  const { path, version } = props;
  const loading = useGet<ReductionPage>(`${path}/reduction`, [version]);
  return (
    <section class="card stack reduction">
      <h2>{t("reduction.title")}</h2>
      <Loaded from={loading} waiting={t("reduction.waiting")}>
        {(page) => (
          <>
            {page.withheld > 0 && (
              <p class="muted">{t("reduction.withheld", { count: page.withheld })}</p>
            )}
            <ReductionResults key={page} {...props} page={page} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function ReductionResults(props: Props & { page: ReductionPage }) {
  const { path, page, only, equivalent = [], picked, onPick, remedy } = props;
  const [own, pickOwn] = useState<string>();
  const mutants = useMemo(() => {
    const ids = new Set(only?.map(({ id }) => id));
    return page.mutants.filter(({ id }) => !only || ids.has(id));
  }, [page, only]);
  const pick = onPick ?? (({ id }) => pickOwn(id));
  const download = `${API_ROOT}${path}/reduction/suite`;
  const { kept, all_tests, lower_bound, graph } = page;
  if (page.killed === 0) {
    return <p class="muted">{t(all_tests ? "reduction.no_kills" : "reduction.no_tests")}</p>;
  }
  return (
    <>
      <div class="row spread">
        <p>
          <b>{t("reduction.kept", { count: kept, all: all_tests, killed: page.killed })}</b>{" "}
          {lower_bound !== null &&
            t(lower_bound === kept ? "reduction.proved" : "reduction.bounded", { lower_bound })}
        </p>
        <a class="button primary" href={download} download>
          {t("reduction.download")}
        </a>
      </div>
      {!page.complete && (
        <Notice tone="referee">
          <p>{t("reduction.first_kills")}</p>
          {remedy}
        </Notice>
      )}
      <h3>{t("reduction.matrix.title")}</h3>
      <KillMatrixChart
        page={page}
        mutants={mutants}
        equivalent={equivalent}
        picked={picked ?? own}
        onPick={pick}
      />
      {graph && (
        <>
          <h3>{t("reduction.graph.title")}</h3>
          <SubsumptionDiagram page={page} graph={graph} onPick={pick} />
        </>
      )}
      <h3>{t("reduction.methods.title")}</h3>
      <ReductionMethodTable page={page} download={download} />
    </>
  );
}
