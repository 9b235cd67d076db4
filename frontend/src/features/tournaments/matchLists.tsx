// A tournament's matches, as the pairings of one round or as a bracket.

import { t } from "../../i18n";
import type { TournamentMatch, TournamentScoreboard } from "../../net/protocol";
import { Icon } from "../../ui/Icon";
import { TruncatedName } from "../../ui/PersonName";

type RoundPairingsProps = {
  board: TournamentScoreboard;
  /** Counted from 0. */
  round: number;
  matches: TournamentMatch[];
  /** Stands beside the round's heading. */
  note?: string | false;
};

export function RoundPairings({ board, round, matches, note }: RoundPairingsProps) {
  return (
    <section>
      <h2>
        {t("tournaments.round", { number: round + 1 })}{" "}
        {note && <span class="muted">· {note}</span>}
      </h2>
      <ul>
        {matches.map((match) => (
          <Match key={match.players[0]} match={match} board={board} />
        ))}
      </ul>
    </section>
  );
}

type KnockoutBracketProps = {
  board: TournamentScoreboard;
  /** How many rounds there will be. Those to come are drawn empty. */
  rounds: number;
  /** The first round to draw, counted from 0. */
  first?: number;
};

export function KnockoutBracket({ board, rounds, first = 0 }: KnockoutBracketProps) {
  // Removed players can leave gaps, so a match is placed by where its players began.
  const openingSlots = new Map(
    board.rounds[0]?.flatMap(({ players }, slot) => players.map((player) => [player, slot])),
  );
  const matchIn = (round: number, slot: number) =>
    board.rounds[round]?.find(
      ({ players }) => (openingSlots.get(players[0]) ?? 0) >> round === slot,
    );
  const drawn = Array.from({ length: rounds - first }, (_, column) => first + column);
  return (
    <>
      {drawn.map((round) => (
        <section key={round}>
          <h2>{t("tournaments.round", { number: round + 1 })}</h2>
          <ul class="bracket">
            {Array.from({ length: 2 ** (rounds - round - 1) }, (_, slot) => {
              const match = matchIn(round, slot);
              return match ? (
                <Match key={slot} match={match} board={board} />
              ) : (
                <li key={slot} class="tournament-match muted">
                  …
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </>
  );
}

function Match({ match, board }: { match: TournamentMatch; board: TournamentScoreboard }) {
  const { players, game, scores, end, winner, by_seed } = match;
  const stage = end ?? (game || scores ? "playing" : players[1] === null ? "bye_open" : "called");
  const state = t(`tournaments.ends.${by_seed ? "by_seed" : stage}`);
  return (
    <li class="tournament-match" data-waiting={(!end && stage !== "playing") || undefined}>
      {players.map((number, side) => {
        const player = number === null ? undefined : board.players[number];
        if (!player) return null;
        const hasWon = winner === number && !player.removed;
        return (
          <p key={number} class={hasWon ? "inline won" : "inline"}>
            <TruncatedName name={player.removed ? t("tournaments.removed") : player.name} />
            {hasWon && <Icon name="trophy" size={14} />}
            <span class="score">{scores?.[side]}</span>
          </p>
        );
      })}
      <p class="inline muted small">{game ? <a href={`/games/${game}`}>{state}</a> : state}</p>
    </li>
  );
}
