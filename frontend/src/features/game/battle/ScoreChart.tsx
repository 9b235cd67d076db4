// The scores over time: of both teams, or of a melee's leaders and the viewer.

import { t } from "../../../i18n";
import { clockTime } from "../../../i18n/format";
import type { PointAward } from "../../../net/protocol";
import { type ChartSeries, LineChart } from "../../../ui/LineChart";
import { nameOf } from "../gameView";
import { type BattleGameView, rankPlayers, TEAMS } from "./battleView";

const LEADERS = 5;

/** `cursor` is the moment that a replay has reached. */
export function ScoreChart({ view, cursor }: { view: BattleGameView; cursor?: number }) {
  const { awards, started_at, ended_at, teams } = view.battle;
  const start = started_at ?? view.now;
  // A little room after the present keeps the newest step off the edge.
  const soon = view.now + (view.now - start) / 20;
  const end = Math.max(ended_at ?? soon, awards.at(-1)?.at ?? 0);
  const line = (name: string, counts: (award: PointAward) => boolean): ChartSeries => {
    let score = 0;
    // Each award is a step: two points, one above the other.
    const steps = awards.filter(counts).flatMap(({ at, points }): [number, number][] => {
      score += points;
      return [
        [at - start, score - points],
        [at - start, score],
      ];
    });
    return { name, points: [[0, 0], ...steps, [end - start, score]] };
  };
  const series = teams
    ? TEAMS.map((team) =>
        line(t(`battle.teams.${team}`), ({ seat }) => view.players[seat]?.team === team),
      )
    : rankPlayers(view.players)
        .filter(({ seat }, place) => place < LEADERS || seat === view.you)
        .sort((a, b) => a.seat - b.seat)
        .map(({ seat }) => line(nameOf(view, seat), (award) => award.seat === seat));
  return (
    <LineChart
      label={t("scores.chart")}
      series={series}
      formatX={clockTime}
      cursor={cursor && cursor - start}
    />
  );
}
