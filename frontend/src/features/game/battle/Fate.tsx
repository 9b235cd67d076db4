// What became of a mutant in a battle or melee, and who gained by it.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import type { LifeView, MutantView } from "../../../net/protocol";
import { nameOf, testOf } from "../reading";
import { Claim, Evidence, MutantDiff } from "../story/Story";
import { Announcement } from "../story/Verdict";
import { type BattleGame, total } from "./standing";

type Props = { view: BattleGame; mutant: MutantView; life: LifeView };

export function Fate({ view, mutant, life, children }: Props & { children?: ComponentChildren }) {
  const awards = view.battle.awards.filter((award) => award.mutant === mutant.id);
  const earnings = [...Map.groupBy(awards, ({ seat }) => seat)].map(([seat, own]) => ({
    seat,
    points: total(own),
  }));
  const text = t(`battle.how.${how(life)}`, {
    id: mutant.id,
    attacker: nameOf(view, mutant.author),
    claimer: nameOf(view, life.claimer),
    killer: nameOf(view, testOf(view, mutant.killed_by)?.author),
  });
  const unpaid = awards.length === 0 && whyUnpaid(view, mutant, life);
  return (
    <Announcement
      {...{ view, mutant, text }}
      fate={life}
      earnings={life.awaits_referee ? undefined : earnings}
    >
      {unpaid && <p class="small muted">{t(`battle.unpaid.${unpaid}`)}</p>}
      {children}
    </Announcement>
  );
}

export function LifeStory({ view, mutant, life }: Props) {
  return (
    <div class="stack">
      <Fate view={view} mutant={mutant} life={life} />
      <MutantDiff view={view} mutant={mutant} />
      {life.claim && <Claim name={nameOf(view, life.claimer)} opinion={life.claim} />}
      <Evidence view={view} mutant={mutant} />
    </div>
  );
}

function how({ ending, correction, claim }: LifeView) {
  if (correction) return correction;
  if (claim?.end && claim.end !== "void") return `claim_${claim.end}` as const;
  return ending === "killed" || ending === "killed_on_arrival" || ending === "survived"
    ? ending
    : "playing";
}

/** Why a kill or an accepted claim brought nobody any points. */
function whyUnpaid(view: BattleGame, mutant: MutantView, life: LifeView) {
  const hasKiller = typeof testOf(view, mutant.killed_by)?.author === "number";
  if (life.ending === "killed_on_arrival") return hasKiller ? "arrivals" : undefined;
  const isSolved = life.ending === "killed" || life.ending === "claim_accepted";
  return isSolved && !life.correction && !life.awaits_referee ? "seed" : undefined;
}
