// Asks the defender to confirm a claim, and for what they care to say about it.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { useStored } from "../../../ui/browserState";
import { Dialog } from "../../../ui/Dialog";
import { RadioGroup, TextField } from "../../../ui/fields";
import { ErrorMessage } from "../../../ui/requests";
import { CLAIM_REASONS } from "../history/RoundDetails";
import type { GameWorkbench } from "./GameWorkbench";
import { PendingMove } from "./MoveFeedback";

type Props = {
  workbench: GameWorkbench;
  stakes: "duel" | "decider" | "battle";
  onClose: () => void;
};

/** It stays open until the claim is made, and what was entered outlasts it and a reload. */
export function ClaimDialog({ workbench, stakes, onClose }: Props) {
  const key = `${workbench.view.id}.claim.${workbench.focus.peek()?.id}`;
  const reason = useStored<(typeof CLAIM_REASONS)[number] | "other" | null>(`${key}.reason`, null);
  const words = useStored(`${key}.words`, "");
  const difficulty = useStored<number | null>(`${key}.difficulty`, null);
  useLayoutEffect(() => {
    workbench.isClaiming.value = true;
    return () => {
      workbench.isClaiming.value = false;
    };
  }, [workbench]);
  const claim = (event: Event) => {
    event.preventDefault();
    const said = reason.value === "other" ? words.value.trim() : reason.value;
    workbench.sendWithoutCode({
      kind: "claim",
      reason: said || undefined,
      difficulty: difficulty.value ?? undefined,
    });
  };
  const report = workbench.reports[workbench.shownDraft].value;
  const refusal = report?.kind === "refused" && report.move === "claim" ? report : undefined;
  return (
    <Dialog title={t("claim.title")} onClose={onClose}>
      <form class="stack" onSubmit={claim}>
        <p>{t(`claim.stakes.${stakes}`)}</p>
        <RadioGroup
          label={t("claim.why")}
          value={reason}
          options={[...CLAIM_REASONS, "other"]}
          name={(option) => t(`claim.reason.${option ?? "other"}`)}
        />
        {reason.value === "other" && (
          <TextField name="reason" label={t("claim.words")} value={words} optional />
        )}
        <RadioGroup
          label={t("claim.difficulty")}
          value={difficulty}
          options={[1, 2, 3, 4, 5]}
          name={String}
        />
        {workbench.busy.value ? (
          <PendingMove workbench={workbench} />
        ) : (
          <ErrorMessage error={refusal?.trouble} />
        )}
        <div class="row">
          <Button look="primary" icon="equal" disabledReason={workbench.whyDisabled(null)}>
            {t("claim.confirm")}
          </Button>
          <Button look="quiet" onClick={onClose}>
            {t(workbench.busy.value ? "site.close" : "site.cancel")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
