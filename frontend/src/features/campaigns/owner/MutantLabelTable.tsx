// The mutants that are put to people, and what is known of each.

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { percent } from "../../../i18n/format";
import type { CampaignMutantSummary } from "../../../net/protocol";
import { MutantEdit } from "../../../ui/MutantEdit";
import { Loaded, useGet } from "../../../ui/requests";
import { choiceInAddress } from "../../../ui/router";
import { SortableTable, type TableColumn, textColumn } from "../../../ui/tables";
import { ANSWER_OPTIONS, LabelChip } from "../campaignChips";
import { MutantReviewDialog } from "./MutantReviewDialog";

export function MutantLabelTable({ id, version }: { id: string; version: number }) {
  const [rulings, setRulings] = useState(0);
  const path = `/campaigns/${id}/mutants`;
  const loading = useGet<CampaignMutantSummary[]>(path, [version, rulings]);
  const numbers = loading.value?.map(({ number }) => number) ?? [];
  const [opened, open] = choiceInAddress("mutant", numbers, undefined);
  const place = ({ number, file, line }: CampaignMutantSummary) => (
    <button type="button" class="link" onClick={() => open(number)}>
      #{number} {file}:{line}
    </button>
  );
  const label = ({ verdict, is_anchor }: CampaignMutantSummary) => (
    <>
      <LabelChip label={verdict.label} />{" "}
      {is_anchor && <span class="muted">{t("campaignOwner.mutants.anchor")}</span>}
    </>
  );
  const chance = ({ verdict }: CampaignMutantSummary) => verdict.probability;
  const columns: TableColumn<CampaignMutantSummary>[] = [
    textColumn(t("code.mutant"), "number", place),
    textColumn(t("labels.change"), "operator", (mutant) => <MutantEdit {...mutant} />),
    textColumn(t("labels.title"), (mutant) => mutant.verdict.label, label),
    ...ANSWER_OPTIONS.map((call) => ({
      name: t(`labelling.call.${call}`),
      value: (mutant: CampaignMutantSummary) => mutant.verdict[call],
    })),
    { name: t("labels.chance"), value: chance, show: (mutant) => percent(chance(mutant)) },
  ];
  return (
    <section class="card stack tight">
      <p class="muted small">{t("campaignOwner.mutants.text")}</p>
      <Loaded from={loading}>
        {(mutants) => (
          <SortableTable label={t("campaignOwner.tabs.mutants")} rows={mutants} columns={columns} />
        )}
      </Loaded>
      {opened !== undefined && (
        <MutantReviewDialog
          key={opened}
          campaign={id}
          number={opened}
          onRuled={() => setRulings(rulings + 1)}
          onClose={() => open(undefined)}
        />
      )}
    </section>
  );
}
