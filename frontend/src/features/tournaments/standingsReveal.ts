// When a freeze ends, the places are shown from the last up, and the winner only after them.

import { useEffect, useRef, useState } from "preact/hooks";
import type { TournamentView } from "../../net/protocol";

/** These places are shown one by one, each after a pause. */
const PODIUM = 3;
const PODIUM_PAUSE_MS = 1500;
/** However many the other places are, they take at most this many steps. */
const STEPS = 12;
const STEP_MS = 500;

/** How many of the top places are still hidden. It is 0 unless a reveal is under way. */
export function useStandingsReveal({ frozen, is_host, board }: TournamentView): number {
  const places = board.standings.length;
  const reveal = useRef({ wasFrozen: frozen, hiddenPlaces: 0 }).current;
  const [, redraw] = useState({});
  // This is decided while drawing, so that not even one frame shows the whole board.
  if (frozen !== reveal.wasFrozen) reveal.hiddenPlaces = frozen || is_host ? 0 : places;
  reveal.wasFrozen = frozen;
  const { hiddenPlaces } = reveal;
  useEffect(() => {
    if (hiddenPlaces === 0) return;
    const isPodium = hiddenPlaces <= PODIUM;
    const advance = () => {
      reveal.hiddenPlaces = isPodium
        ? hiddenPlaces - 1
        : Math.max(PODIUM, hiddenPlaces - Math.ceil(places / STEPS));
      redraw({});
    };
    const timer = setTimeout(advance, isPodium ? PODIUM_PAUSE_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [hiddenPlaces]);
  return hiddenPlaces;
}
