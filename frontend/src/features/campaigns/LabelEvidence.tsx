// What is known of a mutant and on what grounds, and one person's answers to it over time.

import { Code } from "../../editor/Code";
import { localized, t } from "../../i18n";
import { clockTime, dateTime, percent } from "../../i18n/format";
import type { GivenAnswer, MutantLabelVerdict } from "../../net/protocol";
import { TextWithCode } from "../../ui/Notice";
import { ANSWER_OPTIONS, AnswerChip, LabelChip } from "./campaignChips";

export function LabelEvidence({ verdict }: { verdict: MutantLabelVerdict }) {
  const { label, grounds, probability, test, argument, claims } = verdict;
  const uncertain = label === "open" || label.startsWith("likely");
  return (
    <div class="stack tight small">
      <p>
        <LabelChip label={label} /> {grounds && t(`labels.grounds.${grounds}`)}{" "}
        {uncertain && t("labels.probability", { share: percent(probability) })}
      </p>
      {argument && (
        <blockquote class="quoted-text">
          <TextWithCode text={localized(argument)} />
        </blockquote>
      )}
      {test && <Code source={test} />}
      <p class="muted">
        {ANSWER_OPTIONS.map((call) => `${t(`labelling.call.${call}`)}: ${verdict[call]}`).join(
          " · ",
        )}
        {claims > 0 && ` · ${t("labels.claims", { count: claims })}`}
      </p>
    </div>
  );
}

export function AnswerHistory({ history }: { history: GivenAnswer[] }) {
  return (
    <ol class="stack tight small">
      {history.map(({ call, difficulty, reason, active_ms, at, by_test }, index) => (
        <li key={index}>
          <div class="row">
            <AnswerChip call={call} />
            {by_test && <span>{t("labelling.history.by_test")}</span>}
            {difficulty !== null && <span>{t("labelling.difficulty.of", { difficulty })}</span>}
            <span class="muted">
              {t("labelling.history.when", { time: clockTime(active_ms), moment: dateTime(at) })}
            </span>
          </div>
          {reason && <blockquote class="quoted-text">{reason}</blockquote>}
        </li>
      ))}
    </ol>
  );
}
