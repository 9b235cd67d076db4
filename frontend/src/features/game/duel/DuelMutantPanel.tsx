// Above the board: the mutant in play or, between mutants, how the last round ended.

import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { GameConnection } from "../../../net/GameConnection";
import type { GameView } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { mutantOf, nameOf, roundOf } from "../gameView";
import { OutcomeEvidence } from "../history/RefereeFindingNotice";
import { ClaimNotice } from "../history/RoundDetails";
import { endingTone, RoundOutcome } from "../history/RoundOutcome";
import type { LiveGameProps } from "../screen/GameWorkbench";
import { DiffOrCountdown, MutantHeading, MutantPanel, NoMutantYet } from "../screen/MutantPanel";

type Props = LiveGameProps & { onOpen: (round: number) => void };

export function DuelMutantPanel({ connection, view, onOpen }: Props) {
  const { round, fresh, dismiss } = useLatestVerdict(connection, view);
  const mutant = mutantOf(view, view.mutant);
  const first = view.rounds[0]?.attacker;
  const verdict = fresh || !mutant ? round : undefined;
  const claim = roundOf(view, view.round)?.claim;
  const news = verdict
    ? `verdict ${verdict.number} ${verdict.correction}`
    : mutant && `mutant ${mutant.id} ${claim?.claimed_at}`;
  return (
    <MutantPanel news={news} tone={verdict ? endingTone(verdict) : "neutral"}>
      {verdict ? (
        <div class="row mutant-outcome" key={verdict.number}>
          <RoundOutcome view={view} round={verdict}>
            <OutcomeEvidence view={view} mutant={mutantOf(view, verdict.mutant)} />
          </RoundOutcome>
          <div class="stack tight">
            <Button look="small" onClick={() => onOpen(verdict.number)}>
              {t("game.see_round", { round: verdict.number })}
            </Button>
            {mutant && (
              <Button look="small primary" onClick={dismiss}>
                {t("game.see_mutant")}
              </Button>
            )}
          </div>
        </div>
      ) : mutant ? (
        <LiveMutant connection={connection} view={view} mutant={mutant} />
      ) : (
        <NoMutantYet
          title={t(first === view.you ? "game.opening.own" : "game.opening.other", {
            name: nameOf(view, first),
          })}
        />
      )}
    </MutantPanel>
  );
}

/** How long a verdict stays in view before the next mutant, which a computer sends at once. */
const FRESH_MS = 5000;

function useLatestVerdict(connection: GameConnection, view: GameView) {
  const news = connection.events.value.findLast(
    ({ event }) =>
      event.kind === "round_ended" || (event.kind === "round_scored" && event.correction),
  );
  const [dismissed, setDismissed] = useState<number>();
  const dismiss = () => setDismissed(news?.seq);
  const left = news ? news.at + FRESH_MS - connection.now() : 0;
  useEffect(() => {
    const timer = setTimeout(dismiss, left);
    return () => clearTimeout(timer);
  }, [news?.seq]);
  const round = news && "round" in news.event ? roundOf(view, news.event.round) : undefined;
  return { round, fresh: left > 0 && dismissed !== news?.seq, dismiss };
}

function LiveMutant({ connection, view, mutant }: ComponentProps<typeof DiffOrCountdown>) {
  const round = roundOf(view, mutant.round);
  return (
    <div class="stack tight">
      <MutantHeading mutant={mutant}>
        {mutant.miss && !round?.claim && (
          <p class="muted small">{t(`miss.suite.${mutant.miss}`)}</p>
        )}
      </MutantHeading>
      <DiffOrCountdown connection={connection} view={view} mutant={mutant} />
      {round?.claim && <ClaimNotice name={nameOf(view, round.defender)} opinion={round.claim} />}
    </div>
  );
}
