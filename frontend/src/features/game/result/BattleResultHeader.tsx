// The head of a finished battle or melee: who won, and a link to host another.

import { t } from "../../../i18n";
import { Avatar } from "../../../ui/Avatar";
import { IconBadge } from "../../../ui/Icon";
import { type BattleGameView, rankPlayers, TEAM_ROLES } from "../battle/battleView";
import { FinalScore, ResultHeader } from "./ResultHeader";

export function BattleResultHeader({ view }: { view: BattleGameView }) {
  const { teams } = view.battle;
  const winner = view.players[view.result?.winner ?? -1];
  const [attackers, defenders] = (["attackers", "defenders"] as const).map(
    (team) =>
      teams && (
        <FinalScore
          key={team}
          name={t(`battle.teams.${team}`)}
          score={teams[team]}
          won={view.result?.team === team}
          face={<IconBadge icon={TEAM_ROLES[team]} size={34} tone={TEAM_ROLES[team]} />}
        >
          <span class="muted small">
            {t("site.players", {
              count: rankPlayers(view.players).filter((player) => player.team === team).length,
            })}
          </span>
        </FinalScore>
      ),
  );
  return (
    <ResultHeader
      view={view}
      near={attackers}
      far={defenders}
      above={winner && <Avatar id={winner.id} computer={!!winner.bot} size={56} />}
    >
      {!view.organiser && (
        <div class="row centred" data-tone="attack">
          <a
            class="button primary"
            href={`/new?mode=${view.mode}&subject=${view.subject.id ?? ""}`}
          >
            {t("result.new_game")}
          </a>
        </div>
      )}
    </ResultHeader>
  );
}
