// A tournament's board laid out to fill one screen, since nobody can scroll a wall. What does not
// fit is cut into pages, which turn by themselves.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { TournamentView } from "../../net/protocol";
import { LocalWarning, QrCode } from "../../ui/QrCode";
import { type BoardProps, Entrants, Heading, Kills, Revealing } from "./Board";
import { Bracket, Pairings } from "./Rounds";
import { useReveal } from "./reveal";
import { Standings } from "./Standings";

/** What fits on the screen. `projector.css` sizes everything by the screen, so these always hold. */
const PLACES_PER_COLUMN = 22;
const MATCHES_PER_PAGE = 33;
const NAMES_PER_PAGE = 66;
const BRACKET_ROUNDS = 5;
const KILLS = 2;

const PAGE_MS = 8000;

type PartProps = BoardProps & {
  /** How many times the pages have turned. */
  turn: number;
};

export function Wall({ view, path }: { view: TournamentView; path: string }) {
  const veiled = useReveal(view);
  const turn = useTurn();
  const { board, plan } = view;
  const players = board.players.length;
  const field = players <= 8 ? "small" : players <= 16 ? "medium" : "large";
  return (
    <>
      <Heading view={view} veiled={veiled} />
      {board.rounds.length === 0 ? (
        <div class="wall" data-field={field}>
          {view.takes_players && <Invitation path={path} />}
          <Entrants board={board} choose={(all) => onTurn(chunks(all, NAMES_PER_PAGE), turn)} />
        </div>
      ) : (
        <>
          <div class="wall" data-field={field} data-format={plan.format}>
            <Places {...{ view, veiled, turn }} />
            {veiled > 0 ? <Revealing /> : <Matches view={view} turn={turn} />}
          </div>
          <Kills board={board} kills={veiled > 0 ? [] : board.kills.slice(0, KILLS)} />
        </>
      )}
    </>
  );
}

function Invitation({ path }: { path: string }) {
  return (
    <section class="card stack centred wall-invitation">
      <h2>{t("tournaments.scan")}</h2>
      <QrCode path={path} size="46vh" />
      <code class="tournament-address">{location.host + path}</code>
      <LocalWarning />
    </section>
  );
}

/** The leaders keep the first column, and the others take turns in the columns beside it. */
function Places({ view: { board, plan }, veiled, turn }: PartProps) {
  const places = [...board.standings.keys()];
  const needed = Math.max(1, Math.ceil(places.length / PLACES_PER_COLUMN));
  const shown = Math.min(needed, plan.format === "knockout" ? 2 : 3);
  const [leaders = [], ...others] = chunks(places, Math.ceil(places.length / needed));
  const pages = chunks(others, shown - 1);
  // A reveal keeps the place that it shows next in view.
  const revealed = pages.find((page) => page.flat().includes(veiled - 1)) ?? pages[0] ?? [];
  const page = veiled > 0 ? revealed : onTurn(pages, turn);
  return (
    <section class="card wall-places" data-columns={shown} style={{ "--columns": shown }}>
      <h2>
        {t("tournaments.standings")}{" "}
        {pages.length > 1 && <span class="muted">· {pageNumber(pages, page)}</span>}
      </h2>
      {[leaders, ...page].map((column) => (
        <div key={column[0]} class="sheet">
          <Standings
            {...{ board, veiled }}
            places={column}
            brief={shown > 1 || plan.format === "knockout"}
          />
        </div>
      ))}
    </section>
  );
}

/** A bracket shows its last rounds. A round before those is a list of pairings, as a Swiss round is. */
function Matches({ view: { board, plan, rounds }, turn }: Omit<PartProps, "veiled">) {
  const round = board.rounds.length - 1;
  const first = Math.max(0, rounds - BRACKET_ROUNDS);
  const pages = chunks(board.rounds[round] ?? [], MATCHES_PER_PAGE);
  const matches = onTurn(pages, turn);
  const note = pages.length > 1 && pageNumber(pages, matches);
  return (
    <div class="card tournament-rounds">
      {plan.format === "knockout" && round >= first ? (
        <Bracket {...{ board, rounds, first }} />
      ) : (
        <Pairings {...{ board, round, matches, note }} />
      )}
    </div>
  );
}

function useTurn(): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return turn;
}

function chunks<Item>(items: Item[], size: number): Item[][] {
  const length = items.length && Math.ceil(items.length / size);
  return Array.from({ length }, (_, chunk) => items.slice(chunk * size, (chunk + 1) * size));
}

function onTurn<Item>(pages: Item[][], turn: number): Item[] {
  return pages[turn % pages.length] ?? [];
}

function pageNumber<Page>(pages: Page[], page: Page): string {
  return t("tournaments.page", { page: pages.indexOf(page) + 1, pages: pages.length });
}
