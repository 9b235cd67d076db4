// Whose turn it is in a duel.

import { t } from "../../../i18n";
import type { GameView } from "../../../net/protocol";
import { awaitedPlayer, nameOf, ownTask, playersViewerFirst } from "../gameView";
import { CancelDuelButton } from "../joinControls";
import { StatusLine } from "../screen/StatusLine";

export function DuelStatusLine({ view, online }: { view: GameView; online: boolean }) {
  const { kind = "decide", tries_left: count = null } = view.task ?? {};
  const [title, usualAdvice] = statusTexts(view);
  const awaited = awaitedPlayer(view);
  const advice = awaited ? t("calls.awaited", { name: nameOf(view, awaited.seat) }) : usualAdvice;
  return (
    <StatusLine online={online} kind={kind} urgent={!!ownTask(view)} texts={[title, advice]}>
      {awaited && view.you !== null && !view.organiser && <CancelDuelButton game={view.id} />}
      {count !== null && <b class="status-counter">{t("turn.tries", { count })}</b>}
    </StatusLine>
  );
}

function statusTexts(view: GameView): [string, string] {
  const { task, you } = view;
  const name = nameOf(view, playersViewerFirst(view)[1]?.seat);
  if (task && task.seat === you) {
    const advice = task.tries_left === 0 ? "spent" : task.kind;
    return [t(`turn.own.${task.kind}`, { name }), t(`turn.advice.${advice}`, { name })];
  }
  if (view.phase === "settling") return [t("turn.settling"), t("turn.advice.settling")];
  if (!task)
    return [
      t("turn.decider"),
      t(you === null ? "turn.advice.secret" : "turn.advice.sealed", { name }),
    ];
  const advice =
    you === null ? t("turn.advice.watch") : t("turn.advice.prepare", { count: view.spare_tests });
  return [t(`turn.other.${task.kind}`, { name: nameOf(view, task.seat) }), advice];
}
