// One of an instructor's subjects, with its mutants and how hard they are.

import { Code } from "../../editor/Code";
import { WithLanguage } from "../../editor/languages";
import { t } from "../../i18n";
import type { InstructorSubject, SubjectPreviewMutant } from "../../net/protocol";
import { DifficultyChip } from "../../ui/DifficultyChip";
import { KeyFigures } from "../../ui/KeyFigures";
import { MutantTable } from "../../ui/MutantTable";
import { Loaded, useGet } from "../../ui/requests";
import { useTitle } from "../../ui/router";
import { type TableColumn, textColumn } from "../../ui/tables";

const KINDS = ["easy", "hard", "equivalent", "unknown"] as const;

export default function InstructorSubjectPage({ id }: { id: string }) {
  const loading = useGet<InstructorSubject>(`/library/${id}`);
  useTitle(loading.value?.subject.title);
  const columns: TableColumn<SubjectPreviewMutant>[] = [
    textColumn(t("library.kind"), (mutant) => t(`library.kinds.${mutant.toughness}.name`)),
  ];
  return (
    <main class="page">
      <a href="/library">{t("site.nav.library")}</a>
      <Loaded from={loading} waiting={t("library.settling")} fillsPage>
        {({ subject, seeds, preview: { mutants, difficulty } }) => (
          <WithLanguage language={subject.language}>
            <div class="row">
              <h1>{subject.title}</h1>
              {difficulty && <DifficultyChip level={difficulty} />}
            </div>
            {seeds.length > 0 && (
              <p class="muted">{t("seedTests.kept", { names: seeds.join(", ") })}</p>
            )}
            <section class="card stack">
              <KeyFigures
                figures={KINDS.map((kind) => ({
                  name: t(`library.kinds.${kind}.name`),
                  value: mutants.filter((mutant) => mutant.toughness === kind).length,
                  note: t(`library.kinds.${kind}.text`),
                }))}
              />
            </section>
            <div class="columns">
              <section class="card">
                <Code source={subject.source} />
              </section>
              <section class="card stack tight">
                <MutantTable
                  label={t("campaignOwner.tabs.mutants")}
                  rows={mutants}
                  more={columns}
                />
              </section>
            </div>
          </WithLanguage>
        )}
      </Loaded>
    </main>
  );
}
