// Above the board: the mutant in play or, between mutants, how the last round ended.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { GameView, MutantView } from "../../../net/protocol";
import type { Table } from "../../../net/table";
import { Button } from "../../../ui/Button";
import { Creature } from "../../../ui/Creature";
import { useScrollToNews } from "../../../ui/scrolling";
import { creatureOf, mutantOf, mutantTitle, nameOf, roundOf } from "../reading";
import { Change } from "../screen/Change";
import { Opening } from "../screen/Opening";
import { Proof } from "../story/Finding";
import { Claim } from "../story/Story";
import { toneOf, Verdict } from "../story/Verdict";

type Props = { table: Table; view: GameView; onOpen: (round: number) => void };

export function Stage({ table, view, onOpen }: Props) {
  const { round, fresh, dismiss } = useLatestVerdict(table, view);
  const mutant = mutantOf(view, view.mutant);
  const first = view.rounds[0]?.attacker;
  const verdict = fresh || !mutant ? round : undefined;
  const claim = roundOf(view, view.round)?.claim;
  const news = verdict
    ? `verdict ${verdict.number} ${verdict.correction}`
    : mutant && `mutant ${mutant.id} ${claim?.claimed_at}`;
  return (
    <section
      ref={useScrollToNews(news)}
      class="stage"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long diff scrolls, by keyboard too.
      tabIndex={0}
      aria-label={t("game.stage")}
      data-tone={verdict ? toneOf(verdict) : "neutral"}
    >
      {verdict ? (
        <div class="stage-verdict" key={verdict.number}>
          <Verdict view={view} round={verdict}>
            <Proof view={view} mutant={mutantOf(view, verdict.mutant)} />
          </Verdict>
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
        <InPlay table={table} view={view} mutant={mutant} />
      ) : (
        <Opening
          title={t(first === view.you ? "game.opening.own" : "game.opening.other", {
            name: nameOf(view, first),
          })}
        />
      )}
    </section>
  );
}

/** How long a verdict holds the stage against the next mutant, which a computer sends at once. */
const FRESH_MS = 5000;

function useLatestVerdict(table: Table, view: GameView) {
  const news = table.notices.value.findLast(
    ({ event }) =>
      event.kind === "round_ended" || (event.kind === "round_scored" && event.correction),
  );
  const [dismissed, setDismissed] = useState<number>();
  const dismiss = () => setDismissed(news?.seq);
  const left = news ? news.at + FRESH_MS - table.now() : 0;
  useEffect(() => {
    const timer = setTimeout(dismiss, left);
    return () => clearTimeout(timer);
  }, [news?.seq]);
  const round = news && "round" in news.event ? roundOf(view, news.event.round) : undefined;
  return { round, fresh: left > 0 && dismissed !== news?.seq, dismiss };
}

function InPlay({ table, view, mutant }: { table: Table; view: GameView; mutant: MutantView }) {
  const round = roundOf(view, mutant.round);
  return (
    <div class="stack tight">
      <div class="stage-title">
        <Creature state={creatureOf(mutant)} size={22} />
        <h2>{mutantTitle(mutant)}</h2>
        {mutant.miss && !round?.claim && (
          <p class="muted small">{t(`miss.suite.${mutant.miss}`)}</p>
        )}
      </div>
      <Change table={table} view={view} mutant={mutant} />
      {round?.claim && <Claim name={nameOf(view, round.defender)} opinion={round.claim} />}
    </div>
  );
}
