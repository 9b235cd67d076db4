// Whose turn it is in a duel.

import { t } from "../../../i18n";
import type { GameView } from "../../../net/protocol";
import { CallOff } from "../joining";
import { awaitedPlayer, nameOf, ownTask, sides } from "../reading";
import { TurnLine } from "../screen/TurnLine";

export function Turn({ view, online }: { view: GameView; online: boolean }) {
  const { kind = "decide", tries_left: count = null } = view.task ?? {};
  const [title, usualAdvice] = say(view);
  const awaited = awaitedPlayer(view);
  const advice = awaited ? t("calls.awaited", { name: nameOf(view, awaited.seat) }) : usualAdvice;
  return (
    <TurnLine online={online} kind={kind} urgent={!!ownTask(view)} says={[title, advice]}>
      {awaited && view.you !== null && !view.organiser && <CallOff game={view.id} />}
      {count !== null && <b class="turn-tries">{t("turn.tries", { count })}</b>}
    </TurnLine>
  );
}

function say(view: GameView): [string, string] {
  const { task, you } = view;
  const name = nameOf(view, sides(view)[1]?.seat);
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
