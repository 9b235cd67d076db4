// All shipped subjects, from easy to hard.

import { localized, t } from "../../i18n";
import { loadSubjects } from "../../net/shippedSubjects";
import { DifficultyChip } from "../../ui/DifficultyChip";
import { TitledPage } from "../../ui/pageFrames";
import { Loaded, useLoaded } from "../../ui/requests";
import "./subjects.css";

export default function SubjectsPage() {
  const subjects = useLoaded(loadSubjects, []);
  return (
    <TitledPage title={t("site.nav.subjects")} pitch={t("subjects.pitch")}>
      <Loaded from={subjects}>
        {(all) => (
          <ul class="columns subject-cards">
            {all.map(({ id, title, summary, difficulty }) => (
              <li key={id} class="card">
                <a class="cover-link" href={`/subjects/${id}`}>
                  {localized(title)}
                </a>
                <p class="muted small">{localized(summary)}</p>
                <DifficultyChip level={difficulty} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </TitledPage>
  );
}
