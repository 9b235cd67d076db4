// Takes a player from a page on which they wait to their game, and back to its class or tournament.

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { calls, isUnopenedGame } from "../net/calls";
import type { GameCall } from "../net/protocol";
import { Notice } from "./Notice";
import { address, navigate } from "./router";

/**
 * Answers such a call without a click. A game that has been opened calls no more, so its player can
 * step out of it.
 */
export function useAwaitedGame(isAwaited: (call: GameCall) => boolean, { replace = false } = {}) {
  const game = calls.value.find((call) => isUnopenedGame(call) && isAwaited(call))?.game;
  useEffect(() => {
    const path = `/games/${game}`;
    if (game && address.peek().pathname !== path) navigate(path, { replace });
  }, [game]);
}

/** The way back from a game to its class or tournament. */
export function Back({ organiser, look = "button" }: { organiser: string; look?: string }) {
  const isClass = organiser.startsWith("/classes");
  return (
    <a class={look} href={isClass ? `${organiser}?tab=lab` : organiser}>
      {t(`organised.back.${isClass ? "classes" : "tournaments"}`)}
    </a>
  );
}

export function OwnSeat({ organiser }: { organiser: string }) {
  const isOwn = (call: GameCall) => call.organiser === organiser;
  useAwaitedGame(isOwn);
  const game = calls.value.find(isOwn)?.game;
  if (!game) return null;
  return (
    <Notice tone="accent" icon="play">
      <a href={`/games/${game}`}>{t("organised.return")}</a>
    </Notice>
  );
}
