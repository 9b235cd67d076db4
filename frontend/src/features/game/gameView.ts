// Look-ups in a game's view. The rules are the server's: nothing here decides anything.

import { t } from "../../i18n";
import { playerName } from "../../i18n/playerNames";
import type {
  FailedTestRun,
  GameView,
  MutantView,
  PlayerView,
  Seat,
  Team,
  TestView,
} from "../../net/protocol";
import { me } from "../../net/session";
import type { MutantIconState } from "../../ui/MutantIcon";

export function mutantOf(view: GameView, id: number | null | undefined) {
  return view.mutants.find((mutant) => mutant.id === id);
}

export function testOf(view: GameView, id: number | null) {
  return view.tests.find((test) => test.id === id);
}

export function roundOf(view: GameView, number: number | null | undefined) {
  return view.rounds.find((round) => round.number === number);
}

/** What has no seat was put there by the host. Computer players of one level are numbered. */
export function nameOf({ players }: GameView, seat: Seat | null | undefined): string {
  const player = players[seat ?? -1];
  if (!player) return seat === null ? t("battle.host") : "";
  const alike = player.bot ? players.filter(({ bot }) => bot === player.bot) : [];
  return playerName(player) + (alike.length > 1 ? ` ${alike.indexOf(player) + 1}` : "");
}

export function isPlaying({ players, you }: GameView): boolean {
  return players[you ?? -1]?.left === false;
}

/** Another player who has yet to open the duel. Its clocks wait for them. */
export function awaitedPlayer({ players, you }: GameView): PlayerView | undefined {
  return players.find(({ called, seat }) => called && seat !== you);
}

/** Whether the viewer plays on this side. Only a battle keeps a player to one. */
export function playsOnTeam({ mode, players, you }: GameView, side: Team): boolean {
  return mode !== "battle" || players[you ?? -1]?.team === side;
}

export function isHost({ creator }: GameView): boolean {
  return creator === me.value?.id;
}

export function isInPlay({ status }: MutantView): boolean {
  return status === "live" || status === "claimed";
}

export function isInSuite({ purpose }: TestView): boolean {
  return purpose === "preparation" || purpose === "defence";
}

/** The players as they face each other on screen: the viewer first. */
export function playersViewerFirst(view: GameView): PlayerView[] {
  return view.players.toSorted((a, b) => Number(b.seat === view.you) - Number(a.seat === view.you));
}

/** The viewer's own task, if it is their turn. */
export function ownTask(view: GameView) {
  return view.task?.seat === view.you ? view.task : undefined;
}

/** The test that killed a mutant, and how it failed. */
export function killOf(view: GameView, mutant: MutantView | undefined) {
  const source = testOf(view, mutant?.killed_by ?? null)?.source;
  const outcome = mutant?.meetings.find(({ test }) => test === mutant.killed_by)?.outcome;
  return source && outcome?.status === "killed"
    ? { source, failure: outcome as FailedTestRun }
    : undefined;
}

/** A claim that the referee overturned keeps the status `accepted`, which alone would mislead. */
export function statusOf({ status, correction }: MutantView) {
  return correction === "overturned" ? correction : status;
}

export function iconStateOf(mutant: MutantView): MutantIconState {
  const [status, found] = [statusOf(mutant), mutant.finding?.finding];
  if (status === "killed" || status === "overturned") return "dead";
  // Such a claim stands, since the referee's test is too long for a player.
  if (status === "claimed" || (status === "accepted" && found === "killable")) return "claimed";
  return status === "accepted" || found === "equivalent" ? "equivalent" : "live";
}

export function mutantTitle({ id, round, line, life }: MutantView): string {
  if (life) return t("game.mutant.numbered", { id, line });
  return round === null
    ? t("game.mutant.decider", { line })
    : t("game.mutant.title", { round, line });
}
