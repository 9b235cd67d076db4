// Line icons. They only decorate: the text beside an icon carries its meaning.

import type { ColourTone } from "./Notice";

export function Icon({ name, size = 18 }: { name: IconName; size?: number }) {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

type Props = { icon: IconName; size: number; tone?: ColourTone };

/** An icon where a face would be: for a team, a game of many, or an achievement. */
export function IconBadge({ icon, size, tone }: Props) {
  return (
    <span class="avatar badge" data-tone={tone}>
      <Icon name={icon} size={size} />
    </span>
  );
}

/** One of the icons that can be drawn. */
export type IconName = keyof typeof PATHS;

const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";

const PATHS = {
  again: "M4 5v5h5M4.5 10A8 8 0 1 1 5 16",
  alert: `${RING}m9-4.5v5m0 3.5v.1`,
  attack: "M13 3 5 14h6l-1 7 9-11h-6z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "m5 13 4.5 4.5L19 7",
  clock: `${RING}m9-5v5l3 2`,
  close: "m6 6 12 12M18 6 6 18",
  computer: "M5 9h14v11H5zm7 0V5m0-1v.1M9.5 13v2m5-2v2M2 13v3m20-3v3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  defend: "M12 3 5 6v6c0 4.5 3 7.5 7 9 4-1.5 7-4.5 7-9V6z",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  equal: "M5 9h14M5 15h14",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7m7.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  file: "M6 3h8l5 5v13H6zm8 0v5h5",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  hint: "M9.5 21h5M9 17c0-2.5-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5.5-3 8z",
  keyboard: "M3 6h18v12H3zm4 4v.1m3.3-.1v.1m3.4-.1v.1M17 10v.1M8 14h8",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4.2 4.2 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4.2 4.2 0 0 0 6 6l1-1",
  minus: "M6 12h12",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14m8-14v14",
  people:
    "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 20a6.5 5.5 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6m2.5 4c2 1 3 2.7 3 4.7",
  play: "M7 4.5v15L19 12z",
  plus: "M6 12h12m-6-6v12",
  previous: "m15 5-7 7 7 7",
  puzzle: "M4 8h4.5a2.7 2.7 0 1 1 3 0H16v4.5a2.7 2.7 0 1 1 0 3V20H4z",
  referee: "M12 4v16m-4 0h8M5 7h14M5 7l-3 7a3.3 3.3 0 0 0 6 0zm14 0-3 7a3.3 3.3 0 0 0 6 0z",
  skip: "m6 5 7 7-7 7M18 5v14",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4-9v1m0 16v1m9-9h-1M4 12H3m15.4-6.4-.7.7M6.3 17.7l-.7.7m12.8 0-.7-.7M6.3 6.3l-.7-.7",
  target: `${RING}m5 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4 0v.1`,
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H3c0 3 1.5 5 4 5m10-5h4c0 3-1.5 5-4 5",
  unequal: "M5 9h14M5 15h14M16 4 8 20",
  unsure: "M8 8.5a4 4 0 1 1 5.7 3.6C12.6 12.7 12 13.5 12 15m0 4.5v.1",
};
