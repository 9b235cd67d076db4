// A study's design, its consent text and its two questionnaires.

import { effect, type Signal, signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../i18n";
import type { Question, StudyRequest } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Amount, Choice, Field, FieldGroup, Flag, LongField } from "../../../ui/fields";
import { worded } from "../wording";
import { useDraft } from "./draft";

const CONDITIONS = {
  side_by_side: ["side_by_side"],
  plain: ["plain"],
  both: ["side_by_side", "plain"],
} as const;

export function useStudy() {
  const [raters, consent] = [useDraft("raters", 3), useDraft("consent", "")];
  const killed = useDraft("killed", false);
  const conditions = useDraft<keyof typeof CONDITIONS>("conditions", "side_by_side");
  const [before, after] = [useQuestions("before"), useQuestions("after")];
  const request = (): StudyRequest => ({
    raters: raters.value,
    include_killed: killed.value,
    conditions: [...CONDITIONS[conditions.value]],
    consent: consent.value.trim() || undefined,
    before: before.value.map(question),
    after: after.value.map(question),
  });
  return { raters, consent, killed, conditions, before, after, request };
}

export function StudyFields({ study }: { study: ReturnType<typeof useStudy> }) {
  return (
    <>
      <div class="columns campaign-columns">
        <section class="card stack">
          <h2>{t("setup.study.design")}</h2>
          <Choice
            label={t("setup.study.conditions")}
            value={study.conditions}
            options={["side_by_side", "plain", "both"]}
            name={(it) => t(`labels.condition.${it}`)}
            hint={t(`setup.study.${study.conditions.value}`)}
          />
          <Amount
            name="raters"
            label={t("setup.study.raters")}
            hint={t("setup.study.raters_hint")}
            initial={study.raters.peek()}
            onChange={(amount) => {
              study.raters.value = amount;
            }}
          />
          <Flag value={study.killed} text={t("setup.study.killed")} />
        </section>
        <section class="card stack">
          <h2>{t("campaigns.consent.title")}</h2>
          <LongField
            name="consent"
            label={t("setup.study.consent")}
            hint={t("setup.study.consent_hint")}
            value={study.consent}
            rows={6}
            optional
          />
        </section>
      </div>
      <div class="columns campaign-columns">
        <Questions when="before" drafts={study.before} />
        <Questions when="after" drafts={study.after} />
      </div>
    </>
  );
}

/** `saved` is what had been entered before a reload. */
function newDraft(key: number, saved?: Question) {
  const kind = saved?.kind ?? "scale";
  const words = (saved?.options ?? []).map(worded);
  const [low = "", high = ""] = kind === "scale" ? words : [];
  return {
    key,
    id: signal(saved?.id ?? `q${key}`),
    text: signal(worded(saved?.text ?? "")),
    kind: signal(kind),
    ends: [signal(low), signal(high)] as const,
    options: signal(kind === "choice" ? words.join("\n") : ""),
    optional: signal(saved?.optional ?? false),
  };
}

function useQuestions(when: "before" | "after"): Signal<Draft[]> {
  const saved = useDraft<Question[]>(when, []);
  const drafts = useSignal(saved.peek().map((question, at) => newDraft(at + 1, question)));
  // `useSignalEffect` would wait for the next frame, which a reload can cut off.
  const save = () => {
    saved.value = drafts.value.map(question);
  };
  useLayoutEffect(() => effect(save), []);
  return drafts;
}

type Draft = ReturnType<typeof newDraft>;

function question({ id, text, kind, ends, options, optional }: Draft): Question {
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
    options: words.map((it) => it.trim()).filter(Boolean),
    optional: optional.value,
  };
}

function Questions({ when, drafts }: { when: "before" | "after"; drafts: Signal<Draft[]> }) {
  const added = useSignal(Math.max(0, ...drafts.peek().map(({ key }) => key)));
  const add = () => {
    do added.value++;
    while (drafts.value.some(({ id }) => id.value === `q${added.value}`));
    drafts.value = [...drafts.value, newDraft(added.value)];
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
            drafts.value = drafts.value.filter((it) => it !== draft);
          }}
        />
      ))}
      <FieldGroup name={when} label={t(`setup.questions.${when}`)} counts="questions">
        <div>
          <Button icon="plus" onClick={add}>
            {t("setup.questions.add")}
          </Button>
        </div>
      </FieldGroup>
    </section>
  );
}

type QuestionProps = { draft: Draft; number: number; part: string; onRemove: () => void };

function QuestionFields({ draft, number, part, onRemove }: QuestionProps) {
  const name = t("setup.questions.text", { number });
  const noEnds = draft.ends.every((end) => !end.value);
  return (
    <fieldset class="stack tight question-draft" aria-label={name}>
      <Field name={`${part}.text`} label={name} value={draft.text} />
      <Choice
        label={t("setup.questions.kind")}
        value={draft.kind}
        options={["scale", "choice", "number", "text"]}
        name={(kind) => t(`setup.questions.kinds.${kind}`)}
      />
      {draft.kind.value === "scale" && (
        <FieldGroup name={`${part}.options`} label={t("setup.questions.ends")} counts="ends">
          <div class="columns">
            <Field label={t("setup.questions.low")} value={draft.ends[0]} optional={noEnds} />
            <Field label={t("setup.questions.high")} value={draft.ends[1]} optional={noEnds} />
          </div>
        </FieldGroup>
      )}
      {draft.kind.value === "choice" && (
        <LongField
          name={`${part}.options`}
          counts="lines"
          label={t("setup.questions.options")}
          value={draft.options}
          rows={3}
        />
      )}
      <Field
        name={`${part}.id`}
        label={t("setup.questions.id")}
        hint={t("setup.questions.id_hint")}
        value={draft.id}
      />
      <div class="row spread small">
        <Flag value={draft.optional} text={t("setup.questions.optional")} />
        <Button look="quiet" icon="close" onClick={onRemove}>
          {t("setup.questions.remove")}
        </Button>
      </div>
    </fieldset>
  );
}
