// One mutant with everyone's answers, and the owner's ruling on it.

import { useMemo, useState } from "preact/hooks";
import { Code, Diff } from "../../../editor/Code";
import { t } from "../../../i18n";
import { get, send } from "../../../net/http";
import { useAction, useLoaded } from "../../../net/loading";
import type { ItemVerdict, MutantCase, NewRuling } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice, LongField } from "../../../ui/fields";
import { stored } from "../../../ui/stored";
import { Loaded, Refusal } from "../../../ui/Trouble";
import { Revisions, Verdict } from "../Verdict";
import { worded } from "../wording";

type Props = { campaign: string; number: number; onRuled: () => void; onClose: () => void };

export function Case({ campaign, number, onRuled, onClose }: Props) {
  const path = `/campaigns/${campaign}/mutants/${number}`;
  const loading = useLoaded(() => get<MutantCase>(path), []);
  const [ruled, setRuled] = useState<MutantCase>();
  const [whole, showWhole] = useState(false);
  const rule = async (ruling?: NewRuling) => {
    setRuled(await send<MutantCase>(ruling ? "PUT" : "DELETE", `${path}/ruling`, ruling));
    onRuled();
  };
  return (
    <Dialog title={t("judging.mutant", { position: `#${number}` })} wide onClose={onClose}>
      <Loaded from={{ ...loading, value: ruled ?? loading.value }}>
        {({ file, original, mutated, verdict, answers }) => (
          <>
            <Diff subject={original} mutant={mutated} context={4} />
            <details class="small" onToggle={(event) => showWhole(event.currentTarget.open)}>
              <summary>{t("owner.case.whole", { file })}</summary>
              {whole && <Code source={original} />}
            </details>
            <Verdict verdict={verdict} />
            {answers.length > 0 && <h3>{t("owner.figures.answers")}</h3>}
            {answers.map(({ participant, pseudonym, history }) => (
              <div key={participant} class="case-answers">
                <code>{pseudonym}</code>
                <Revisions history={history} />
              </div>
            ))}
            <Ruling path={path} verdict={verdict} onRule={rule} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

type RulingProps = {
  path: string;
  verdict: ItemVerdict;
  onRule: (ruling?: NewRuling) => Promise<void>;
};

function Ruling({ path, verdict, onRule }: RulingProps) {
  const { label, grounds } = verdict;
  const standing = label.endsWith("killable") ? "killable" : "equivalent";
  const call = useMemo(() => stored<typeof standing>(`ruling.${path}.call`, standing), []);
  const argument = useMemo(() => stored(`ruling.${path}.argument`, ""), []);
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
    argument.value = worded(verdict.argument);
    call.value = standing;
  };
  return (
    <form class="stack case-ruling" onSubmit={ruling.submit(rule)}>
      <Choice
        label={t("owner.case.ruling")}
        value={call}
        options={["equivalent", "killable"]}
        name={(call) => t(`judging.call.${call}`)}
      />
      <LongField
        name="argument"
        label={t("owner.case.argument")}
        hint={t("owner.case.hint")}
        value={argument}
        rows={3}
      />
      <Refusal of={ruling.problem} />
      <div class="row">
        <Button look="primary" icon="referee">
          {t("owner.case.rule")}
        </Button>
        {grounds === "argument" && (
          <Button onClick={() => ruling.run(withdraw)}>{t("owner.case.withdraw")}</Button>
        )}
        <span role="status">{ruling.done && t("account.saved")}</span>
      </div>
    </form>
  );
}
