// A duel's moves that carry no code. One that is not allowed stays in view, with the reason.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { ConfirmDialog } from "../../../ui/Dialog";
import { ownTask } from "../gameView";
import { ClaimDialog } from "../screen/ClaimDialog";
import type { LiveGameProps } from "../screen/GameWorkbench";

export function ClaimAndPassButtons({ view, workbench }: LiveGameProps) {
  const [asking, ask] = useState<"claim" | "pass">();
  const close = () => ask(undefined);
  const task = ownTask(view);
  // A question about one turn must never be answered in the next.
  useEffect(close, [task?.opened_at]);
  if (task?.kind === "answer") {
    return (
      <Button
        icon="equal"
        disabledReason={workbench.whyDisabled(view.moves.accept)}
        onClick={() => workbench.sendWithoutCode({ kind: "accept" })}
      >
        {t("workbench.accept")}
      </Button>
    );
  }
  return (
    <>
      {(workbench.tab.value === "test" || !view.moves.claim) && (
        <Button
          icon="equal"
          disabledReason={workbench.whyDisabled(view.moves.claim)}
          onClick={() => ask("claim")}
        >
          {t("workbench.claim")}
        </Button>
      )}
      <Button disabledReason={workbench.whyDisabled(view.moves.pass)} onClick={() => ask("pass")}>
        {t("workbench.pass")}
      </Button>
      {asking === "pass" && task && (
        <ConfirmDialog
          title={t("workbench.passing.title")}
          text={t(`workbench.passing.${task.kind}`)}
          action={t("workbench.pass")}
          onConfirm={() => workbench.sendWithoutCode({ kind: "pass" })}
          onClose={close}
        />
      )}
      {asking === "claim" && (
        <ClaimDialog
          workbench={workbench}
          stakes={task?.kind === "decide" ? "decider" : "duel"}
          onClose={close}
        />
      )}
    </>
  );
}
