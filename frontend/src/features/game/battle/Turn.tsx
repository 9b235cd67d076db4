// What to do in a battle or melee, where everyone plays at once.

import { t } from "../../../i18n";
import type { Table } from "../../../net/table";
import { Button } from "../../../ui/Button";
import { canTake, isHost, isPlaying, mutantOf, nameOf } from "../reading";
import { Countdown } from "../screen/Clock";
import type { Desk } from "../screen/desk";
import { TurnLine } from "../screen/TurnLine";
import type { BattleGame } from "./standing";

type Props = { table: Table; view: BattleGame; desk: Desk; onPlayers: () => void };

export function Turn({ table, view, desk, onPlayers }: Props) {
  const claimed = isPlaying(view) ? mutantOf(view, view.task?.mutant) : undefined;
  const role = claimed ? "answer" : roleOf(view);
  const values = { name: nameOf(view, claimed?.life?.claimer), id: claimed?.id };
  const deadline = claimed && view.task?.deadline;
  const answering = desk.tab.value === "test" && desk.refuted?.id === claimed?.id;
  return (
    <TurnLine
      online={table.online}
      kind={KINDS[role]}
      urgent={!!claimed}
      says={[t(`battle.turn.${role}.title`, values), t(`battle.turn.${role}.advice`)]}
    >
      {deadline && (
        <b class="turn-tries">
          <Countdown table={table} until={deadline} say={String} />
        </b>
      )}
      {claimed && !answering && (
        <Button onClick={() => desk.startRefuting(claimed.id)}>{t("battle.answer")}</Button>
      )}
      {(role === "host" || (role === "watch" && (!view.organiser || view.you !== null))) && (
        <Button look="primary" onClick={onPlayers}>
          {t(role === "host" ? "battle.manage" : "battle.join")}
        </Button>
      )}
    </TurnLine>
  );
}

function roleOf(view: BattleGame) {
  if (view.phase === "settling") return "settling";
  if (!isPlaying(view)) return isHost(view) ? "host" : "watch";
  if (view.mode === "melee") return "melee";
  return canTake(view, "attackers") ? "attack" : "defend";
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
