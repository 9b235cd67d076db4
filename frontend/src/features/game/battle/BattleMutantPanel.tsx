// Above the board: the mutant that the viewer has picked, and what they can do about it.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { MutantLifecycleView, MutantView } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { isInPlay, isPlaying, mutantTitle, nameOf, playsOnTeam } from "../gameView";
import { OutcomeEvidence } from "../history/RefereeFindingNotice";
import { ClaimNotice } from "../history/RoundDetails";
import { endingTone } from "../history/RoundOutcome";
import { ClaimDialog } from "../screen/ClaimDialog";
import type { LiveGameProps } from "../screen/GameWorkbench";
import { DiffOrCountdown, MutantHeading, MutantPanel, NoMutantYet } from "../screen/MutantPanel";
import type { BattleGameView } from "./battleView";
import { MutantHistory, MutantOutcome } from "./MutantOutcome";

type Props = LiveGameProps<BattleGameView>;
type LiveMutantProps = Props & { mutant: MutantView; life: MutantLifecycleView };

export function BattleMutantPanel(props: Props) {
  const mutant = props.workbench.focus.value;
  const life = mutant?.life;
  const Shown = life?.ending ? EndedMutant : LiveMutant;
  return (
    <MutantPanel
      news={props.workbench.revealRequests.value}
      tone={life?.ending ? endingTone(life) : "neutral"}
    >
      {mutant && life ? (
        <Shown key={mutant.id} {...props} mutant={mutant} life={life} />
      ) : (
        <NoMutantYet title={t("battle.opening")} />
      )}
    </MutantPanel>
  );
}

function LiveMutant({ connection, view, workbench, mutant, life }: LiveMutantProps) {
  const [claiming, setClaiming] = useState(false);
  // Someone else may claim it first.
  useEffect(() => setClaiming(false), [life.claimer]);
  const own = mutant.author !== null && mutant.author === view.you;
  const latest = mutant.meetings.findLast(({ test }) => view.tests[test - 1]?.author === view.you);
  const miss = mutant.miss ? t(`miss.suite.${mutant.miss}`) : undefined;
  return (
    <div class="stack tight">
      <MutantHeading mutant={mutant}>
        <span class="muted small truncated">
          {t("battle.earned", { name: nameOf(view, mutant.author), count: life.earned })}
        </span>
        {!life.cannot_answer ? (
          <>
            {workbench.refuted?.id !== mutant.id && (
              <Button icon="defend" onClick={() => workbench.startRefuting(mutant.id)}>
                {t("workbench.refuting.start")}
              </Button>
            )}
            <Button
              icon="equal"
              disabledReason={workbench.whyDisabled(null)}
              onClick={() => workbench.sendWithoutCode({ kind: "accept" })}
            >
              {t("workbench.accept")}
            </Button>
          </>
        ) : (
          isPlaying(view) &&
          playsOnTeam(view, "defenders") &&
          !own && (
            <Button
              icon="equal"
              disabledReason={workbench.whyDisabled(life.cannot_claim)}
              onClick={() => setClaiming(true)}
            >
              {t("workbench.claim")}
            </Button>
          )
        )}
      </MutantHeading>
      <DiffOrCountdown connection={connection} view={view} mutant={mutant} />
      {life.claim ? (
        <ClaimNotice name={nameOf(view, life.claimer)} opinion={life.claim}>
          {t("turn.tries", { count: life.tries_left })}
        </ClaimNotice>
      ) : (
        <p class="muted small">
          {latest?.miss ? `${t("battle.latest")} ${t(`miss.test.${latest.miss}`)}` : miss}
        </p>
      )}
      {claiming && (
        <ClaimDialog stakes="battle" workbench={workbench} onClose={() => setClaiming(false)} />
      )}
    </div>
  );
}

function EndedMutant({ view, workbench, mutant, life }: LiveMutantProps) {
  const [opened, open] = useState(false);
  const prey = view.mutants.filter((mutant) => isInPlay(mutant) && mutant.author !== view.you);
  const next = prey.find(({ id }) => id > mutant.id) ?? prey[0];
  return (
    <div class="row mutant-outcome">
      <MutantOutcome view={view} mutant={mutant} life={life}>
        <OutcomeEvidence view={view} mutant={mutant} />
      </MutantOutcome>
      <div class="stack tight">
        <Button look="small" onClick={() => open(true)}>
          {t("battle.details")}
        </Button>
        {next && (
          <Button look="small primary" onClick={() => workbench.pick(next.id)}>
            {t("battle.next")}
          </Button>
        )}
      </div>
      {opened && (
        <Dialog title={mutantTitle(mutant)} wide onClose={() => open(false)}>
          <MutantHistory view={view} mutant={mutant} life={life} />
        </Dialog>
      )}
    </div>
  );
}
