// Look-ups in the view of a battle or melee.

import { t } from "../../../i18n";
import type { BattleView, GameView, PlayerView, PointAward, Team } from "../../../net/protocol";
import { isInSuite } from "../gameView";
import type { ShownCoverage } from "../screen/GameBoard";

/** The view of a game that is a battle or a melee. */
export type BattleGameView = GameView & { battle: BattleView };

export function isBattle(view: GameView): view is BattleGameView {
  return view.battle !== null;
}

export const TEAMS: Team[] = ["attackers", "defenders"];
export const TEAM_ROLES = { attackers: "attack", defenders: "defend" } as const;

/** Best first. Level scores share a rank. */
export function rankPlayers(players: PlayerView[]): (PlayerView & { rank: number })[] {
  // Whoever left without having scored or added a test has no place.
  const placed = players.filter(({ left, score, suite_size }) => !left || score || suite_size);
  const sorted = placed.toSorted((a, b) => b.score - a.score);
  const rank = (own: number) => sorted.findIndex(({ score }) => score === own) + 1;
  return sorted.map((player) => ({ ...player, rank: rank(player.score) }));
}

export function totalPoints(awards: PointAward[]): number {
  return awards.reduce((sum, { points }) => sum + points, 0);
}

/** In a melee, a mutant has to get past everyone's tests but its author's. */
export function battleCoverage(view: BattleGameView, attacking: boolean): ShownCoverage {
  const rivals = attacking && view.mode === "melee" && view.you !== null;
  const tests = view.tests.filter(
    (test) => isInSuite(test) && !(rivals && test.author === view.you),
  );
  const others = () => [
    ...view.players.flatMap(({ seat, coverage }) => (seat === view.you ? [] : coverage)),
    ...tests.flatMap(({ author, lines }) => (author === null && lines) || []),
  ];
  return {
    covered: rivals ? [...new Set(others())] : view.battle.coverage,
    legend: t(`game.coverage.${rivals ? "rivals" : "all"}`, { count: tests.length }),
  };
}
