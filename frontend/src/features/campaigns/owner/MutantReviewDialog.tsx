// One mutant with everyone's answers, and the owner's ruling on it.

import { useState } from "preact/hooks";
import { Code, Diff } from "../../../editor/Code";
import { WithLanguage } from "../../../editor/languages";
import { localized, t } from "../../../i18n";
import { send } from "../../../net/http";
import type {
  CampaignMutantDetails,
  MutantLabelVerdict,
  NewCampaignRuling,
} from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { useStored } from "../../../ui/browserState";
import { Dialog } from "../../../ui/Dialog";
import { fieldTexts, RadioGroup, TextArea } from "../../../ui/fields";
import { ErrorMessage, Loaded, useAction, useGet } from "../../../ui/requests";
import { AnswerHistory, LabelEvidence } from "../LabelEvidence";

type Props = { campaign: string; number: number; onRuled: () => void; onClose: () => void };

export function MutantReviewDialog({ campaign, number, onRuled, onClose }: Props) {
  const path = `/campaigns/${campaign}/mutants/${number}`;
  const loading = useGet<CampaignMutantDetails>(path);
  const [whole, showWhole] = useState(false);
  const rule = async (ruling?: NewCampaignRuling) => {
    loading.set(
      await send<CampaignMutantDetails>(ruling ? "PUT" : "DELETE", `${path}/ruling`, ruling),
    );
    onRuled();
  };
  return (
    <Dialog title={t("labelling.mutant", { position: `#${number}` })} wide onClose={onClose}>
      <Loaded from={loading}>
        {({ language, file, original, mutated, verdict, answers }) => (
          <WithLanguage language={language}>
            <Diff subject={original} mutant={mutated} context={4} />
            <details class="small" onToggle={(event) => showWhole(event.currentTarget.open)}>
              <summary>{t("campaignOwner.case.whole", { file })}</summary>
              {whole && <Code source={original} />}
            </details>
            <LabelEvidence verdict={verdict} />
            {answers.length > 0 && <h3>{t("campaignOwner.figures.answers")}</h3>}
            {answers.map(({ participant, pseudonym, history }) => (
              <div key={participant} class="review-answers">
                <code>{pseudonym}</code>
                <AnswerHistory history={history} />
              </div>
            ))}
            <RulingForm path={path} verdict={verdict} onRule={rule} />
          </WithLanguage>
        )}
      </Loaded>
    </Dialog>
  );
}

type LabelRulingFormProps = {
  path: string;
  verdict: MutantLabelVerdict;
  onRule: (ruling?: NewCampaignRuling) => Promise<void>;
};

function RulingForm({ path, verdict, onRule }: LabelRulingFormProps) {
  const { label, grounds } = verdict;
  const standing = label.endsWith("killable") ? "killable" : "equivalent";
  const call = useStored<typeof standing>(`ruling.${path}.call`, standing);
  const argument = useStored(`ruling.${path}.argument`, "");
  const ruling = useAction();
  if (["killable", "equivalent", "timeout"].includes(label)) return null;
  const rule = async () => {
    await onRule({ equivalent: call.value === "equivalent", argument: argument.value });
    argument.value = "";
  };
  // The ruling returns to the form, so that withdrawing it can be undone.
  const withdraw = async () => {
    await onRule();
    if (argument.value || !verdict.argument) return;
    argument.value = localized(verdict.argument);
    call.value = standing;
  };
  return (
    <form class="stack ruling-form" onSubmit={ruling.submit(rule)}>
      <RadioGroup
        label={t("campaignOwner.case.ruling")}
        value={call}
        options={["equivalent", "killable"]}
        name={(call) => t(`labelling.call.${call}`)}
      />
      <TextArea
        name="argument"
        {...fieldTexts("campaignOwner.case.argument")}
        value={argument}
        rows={3}
      />
      <ErrorMessage error={ruling.problem} />
      <div class="row">
        <Button look="primary" icon="referee">
          {t("campaignOwner.case.rule")}
        </Button>
        {grounds === "argument" && (
          <Button onClick={() => ruling.run(withdraw)}>{t("campaignOwner.case.withdraw")}</Button>
        )}
        <span role="status">{ruling.done && t("account.saved")}</span>
      </div>
    </form>
  );
}
