// Which tests mattered and which mutants were hard, for a subject, a finished game or a project.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { API, get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { ReductionMutant, ReductionPage } from "../../net/protocol";
import { Notice } from "../Notice";
import { Loaded } from "../Trouble";
import { Graph } from "./Graph";
import { Matrix } from "./Matrix";
import { Methods } from "./Methods";
import "./reduction.css";

type Props = {
  /** The route of the subject, game or project. */
  of: string;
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

export function Reduction(props: Props) {
  const { of, version } = props;
  const loading = useLoaded(() => get<ReductionPage>(`${of}/reduction`), [of, version]);
  return (
    <section class="card stack reduction">
      <h2>{t("reduction.title")}</h2>
      <Loaded from={loading} waiting={t("reduction.waiting")}>
        {(page) => (
          <>
            {page.withheld > 0 && (
              <p class="muted">{t("reduction.withheld", { count: page.withheld })}</p>
            )}
            <Findings key={page} {...props} page={page} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Findings(props: Props & { page: ReductionPage }) {
  const { of, page, only, equivalent = [], picked, onPick, remedy } = props;
  const [own, pickOwn] = useState<string>();
  const mutants = useMemo(() => {
    const ids = new Set(only?.map(({ id }) => id));
    return page.mutants.filter(({ id }) => !only || ids.has(id));
  }, [page, only]);
  const pick = onPick ?? (({ id }) => pickOwn(id));
  const download = `${API}${of}/reduction/suite`;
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
        <Notice tone="referee" icon="alert">
          <p>{t("reduction.first_kills")}</p>
          {remedy}
        </Notice>
      )}
      <h3>{t("reduction.matrix.title")}</h3>
      <Matrix
        page={page}
        mutants={mutants}
        equivalent={equivalent}
        picked={picked ?? own}
        onPick={pick}
      />
      {graph && (
        <>
          <h3>{t("reduction.graph.title")}</h3>
          <Graph page={page} graph={graph} onPick={pick} />
        </>
      )}
      <h3>{t("reduction.methods.title")}</h3>
      <Methods page={page} download={download} />
    </>
  );
}
