// Takes a player from a page on which they wait to their game, and back to its class or tournament.

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { CallToGame } from "../net/protocol";
import { gameCalls, isUnopenedGame } from "../net/waitingGames";
import { Notice } from "./Notice";
import { currentUrl, navigate } from "./router";

/**
 * Answers such a call without a click. A game that has been opened calls no more, so its player can
 * step out of it.
 */
export function useAwaitedGame(isAwaited: (call: CallToGame) => boolean, { replace = false } = {}) {
  const game = gameCalls.value.find((call) => isUnopenedGame(call) && isAwaited(call))?.game;
  useEffect(() => {
    const path = `/games/${game}`;
    if (game && currentUrl.peek().pathname !== path) navigate(path, { replace });
  }, [game]);
}

type Props = { organiser: string; look?: string };

/** The link from a game back to its class or tournament. */
export function BackToOrganiser({ organiser, look = "button" }: Props) {
  const isClass = organiser.startsWith("/classes");
  return (
    <a class={look} href={isClass ? `${organiser}?tab=lab` : organiser}>
      {t(`organised.back.${isClass ? "classes" : "tournaments"}`)}
    </a>
  );
}

export function OwnGameNotice({ organiser }: { organiser: string }) {
  const isOwn = (call: CallToGame) => call.organiser === organiser;
  useAwaitedGame(isOwn);
  const game = gameCalls.value.find(isOwn)?.game;
  if (!game) return null;
  return (
    <Notice tone="accent" icon="play">
      <a href={`/games/${game}`}>{t("organised.return")}</a>
    </Notice>
  );
}
