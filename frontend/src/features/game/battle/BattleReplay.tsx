// A finished battle or melee: the scores, the board and the mutants, at any moment of it.

import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { clockTime } from "../../../i18n/format";
import type { PublicLogEntry } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/pageFrames";
import { choiceInAddress } from "../../../ui/router";
import { Scroller } from "../../../ui/scrolling";
import { Tabs } from "../../../ui/Tabs";
import { mutantOf } from "../gameView";
import { GameBoard } from "../screen/GameBoard";
import { BattleMutantList } from "./BattleMutantList";
import { BattleTestList } from "./BattleTestList";
import { describeBattleEvent } from "./battleEvents";
import { type BattleGameView, battleCoverage } from "./battleView";
import { MutantHistory } from "./MutantOutcome";
import { rewindTo } from "./rewindBattle";
import { Scoreboard } from "./Scoreboard";
import { ScoreChart } from "./ScoreChart";
import "./replay.css";

/** A replay takes this long at most, and otherwise shows each event for a second. */
const LONGEST_MS = 90_000;

export function BattleReplay({
  view,
  notices,
}: {
  view: BattleGameView;
  notices: PublicLogEntry[];
}) {
  const start = view.battle.started_at ?? 0;
  const steps = useMemo(() => {
    const begun = notices.findIndex(({ event }) => event.kind === "started");
    return notices.slice(begun).filter(({ event }) => describeBattleEvent(view, event));
  }, [notices.length]);
  const last = steps.length - 1;
  const [step, setStep] = useState(last);
  const [playing, setPlaying] = useState(false);
  const [picked, pick] = useState(view.mutants[0]?.id);
  const [tab, choose] = choiceInAddress("tab", ["mutant", "tests"] as const, "mutant");
  const told = (step: number) => steps[step] && describeBattleEvent(view, steps[step].event);
  const go = (step: number) => {
    setStep(step);
    pick((before) => told(step)?.opens ?? before);
  };
  const running = playing && step < last;
  useEffect(() => {
    const pause = Math.min(1000, LONGEST_MS / steps.length);
    const timer = running ? setTimeout(() => go(step + 1), pause) : undefined;
    return () => clearTimeout(timer);
  }, [running, step]);

  const current = steps[step];
  const past = current && step < last ? rewindTo(view, notices, current) : view;
  const at = current?.at ?? start;
  const mutant = mutantOf(past, picked);
  const moment = `${clockTime(at - start)} · ${told(step)?.text ?? ""}`;
  const toggle = () => {
    if (step === last) go(0);
    setPlaying(!running);
  };
  return (
    <>
      <div class="columns replay-summary">
        <Card title={t("scores.title")} tight>
          <Scroller look="replay-scores">
            <Scoreboard view={past} detailed />
          </Scroller>
        </Card>
        <Card title={t("scores.chart")} tight>
          <ScoreChart view={view} cursor={step < last ? at : undefined} />
        </Card>
      </div>
      <section class="stack tight" aria-label={t("battle.replay.title")}>
        <div class="card replay-controls">
          <Button look="primary" icon={running ? "pause" : "play"} onClick={toggle}>
            {t(running ? "battle.replay.pause" : "battle.replay.title")}
          </Button>
          <input
            type="range"
            aria-label={t("battle.replay.moment")}
            aria-valuetext={moment}
            max={last}
            value={step}
            onInput={(event) => {
              setPlaying(false);
              go(event.currentTarget.valueAsNumber);
            }}
          />
          <p class="small truncated">{moment}</p>
        </div>
        <div class="replay-panels">
          <BattleMutantList view={past} picked={picked} onPick={pick} />
          <GameBoard
            view={past}
            focus={mutant}
            onPick={pick}
            coverage={battleCoverage(past, false)}
          />
          <div class="panel">
            <Tabs
              label={t("battle.details")}
              tabs={[
                { id: "mutant", title: t("workbench.mutant.tab") },
                { id: "tests", title: t("workbench.suites.tab") },
              ]}
              current={tab}
              onChange={choose}
              panel="panel-body"
            >
              {tab === "tests" ? (
                <BattleTestList view={past} />
              ) : (
                <Scroller look="panel-scroll">
                  {mutant?.life ? (
                    <MutantHistory view={past} mutant={mutant} life={mutant.life} />
                  ) : (
                    <p class="muted small">{t("mutants.none.all")}</p>
                  )}
                </Scroller>
              )}
            </Tabs>
          </div>
        </div>
      </section>
    </>
  );
}
