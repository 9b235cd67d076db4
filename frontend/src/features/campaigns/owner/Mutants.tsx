// The mutants that are put to people, and what is known of each.

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { percent } from "../../../i18n/format";
import { get } from "../../../net/http";
import { useLoaded } from "../../../net/loading";
import type { MutantDossier } from "../../../net/protocol";
import { Edit } from "../../../ui/MutantEdit";
import { choiceInAddress } from "../../../ui/router";
import { Table } from "../../../ui/Table";
import { Loaded } from "../../../ui/Trouble";
import { CALLS, LabelChip } from "../marks";
import { Case } from "./Case";

export function Mutants({ id, version }: { id: string; version: number }) {
  const [rulings, setRulings] = useState(0);
  const path = `/campaigns/${id}/mutants`;
  const loading = useLoaded(() => get<MutantDossier[]>(path), [version, rulings]);
  const numbers = loading.value?.map(({ number }) => number) ?? [];
  const [opened, open] = choiceInAddress("mutant", numbers, undefined);
  const place = ({ number, file, line }: MutantDossier) => (
    <button type="button" class="link" onClick={() => open(number)}>
      #{number} {file}:{line}
    </button>
  );
  const label = ({ verdict, is_anchor }: MutantDossier) => (
    <>
      <LabelChip label={verdict.label} />{" "}
      {is_anchor && <span class="muted">{t("owner.mutants.anchor")}</span>}
    </>
  );
  return (
    <section class="card stack tight">
      <p class="muted small">{t("owner.mutants.text")}</p>
      <Loaded from={loading}>
        {(mutants) => (
          <Table
            label={t("owner.tabs.mutants")}
            rows={mutants}
            columns={[
              { name: t("code.mutant"), value: (it) => it.number, show: place, words: true },
              {
                name: t("labels.change"),
                value: (it) => it.operator,
                show: (it) => <Edit {...it} />,
                words: true,
              },
              {
                name: t("labels.title"),
                value: (it) => it.verdict.label,
                show: label,
                words: true,
              },
              ...CALLS.map((call) => ({
                name: t(`judging.call.${call}`),
                value: (it: MutantDossier) => it.verdict[call],
              })),
              {
                name: t("labels.chance"),
                value: (it) => it.verdict.probability,
                show: (it) => percent(it.verdict.probability),
              },
            ]}
          />
        )}
      </Loaded>
      {opened !== undefined && (
        <Case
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
