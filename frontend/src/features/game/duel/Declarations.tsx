// A duel's moves that carry no code. One that is not allowed stays in view, with the reason.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { GameView } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { ownTask } from "../reading";
import { ClaimDialog } from "../screen/ClaimDialog";
import type { Desk } from "../screen/desk";

export function Declarations({ view, desk }: { view: GameView; desk: Desk }) {
  const [asking, ask] = useState<"claim" | "pass">();
  const task = ownTask(view);
  // A question about one turn must never be answered in the next.
  useEffect(() => ask(undefined), [task?.opened_at]);
  const declare: Desk["declare"] = (request) => {
    ask(undefined);
    desk.declare(request);
  };
  if (task?.kind === "answer") {
    return (
      <Button
        icon="equal"
        barred={desk.barred(view.moves.accept)}
        onClick={() => declare({ kind: "accept" })}
      >
        {t("bench.accept")}
      </Button>
    );
  }
  return (
    <>
      {(desk.tab.value === "test" || !view.moves.claim) && (
        <Button icon="equal" barred={desk.barred(view.moves.claim)} onClick={() => ask("claim")}>
          {t("bench.claim")}
        </Button>
      )}
      <Button barred={desk.barred(view.moves.pass)} onClick={() => ask("pass")}>
        {t("bench.pass")}
      </Button>
      {asking === "claim" && (
        <ClaimDialog
          desk={desk}
          stakes={task?.kind === "decide" ? "decider" : "duel"}
          onClose={() => ask(undefined)}
        />
      )}
      {asking === "pass" && task && (
        <Confirm
          title={t("bench.passing.title")}
          text={t(`bench.passing.${task.kind}`)}
          action={t("bench.pass")}
          onConfirm={() => declare({ kind: "pass" })}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}
