// The bar of a battle or melee: two scores, with the clock between them.

import { t } from "../../../i18n";
import type { PlayerView, Team } from "../../../net/protocol";
import { Avatar } from "../../../ui/Avatar";
import { IconBadge } from "../../../ui/Icon";
import { isInPlay, nameOf } from "../gameView";
import { GameClock } from "../screen/GameClock";
import type { LiveGameProps } from "../screen/GameWorkbench";
import { ScorebarEntry } from "../screen/ScorebarEntry";
import { type BattleGameView, rankPlayers, TEAM_ROLES } from "./battleView";

export function BattleScorebar({ connection, view }: LiveGameProps<BattleGameView>) {
  const { teams, ends_at, ended_at } = view.battle;
  // A melee shows the viewer beside the best of the rest.
  const all = rankPlayers(view.players);
  const near = all.find(({ seat }) => seat === view.you) ?? all[0];
  const far = all.find((player) => player !== near);
  return (
    <div class="scorebar">
      {teams ? (
        <TeamScore view={view} team="attackers" />
      ) : (
        <MeleeScore view={view} player={near} />
      )}
      <div class="inline scorebar-middle">
        <GameClock connection={connection} until={ends_at} stoppedAt={ended_at} />
        <div class="round-progress">
          <b>{t(`site.modes.${view.mode}`)}</b>
          {t("battle.live", { count: view.mutants.filter(isInPlay).length })}
        </div>
      </div>
      {teams ? <TeamScore view={view} team="defenders" /> : <MeleeScore view={view} player={far} />}
    </div>
  );
}

function TeamScore({ view, team }: { view: BattleGameView; team: Team }) {
  const members = view.players.filter((player) => player.team === team && !player.left);
  return (
    <ScorebarEntry
      tone={TEAM_ROLES[team]}
      face={<IconBadge icon={TEAM_ROLES[team]} size={22} />}
      name={t(`battle.teams.${team}`)}
      score={view.battle.teams?.[team] ?? 0}
      own={members.some(({ seat }) => seat === view.you)}
    >
      {t("site.players", { count: members.length })}
    </ScorebarEntry>
  );
}

type MeleeScoreProps = { view: BattleGameView; player?: PlayerView & { rank: number } };

function MeleeScore({ view, player }: MeleeScoreProps) {
  if (!player) return <div />;
  return (
    <ScorebarEntry
      tone="accent"
      face={<Avatar id={player.id} computer={!!player.bot} size={40} />}
      name={nameOf(view, player.seat)}
      score={player.score}
      own={player.seat === view.you}
    >
      {t("scores.place", { rank: player.rank, count: rankPlayers(view.players).length })}
    </ScorebarEntry>
  );
}
