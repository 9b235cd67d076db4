// The choice of subject: a shipped one, one from an instructor's library, or pasted code.

import { useLanguage, WithLanguage } from "../../editor/languages";
import { OwnSubjectFields } from "../../editor/OwnSubjectFields";
import { localized, t } from "../../i18n";
import type { CampaignText, Language, SubjectEntry } from "../../net/protocol";
import { loadSubjects } from "../../net/shippedSubjects";
import { Button } from "../../ui/Button";
import { DifficultyChip } from "../../ui/DifficultyChip";
import { propertyOf } from "../../ui/fields";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Chip } from "../../ui/Notice";
import { loadLibrary } from "../../ui/subjectOptions";
import { PASTED, pastedSubject } from "./pastedSubject";

/** Without `shipped`, it is from the visitor's library. */
type PlayableSubject = {
  id: string;
  language: Language;
  title: CampaignText;
  shipped?: SubjectEntry;
};

export async function loadPlayableSubjects(): Promise<PlayableSubject[]> {
  const [shipped, library] = await Promise.all([loadSubjects(), loadLibrary()]);
  return [
    ...shipped.map((entry) => ({ ...entry, shipped: entry })),
    ...library.flatMap(({ id, name, language, chapters }) =>
      language && !chapters ? { id, language, title: name } : [],
    ),
  ];
}

type Props = {
  language: Language;
  subjects: PlayableSubject[];
  chosen: string | undefined;
  onChoose: (id: string) => void;
  onLanguage: (language: Language) => void;
};

export function SubjectPicker({ language, subjects, chosen, onChoose, onLanguage }: Props) {
  const own = chosen === PASTED;
  return (
    <section class="stack tight">
      <div class="row">
        <h2 id="subject-heading" class="grow">
          {t(own ? "newGame.own.title" : "newGame.subject")}
        </h2>
        <LanguageChoice value={language} onChange={onLanguage} />
        <Button look="small" onClick={() => onChoose(own ? (subjects[0]?.id ?? PASTED) : PASTED)}>
          {t(own ? "newGame.own.back" : "newGame.own.paste")}
        </Button>
      </div>
      {own ? (
        <WithLanguage language={language}>
          <PastedSubjectFields />
        </WithLanguage>
      ) : (
        <div class="subject-options" role="radiogroup" aria-labelledby="subject-heading">
          {subjects.map(({ id, title, shipped }) => (
            <label key={id}>
              <input
                class="overlay-input"
                type="radio"
                name="subject"
                checked={id === chosen}
                onChange={() => onChoose(id)}
              />
              <b class="breakable">{localized(title)}</b>
              <span class="muted">{shipped && localized(shipped.summary)}</span>
              {shipped ? (
                <DifficultyChip level={shipped.difficulty} />
              ) : (
                <Chip>{t("site.nav.library")}</Chip>
              )}
            </label>
          ))}
        </div>
      )}
    </section>
  );
}

function PastedSubjectFields() {
  const pasted = pastedSubject(useLanguage());
  return (
    <>
      <p class="muted small">{t("newGame.own.text")}</p>
      <OwnSubjectFields
        label={t("newGame.own.title")}
        source={propertyOf(pasted, "source")}
        helpers={propertyOf(pasted, "helpers")}
      />
    </>
  );
}
