// The form that adds a subject to an instructor's library.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CodeError } from "../../editor/CodeError";
import { useLanguage, WithLanguage } from "../../editor/languages";
import { type OwnSubject, OwnSubjectFields } from "../../editor/OwnSubjectFields";
import { SeedTestPicker } from "../../editor/SeedTestPicker";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { chosenLanguage } from "../../net/languages";
import type { LibraryEntry, NewLibrarySubject } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { useStored } from "../../ui/browserState";
import { propertyOf, setter, TextField } from "../../ui/fields";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { ErrorMessage, useAction } from "../../ui/requests";
import { navigate } from "../../ui/router";

export function NewSubjectForm() {
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("library.subject.title")}</h2>
        <LanguageChoice />
      </div>
      <WithLanguage language={chosenLanguage.value}>
        <SubjectFields />
      </WithLanguage>
    </section>
  );
}

function SubjectFields() {
  const language = useLanguage().id;
  const empty: OwnSubject = { language, source: "", helpers: [] };
  const subject = useStored(`library.subject.${language}`, empty);
  const name = useSignal("");
  const tests = useSignal<string[]>([]);
  const adding = useAction();
  useEffect(() => void adding.forget(), [subject.value]);
  const add = async () => {
    const request: NewLibrarySubject = { ...subject.value, name: name.value, tests: tests.value };
    const { id } = await send<LibraryEntry>("POST", "/library/subjects", request);
    subject.value = empty;
    navigate(`/library/${id}`);
  };
  return (
    <form class="stack" onSubmit={adding.submit(add)}>
      <TextField name="name" label={t("roster.fields.name")} value={name} />
      <OwnSubjectFields
        label={t("code.subject")}
        source={propertyOf(subject, "source")}
        helpers={propertyOf(subject, "helpers")}
        onFile={(fileName) => {
          name.value ||= fileName.replace(/\.\w+$/, "");
        }}
      />
      <SeedTestPicker
        subject={subject.value}
        purpose={t("seedTests.purpose.library")}
        chosen={tests.value}
        onChoose={setter(tests)}
      />
      {adding.problem?.seed ? (
        <CodeError error={adding.problem} source={tests.value[adding.problem.seed.index] ?? ""} />
      ) : (
        <ErrorMessage error={adding.problem} source="source" />
      )}
      <Button look="primary" disabledReason={adding.busy && t("newGame.checking")}>
        {t("library.subject.add")}
      </Button>
    </form>
  );
}
