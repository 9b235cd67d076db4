// The methods of reduction side by side, each with its suite to download.

import { t } from "../../i18n";
import { percent } from "../../i18n/format";
import type { ReductionPage } from "../../net/protocol";
import { Chip } from "../Notice";
import { ComparisonTable } from "../tables";

type Props = { page: ReductionPage; download: string };

export function ReductionMethodTable({ page, download }: Props) {
  const columns = ["method", "tests", "saved", "killed", "dominators", "suite"] as const;
  return (
    <ComparisonTable
      label={t("reduction.methods.title")}
      columns={columns.map((column) => t(`reduction.methods.columns.${column}`))}
    >
      {page.methods.map(({ method, tests, killed, dominator_score, optimal }) => (
        <tr key={method}>
          <th scope="row">
            <code>{method}</code> <span class="muted">{t(`reduction.methods.${method}`)}</span>
          </th>
          <td>
            {optimal && <Chip tone="defend">{t("reduction.methods.optimal")}</Chip>} {tests}
          </td>
          <td>{percent(1 - tests / page.all_tests)}</td>
          <td>
            {killed < page.killed && (
              <Chip tone="attack">
                {t("reduction.methods.lost", { count: page.killed - killed })}
              </Chip>
            )}{" "}
            {killed}
          </td>
          <td>{percent(dominator_score)}</td>
          <td>
            <a href={`${download}?method=${method}`} download>
              {t("reduction.methods.download")} <span class="visually-hidden">{method}</span>
            </a>
          </td>
        </tr>
      ))}
    </ComparisonTable>
  );
}
