// What became of a mutant in a battle or melee, and who gained by it.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import type { MutantLifecycleView, MutantView } from "../../../net/protocol";
import { nameOf, testOf } from "../gameView";
import { ClaimNotice, MutantDiff, TestsAndFinding } from "../history/RoundDetails";
import { OutcomeBanner } from "../history/RoundOutcome";
import { type BattleGameView, totalPoints } from "./battleView";

type Props = { view: BattleGameView; mutant: MutantView; life: MutantLifecycleView };

type MutantOutcomeProps = Props & { children?: ComponentChildren };

export function MutantOutcome({ view, mutant, life, children }: MutantOutcomeProps) {
  const awards = view.battle.awards.filter((award) => award.mutant === mutant.id);
  const earnings = [...Map.groupBy(awards, ({ seat }) => seat)].map(([seat, own]) => ({
    seat,
    points: totalPoints(own),
  }));
  const text = t(`battle.how.${endingCause(life)}`, {
    id: mutant.id,
    attacker: nameOf(view, mutant.author),
    claimer: nameOf(view, life.claimer),
    killer: nameOf(view, testOf(view, mutant.killed_by)?.author),
  });
  const unpaid = awards.length === 0 && whyUnpaid(view, mutant, life);
  return (
    <OutcomeBanner
      {...{ view, mutant, text }}
      outcome={life}
      earnings={life.awaits_referee ? undefined : earnings}
    >
      {unpaid && <p class="small muted">{t(`battle.unpaid.${unpaid}`)}</p>}
      {children}
    </OutcomeBanner>
  );
}

export function MutantHistory({ view, mutant, life }: Props) {
  return (
    <div class="stack">
      <MutantOutcome view={view} mutant={mutant} life={life} />
      <MutantDiff view={view} mutant={mutant} />
      {life.claim && <ClaimNotice name={nameOf(view, life.claimer)} opinion={life.claim} />}
      <TestsAndFinding view={view} mutant={mutant} />
    </div>
  );
}

function endingCause({ ending, correction, claim }: MutantLifecycleView) {
  if (correction) return correction;
  if (claim?.end && claim.end !== "void") return `claim_${claim.end}` as const;
  return ending === "killed" || ending === "killed_on_arrival" || ending === "survived"
    ? ending
    : "playing";
}

/** Why a kill or an accepted claim brought nobody any points. */
function whyUnpaid(view: BattleGameView, mutant: MutantView, life: MutantLifecycleView) {
  const hasKiller = typeof testOf(view, mutant.killed_by)?.author === "number";
  if (life.ending === "killed_on_arrival") return hasKiller ? "arrivals" : undefined;
  const isSolved = life.ending === "killed" || life.ending === "claim_accepted";
  return isSolved && !life.correction && !life.awaits_referee ? "seed" : undefined;
}
