// A battle or melee in progress, for a player, the host or a spectator.

import { useCallback, useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { Table } from "../../../net/table";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Scroller } from "../../../ui/Scroller";
import { isPlaying } from "../reading";
import { Bench } from "../screen/Bench";
import { Board } from "../screen/Board";
import { Coach } from "../screen/Coach";
import type { Desk } from "../screen/desk";
import { Screen, useDesk } from "../screen/Screen";
import { Gathering } from "./Gathering";
import { LatestNews } from "./LatestNews";
import { MutantList } from "./MutantList";
import { tell } from "./news";
import { Scorebar } from "./Scorebar";
import { Scoreboard } from "./Scoreboard";
import { ScoreChart } from "./ScoreChart";
import { Stage } from "./Stage";
import { Suite } from "./Suite";
import { type BattleGame, coverage } from "./standing";
import { Talk } from "./Talk";
import { Turn } from "./Turn";
import "./battle.css";

export function Battle({ table, view }: { table: Table; view: BattleGame }) {
  const desk = useDesk(table, view.id);
  const [opened, open] = useState<"players" | "scores">();
  const close = () => open(undefined);
  const playing = isPlaying(view);
  const focus = desk.focus.value;
  const pick = useFollowing(table, view, desk);
  const scores = (
    <div class="stack">
      <Scoreboard view={view} detailed />
      <ScoreChart view={view} />
    </div>
  );
  return (
    <Screen
      view={view}
      desk={desk}
      scorebar={<Scorebar table={table} view={view} />}
      turn={
        <>
          <Turn table={table} view={view} desk={desk} onPlayers={() => open("players")} />
          {playing && <LatestNews view={view} notices={table.notices.value} onOpen={desk.stage} />}
        </>
      }
      menu={
        <IconButton icon="people" label={t("battle.players")} onClick={() => open("players")} />
      }
    >
      <div class="game-column">
        <MutantList view={view} picked={focus?.id} onPick={pick} />
        {playing && (
          <section class="panel standings" aria-label={t("scores.title")}>
            <div class="panel-head">
              <h2>{t("scores.title")}</h2>
              <IconButton icon="chart" label={t("scores.chart")} onClick={() => open("scores")} />
            </div>
            <Scroller look="bench-scroll">
              <Scoreboard view={view} />
            </Scroller>
          </section>
        )}
      </div>
      <div class="game-column">
        <Stage table={table} view={view} desk={desk} />
        <Board
          view={view}
          desk={desk}
          focus={focus}
          onPick={pick}
          coverage={coverage(view, desk.tab.value === "mutant")}
        />
      </div>
      <div class={playing ? "game-column" : "game-column watched"}>
        {playing ? (
          <>
            <Coach view={view} desk={desk} />
            <Bench view={view} desk={desk} suites={<Suite view={view} />} />
          </>
        ) : (
          <section class="panel bench" aria-label={t("scores.title")}>
            <Scroller look="bench-scroll">{scores}</Scroller>
          </section>
        )}
        <Talk table={table} view={view} onOpen={pick} />
      </div>
      {opened && (
        <Dialog
          title={t(opened === "scores" ? "scores.title" : "battle.players")}
          wide
          onClose={close}
        >
          {opened === "scores" ? scores : <Gathering view={view} onJoined={close} />}
        </Dialog>
      )}
    </Screen>
  );
}

/** A spectator's stage follows the action, until they pick a mutant for themselves. */
function useFollowing(table: Table, view: BattleGame, desk: Desk): Desk["pick"] {
  const [hasPicked, setHasPicked] = useState(false);
  const news = table.notices.value.findLast(({ event }) => tell(view, event)?.opens);
  useEffect(() => {
    const mutant = news && tell(view, news.event)?.opens;
    if (mutant && !hasPicked && !isPlaying(view)) desk.pick(mutant);
  }, [news?.seq]);
  return useCallback(
    (mutant) => {
      setHasPicked(true);
      desk.pick(mutant);
    },
    [desk],
  );
}
