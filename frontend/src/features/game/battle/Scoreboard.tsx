// Every player's points, by team in a battle.

import { t } from "../../../i18n";
import type { AwardReason, Team } from "../../../net/protocol";
import { Avatar } from "../../../ui/Avatar";
import { TruncatedName } from "../../../ui/PersonName";
import { nameOf } from "../gameView";
import { type BattleGameView, rankPlayers, TEAM_ROLES, TEAMS } from "./battleView";

/** `detailed` adds what the points were for. */
type Props = { view: BattleGameView; detailed?: boolean };

const COLUMNS = {
  survivors: ["survived"],
  kills: ["killed", "killed_on_arrival"],
  claims: ["claim_accepted", "refuted"],
} satisfies Record<string, AwardReason[]>;

const DETAILS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

export function Scoreboard({ view, detailed }: Props) {
  return (
    <table class="scoreboard" aria-label={t("scores.title")}>
      <thead class={detailed ? undefined : "visually-hidden"}>
        <tr>
          <th>{t("scores.player")}</th>
          {detailed &&
            DETAILS.map((column) => (
              <th key={column} title={t(`scores.${column}.text`)}>
                {t(`scores.${column}.name`)}
              </th>
            ))}
          <th>{t("scores.points")}</th>
        </tr>
      </thead>
      {(view.battle.teams ? TEAMS : [undefined]).map((team) => (
        <TeamRows key={team} view={view} detailed={detailed} team={team} />
      ))}
    </table>
  );
}

function TeamRows({ view, detailed, team }: Props & { team: Team | undefined }) {
  const players = rankPlayers(view.players.filter((player) => !team || player.team === team));
  const awards = Map.groupBy(detailed ? view.battle.awards : [], ({ seat }) => seat);
  const count = (seat: number, reasons: AwardReason[]) =>
    awards.get(seat)?.filter(({ reason }) => reasons.includes(reason)).length;
  return (
    <tbody data-tone={team ? TEAM_ROLES[team] : "accent"}>
      {team && (
        <tr class="team">
          <th scope="rowgroup" colSpan={detailed ? 1 + DETAILS.length : 1}>
            {t(`battle.teams.${team}`)}
          </th>
          <td>{view.battle.teams?.[team]}</td>
        </tr>
      )}
      {players.map(({ id, seat, bot, rank, score, left }) => (
        <tr key={seat} class={seat === view.you ? "own" : undefined}>
          <th scope="row">
            <div class="inline">
              {!team && <span class="muted rank">{rank}</span>}
              <Avatar id={id} computer={!!bot} size={detailed ? 26 : 20} />
              <TruncatedName name={nameOf(view, seat)} />
              {left && <span class="muted">{t("scores.left")}</span>}
            </div>
          </th>
          {detailed &&
            DETAILS.map((column) => (
              <td key={column} class="muted">
                {count(seat, COLUMNS[column]) || "–"}
              </td>
            ))}
          <td>
            <b key={score}>{score}</b>
          </td>
        </tr>
      ))}
    </tbody>
  );
}
