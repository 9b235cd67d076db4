// The choice of subject: a shipped one, or code of the player's own.

import { LazyEditor } from "../../editor/LazyEditor";
import { type EditorLanguage, useLanguage, WithLanguage } from "../../editor/languages";
import { SourceFileField } from "../../editor/SourceFileField";
import { localized, t } from "../../i18n";
import type { SubjectEntry } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { storedAcrossPages } from "../../ui/browserStorage";
import { DifficultyChip } from "../../ui/DifficultyChip";
import { setter } from "../../ui/fields";

/** Stands in for a subject's id where the player brings the code. */
export const PASTED = "";

const typedCode = storedAcrossPages<string | null>("pasted", null);

export function pastedCode(language: EditorLanguage): string {
  return typedCode().value ?? language.sampleSubject;
}

type Props = {
  subjects: SubjectEntry[];
  chosen: string | undefined;
  onChoose: (id: string) => void;
};

export function SubjectPicker({ subjects, chosen, onChoose }: Props) {
  const own = chosen === PASTED;
  return (
    <section class="stack tight">
      <div class="row spread">
        <h2 id="subject-heading">{t(own ? "newGame.own.title" : "newGame.subject")}</h2>
        <Button look="small" onClick={() => onChoose(own ? (subjects[0]?.id ?? PASTED) : PASTED)}>
          {t(own ? "newGame.own.back" : "newGame.own.paste")}
        </Button>
      </div>
      {own ? (
        <WithLanguage>
          <OwnSubject />
        </WithLanguage>
      ) : (
        <div class="subject-options" role="radiogroup" aria-labelledby="subject-heading">
          {subjects.map(({ id, title, summary, difficulty }) => (
            <label key={id}>
              <input
                class="overlay-input"
                type="radio"
                name="subject"
                checked={id === chosen}
                onChange={() => onChoose(id)}
              />
              <b>{localized(title)}</b>
              <span class="muted">{localized(summary)}</span>
              <DifficultyChip level={difficulty} />
            </label>
          ))}
        </div>
      )}
    </section>
  );
}

function OwnSubject() {
  const code = pastedCode(useLanguage());
  const write = setter(typedCode());
  return (
    <>
      <p class="muted small">{t("newGame.own.text")}</p>
      <SourceFileField
        label={t("library.subject.file")}
        hint={t("newGame.own.hint")}
        onText={write}
      />
      <LazyEditor name="source" label={t("newGame.own.title")} value={code} onChange={write} />
    </>
  );
}
