// A study's design, its consent text and its two questionnaires.

import { effect, type Signal, signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { localized, t } from "../../../i18n";
import type { StudyDesignRequest, StudyQuestion } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import {
  BoundCheckbox,
  FieldGroup,
  fieldTexts,
  NumberField,
  RadioGroup,
  TextArea,
  TextField,
} from "../../../ui/fields";
import { Card } from "../../../ui/pageFrames";
import { useSetupDraft } from "./setupDraft";

const CONDITIONS = {
  side_by_side: ["side_by_side"],
  plain: ["plain"],
  both: ["side_by_side", "plain"],
} as const;

export function useStudy() {
  const [raters, consent] = [useSetupDraft("raters", 3), useSetupDraft("consent", "")];
  const killed = useSetupDraft("killed", false);
  const conditions = useSetupDraft<keyof typeof CONDITIONS>("conditions", "side_by_side");
  const [before, after] = [useQuestions("before"), useQuestions("after")];
  const request = (): StudyDesignRequest => ({
    raters: raters.value,
    include_killed: killed.value,
    conditions: [...CONDITIONS[conditions.value]],
    consent: consent.value.trim() || undefined,
    before: before.value.map(toQuestion),
    after: after.value.map(toQuestion),
  });
  return { raters, consent, killed, conditions, before, after, request };
}

export function StudyFields({ study }: { study: ReturnType<typeof useStudy> }) {
  return (
    <>
      <div class="columns campaign-columns">
        <Card title={t("setup.study.design")}>
          <RadioGroup
            label={t("setup.study.conditions")}
            value={study.conditions}
            options={["side_by_side", "plain", "both"]}
            name={(option) => t(`labels.condition.${option}`)}
            hint={t(`setup.study.${study.conditions.value}`)}
          />
          <NumberField name="raters" {...fieldTexts("setup.study.raters")} value={study.raters} />
          <BoundCheckbox value={study.killed} text={t("setup.study.killed")} />
        </Card>
        <Card title={t("campaigns.consent.title")}>
          <TextArea
            name="consent"
            {...fieldTexts("setup.study.consent")}
            value={study.consent}
            rows={6}
            optional
          />
        </Card>
      </div>
      <div class="columns campaign-columns">
        <QuestionList when="before" drafts={study.before} />
        <QuestionList when="after" drafts={study.after} />
      </div>
    </>
  );
}

/** `saved` is what had been entered before a reload. */
function newQuestionDraft(key: number, saved?: StudyQuestion) {
  const kind = saved?.kind ?? "scale";
  const words = (saved?.options ?? []).map(localized);
  const [low = "", high = ""] = kind === "scale" ? words : [];
  return {
    key,
    id: signal(saved?.id ?? `q${key}`),
    text: signal(localized(saved?.text ?? "")),
    kind: signal(kind),
    ends: [signal(low), signal(high)] as const,
    options: signal(kind === "choice" ? words.join("\n") : ""),
    optional: signal(saved?.optional ?? false),
  };
}

function useQuestions(when: "before" | "after"): Signal<QuestionDraft[]> {
  const saved = useSetupDraft<StudyQuestion[]>(when, []);
  const drafts = useSignal(saved.peek().map((question, at) => newQuestionDraft(at + 1, question)));
  // `useSignalEffect` would wait for the next frame, which a reload can cut off.
  const save = () => {
    saved.value = drafts.value.map(toQuestion);
  };
  useLayoutEffect(() => effect(save), []);
  return drafts;
}

type QuestionDraft = ReturnType<typeof newQuestionDraft>;

function toQuestion({ id, text, kind, ends, options, optional }: QuestionDraft): StudyQuestion {
  const words = {
    scale: ends.map((end) => end.value),
    choice: options.value.split("\n"),
    text: [],
    number: [],
  }[kind.value];
  return {
    id: id.value.trim(),
    text: text.value,
    kind: kind.value,
    options: words.map((word) => word.trim()).filter(Boolean),
    optional: optional.value,
  };
}

type QuestionListProps = { when: "before" | "after"; drafts: Signal<QuestionDraft[]> };

function QuestionList({ when, drafts }: QuestionListProps) {
  const added = useSignal(Math.max(0, ...drafts.peek().map(({ key }) => key)));
  const add = () => {
    do added.value++;
    while (drafts.value.some(({ id }) => id.value === `q${added.value}`));
    drafts.value = [...drafts.value, newQuestionDraft(added.value)];
  };
  return (
    <section class="card stack" aria-label={t(`setup.questions.${when}`)}>
      <h2>{t(`setup.questions.${when}`)}</h2>
      {drafts.value.map((draft, at) => (
        <QuestionFields
          key={draft.key}
          draft={draft}
          number={at + 1}
          part={`${when}.${at}`}
          onRemove={() => {
            drafts.value = drafts.value.filter((other) => other !== draft);
          }}
        />
      ))}
      <FieldGroup name={when} label={t(`setup.questions.${when}`)} counts="questions">
        <Button standalone icon="plus" onClick={add}>
          {t("setup.questions.add")}
        </Button>
      </FieldGroup>
    </section>
  );
}

type QuestionFieldsProps = {
  draft: QuestionDraft;
  number: number;
  part: string;
  onRemove: () => void;
};

function QuestionFields({ draft, number, part, onRemove }: QuestionFieldsProps) {
  const name = t("setup.questions.text", { number });
  const noEnds = draft.ends.every((end) => !end.value);
  return (
    <fieldset class="stack tight question-draft" aria-label={name}>
      <TextField name={`${part}.text`} label={name} value={draft.text} />
      <RadioGroup
        label={t("setup.questions.kind")}
        value={draft.kind}
        options={["scale", "choice", "number", "text"]}
        name={(kind) => t(`setup.questions.kinds.${kind}`)}
      />
      {draft.kind.value === "scale" && (
        <FieldGroup name={`${part}.options`} label={t("setup.questions.ends")} counts="ends">
          <div class="columns">
            <TextField label={t("setup.questions.low")} value={draft.ends[0]} optional={noEnds} />
            <TextField label={t("setup.questions.high")} value={draft.ends[1]} optional={noEnds} />
          </div>
        </FieldGroup>
      )}
      {draft.kind.value === "choice" && (
        <TextArea
          name={`${part}.options`}
          counts="lines"
          label={t("setup.questions.options")}
          value={draft.options}
          rows={3}
        />
      )}
      <TextField name={`${part}.id`} {...fieldTexts("setup.questions.id")} value={draft.id} />
      <div class="row spread small">
        <BoundCheckbox value={draft.optional} text={t("setup.questions.optional")} />
        <Button look="quiet" icon="close" onClick={onRemove}>
          {t("setup.questions.remove")}
        </Button>
      </div>
    </fieldset>
  );
}
