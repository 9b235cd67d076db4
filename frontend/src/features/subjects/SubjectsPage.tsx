// All shipped subjects, from easy to hard.

import { localized, t } from "../../i18n";
import { chosenLanguage } from "../../net/languages";
import { loadSubjects } from "../../net/shippedSubjects";
import { DifficultyChip } from "../../ui/DifficultyChip";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { TitledPage } from "../../ui/pageFrames";
import { Loaded, useLoaded } from "../../ui/requests";
import "./subjects.css";

export default function SubjectsPage() {
  const subjects = useLoaded(loadSubjects, []);
  return (
    <TitledPage title={t("site.nav.subjects")} pitch={t("subjects.pitch")}>
      <LanguageChoice />
      <Loaded from={subjects}>
        {(all) => (
          <ul class="columns subject-cards">
            {all
              .filter(({ language }) => language === chosenLanguage.value)
              .map(({ id, title, summary, difficulty }) => (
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
