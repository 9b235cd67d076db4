// A duel in progress, for a player or a spectator.

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { GameView } from "../../../net/protocol";
import type { Table } from "../../../net/table";
import { Dialog } from "../../../ui/Dialog";
import { isPlaying, nameOf, roundOf, sides } from "../reading";
import { Bench } from "../screen/Bench";
import { Board, type Coverage } from "../screen/Board";
import { Coach } from "../screen/Coach";
import { Feed } from "../screen/Feed";
import { Screen, useDesk } from "../screen/Screen";
import { RoundStory } from "../story/Story";
import { Declarations } from "./Declarations";
import { tell } from "./news";
import { Scorebar } from "./Scorebar";
import { Stage } from "./Stage";
import { Suites } from "./Suites";
import { Turn } from "./Turn";

export function Duel({ table, view }: { table: Table; view: GameView }) {
  const desk = useDesk(table, view.id);
  const [opened, open] = useState<number>();
  const round = roundOf(view, opened);
  return (
    <Screen
      view={view}
      desk={desk}
      scorebar={<Scorebar table={table} view={view} />}
      turn={<Turn view={view} online={table.online} />}
    >
      <div class="game-column">
        <Stage table={table} view={view} onOpen={open} />
        <Board
          view={view}
          desk={desk}
          focus={desk.focus.value}
          coverage={coverage(view, desk.tab.value === "mutant")}
        />
      </div>
      <div class="game-column">
        {isPlaying(view) ? (
          <>
            <Coach view={view} desk={desk} />
            <Bench view={view} desk={desk} suites={<Suites view={view} />}>
              <Declarations view={view} desk={desk} />
            </Bench>
          </>
        ) : (
          <section class="panel bench" aria-label={t("bench.suites.tab")}>
            <Suites view={view} />
          </section>
        )}
        <div class="panel news">
          <Feed notices={table.notices.value} tell={(news) => tell(view, news)} onOpen={open} />
        </div>
      </div>
      {round && (
        <Dialog
          title={t("game.round", { round: round.number })}
          wide
          onClose={() => open(undefined)}
        >
          <RoundStory view={view} round={round} />
        </Dialog>
      )}
    </Screen>
  );
}

/** The coverage that matters to what the viewer is doing: of the suite to beat, or their own. */
function coverage(view: GameView, attacking: boolean): Coverage {
  const defender = view.players[roundOf(view, view.round)?.defender ?? 0];
  const player = view.you === null ? defender : sides(view)[attacking ? 1 : 0];
  const values = { name: nameOf(view, player?.seat), count: player?.suite_size ?? 0 };
  const legend = t(player?.seat === view.you ? "game.coverage.own" : "game.coverage.other", values);
  return { covered: player?.coverage ?? [], legend };
}
