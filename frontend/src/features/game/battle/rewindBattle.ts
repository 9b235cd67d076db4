// A finished battle or melee as it stood after some of its events.

import type {
  MutantView,
  PlayerView,
  PublicEvent,
  PublicLogEntry,
  Team,
} from "../../../net/protocol";
import { isInSuite } from "../gameView";
import { type BattleGameView, totalPoints } from "./battleView";

/** A step takes in all that happened at the same moment, such as its points, and nothing later. */
export function rewindTo(
  view: BattleGameView,
  notices: PublicLogEntry[],
  step: PublicLogEntry,
): BattleGameView {
  const later = notices.findIndex(({ seq, at }) => seq > step.seq && at > step.at);
  const count = later < 0 ? notices.length : later;
  return rewound(view, notices.slice(0, count), notices.slice(count));
}

/** The points are those in the log: nothing is scored anew. */
function rewound(
  view: BattleGameView,
  notices: PublicLogEntry[],
  later: PublicLogEntry[],
): BattleGameView {
  const events = notices.map(({ event }) => event);
  const all = <Kind extends PublicEvent["kind"]>(kind: Kind) =>
    events.filter((event): event is Extract<PublicEvent, { kind: Kind }> => event.kind === kind);
  const concerned = (kind: "claimed" | "mutant_left" | "mutant_settled") =>
    new Set(all(kind).map(({ mutant }) => mutant));
  const [claimed, gone, settled] = [
    concerned("claimed"),
    concerned("mutant_left"),
    concerned("mutant_settled"),
  ];
  const awards = all("scored").map(({ award }) => award);
  const tests = view.tests.slice(0, all("test_ran").length);

  const then = (mutant: MutantView): MutantView => {
    const { id, life } = mutant;
    if (!life || settled.has(id)) return mutant;
    const sealed = { finding: null, finding_withheld: false, correction: null };
    const unsettled = { ...mutant, ...sealed, life: { ...life, correction: null } };
    if (gone.has(id)) return unsettled;
    const claim = claimed.has(id) && life.claim ? { ...life.claim, end: null } : null;
    return {
      ...unsettled,
      status: claim ? "claimed" : "live",
      killed_by: null,
      miss: null,
      meetings: mutant.meetings.filter(({ test }) => test <= tests.length),
      life: { ...unsettled.life, claim, ending: null },
    };
  };
  const players = view.players.slice(0, all("joined").length).map((player): PlayerView => {
    const isOwn = (kinds: PublicEvent["kind"][]) => (notice: PublicLogEntry) =>
      kinds.includes(notice.event.kind) &&
      "seat" in notice.event &&
      notice.event.seat === player.seat;
    const lastStep = notices.findLast(isOwn(["resigned", "removed", "returned"]))?.event.kind;
    const changesSide = later.filter(isOwn(["side_changed"])).length % 2 === 1;
    const otherTeam = player.team === "attackers" ? "defenders" : "attackers";
    return {
      ...player,
      team: changesSide ? otherTeam : player.team,
      left: lastStep !== undefined && lastStep !== "returned",
      score: totalPoints(awards.filter(({ seat }) => seat === player.seat)),
    };
  });
  const side = (team: Team) =>
    totalPoints(awards.filter(({ seat }) => players[seat]?.team === team));
  return {
    ...view,
    tests,
    mutants: view.mutants.slice(0, all("mutant_arrived").length).map(then),
    players,
    battle: {
      ...view.battle,
      awards,
      teams: view.battle.teams && { attackers: side("attackers"), defenders: side("defenders") },
      coverage: [...new Set(tests.filter(isInSuite).flatMap(({ lines }) => lines ?? []))],
    },
  };
}
