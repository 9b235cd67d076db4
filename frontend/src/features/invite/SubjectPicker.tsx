// The choice of subject: a shipped one, or code of the player's own.

import { LazyEditor } from "../../editor/LazyEditor";
import { RustFileField } from "../../editor/RustFileField";
import { language, t } from "../../i18n";
import type { SubjectEntry } from "../../net/protocol";
import { Difficulty } from "../../ui/Difficulty";
import { storedAcrossPages } from "../../ui/stored";

/** Stands in for a subject's id where the player brings the code. */
export const PASTED = "";

export const pastedCode = storedAcrossPages(
  "pasted",
  "pub fn sum(a: i32, b: i32) -> i32 {\n    a + b\n}\n",
);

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
        <h2 id="subject-heading">{t(own ? "invite.own.title" : "invite.subject")}</h2>
        <button
          type="button"
          class="button small"
          onClick={() => onChoose(own ? (subjects[0]?.id ?? PASTED) : PASTED)}
        >
          {t(own ? "invite.own.back" : "invite.own.paste")}
        </button>
      </div>
      {own ? (
        <OwnSubject />
      ) : (
        <div class="subject-options" role="radiogroup" aria-labelledby="subject-heading">
          {subjects.map(({ id, title, summary, difficulty }) => (
            <label key={id}>
              <input
                class="covering"
                type="radio"
                name="subject"
                checked={id === chosen}
                onChange={() => onChoose(id)}
              />
              <b>{title[language.value]}</b>
              <span class="muted">{summary[language.value]}</span>
              <Difficulty level={difficulty} />
            </label>
          ))}
        </div>
      )}
    </section>
  );
}

function OwnSubject() {
  const write = (text: string) => {
    pastedCode().value = text;
  };
  return (
    <>
      <p class="muted small">{t("invite.own.text")}</p>
      <RustFileField label={t("library.subject.file")} hint={t("invite.own.hint")} onText={write} />
      <LazyEditor
        name="source"
        label={t("invite.own.title")}
        value={pastedCode().value}
        onChange={write}
      />
    </>
  );
}
