// A tournament's standings, rounds, clock and latest kills, on a page or on a wall.

import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { minutes } from "../../i18n/format";
import type {
  TournamentBoard,
  TournamentKill,
  TournamentPlayer,
  TournamentView,
} from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { PersonName } from "../../ui/PersonName";
import { Scroller } from "../../ui/Scroller";
import { useNow } from "../../ui/time";
import { Bracket, Pairings } from "./Rounds";
import { Standings } from "./Standings";
import "../../ui/sheets.css";
import "./tournaments.css";

export type BoardProps = {
  view: TournamentView;
  /** How many of the top places a reveal has yet to show. */
  veiled: number;
};

export function Heading({ view, veiled }: BoardProps) {
  const { stage, round, rounds, next_at, since, frozen, board } = view;
  const skew = useMemo(() => view.now - Date.now(), [view]);
  const now = useNow(500) + skew;
  const time = next_at ? next_at - now : since && now - since;
  const winner = board.winner === null || veiled > 0 ? undefined : board.players[board.winner];
  return (
    <div class="stack tournament-top">
      <div class="tournament-head">
        <div>
          <h1>{view.name}</h1>
          <p class="row muted">
            {`${t(`tournaments.formats.${view.plan.format}.name`)} · ${t(`tournaments.now.${stage}`, { round, rounds })}`}
            {frozen && (
              <span class="chip" data-tone="referee">
                {t("tournaments.frozen")}
              </span>
            )}
          </p>
        </div>
        {time !== null && (
          <p class="tournament-clock" role="timer" aria-label={t("game.clock")}>
            {minutes(time)}
          </p>
        )}
      </div>
      {winner && (
        <p class="card tournament-winner" data-tone="referee" role="status">
          <Icon name="trophy" size={40} />
          <span>{t("tournaments.winner", winner)}</span>
        </p>
      )}
    </div>
  );
}

export function Board({ view, veiled }: BoardProps) {
  const { board, plan, rounds } = view;
  if (board.rounds.length === 0) return <Entrants board={board} />;
  return (
    <div class="tournament-board">
      <section class="card stack tight">
        <h2>{t("tournaments.standings")}</h2>
        <Scroller look="sheet">
          <Standings board={board} places={[...board.standings.keys()]} veiled={veiled} />
        </Scroller>
        <p class="muted small">{t("tournaments.tiebreaks")}</p>
      </section>
      {veiled > 0 ? (
        <Revealing />
      ) : (
        <div class="stack">
          <Scroller look="card tournament-rounds">
            {plan.format === "knockout" ? (
              <Bracket board={board} rounds={rounds} />
            ) : (
              board.rounds
                .map((matches, round) => <Pairings key={round} {...{ board, round, matches }} />)
                .toReversed()
            )}
          </Scroller>
          <section class="card stack tight">
            <h2>{t("tournaments.kills.title")}</h2>
            {board.kills.length === 0 && <p class="muted">{t("tournaments.kills.none")}</p>}
            <Kills board={board} kills={board.kills} />
          </section>
        </div>
      )}
    </div>
  );
}

/** Stands where the rounds were, since their results would give the places away. */
export function Revealing() {
  return <p class="card tournament-revealing muted">{t("tournaments.revealing")}</p>;
}

export function Kills({ board, kills }: { board: TournamentBoard; kills: TournamentKill[] }) {
  const name = (player: number) => board.players[player]?.name;
  return (
    <ul class="tournament-kills">
      {kills.map(({ at, killer, author, line }) => (
        <li key={`${at} ${killer}`} class="tournament-kill">
          {t("tournaments.kills.one", { killer: name(killer), author: name(author), line })}
        </li>
      ))}
    </ul>
  );
}

type EntrantsProps = {
  board: TournamentBoard;
  /** Chooses the players to list, where there is no room for all. */
  choose?: (all: TournamentPlayer[]) => TournamentPlayer[];
};

export function Entrants({ board, choose = (all) => all }: EntrantsProps) {
  const present = board.players.filter(({ withdrawn }) => !withdrawn);
  return (
    <section class="card stack tournament-entrants">
      <h2>{t("site.players", { count: present.length })}</h2>
      <ul class="row">
        {choose(present).map(({ id, name }) => (
          <li key={id} class="row tournament-kill">
            <Avatar id={id} />
            <span class="clipped">
              <PersonName name={name} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
