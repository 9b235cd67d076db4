// A tournament's standings, rounds, clock and latest kills, on a page or on a projector.

import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { clockTime } from "../../i18n/format";
import { LANGUAGES } from "../../net/languages";
import type {
  TournamentKill,
  TournamentPlayer,
  TournamentScoreboard,
  TournamentView,
} from "../../net/protocol";
import { Avatar } from "../../ui/Avatar";
import { useNow } from "../../ui/browserState";
import { Icon } from "../../ui/Icon";
import { Chip } from "../../ui/Notice";
import { TruncatedName } from "../../ui/PersonName";
import { Card } from "../../ui/pageFrames";
import { Scroller } from "../../ui/scrolling";
import { KnockoutBracket, RoundPairings } from "./matchLists";
import { StandingsTable } from "./StandingsTable";
import "../../ui/tables.css";
import "./tournaments.css";

/** What the parts of a tournament's overview get. */
export type TournamentOverviewProps = {
  view: TournamentView;
  /** How many of the top places a reveal has yet to show. */
  hiddenPlaces: number;
};

export function TournamentHeading({ view, hiddenPlaces }: TournamentOverviewProps) {
  const { stage, round, rounds, next_at, since, frozen, board } = view;
  const skew = useMemo(() => view.now - Date.now(), [view]);
  const now = useNow(500) + skew;
  const time = next_at ? next_at - now : since && now - since;
  const winner =
    board.winner === null || hiddenPlaces > 0 ? undefined : board.players[board.winner];
  return (
    <div class="stack tournament-top">
      <div class="inline tournament-head">
        <div>
          <h1 class="breakable">{view.name}</h1>
          <p class="row muted">
            {`${LANGUAGES[view.language].name} · ${t(`tournaments.formats.${view.plan.format}.name`)} · ${t(`tournaments.now.${stage}`, { round, rounds })}`}
            {frozen && <Chip tone="referee">{t("tournaments.frozen")}</Chip>}
          </p>
        </div>
        {time !== null && (
          <p class="tournament-clock" role="timer" aria-label={t("game.clock")}>
            {clockTime(time)}
          </p>
        )}
      </div>
      {winner && (
        <p class="card inline tournament-winner" data-tone="referee" role="status">
          <Icon name="trophy" size={40} />
          <span>{t("tournaments.winner", winner)}</span>
        </p>
      )}
    </div>
  );
}

export function TournamentOverview({ view, hiddenPlaces }: TournamentOverviewProps) {
  const { board, plan, rounds } = view;
  if (board.rounds.length === 0) return <PlayerList board={board} />;
  return (
    <div class="tournament-board">
      <Card title={t("tournaments.standings")} tight>
        <Scroller look="data-table">
          <StandingsTable
            board={board}
            places={[...board.standings.keys()]}
            hiddenPlaces={hiddenPlaces}
          />
        </Scroller>
        <p class="muted small">{t("tournaments.tiebreaks")}</p>
      </Card>
      {hiddenPlaces > 0 ? (
        <RevealPlaceholder />
      ) : (
        <div class="stack">
          <Scroller look="card tournament-rounds">
            {plan.format === "knockout" ? (
              <KnockoutBracket board={board} rounds={rounds} />
            ) : (
              board.rounds
                .map((matches, round) => (
                  <RoundPairings key={round} {...{ board, round, matches }} />
                ))
                .toReversed()
            )}
          </Scroller>
          <Card title={t("tournaments.kills.title")} tight>
            {board.kills.length === 0 && <p class="muted">{t("tournaments.kills.none")}</p>}
            <LatestKills board={board} kills={board.kills} />
          </Card>
        </div>
      )}
    </div>
  );
}

/** Stands where the rounds were, since their results would give the places away. */
export function RevealPlaceholder() {
  return <p class="card tournament-revealing muted">{t("tournaments.revealing")}</p>;
}

export function LatestKills({
  board,
  kills,
}: {
  board: TournamentScoreboard;
  kills: TournamentKill[];
}) {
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

type TournamentPlayersProps = {
  board: TournamentScoreboard;
  /** Chooses the players to list, where there is no room for all. */
  choose?: (all: TournamentPlayer[]) => TournamentPlayer[];
};

export function PlayerList({ board, choose = (all) => all }: TournamentPlayersProps) {
  const present = board.players.filter(({ withdrawn }) => !withdrawn);
  return (
    <section class="card stack tournament-entrants">
      <h2>{t("site.players", { count: present.length })}</h2>
      <ul class="row">
        {choose(present).map(({ id, name }) => (
          <li key={id} class="row tournament-kill">
            <Avatar id={id} />
            <TruncatedName name={name} />
          </li>
        ))}
      </ul>
    </section>
  );
}
