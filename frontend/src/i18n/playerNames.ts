// What players are called on screen.

import type { PlayerView } from "../net/protocol";
import { t } from ".";

/** A computer player is always named as one. */
export function playerName({ name, bot }: Pick<PlayerView, "name" | "bot">): string {
  return bot ? t(`site.computer.${bot}`) : name;
}

/** A name for a visitor who would rather play than think of one. */
export function suggestedName(): string {
  const names = t("site.name_suggestions").split(", ");
  const number = 10 + Math.floor(Math.random() * 90);
  return `${names[Math.floor(Math.random() * names.length)]} ${number}`;
}
