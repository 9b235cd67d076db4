// A subject's generated mutants, each with what is known about it.

import type {
  GeneratedMutant,
  MutantToughness,
  SubjectMutants,
  Toughness,
} from "../../net/protocol";

/** From the least to the most worth seeing. */
export const STATES = ["dead", "equivalent", "unknown", "live"] as const;

/** `kills` and `toughness` are undefined while they are withheld or awaited. */
export type Entry = GeneratedMutant & {
  kills: number | undefined;
  toughness: Toughness | undefined;
  state: (typeof STATES)[number];
};

export function entries(page: SubjectMutants, rated: MutantToughness[] = []): Entry[] {
  const toughnessById = new Map(rated.map(({ id, toughness }) => [id, toughness]));
  return page.mutants
    .map((mutant, index): Entry => {
      const kills = page.kills?.[index] ?? undefined;
      const found = toughnessById.get(mutant.id);
      // A player's test can kill a mutant that the referee could not settle.
      const toughness = kills && found === "unknown" ? "hard" : found;
      return { ...mutant, kills, toughness, state: stateOf(kills, toughness) };
    })
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

function stateOf(kills: Entry["kills"], toughness: Entry["toughness"]): Entry["state"] {
  if (kills) return "dead";
  if (toughness === "equivalent") return "equivalent";
  return toughness === "easy" || toughness === "hard" ? "live" : "unknown";
}
