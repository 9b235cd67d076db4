import { expect, test } from "vitest";
import type { PointAward, PublicEvent, PublicLogEntry, Team } from "../../../net/protocol";
import { type BattleGameView, TEAMS, totalPoints } from "./battleView";
import { rewindTo } from "./rewindBattle";

/** The same numbers below `limit` for the same seed. */
function dice(seed: number) {
  let state = seed;
  return (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** A random log, and the scores that stood after each of its events. */
function played(seed: number) {
  const roll = dice(seed);
  const [notices, awards, teams] = [[] as PublicLogEntry[], [] as PointAward[], [] as Team[]];
  const stood: { scores: number[]; teams: Team[] }[] = [];
  const scores = () =>
    teams.map((_, seat) => totalPoints(awards.filter((won) => won.seat === seat)));
  let at = 0;
  const next = (): PublicEvent => {
    const [kind, seat] = [teams.length ? roll(12) : 0, roll(teams.length || 1)];
    if (kind === 0) {
      teams.push(TEAMS[roll(2)] ?? "attackers");
      return { kind: "joined", name: "Someone" };
    }
    if (kind === 1) {
      teams[seat] = teams[seat] === "attackers" ? "defenders" : "attackers";
      return { kind: "side_changed", seat };
    }
    if (kind < 5) return { kind: "claimed", seat, mutant: 1 };
    const award: PointAward = { at, seat, points: roll(7) - 3, reason: "lived", mutant: 1 };
    awards.push(award);
    return { kind: "scored", award };
  };
  for (let seq = 1; seq <= 60; seq++) {
    // The events of one move share their time.
    at += roll(2) * roll(60_000);
    notices.push({ seq, at, event: next() });
    stood.push({ scores: scores(), teams: [...teams] });
  }
  const players = scores().map((score, seat) => ({ seat, score, team: teams[seat], left: false }));
  const view = { players, mutants: [], tests: [], battle: { awards, teams: {} } };
  return { view: view as unknown as BattleGameView, notices, stood };
}

test("each step's scores are the awards up to its time", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { view, notices, stood } = played(seed);
    for (const step of notices) {
      const { scores, teams } = stood[notices.findLastIndex(({ at }) => at <= step.at)] ?? {};
      const past = rewindTo(view, notices, step);
      const ofTeam = (team: Team) =>
        scores?.reduce((sum, score, seat) => sum + (teams?.[seat] === team ? score : 0), 0);
      expect(past.players.map(({ score }) => score)).toEqual(scores);
      expect(past.battle.awards).toEqual(view.battle.awards.filter(({ at }) => at <= step.at));
      expect(past.battle.teams).toEqual({
        attackers: ofTeam("attackers"),
        defenders: ofTeam("defenders"),
      });
    }
  }
});
