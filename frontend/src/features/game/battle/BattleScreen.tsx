// A battle or melee in progress, for a player, the host or a spectator.

import { useCallback, useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Scroller } from "../../../ui/scrolling";
import { isPlaying } from "../gameView";
import { BeginnerTips } from "../screen/BeginnerTips";
import { GameBoard } from "../screen/GameBoard";
import { GameDraftPanel } from "../screen/GameDraftPanel";
import { GameScreen, useGameWorkbench } from "../screen/GameScreen";
import type { GameWorkbench, LiveGameProps } from "../screen/GameWorkbench";
import { BattleActionPrompt } from "./BattleActionPrompt";
import { BattleMutantList } from "./BattleMutantList";
import { BattleMutantPanel } from "./BattleMutantPanel";
import { BattleScorebar } from "./BattleScorebar";
import { BattleTestList } from "./BattleTestList";
import { describeBattleEvent } from "./battleEvents";
import { type BattleGameView, battleCoverage } from "./battleView";
import { EventsAndChat } from "./EventsAndChat";
import { LatestEvent } from "./LatestEvent";
import { Scoreboard } from "./Scoreboard";
import { ScoreChart } from "./ScoreChart";
import { WaitingRoom } from "./WaitingRoom";
import "./battle.css";

type Props = LiveGameProps<BattleGameView>;

export function BattleScreen({ connection, view }: Omit<Props, "workbench">) {
  const workbench = useGameWorkbench(connection, view.id);
  const game = { connection, view, workbench };
  const [opened, open] = useState<"players" | "scores">();
  const close = () => open(undefined);
  const playing = isPlaying(view);
  const focus = workbench.focus.value;
  const pick = useSpectatorFocus(game);
  const scores = (
    <div class="stack">
      <Scoreboard view={view} detailed />
      <ScoreChart view={view} />
    </div>
  );
  return (
    <GameScreen
      {...game}
      scorebar={<BattleScorebar {...game} />}
      turn={
        <>
          <BattleActionPrompt {...game} onPlayers={() => open("players")} />
          {playing && <LatestEvent {...game} />}
        </>
      }
      menu={
        <IconButton icon="people" label={t("battle.players")} onClick={() => open("players")} />
      }
    >
      <div class="panel-column">
        <BattleMutantList view={view} picked={focus?.id} onPick={pick} />
        {playing && (
          <section class="panel scoreboard-panel" aria-label={t("scores.title")}>
            <div class="inline panel-head">
              <h2>{t("scores.title")}</h2>
              <IconButton icon="chart" label={t("scores.chart")} onClick={() => open("scores")} />
            </div>
            <Scroller look="panel-scroll">
              <Scoreboard view={view} />
            </Scroller>
          </section>
        )}
      </div>
      <div class="panel-column">
        <BattleMutantPanel {...game} />
        <GameBoard
          {...game}
          focus={focus}
          onPick={pick}
          coverage={battleCoverage(view, workbench.tab.value === "mutant")}
        />
      </div>
      <div class={playing ? "panel-column" : "panel-column for-spectator"}>
        {playing ? (
          <>
            <BeginnerTips {...game} />
            <GameDraftPanel {...game} suites={<BattleTestList view={view} />} />
          </>
        ) : (
          <section class="panel game-draft-panel" aria-label={t("scores.title")}>
            <Scroller look="panel-scroll">{scores}</Scroller>
          </section>
        )}
        <EventsAndChat {...game} onOpen={pick} />
      </div>
      {opened && (
        <Dialog
          title={t(opened === "scores" ? "scores.title" : "battle.players")}
          wide
          onClose={close}
        >
          {opened === "scores" ? scores : <WaitingRoom view={view} onJoined={close} />}
        </Dialog>
      )}
    </GameScreen>
  );
}

/** A spectator sees the mutant of the latest event, until they pick a mutant for themselves. */
function useSpectatorFocus({ connection, view, workbench }: Props): GameWorkbench["pick"] {
  const [hasPicked, setHasPicked] = useState(false);
  const news = connection.events.value.findLast(
    ({ event }) => describeBattleEvent(view, event)?.opens,
  );
  useEffect(() => {
    const mutant = news && describeBattleEvent(view, news.event)?.opens;
    if (mutant && !hasPicked && !isPlaying(view)) workbench.pick(mutant);
  }, [news?.seq]);
  return useCallback(
    (mutant) => {
      setHasPicked(true);
      workbench.pick(mutant);
    },
    [workbench],
  );
}
