// A duel in progress, for a player or a spectator.

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { GameView } from "../../../net/protocol";
import { Dialog } from "../../../ui/Dialog";
import { isPlaying, nameOf, playersViewerFirst, roundOf } from "../gameView";
import { RoundDetails } from "../history/RoundDetails";
import { BeginnerTips } from "../screen/BeginnerTips";
import { EventFeed } from "../screen/EventFeed";
import { GameBoard, type ShownCoverage } from "../screen/GameBoard";
import { GameDraftPanel } from "../screen/GameDraftPanel";
import { GameScreen, useGameWorkbench } from "../screen/GameScreen";
import type { LiveGameProps } from "../screen/GameWorkbench";
import { ClaimAndPassButtons } from "./ClaimAndPassButtons";
import { DuelMutantPanel } from "./DuelMutantPanel";
import { DuelScorebar } from "./DuelScorebar";
import { DuelStatusLine } from "./DuelStatusLine";
import { DuelTestLists } from "./DuelTestLists";
import { describeDuelEvent } from "./duelEvents";

export function DuelScreen({ connection, view }: Omit<LiveGameProps, "workbench">) {
  const workbench = useGameWorkbench(connection, view.id);
  const game = { connection, view, workbench };
  const [opened, open] = useState<number>();
  const round = roundOf(view, opened);
  return (
    <GameScreen
      {...game}
      scorebar={<DuelScorebar {...game} />}
      turn={<DuelStatusLine view={view} online={connection.online} />}
    >
      <div class="panel-column">
        <DuelMutantPanel {...game} onOpen={open} />
        <GameBoard
          {...game}
          focus={workbench.focus.value}
          coverage={duelCoverage(view, workbench.tab.value === "mutant")}
        />
      </div>
      <div class="panel-column">
        {isPlaying(view) ? (
          <>
            <BeginnerTips {...game} />
            <GameDraftPanel {...game} suites={<DuelTestLists view={view} />}>
              <ClaimAndPassButtons {...game} />
            </GameDraftPanel>
          </>
        ) : (
          <section class="panel game-draft-panel" aria-label={t("workbench.suites.tab")}>
            <DuelTestLists view={view} />
          </section>
        )}
        <div class="panel events-panel">
          <EventFeed
            notices={connection.events.value}
            describe={(news) => describeDuelEvent(view, news)}
            onOpen={open}
          />
        </div>
      </div>
      {round && (
        <Dialog
          title={t("game.round", { round: round.number })}
          wide
          onClose={() => open(undefined)}
        >
          <RoundDetails view={view} round={round} />
        </Dialog>
      )}
    </GameScreen>
  );
}

/** The coverage that matters to what the viewer is doing: of the suite to beat, or their own. */
function duelCoverage(view: GameView, attacking: boolean): ShownCoverage {
  const defender = view.players[roundOf(view, view.round)?.defender ?? 0];
  const player = view.you === null ? defender : playersViewerFirst(view)[attacking ? 1 : 0];
  const values = { name: nameOf(view, player?.seat), count: player?.suite_size ?? 0 };
  const legend = t(player?.seat === view.you ? "game.coverage.own" : "game.coverage.other", values);
  return { covered: player?.coverage ?? [], legend };
}
