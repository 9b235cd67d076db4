// One of an instructor's subjects, with its mutants and how hard they are.

import { Code } from "../../editor/Code";
import { WithLanguage } from "../../editor/languages";
import { SubjectFiles } from "../../editor/SubjectFiles";
import { t } from "../../i18n";
import type { InstructorSubject, LibraryMutantRow, SubjectPreviewMutant } from "../../net/protocol";
import { DifficultyChip } from "../../ui/DifficultyChip";
import { KeyFigures } from "../../ui/KeyFigures";
import { MutantTable } from "../../ui/MutantTable";
import { Card } from "../../ui/pageFrames";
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
        {({ subject, seeds, mutants: own, preview: { mutants, difficulty } }) => (
          <WithLanguage language={subject.language}>
            <div class="row">
              <h1>{subject.title}</h1>
              {difficulty && <DifficultyChip level={difficulty} />}
              <a class="button small" href={`/new?mode=battle&subject=${id}`}>
                {t("games.host.battle")}
              </a>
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
            {own.length > 0 && (
              <Card title={t("library.own_mutants.title")} tight>
                <p class="muted small">{t("library.own_mutants.text")}</p>
                <MutantTable
                  label={t("library.own_mutants.title")}
                  rows={own.map((row) => ({ ...row, operator: null }))}
                  more={[
                    textColumn(t("library.own_mutants.starts"), (row: LibraryMutantRow) =>
                      t(row.starts_games ? "library.own_mutants.yes" : "library.own_mutants.no"),
                    ),
                  ]}
                />
              </Card>
            )}
            <div class="columns">
              <section class="card">
                <SubjectFiles helpers={subject.helpers}>
                  <Code source={subject.source} />
                </SubjectFiles>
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
