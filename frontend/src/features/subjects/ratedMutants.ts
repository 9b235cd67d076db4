// A subject's generated mutants, each with what is known about it.

import type {
  GeneratedMutant,
  KillDifficulty,
  SubjectMutantDifficulty,
  SubjectMutantKills,
} from "../../net/protocol";

/** From the least to the most worth seeing. */
export const MUTANT_STATES = ["dead", "equivalent", "unknown", "live"] as const;

/** `kills` and `toughness` are undefined while they are withheld or awaited. */
export type MutantWithDifficulty = GeneratedMutant & {
  kills: number | undefined;
  toughness: KillDifficulty | undefined;
  state: (typeof MUTANT_STATES)[number];
};

export function rateMutants(
  page: SubjectMutantKills,
  rated: SubjectMutantDifficulty[] = [],
): MutantWithDifficulty[] {
  const toughnessById = new Map(rated.map(({ id, toughness }) => [id, toughness]));
  return page.mutants
    .map((mutant, index): MutantWithDifficulty => {
      const kills = page.kills?.[index] ?? undefined;
      const found = toughnessById.get(mutant.id);
      // A player's test can kill a mutant that the referee could not settle.
      const toughness = kills && found === "unknown" ? "hard" : found;
      return { ...mutant, kills, toughness, state: stateOf(kills, toughness) };
    })
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

function stateOf(
  kills: MutantWithDifficulty["kills"],
  toughness: MutantWithDifficulty["toughness"],
): MutantWithDifficulty["state"] {
  if (kills) return "dead";
  if (toughness === "equivalent") return "equivalent";
  return toughness === "easy" || toughness === "hard" ? "live" : "unknown";
}
