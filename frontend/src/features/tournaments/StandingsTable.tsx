// A table of a tournament's places.

import { t } from "../../i18n";
import { decimal } from "../../i18n/format";
import type { TournamentScoreboard } from "../../net/protocol";
import { PersonName } from "../../ui/PersonName";

type Props = {
  board: TournamentScoreboard;
  /** The places to list, counted from 0. */
  places: number[];
  /** How many of the top places a reveal has yet to show. */
  hiddenPlaces: number;
  /** Leaves out the figures that only break ties. */
  brief?: boolean;
};

export function StandingsTable({
  board: { standings, players },
  places,
  hiddenPlaces,
  brief,
}: Props) {
  const figures = brief ? (["points"] as const) : (["points", "buchholz", "scored"] as const);
  return (
    <table class="tournament-standings" aria-label={t("tournaments.standings")}>
      <thead>
        <tr>
          <th class="text-cell">{t("tournaments.columns.place")}</th>
          <th class="text-cell">{t("scores.player")}</th>
          {figures.map((figure) => (
            <th key={figure}>{t(`tournaments.columns.${figure}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {places.map((place) => {
          const row = place < hiddenPlaces ? undefined : standings[place];
          const player = row && players[row.player];
          return (
            <tr key={place}>
              <td class="text-cell">{place + 1}</td>
              <td class="text-cell truncated" title={player?.name}>
                {player ? (
                  <b>
                    <PersonName name={player.name} />
                  </b>
                ) : (
                  "…"
                )}{" "}
                {player?.withdrawn && <span class="muted">{t("tournaments.withdrawn")}</span>}
              </td>
              {figures.map((figure) => (
                <td key={figure} class={figure}>
                  {row && decimal(row[figure], 1, 0)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
