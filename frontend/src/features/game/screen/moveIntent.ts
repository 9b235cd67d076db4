// What a move is sent as. The server plays it as that or refuses it, however late it comes.

import type { GameMove } from "../../../net/GameConnection";
import type { GameView, MoveKind, PlayerTaskKind, TestPurpose } from "../../../net/protocol";
import { ownTask } from "../gameView";

/** What a duel's test is for during each task. At any other time it is a spare test. */
const PURPOSES: Partial<Record<PlayerTaskKind, TestPurpose>> = {
  defend: "defence",
  decide: "decider",
};

/**
 * `target` is the mutant that a battle's claim or answer is about, and `active_ms` the time that
 * the player has spent on it, or on their task in a duel.
 */
export function moveContext(
  view: GameView,
  kind: MoveKind,
  { target, active_ms }: { target: number | undefined; active_ms: number },
): Partial<GameMove> {
  if (view.battle) {
    return ["claim", "accept", "refute"].includes(kind) ? { mutant: target, active_ms } : {};
  }
  if (kind === "resign") return {};
  const task = ownTask(view);
  const purpose = kind === "test" ? ((task && PURPOSES[task.kind]) ?? "preparation") : undefined;
  const aim = { purpose, active_ms: task && active_ms };
  // A spare test is the same move in every round. The decider has no round, but a mutant.
  if (purpose === "preparation") return aim;
  return view.round ? { ...aim, round: view.round } : { ...aim, mutant: view.mutant ?? undefined };
}
