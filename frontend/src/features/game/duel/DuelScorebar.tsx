// The bar that never scrolls away: both players, their points, the rounds and the clock.

import { t } from "../../../i18n";
import type { GameView, PlayerView } from "../../../net/protocol";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { awaitedPlayer, nameOf, ownTask, playersViewerFirst, roundOf } from "../gameView";
import { endingTone } from "../history/RoundOutcome";
import { GameClock } from "../screen/GameClock";
import type { LiveGameProps } from "../screen/GameWorkbench";
import { ScorebarEntry } from "../screen/ScorebarEntry";

export function DuelScorebar({ connection, view }: LiveGameProps) {
  const [near, far] = playersViewerFirst(view);
  return (
    <div class="scorebar">
      {near && <PlayerScore view={view} player={near} />}
      <div class="inline scorebar-middle">
        {/* Time in the judge is given back, so the clock stands still meanwhile. */}
        <GameClock
          connection={connection}
          until={awaitedPlayer(view) ? null : view.task?.deadline}
          stoppedAt={ownTask(view) && connection.judgedSince.value}
        />
        <RoundProgress view={view} />
      </div>
      {far && <PlayerScore view={view} player={far} />}
    </div>
  );
}

function PlayerScore({ view, player }: { view: GameView; player: PlayerView }) {
  const round = roundOf(view, view.round);
  const role = round && (round.attacker === player.seat ? "attack" : "defend");
  return (
    <ScorebarEntry
      tone={role ?? "referee"}
      face={<Avatar id={player.id} computer={!!player.bot} size={40} />}
      name={nameOf(view, player.seat)}
      score={player.score}
      own={player.seat === view.you}
    >
      <Icon name={role ?? "referee"} size={13} />
      {t(`game.role.${role ?? (view.decider ? "decide" : "wait")}`)}
    </ScorebarEntry>
  );
}

function RoundProgress({ view }: { view: GameView }) {
  const { rounds: total, decider } = view.settings;
  const numbers = Array.from({ length: total <= 10 ? total : 0 }, (_, at) => at + 1);
  return (
    <div class="round-progress">
      <b>
        {view.phase === "decider"
          ? t("game.decider")
          : t("game.round_of", { round: view.rounds.length, total })}
      </b>
      <span aria-hidden="true">
        {numbers.map((number) => {
          const round = roundOf(view, number);
          const state = round?.ending ? "done" : round ? "now" : "";
          return <i key={number} class={state} data-tone={round ? endingTone(round) : "neutral"} />;
        })}
        {decider && <i class={view.decider ? "last now" : "last"} data-tone="referee" />}
      </span>
    </div>
  );
}
