// The games that anyone may join or watch, kept up to date.

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { get } from "../net/http";
import { useLoaded } from "../net/loading";
import type { GameSummary } from "../net/protocol";
import { loadSubjects } from "../net/subjects";
import { Button } from "./Button";
import { GameRow } from "./GameRow";
import { Icon } from "./Icon";
import { Loaded } from "./Trouble";
import { useNow } from "./time";

const REFRESH_MS = 10_000;
/** The most that the server sends at a time. */
const PAGE = 100;

export function PublicGames({ most }: { most?: number }) {
  const period = Math.floor(useNow(REFRESH_MS) / REFRESH_MS);
  const [pages, setPages] = useState(1);
  const games = useLoaded(() => loadGames(pages), [period, pages]);
  return (
    <section class="card stack tight">
      <h2>{t("games.now")}</h2>
      <Loaded from={games}>
        {({ all }) =>
          all.length === 0 ? (
            <p class="muted">
              {t("games.none")} <a href="/new?mode=battle">{t("games.host.battle")}</a>
            </p>
          ) : (
            <ul class="listing">
              {all.slice(0, most).map((game) => (
                <GameRow key={game.id} game={game}>
                  <span class="chip" data-tone={isOpen(game) ? "defend" : "accent"}>
                    <Icon name={isOpen(game) ? "people" : "eye"} size={14} />
                    {t(isOpen(game) ? "games.join" : "games.watch")}
                  </span>
                </GameRow>
              ))}
            </ul>
          )
        }
      </Loaded>
      {most === undefined
        ? games.value?.hasMore && (
            <div>
              <Button look="small" onClick={() => setPages(pages + 1)}>
                {t("games.older")}
              </Button>
            </div>
          )
        : (games.value?.all.length ?? 0) > most && <a href="/games">{t("games.all")}</a>}
    </section>
  );
}

async function loadGames(pages: number) {
  const loadPage = (_: unknown, page: number) => get<GameSummary[]>(`/games?skip=${page * PAGE}`);
  const [lists] = await Promise.all([
    Promise.all(Array.from({ length: pages }, loadPage)),
    loadSubjects(),
  ]);
  // A game that is created between two requests moves another onto both pages.
  const byId = new Map(lists.flat().map((game) => [game.id, game]));
  return {
    all: [...byId.values()].sort((a, b) => Number(isOpen(b)) - Number(isOpen(a))),
    hasMore: lists.at(-1)?.length === PAGE,
  };
}

function isOpen({ mode, status }: GameSummary): boolean {
  return mode !== "duel" || status === "waiting";
}
