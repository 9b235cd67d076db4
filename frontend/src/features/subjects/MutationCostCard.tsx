// What each technique for cheaper mutation costs on this subject, and what its suite still kills.

import { t } from "../../i18n";
import { decimal, percent } from "../../i18n/format";
import type { SubjectTechniqueCosts } from "../../net/protocol";
import { Card } from "../../ui/pageFrames";
import { Loaded, useGet } from "../../ui/requests";
import { ComparisonTable } from "../../ui/tables";

const COLUMNS = ["technique", "mutants", "runs", "score", "suite", "kept", "least_kept"] as const;

export function MutationCostCard({ id }: { id: string }) {
  const loading = useGet<SubjectTechniqueCosts>(`/subjects/${id}/techniques`);
  return (
    <Card title={t("techniques.title")}>
      <Loaded from={loading} waiting={t("techniques.waiting")}>
        {(found) =>
          found.killed ? <CostTable {...found} /> : <p class="muted">{t("reduction.no_kills")}</p>
        }
      </Loaded>
    </Card>
  );
}

function CostTable({ techniques, ...pool }: SubjectTechniqueCosts) {
  const share = (share: number | null) => (share === null ? "–" : `${decimal(100 * share, 1)}%`);
  return (
    <>
      <p class="small">{t("techniques.pool", pool)}</p>
      <p class="small muted">{t("techniques.reading", pool)}</p>
      <ComparisonTable
        label={t("techniques.title")}
        columns={COLUMNS.map((column) => t(`techniques.columns.${column}`))}
      >
        {techniques.map((cost) => (
          <tr key={cost.technique}>
            <th scope="row">
              {t(`techniques.names.${cost.technique}`)} <code class="muted">{cost.flags}</code>
            </th>
            <td>{cost.mutants}</td>
            <td>{decimal(cost.runs, 0)}</td>
            <td>{percent(cost.score)}</td>
            <td>{decimal(cost.suite, 1)}</td>
            <td>
              <b>{share(cost.kept)}</b>
            </td>
            <td>{share(cost.least_kept)}</td>
          </tr>
        ))}
      </ComparisonTable>
    </>
  );
}
