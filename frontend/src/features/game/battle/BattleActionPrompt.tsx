// What to do in a battle or melee, where everyone plays at once.

import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { isHost, isPlaying, mutantOf, nameOf, playsOnTeam } from "../gameView";
import { Countdown } from "../screen/GameClock";
import type { LiveGameProps } from "../screen/GameWorkbench";
import { StatusLine } from "../screen/StatusLine";
import type { BattleGameView } from "./battleView";

type Props = LiveGameProps<BattleGameView> & { onPlayers: () => void };

export function BattleActionPrompt({ connection, view, workbench, onPlayers }: Props) {
  const claimed = isPlaying(view) ? mutantOf(view, view.task?.mutant) : undefined;
  const role = claimed ? "answer" : roleOf(view);
  const values = { name: nameOf(view, claimed?.life?.claimer), id: claimed?.id };
  const deadline = claimed && view.task?.deadline;
  const answering = workbench.tab.value === "test" && workbench.refuted?.id === claimed?.id;
  return (
    <StatusLine
      online={connection.online}
      kind={KINDS[role]}
      urgent={!!claimed}
      texts={[t(`battle.turn.${role}.title`, values), t(`battle.turn.${role}.advice`)]}
    >
      {deadline && (
        <b class="status-counter">
          <Countdown connection={connection} until={deadline} format={String} />
        </b>
      )}
      {claimed && !answering && (
        <Button onClick={() => workbench.startRefuting(claimed.id)}>{t("battle.answer")}</Button>
      )}
      {(role === "host" || (role === "watch" && (!view.organiser || view.you !== null))) && (
        <Button look="primary" onClick={onPlayers}>
          {t(role === "host" ? "battle.manage" : "battle.join")}
        </Button>
      )}
    </StatusLine>
  );
}

function roleOf(view: BattleGameView) {
  if (view.phase === "settling") return "settling";
  if (!isPlaying(view)) return isHost(view) ? "host" : "watch";
  if (view.mode === "melee") return "melee";
  return playsOnTeam(view, "attackers") ? "attack" : "defend";
}

const KINDS = {
  answer: "answer",
  attack: "attack",
  defend: "defend",
  melee: "crowd",
  host: "crowd",
  watch: "crowd",
  settling: "decide",
} as const;
