// The bench's screen, and which key does what.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { CampaignView } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { isPassing, Refusal } from "../../../ui/Trouble";
import { AnswerBar, lacking } from "./AnswerBar";
import { FileBar, TopBar } from "./Bars";
import { Boards } from "./Boards";
import { Drawer, type DrawerKind } from "./Drawer";
import type { Draft } from "./drafts";
import { KeyMap } from "./KeyMap";
import { type Command, KEYS, useKeys } from "./keys";
import { Stage, showChange } from "./Stage";
import type { Sitting } from "./sitting";
import "../campaigns.css";
import "./bench.css";
import "./answer.css";
import "./boards.css";

export function Bench({ campaign, sitting }: { campaign: CampaignView; sitting: Sitting }) {
  const { item } = sitting;
  const paused = sitting.paused.value;
  const [drawer, setDrawer] = useState<DrawerKind>();
  const [files, showFiles] = useState(false);
  const [helping, help] = useState(false);
  const [whole, showWhole] = useState(false);
  const stage = useRef<HTMLDivElement>(null);
  const reason = useRef<HTMLInputElement>(null);

  // With the focus on the code, the arrows scroll it and Enter saves.
  const rest = () =>
    stage.current?.querySelector<HTMLElement>("[tabindex], a")?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    showFiles(false);
    setDrawer((open) => (open === "test" ? undefined : open));
  }, [item?.number]);
  useLayoutEffect(() => void rest(), [item?.number ?? sitting.place.value, paused]);
  useLayoutEffect(() => showChange(stage.current), [drawer, files]);

  const open = (kind: DrawerKind | undefined) => {
    setDrawer(kind === drawer ? undefined : kind);
    rest();
  };
  const looking = !paused && item;
  const answering = sitting.view.value.can_answer && looking;
  const choose = (change: Partial<Draft>) => {
    if (answering) sitting.drafts.edit(answering, change);
    rest();
  };
  const marked = looking && looking.condition !== "plain";
  const commands: Record<Command, (() => void) | false | undefined> = {
    equivalent: () => choose({ call: "equivalent" }),
    killable: () => choose({ call: "killable" }),
    unsure: () => choose({ call: "unsure" }),
    save: answering && !lacking(sitting, answering) && (() => sitting.save()),
    reason: () => reason.current?.focus(),
    test: answering && item?.may_test && (() => open("test")),
    previous: () => sitting.goTo(sitting.neighbour(-1)),
    next: () => sitting.goTo(sitting.neighbour(1)),
    unanswered: () => sitting.nextUnanswered(),
    back: () => sitting.goTo(sitting.lastSaved.value),
    change: marked && (() => showChange(stage.current)),
    whole: marked && (() => showWhole(!whole)),
    history: looking && (() => open("history")),
    pause: item && (() => sitting.pause(!paused)),
    help: () => help(true),
  };
  const all = Object.keys(KEYS) as Command[];
  useKeys({
    ...Object.fromEntries(all.map((it) => [KEYS[it], commands[it]])),
    ...Object.fromEntries([1, 2, 3, 4, 5].map((it) => [it, () => choose({ difficulty: it })])),
    Escape: () => open(undefined),
  });

  const problem = sitting.problem.value;
  const drawn = looking && drawer;
  return (
    <div class="judging" data-drawer={drawn || undefined} data-files={files || undefined}>
      <TopBar campaign={campaign} sitting={sitting} onHelp={() => help(true)} />
      <main>
        <FileBar sitting={sitting} files={files} onFiles={() => showFiles(!files)} />
        {problem && (
          <div class="judging-problem">
            <Refusal of={problem}>
              {item ? (
                isPassing(problem) && <p>{t("judging.unsaved")}</p>
              ) : (
                <div>
                  <Button onClick={() => sitting.nextUnanswered()}>{t("site.retry")}</Button>
                </div>
              )}
            </Refusal>
          </div>
        )}
        <div class="panel judging-stage" ref={stage}>
          <Stage sitting={sitting} whole={whole} onWhole={() => showWhole(true)} />
        </div>
        {drawn && (
          <Drawer
            key={`${drawn}${looking.number}`}
            kind={drawn}
            sitting={sitting}
            item={looking}
            onClose={() => open(undefined)}
          />
        )}
        <AnswerBar
          sitting={sitting}
          reason={reason}
          drawer={drawer}
          onChoose={choose}
          onOpen={open}
          onLeave={rest}
        />
        <Boards sitting={sitting} />
      </main>
      {helping && (
        <KeyMap
          commands={all.filter((it) => marked || (it !== "change" && it !== "whole"))}
          onClose={() => help(false)}
        />
      )}
    </div>
  );
}
