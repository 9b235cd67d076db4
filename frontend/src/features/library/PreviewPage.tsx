// One of an instructor's subjects, with its mutants and how hard they are.

import { Code } from "../../editor/Code";
import { t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { LibrarySubject } from "../../net/protocol";
import { Difficulty } from "../../ui/Difficulty";
import { Figures } from "../../ui/Figures";
import { PoolTable } from "../../ui/PoolTable";
import { useTitle } from "../../ui/router";
import { Loaded } from "../../ui/Trouble";

const KINDS = ["easy", "hard", "equivalent", "unknown"] as const;

export function PreviewPage({ id }: { id: string }) {
  const loading = useLoaded(() => get<LibrarySubject>(`/library/${id}`), []);
  useTitle(loading.value?.subject.title);
  return (
    <main class="page">
      <a href="/library">{t("library.title")}</a>
      <Loaded from={loading} waiting={t("library.settling")} whole>
        {({ subject, seeds, preview: { mutants, difficulty } }) => (
          <>
            <div class="row">
              <h1>{subject.title}</h1>
              {difficulty && <Difficulty level={difficulty} />}
            </div>
            {seeds.length > 0 && (
              <p class="muted">{t("offers.kept", { names: seeds.join(", ") })}</p>
            )}
            <section class="card stack">
              <Figures
                of={KINDS.map((kind) => ({
                  name: t(`library.kinds.${kind}.name`),
                  value: mutants.filter((it) => it.toughness === kind).length,
                  note: t(`library.kinds.${kind}.text`),
                }))}
              />
            </section>
            <div class="columns">
              <section class="card">
                <Code source={subject.source} />
              </section>
              <section class="card stack tight">
                <PoolTable
                  label={t("owner.tabs.mutants")}
                  rows={mutants}
                  more={[
                    {
                      name: t("library.kind"),
                      value: (it) => t(`library.kinds.${it.toughness}.name`),
                      words: true,
                    },
                  ]}
                />
              </section>
            </div>
          </>
        )}
      </Loaded>
    </main>
  );
}
