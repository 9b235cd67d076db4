// The stars that a player earns in puzzles.

import { t } from "../../i18n";
import type { PuzzleEntry } from "../../net/protocol";
import "./stars.css";

export const MOST_STARS = 3;

/** An earned star is solid and the others are outlines, so colour is not all that differs. */
export function Star({ earned, size = 16 }: { earned: boolean; size?: number }) {
  return (
    <svg
      key={earned}
      class={earned ? "star earned" : "star"}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d="m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
    </svg>
  );
}

export function StarRating({ count, size }: { count: number; size?: number }) {
  return (
    <span class="stars" role="img" aria-label={t("puzzles.stars", { count, most: MOST_STARS })}>
      {Array.from({ length: MOST_STARS }, (_, at) => (
        <Star key={at} earned={at < count} size={size} />
      ))}
    </span>
  );
}

export function countSolved(puzzles: PuzzleEntry[]): number {
  return puzzles.filter(({ stars }) => stars > 0).length;
}
