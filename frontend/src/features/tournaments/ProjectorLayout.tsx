// A tournament laid out to fill one screen, since nobody can scroll a projector. What does not
// fit is cut into pages, which turn by themselves.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { TournamentView } from "../../net/protocol";
import { useInterval } from "../../ui/browserState";
import { LocalhostWarning, QrCode } from "../../ui/QrCode";
import { KnockoutBracket, RoundPairings } from "./matchLists";
import { StandingsTable } from "./StandingsTable";
import { useStandingsReveal } from "./standingsReveal";
import {
  LatestKills,
  PlayerList,
  RevealPlaceholder,
  TournamentHeading,
  type TournamentOverviewProps,
} from "./TournamentOverview";

/** What fits on the screen. `projector.css` sizes everything by the screen, so these always hold. */
const PLACES_PER_COLUMN = 22;
const MATCHES_PER_PAGE = 33;
const NAMES_PER_PAGE = 66;
const BRACKET_ROUNDS = 5;
const KILLS = 2;

const PAGE_MS = 8000;

type PagedStandingsProps = TournamentOverviewProps & {
  /** How many times the pages have turned. */
  turn: number;
};

export function ProjectorLayout({ view, path }: { view: TournamentView; path: string }) {
  const hiddenPlaces = useStandingsReveal(view);
  const [turn, setTurn] = useState(0);
  useInterval(() => setTurn((last) => last + 1), PAGE_MS);
  const { board, plan } = view;
  const players = board.players.length;
  const field = players <= 8 ? "small" : players <= 16 ? "medium" : "large";
  return (
    <>
      <TournamentHeading view={view} hiddenPlaces={hiddenPlaces} />
      {board.rounds.length === 0 ? (
        <div class="projector-layout" data-field={field}>
          {view.takes_players && <JoinQrCode path={path} />}
          <PlayerList
            board={board}
            choose={(all) => currentPage(chunks(all, NAMES_PER_PAGE), turn)}
          />
        </div>
      ) : (
        <>
          <div class="projector-layout" data-field={field} data-format={plan.format}>
            <PagedStandings {...{ view, hiddenPlaces, turn }} />
            {hiddenPlaces > 0 ? <RevealPlaceholder /> : <PagedMatches view={view} turn={turn} />}
          </div>
          <LatestKills board={board} kills={hiddenPlaces > 0 ? [] : board.kills.slice(0, KILLS)} />
        </>
      )}
    </>
  );
}

function JoinQrCode({ path }: { path: string }) {
  return (
    <section class="card stack centred projector-invitation">
      <h2>{t("tournaments.scan")}</h2>
      <QrCode path={path} size="46vh" />
      <code class="breakable tournament-address">{location.host + path}</code>
      <LocalhostWarning />
    </section>
  );
}

/** The leaders keep the first column, and the others take turns in the columns beside it. */
function PagedStandings({ view: { board, plan }, hiddenPlaces, turn }: PagedStandingsProps) {
  const places = [...board.standings.keys()];
  const needed = Math.max(1, Math.ceil(places.length / PLACES_PER_COLUMN));
  const shown = Math.min(needed, plan.format === "knockout" ? 2 : 3);
  const [leaders = [], ...others] = chunks(places, Math.ceil(places.length / needed));
  const pages = chunks(others, shown - 1);
  // A reveal keeps the place that it shows next in view.
  const revealed = pages.find((page) => page.flat().includes(hiddenPlaces - 1)) ?? pages[0] ?? [];
  const page = hiddenPlaces > 0 ? revealed : currentPage(pages, turn);
  return (
    <section class="card projector-standings" data-columns={shown} style={{ "--columns": shown }}>
      <h2>
        {t("tournaments.standings")}{" "}
        {pages.length > 1 && <span class="muted">· {pageNumber(pages, page)}</span>}
      </h2>
      {[leaders, ...page].map((column) => (
        <div key={column[0]} class="data-table">
          <StandingsTable
            {...{ board, hiddenPlaces }}
            places={column}
            brief={shown > 1 || plan.format === "knockout"}
          />
        </div>
      ))}
    </section>
  );
}

/** A bracket shows its last rounds. A round before those is a list of pairings, as a Swiss round is. */
function PagedMatches({
  view: { board, plan, rounds },
  turn,
}: Omit<PagedStandingsProps, "hiddenPlaces">) {
  const round = board.rounds.length - 1;
  const first = Math.max(0, rounds - BRACKET_ROUNDS);
  const pages = chunks(board.rounds[round] ?? [], MATCHES_PER_PAGE);
  const matches = currentPage(pages, turn);
  const note = pages.length > 1 && pageNumber(pages, matches);
  return (
    <div class="card tournament-rounds">
      {plan.format === "knockout" && round >= first ? (
        <KnockoutBracket {...{ board, rounds, first }} />
      ) : (
        <RoundPairings {...{ board, round, matches, note }} />
      )}
    </div>
  );
}

function chunks<Item>(items: Item[], size: number): Item[][] {
  const length = items.length && Math.ceil(items.length / size);
  return Array.from({ length }, (_, chunk) => items.slice(chunk * size, (chunk + 1) * size));
}

function currentPage<Item>(pages: Item[][], turn: number): Item[] {
  return pages[turn % pages.length] ?? [];
}

function pageNumber<Page>(pages: Page[], page: Page): string {
  return t("tournaments.page", { page: pages.indexOf(page) + 1, pages: pages.length });
}
