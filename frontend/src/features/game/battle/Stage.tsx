// Above the board: the mutant that the viewer has picked, and what they can do about it.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { LifeView, MutantView } from "../../../net/protocol";
import type { Table } from "../../../net/table";
import { Button } from "../../../ui/Button";
import { Creature } from "../../../ui/Creature";
import { Dialog } from "../../../ui/Dialog";
import { useScrollToNews } from "../../../ui/scrolling";
import { canTake, creatureOf, isInPlay, isPlaying, mutantTitle, nameOf } from "../reading";
import { Change } from "../screen/Change";
import { ClaimDialog } from "../screen/ClaimDialog";
import type { Desk } from "../screen/desk";
import { Opening } from "../screen/Opening";
import { Proof } from "../story/Finding";
import { Claim } from "../story/Story";
import { toneOf } from "../story/Verdict";
import { Fate, LifeStory } from "./Fate";
import type { BattleGame } from "./standing";

type Props = { table: Table; view: BattleGame; desk: Desk };
type MutantProps = Props & { mutant: MutantView; life: LifeView };

export function Stage(props: Props) {
  const mutant = props.desk.focus.value;
  const life = mutant?.life;
  const Shown = life?.ending ? Gone : InPlay;
  return (
    <section
      ref={useScrollToNews(props.desk.stageCalls.value)}
      class="stage"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long diff scrolls, by keyboard too.
      tabIndex={0}
      aria-label={t("game.stage")}
      data-tone={life?.ending ? toneOf(life) : "neutral"}
    >
      {mutant && life ? (
        <Shown key={mutant.id} {...props} mutant={mutant} life={life} />
      ) : (
        <Opening title={t("battle.opening")} />
      )}
    </section>
  );
}

function InPlay({ table, view, desk, mutant, life }: MutantProps) {
  const [claiming, setClaiming] = useState(false);
  // Someone else may claim it first.
  useEffect(() => setClaiming(false), [life.claimer]);
  const own = mutant.author !== null && mutant.author === view.you;
  const latest = mutant.meetings.findLast(({ test }) => view.tests[test - 1]?.author === view.you);
  const miss = mutant.miss ? t(`miss.suite.${mutant.miss}`) : undefined;
  return (
    <div class="stack tight">
      <div class="stage-title">
        <Creature state={creatureOf(mutant)} size={22} />
        <h2>{mutantTitle(mutant)}</h2>
        <span class="muted small clipped">
          {t("battle.earned", { name: nameOf(view, mutant.author), count: life.earned })}
        </span>
        {!life.cannot_answer ? (
          <>
            {desk.refuted?.id !== mutant.id && (
              <Button icon="defend" onClick={() => desk.startRefuting(mutant.id)}>
                {t("bench.refuting.start")}
              </Button>
            )}
            <Button
              icon="equal"
              barred={desk.barred(null)}
              onClick={() => desk.declare({ kind: "accept" })}
            >
              {t("bench.accept")}
            </Button>
          </>
        ) : (
          isPlaying(view) &&
          canTake(view, "defenders") &&
          !own && (
            <Button
              icon="equal"
              barred={desk.barred(life.cannot_claim)}
              onClick={() => setClaiming(true)}
            >
              {t("bench.claim")}
            </Button>
          )
        )}
      </div>
      <Change table={table} view={view} mutant={mutant} />
      {life.claim ? (
        <Claim name={nameOf(view, life.claimer)} opinion={life.claim}>
          {t("turn.tries", { count: life.tries_left })}
        </Claim>
      ) : (
        <p class="muted small">
          {latest?.miss ? `${t("battle.latest")} ${t(`miss.test.${latest.miss}`)}` : miss}
        </p>
      )}
      {claiming && <ClaimDialog stakes="battle" desk={desk} onClose={() => setClaiming(false)} />}
    </div>
  );
}

function Gone({ view, desk, mutant, life }: MutantProps) {
  const [opened, open] = useState(false);
  const prey = view.mutants.filter((it) => isInPlay(it) && it.author !== view.you);
  const next = prey.find(({ id }) => id > mutant.id) ?? prey[0];
  return (
    <div class="stage-verdict">
      <Fate view={view} mutant={mutant} life={life}>
        <Proof view={view} mutant={mutant} />
      </Fate>
      <div class="stack tight">
        <Button look="small" onClick={() => open(true)}>
          {t("battle.details")}
        </Button>
        {next && (
          <Button look="small primary" onClick={() => desk.pick(next.id)}>
            {t("battle.next")}
          </Button>
        )}
      </div>
      {opened && (
        <Dialog title={mutantTitle(mutant)} wide onClose={() => open(false)}>
          <LifeStory view={view} mutant={mutant} life={life} />
        </Dialog>
      )}
    </div>
  );
}
