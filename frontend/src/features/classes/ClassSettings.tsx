// A class's name, language and weights, and its end.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { ConfirmButton } from "../../ui/Dialog";
import { fieldTexts, NumberField, propertyOf, TextField, valueProps } from "../../ui/fields";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { ErrorMessage, useAction } from "../../ui/requests";
import { navigate } from "../../ui/router";
import type { ClassProps } from "./ClassPage";
import { GRADE_PARTS } from "./gradeDisplay";

export function ClassSettings({ view, path, changed }: ClassProps) {
  const [name, weights] = [useSignal(view.name), useSignal(view.weights)];
  const language = useSignal(view.language);
  const deleting = useAction();
  const remove = () => deleting.run(() => send("DELETE", path).then(() => navigate("/classes")));
  const save = () =>
    send("PATCH", path, {
      name: name.value,
      language: language.value,
      weights: weights.value,
    }).then(changed);
  return (
    <div class="columns">
      <RequestForm onSubmit={save}>
        <TextField name="name" label={t("classes.create.field")} value={name} />
        <LanguageChoice {...fieldTexts("languages.class")} {...valueProps(language)} />
        <h2>{t("grades.weights")}</h2>
        {GRADE_PARTS.map((part) => (
          <NumberField
            name={`${part}.weights`}
            key={part}
            label={t(`grades.parts.${part}`)}
            hint={t(`grades.hints.${part}`)}
            value={propertyOf(weights, part)}
          />
        ))}
        <SubmitButton look="primary" done={t("account.saved")}>
          {t("classes.save")}
        </SubmitButton>
      </RequestForm>
      <section class="card stack">
        <p class="muted">{t("classes.delete.text")}</p>
        <ErrorMessage error={deleting.problem} />
        <ConfirmButton
          standalone
          action={t("classes.delete.action")}
          title={t("assignments.delete.title", view)}
          text={t("classes.delete.text")}
          onConfirm={remove}
        />
      </section>
    </div>
  );
}
