// A duel's replay, round by round.

import { t } from "../../../i18n";
import type { GameView, MutantView } from "../../../net/protocol";
import { Icon } from "../../../ui/Icon";
import { MutantIcon } from "../../../ui/MutantIcon";
import { choiceInAddress } from "../../../ui/router";
import { Tabs } from "../../../ui/Tabs";
import { iconStateOf, mutantOf, playersViewerFirst, roundOf } from "../gameView";
import { DeciderHistory, RoundDetails } from "../history/RoundDetails";
import { endingTitle } from "../history/RoundOutcome";

export function DuelReplay({ view, live }: { view: GameView; live: boolean }) {
  const decider = mutantOf(view, view.decider?.mutant);
  const tabs = view.rounds.map((round) => {
    const { number, attacker, points } = round;
    const earned = (seat: number) => (seat === attacker ? points?.attacker : points?.defender);
    const step = { name: t("game.round", { round: number }), ending: endingTitle(round), earned };
    return {
      id: number,
      title: <RoundTab view={view} mutant={mutantOf(view, round.mutant)} {...step} />,
    };
  });
  if (decider) {
    const earned = (seat: number) => view.decider?.players[seat]?.points;
    const isEquivalent = decider.finding?.finding === "equivalent" || decider.proof_withdrawn;
    const found = isEquivalent ? "result.equivalent" : "result.killable";
    const ending = t(decider.finding_withheld ? "outcomes.decider.withheld" : found);
    const step = { name: t("game.decider"), ending, earned };
    tabs.push({ id: tabs.length + 1, title: <RoundTab view={view} mutant={decider} {...step} /> });
  }
  // Whoever saw the game end has yet to see its last verdict.
  const numbers = tabs.map(({ id }) => id);
  const [current, show] = choiceInAddress("round", numbers, live ? tabs.length : 1);
  const round = roundOf(view, current);
  return (
    <section class="replay" aria-label={t("result.replay")}>
      <Tabs label={t("result.replay")} tabs={tabs} current={current} onChange={show} panel="card">
        {round ? (
          <RoundDetails view={view} round={round} />
        ) : (
          decider && <DeciderHistory view={view} mutant={decider} />
        )}
      </Tabs>
    </section>
  );
}

type ReplayRoundTabProps = {
  view: GameView;
  mutant: MutantView | undefined;
  name: string;
  ending: string;
  earned: (seat: number) => number | null | undefined;
};

function RoundTab({ view, mutant, name, ending, earned }: ReplayRoundTabProps) {
  return (
    <>
      {mutant ? (
        <MutantIcon state={iconStateOf(mutant)} size={28} />
      ) : (
        <Icon name="flag" size={28} />
      )}
      <span class="replay-name">
        <span class="small-caps">{name}</span> <span>{ending}</span>
      </span>{" "}
      <b>
        {playersViewerFirst(view)
          .map(({ seat }) => earned(seat) ?? 0)
          .join("–")}
      </b>
    </>
  );
}
