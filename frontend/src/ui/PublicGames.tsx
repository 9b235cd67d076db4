// The games that anyone may join or watch, kept up to date.

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { get } from "../net/http";
import { chosenLanguage } from "../net/languages";
import type { GameSummary, Language } from "../net/protocol";
import { loadSubjects } from "../net/shippedSubjects";
import { Button } from "./Button";
import { useNow } from "./browserState";
import { GameRow } from "./GameRow";
import { Icon } from "./Icon";
import { Chip } from "./Notice";
import { Card } from "./pageFrames";
import { Loaded, useLoaded } from "./requests";

const REFRESH_MS = 10_000;
/** The most that the server sends at a time. */
const PAGE = 100;

export function PublicGames({ most }: { most?: number }) {
  const period = Math.floor(useNow(REFRESH_MS) / REFRESH_MS);
  const [pages, setPages] = useState(1);
  const language = chosenLanguage.value;
  const games = useLoaded(() => loadGames(pages, language), [period, pages, language]);
  return (
    <Card title={t("games.now")} tight>
      <Loaded from={games}>
        {({ all }) =>
          all.length === 0 ? (
            <p class="muted">
              {t("games.none")} <a href="/new?mode=battle">{t("games.host.battle")}</a>
            </p>
          ) : (
            <ul class="item-list">
              {all.slice(0, most).map((game) => (
                <GameRow key={game.id} game={game}>
                  <Chip tone={isOpen(game) ? "defend" : "accent"}>
                    <Icon name={isOpen(game) ? "people" : "eye"} size={14} />
                    {t(isOpen(game) ? "games.join" : "games.watch")}
                  </Chip>
                </GameRow>
              ))}
            </ul>
          )
        }
      </Loaded>
      {most === undefined
        ? games.value?.hasMore && (
            <Button standalone look="small" onClick={() => setPages(pages + 1)}>
              {t("games.older")}
            </Button>
          )
        : (games.value?.all.length ?? 0) > most && <a href="/games">{t("games.all")}</a>}
    </Card>
  );
}

async function loadGames(pages: number, language: Language) {
  const loadPage = (_: unknown, page: number) => get<GameSummary[]>(`/games?skip=${page * PAGE}`);
  const [lists] = await Promise.all([
    Promise.all(Array.from({ length: pages }, loadPage)),
    loadSubjects(),
  ]);
  // A game that is created between two requests moves another onto both pages.
  const byId = new Map(lists.flat().map((game) => [game.id, game]));
  return {
    all: [...byId.values()]
      .filter((game) => game.language === language)
      .sort((a, b) => Number(isOpen(b)) - Number(isOpen(a))),
    hasMore: lists.at(-1)?.length === PAGE,
  };
}

function isOpen({ mode, status }: GameSummary): boolean {
  return mode !== "duel" || status === "waiting";
}
