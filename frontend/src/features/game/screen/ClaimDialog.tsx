// Asks the defender to confirm a claim, and for what they care to say about it.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice, Field } from "../../../ui/fields";
import { stored } from "../../../ui/stored";
import { Refusal } from "../../../ui/Trouble";
import { REASONS } from "../story/Story";
import type { Desk } from "./desk";
import { DeskWait } from "./Reported";

type Props = { desk: Desk; stakes: "duel" | "decider" | "battle"; onClose: () => void };

/** It stays open until the claim is made, and what was entered outlasts it and a reload. */
export function ClaimDialog({ desk, stakes, onClose }: Props) {
  const { reason, words, difficulty } = useMemo(() => {
    const key = `${desk.view.id}.claim.${desk.focus.peek()?.id}`;
    return {
      reason: stored<(typeof REASONS)[number] | "other" | null>(`${key}.reason`, null),
      words: stored(`${key}.words`, ""),
      difficulty: stored<number | null>(`${key}.difficulty`, null),
    };
  }, []);
  useLayoutEffect(() => {
    desk.isClaiming.value = true;
    return () => {
      desk.isClaiming.value = false;
    };
  }, [desk]);
  const claim = (event: Event) => {
    event.preventDefault();
    const said = reason.value === "other" ? words.value.trim() : reason.value;
    desk.declare({
      kind: "claim",
      reason: said || undefined,
      difficulty: difficulty.value ?? undefined,
    });
  };
  const report = desk.reports[desk.shownDraft].value;
  const refusal = report?.kind === "refused" && report.move === "claim" ? report : undefined;
  return (
    <Dialog title={t("claim.title")} onClose={onClose}>
      <form class="stack" onSubmit={claim}>
        <p>{t(`claim.stakes.${stakes}`)}</p>
        <Choice
          label={t("claim.why")}
          value={reason}
          options={[...REASONS, "other"]}
          name={(option) => t(`claim.reason.${option ?? "other"}`)}
        />
        {reason.value === "other" && (
          <Field name="reason" label={t("claim.words")} value={words} optional />
        )}
        <Choice
          label={t("claim.difficulty")}
          value={difficulty}
          options={[1, 2, 3, 4, 5]}
          name={String}
        />
        {desk.busy.value ? <DeskWait desk={desk} /> : <Refusal of={refusal?.trouble} />}
        <div class="row">
          <Button look="primary" icon="equal" barred={desk.barred(null)}>
            {t("claim.confirm")}
          </Button>
          <Button look="quiet" onClick={onClose}>
            {t(desk.busy.value ? "site.close" : "site.cancel")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
