// The questions of a study, before or after the mutants.

import type { Signal } from "@preact/signals";
import { useId, useMemo } from "preact/hooks";
import { localized, t } from "../../../i18n";
import type { StudyQuestion } from "../../../net/protocol";
import { forgetStored, stored } from "../../../ui/browserStorage";
import { useFieldError } from "../../../ui/fieldErrors";
import { LabelledControl, TextArea } from "../../../ui/fields";
import { RequestForm, SubmitButton } from "../../../ui/RequestForm";

type Props = {
  campaign: string;
  when: "before" | "after";
  questions: StudyQuestion[];
  onSend: (replies: Record<string, string | number>) => Promise<void>;
};

export function Questionnaire({ campaign, when, questions, onSend }: Props) {
  const key = `questionnaire.${campaign}.${when}`;
  const asked = useMemo(
    () => questions.map((question) => ({ question, reply: stored(`${key}.${question.id}`, "") })),
    [],
  );
  const replies = () =>
    asked
      .filter(({ reply }) => reply.value.trim())
      .map(({ question: { id, kind }, reply: { value } }) => [
        id,
        kind === "text" ? value : +value,
      ]);
  const send = async () => {
    await onSend(Object.fromEntries(replies()));
    forgetStored(key);
  };
  return (
    <RequestForm look="stack questions" onSubmit={send}>
      <h2>{t(`campaigns.questions.${when}`)}</h2>
      {asked.map((field) => (
        <QuestionField key={field.question.id} {...field} />
      ))}
      {when === "after" && <p class="muted small">{t("campaigns.questions.locks")}</p>}
      <SubmitButton look="primary large">{t("campaigns.continue")}</SubmitButton>
    </RequestForm>
  );
}

function QuestionField({ question, reply }: { question: StudyQuestion; reply: Signal<string> }) {
  const id = useId();
  const { kind, optional } = question;
  const options = (question.options ?? []).map(localized);
  const text = localized(question.text);
  const label = optional ? t("campaigns.questions.optional", { text }) : text;
  const set = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    reply.value = currentTarget.value;
  };
  const { frame, control, note } = useFieldError({ name: question.id, label });
  if (kind === "text")
    return <TextArea name={question.id} label={label} value={reply} optional={optional} rows={3} />;
  if (kind === "number") {
    return (
      <LabelledControl name={question.id} label={label}>
        {(ties) => (
          <input
            {...ties}
            class="input short"
            type="number"
            step="any"
            defaultValue={reply.peek()}
            required={!optional}
            onInput={set}
          />
        )}
      </LabelledControl>
    );
  }
  const ends = kind === "scale" && options.length > 0;
  return (
    <fieldset class="field" aria-describedby={ends ? id : undefined} {...frame}>
      <legend>{label}</legend>
      <div class="choices">
        {(kind === "scale" ? ["1", "2", "3", "4", "5"] : options).map((option, at) => (
          <label key={at}>
            <input
              {...control}
              class="overlay-input"
              type="radio"
              name={id}
              value={at + 1}
              checked={reply.value === String(at + 1)}
              required={!optional}
              onChange={set}
            />
            {option}
          </label>
        ))}
      </div>
      {note}
      {ends && (
        <p id={id} class="row spread muted small">
          <span>1: {options[0]}</span> <span>5: {options[1]}</span>
        </p>
      )}
    </fieldset>
  );
}
