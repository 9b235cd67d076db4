// The mutant, drawn: the game's mascot and its marker in the gutter.

import type { ComponentChildren } from "preact";

/** Each state has a face of its own, so that colour is not all that differs. */
export type MutantIconState = "live" | "dead" | "claimed" | "equivalent" | "unknown";

type Props = { state?: MutantIconState; size?: number; bobbing?: boolean };

export function MutantIcon({ state = "live", size = 24, bobbing }: Props) {
  return (
    <svg
      class={bobbing ? "mutant-icon bobbing" : "mutant-icon"}
      data-state={state}
      width={size}
      height={size}
      viewBox="0 0 32 32"
      aria-hidden="true"
    >
      <path class="body" d={BODY} />
      {state === "live" ? (
        <g class="eye">
          <circle cx="16" cy="15" r="6" fill="#fff" />
          <circle cx="17.5" cy="15" r="2.8" fill="#1b1530" />
        </g>
      ) : (
        <path class="sign" d={SIGNS[state]} />
      )}
    </svg>
  );
}

/** A player, who faces a seat that is still empty. */
export function AwaitingOpponent({ children }: { children: ComponentChildren }) {
  return (
    <div class="inline awaiting-opponent">
      {children}
      <MutantIcon size={40} bobbing />
      <span class="empty-seat" aria-hidden="true" />
    </div>
  );
}

const BODY =
  "M3 17c0-3.2.9-6 2.6-8.1L4.8 3.4c-.1-.8.7-1.3 1.4-1L11 4.8C12.5 4.3 14.2 4 16 4s3.5.3 5 .8l4.8-2.4c.7-.3 1.5.2 1.4 1l-.8 5.5C28.1 11 29 13.8 29 17v10.5c0 1.3-1.5 2-2.5 1.1L24 26.5l-2.9 2.6a1.6 1.6 0 0 1-2.2 0L16 26.5l-2.9 2.6a1.6 1.6 0 0 1-2.2 0L8 26.5l-2.5 2.1C4.5 29.5 3 28.8 3 27.5z";

const SIGNS = {
  dead: "m12 11 8 8m0-8-8 8",
  claimed: "M12.5 12.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2M16 22v.1",
  equivalent: "M11 13h10m-10 5h10",
  unknown: "M10 16v.1m6-.1v.1m6-.1v.1",
};
