// The bar that never scrolls away: both players, their points, the rounds and the clock.

import { t } from "../../../i18n";
import type { GameView, PlayerView } from "../../../net/protocol";
import type { Table } from "../../../net/table";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { awaitedPlayer, nameOf, ownTask, roundOf, sides } from "../reading";
import { Clock } from "../screen/Clock";
import { Side } from "../screen/Side";
import { toneOf } from "../story/Verdict";

export function Scorebar({ table, view }: { table: Table; view: GameView }) {
  const [near, far] = sides(view);
  return (
    <div class="scorebar">
      {near && <Duellist view={view} player={near} />}
      <div class="scorebar-middle">
        {/* Time in the judge is given back, so the clock stands still meanwhile. */}
        <Clock
          table={table}
          until={awaitedPlayer(view) ? null : view.task?.deadline}
          stoppedAt={ownTask(view) && table.judgedSince.value}
        />
        <Rounds view={view} />
      </div>
      {far && <Duellist view={view} player={far} />}
    </div>
  );
}

function Duellist({ view, player }: { view: GameView; player: PlayerView }) {
  const round = roundOf(view, view.round);
  const role = round && (round.attacker === player.seat ? "attack" : "defend");
  return (
    <Side
      tone={role ?? "referee"}
      face={<Avatar id={player.id} computer={!!player.bot} size={40} />}
      name={nameOf(view, player.seat)}
      score={player.score}
      own={player.seat === view.you}
    >
      <Icon name={role ?? "referee"} size={13} />
      {t(`game.role.${role ?? (view.decider ? "decide" : "wait")}`)}
    </Side>
  );
}

function Rounds({ view }: { view: GameView }) {
  const { rounds: total, decider } = view.settings;
  const numbers = Array.from({ length: total <= 10 ? total : 0 }, (_, at) => at + 1);
  return (
    <div class="rounds">
      <b>
        {view.phase === "decider"
          ? t("game.decider")
          : t("game.round_of", { round: view.rounds.length, total })}
      </b>
      <span aria-hidden="true">
        {numbers.map((number) => {
          const round = roundOf(view, number);
          const state = round?.ending ? "done" : round ? "now" : "";
          return <i key={number} class={state} data-tone={round ? toneOf(round) : "neutral"} />;
        })}
        {decider && <i class={view.decider ? "last now" : "last"} data-tone="referee" />}
      </span>
    </div>
  );
}
