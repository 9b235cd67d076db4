// A finished battle or melee: the scores, the board and the mutants, at any moment of it.

import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { minutes } from "../../../i18n/format";
import type { Notice } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { choiceInAddress } from "../../../ui/router";
import { Scroller } from "../../../ui/Scroller";
import { Tabs } from "../../../ui/Tabs";
import { mutantOf } from "../reading";
import { Board } from "../screen/Board";
import { LifeStory } from "./Fate";
import { MutantList } from "./MutantList";
import { tell } from "./news";
import { atStep } from "./rewind";
import { Scoreboard } from "./Scoreboard";
import { ScoreChart } from "./ScoreChart";
import { Suite } from "./Suite";
import { type BattleGame, coverage } from "./standing";
import "./replay.css";

/** A replay takes this long at most, and otherwise shows each event for a second. */
const LONGEST_MS = 90_000;

export function Replay({ view, notices }: { view: BattleGame; notices: Notice[] }) {
  const start = view.battle.started_at ?? 0;
  const steps = useMemo(() => {
    const begun = notices.findIndex(({ event }) => event.kind === "started");
    return notices.slice(begun).filter(({ event }) => tell(view, event));
  }, [notices.length]);
  const last = steps.length - 1;
  const [step, setStep] = useState(last);
  const [playing, setPlaying] = useState(false);
  const [picked, pick] = useState(view.mutants[0]?.id);
  const [tab, choose] = choiceInAddress("tab", ["mutant", "tests"] as const, "mutant");
  const told = (step: number) => steps[step] && tell(view, steps[step].event);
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
  const past = current && step < last ? atStep(view, notices, current) : view;
  const at = current?.at ?? start;
  const mutant = mutantOf(past, picked);
  const moment = `${minutes(at - start)} · ${told(step)?.text ?? ""}`;
  const toggle = () => {
    if (step === last) go(0);
    setPlaying(!running);
  };
  return (
    <>
      <div class="columns outcome">
        <section class="card stack tight">
          <h2>{t("scores.title")}</h2>
          <Scroller look="outcome-scores">
            <Scoreboard view={past} detailed />
          </Scroller>
        </section>
        <section class="card stack tight">
          <h2>{t("scores.chart")}</h2>
          <ScoreChart view={view} cursor={step < last ? at : undefined} />
        </section>
      </div>
      <section class="stack tight" aria-label={t("battle.replay.title")}>
        <div class="card transport">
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
          <p class="small clipped">{moment}</p>
        </div>
        <div class="review">
          <MutantList view={past} picked={picked} onPick={pick} />
          <Board view={past} focus={mutant} onPick={pick} coverage={coverage(past, false)} />
          <div class="panel">
            <Tabs
              label={t("battle.details")}
              tabs={[
                { id: "mutant", title: t("bench.mutant.tab") },
                { id: "tests", title: t("bench.suites.tab") },
              ]}
              current={tab}
              onChange={choose}
              panel="bench-panel"
            >
              {tab === "tests" ? (
                <Suite view={past} />
              ) : (
                <Scroller look="bench-scroll">
                  {mutant?.life ? (
                    <LifeStory view={past} mutant={mutant} life={mutant.life} />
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
