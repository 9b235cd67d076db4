// Guides a newcomer through their first game, one step at a time.

import { t } from "../../../i18n";
import type { GameView } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { TextWithCode } from "../../../ui/Notice";
import { isNewcomer } from "../../../ui/newcomer";
import { ownTask, playsOnTeam } from "../gameView";
import type { GameWorkbench, LiveGameProps } from "./GameWorkbench";

export function BeginnerTips({ view, workbench }: LiveGameProps) {
  if (!isNewcomer.value) return null;
  const step = currentTip(view, workbench);
  const dismiss = () => {
    isNewcomer.value = false;
  };
  return (
    <aside class="beginner-tips" aria-label={t("tips.title")}>
      <Icon name="hint" />
      <div class="grow" aria-live="polite">
        <p key={step}>
          <TextWithCode text={t(`tips.${step}`, { line: workbench.focus.value?.line })} />
        </p>
      </div>
      <Button look="quiet" onClick={dismiss}>
        {t("tips.hide")}
      </Button>
    </aside>
  );
}

function currentTip(view: GameView, workbench: GameWorkbench) {
  const task = view.battle ? battleTask(view, workbench) : ownTask(view)?.kind;
  const report = workbench.reports.test.value;
  if (task === "attack")
    return workbench.draft("mutant").text === workbench.subject ? "edit" : "plant";
  if (view.phase === "settling" || (!task && view.round === null)) return "settling";
  if (ownTask(view)?.tries_left === 0) return "spent";
  if (report?.kind === "refused" && report.trouble.code === "fails_on_subject") return "expect";
  if (!task) return "prepare";
  if (report?.kind === "tried") return "fire";
  return report?.kind === "missed" && task === "defend" ? "missed" : task;
}

/** A battle has no turns, so the player's tab says what they are doing. */
function battleTask(view: GameView, workbench: GameWorkbench) {
  if (workbench.tab.value === "mutant") return "attack";
  if (workbench.moveKindOf("test") === "refute") return "answer";
  if (!playsOnTeam(view, "defenders")) return "attack";
  const { status, source, author } = workbench.focus.value ?? {};
  return status === "live" && source && author !== view.you ? "defend" : "cover";
}
