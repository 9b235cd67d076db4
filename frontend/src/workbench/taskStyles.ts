// The icon and the colour of each thing that a player can be asked to do, in a game or a puzzle.

/** `crowd` is for whoever is on no one side. */
export const TASK_STYLES = {
  attack: { icon: "attack", tone: "attack" },
  defend: { icon: "defend", tone: "defend" },
  answer: { icon: "equal", tone: "accent" },
  decide: { icon: "referee", tone: "referee" },
  crowd: { icon: "people", tone: "accent" },
} as const;
