// A table of a tournament's places.

import { t } from "../../i18n";
import { decimal } from "../../i18n/format";
import type { TournamentBoard } from "../../net/protocol";
import { PersonName } from "../../ui/PersonName";

type Props = {
  board: TournamentBoard;
  /** The places to list, counted from 0. */
  places: number[];
  /** How many of the top places a reveal has yet to show. */
  veiled: number;
  /** Leaves out the figures that only break ties. */
  brief?: boolean;
};

export function Standings({ board: { standings, players }, places, veiled, brief }: Props) {
  const figures = brief ? (["points"] as const) : (["points", "buchholz", "scored"] as const);
  return (
    <table class="tournament-standings" aria-label={t("tournaments.standings")}>
      <thead>
        <tr>
          <th class="words">{t("tournaments.columns.place")}</th>
          <th class="words">{t("tournaments.columns.player")}</th>
          {figures.map((figure) => (
            <th key={figure}>{t(`tournaments.columns.${figure}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {places.map((place) => {
          const row = place < veiled ? undefined : standings[place];
          const player = row && players[row.player];
          return (
            <tr key={place}>
              <td class="words">{place + 1}</td>
              <td class="words clipped" title={player?.name}>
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
