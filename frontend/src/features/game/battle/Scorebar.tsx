// The bar of a battle or melee: two scores, with the clock between them.

import { t } from "../../../i18n";
import type { PlayerView, Team } from "../../../net/protocol";
import type { Table } from "../../../net/table";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { isInPlay, nameOf } from "../reading";
import { Clock } from "../screen/Clock";
import { Side } from "../screen/Side";
import { type BattleGame, ranked, SIDES } from "./standing";

export function Scorebar({ table, view }: { table: Table; view: BattleGame }) {
  const { teams, ends_at, ended_at } = view.battle;
  // A melee shows the viewer beside the best of the rest.
  const all = ranked(view.players);
  const near = all.find(({ seat }) => seat === view.you) ?? all[0];
  const far = all.find((player) => player !== near);
  return (
    <div class="scorebar">
      {teams ? <TeamSide view={view} team="attackers" /> : <Rival view={view} player={near} />}
      <div class="scorebar-middle">
        <Clock table={table} until={ends_at} stoppedAt={ended_at} />
        <div class="rounds">
          <b>{t(`site.modes.${view.mode}`)}</b>
          {t("battle.live", { count: view.mutants.filter(isInPlay).length })}
        </div>
      </div>
      {teams ? <TeamSide view={view} team="defenders" /> : <Rival view={view} player={far} />}
    </div>
  );
}

function TeamSide({ view, team }: { view: BattleGame; team: Team }) {
  const members = view.players.filter((player) => player.team === team && !player.left);
  return (
    <Side
      tone={SIDES[team]}
      face={
        <span class="avatar badge">
          <Icon name={SIDES[team]} size={22} />
        </span>
      }
      name={t(`battle.teams.${team}`)}
      score={view.battle.teams?.[team] ?? 0}
      own={members.some(({ seat }) => seat === view.you)}
    >
      {t("site.players", { count: members.length })}
    </Side>
  );
}

function Rival({ view, player }: { view: BattleGame; player?: PlayerView & { rank: number } }) {
  if (!player) return <div />;
  return (
    <Side
      tone="accent"
      face={<Avatar id={player.id} computer={!!player.bot} size={40} />}
      name={nameOf(view, player.seat)}
      score={player.score}
      own={player.seat === view.you}
    >
      {t("scores.place", { rank: player.rank, count: ranked(view.players).length })}
    </Side>
  );
}
