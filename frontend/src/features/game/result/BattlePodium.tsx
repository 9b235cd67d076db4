// The head of a finished battle or melee: who won, and the way to another.

import { t } from "../../../i18n";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { type BattleGame, ranked, SIDES } from "../battle/standing";
import { Podium, Standing } from "./Podium";

export function BattlePodium({ view }: { view: BattleGame }) {
  const { teams } = view.battle;
  const winner = view.players[view.result?.winner ?? -1];
  const [attackers, defenders] = (["attackers", "defenders"] as const).map(
    (team) =>
      teams && (
        <Standing
          key={team}
          name={t(`battle.teams.${team}`)}
          score={teams[team]}
          won={view.result?.team === team}
          face={
            <span class="avatar badge" data-tone={SIDES[team]}>
              <Icon name={SIDES[team]} size={34} />
            </span>
          }
        >
          <span class="muted small">
            {t("site.players", {
              count: ranked(view.players).filter((player) => player.team === team).length,
            })}
          </span>
        </Standing>
      ),
  );
  return (
    <Podium
      view={view}
      near={attackers}
      far={defenders}
      above={winner && <Avatar id={winner.id} computer={!!winner.bot} size={56} />}
    >
      {!view.organiser && (
        <div class="row podium-actions" data-tone="attack">
          <a
            class="button primary"
            href={`/new?mode=${view.mode}&subject=${view.subject.id ?? ""}`}
          >
            {t("result.new_game")}
          </a>
        </div>
      )}
    </Podium>
  );
}
