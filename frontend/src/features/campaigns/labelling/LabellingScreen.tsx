// The screen on which people label mutants, and which key does what.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { CampaignView } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { ErrorMessage, isTemporary } from "../../../ui/requests";
import { AnswerBar, whyIncomplete } from "./AnswerBar";
import type { AnswerDraft } from "./answerDrafts";
import type { LabellingSession } from "./LabellingSession";
import { MutantNavigator } from "./MutantNavigator";
import { MutantViewer, scrollToChange } from "./MutantViewer";
import { ShortcutHelp } from "./ShortcutHelp";
import { type LabellingDrawerKind, SideDrawer } from "./SideDrawer";
import { SHORTCUTS, type ShortcutCommand, useShortcuts } from "./shortcuts";
import { FileBar, TopBar } from "./topBars";
import "../campaigns.css";
import "./labelling.css";
import "./answer-bar.css";
import "./mutant-navigator.css";

type Props = { campaign: CampaignView; session: LabellingSession };

export function LabellingScreen({ campaign, session }: Props) {
  const { item } = session;
  const paused = session.paused.value;
  const [drawer, setDrawer] = useState<LabellingDrawerKind>();
  const [files, showFiles] = useState(false);
  const [helping, help] = useState(false);
  const [whole, showWhole] = useState(false);
  const viewer = useRef<HTMLDivElement>(null);
  const reason = useRef<HTMLInputElement>(null);

  // With the focus on the code, the arrows scroll it and Enter saves.
  const rest = () =>
    viewer.current?.querySelector<HTMLElement>("[tabindex], a")?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    showFiles(false);
    setDrawer((open) => (open === "test" ? undefined : open));
  }, [item?.number]);
  useLayoutEffect(() => void rest(), [item?.number ?? session.current.value, paused]);
  useLayoutEffect(() => scrollToChange(viewer.current), [drawer, files]);

  const open = (kind: LabellingDrawerKind | undefined) => {
    setDrawer(kind === drawer ? undefined : kind);
    rest();
  };
  const looking = !paused && item;
  const answering = session.view.value.can_answer && looking;
  const choose = (change: Partial<AnswerDraft>) => {
    if (answering) session.drafts.edit(answering, change);
    rest();
  };
  const marked = looking && looking.condition !== "plain";
  const commands: Record<ShortcutCommand, (() => void) | false | undefined> = {
    equivalent: () => choose({ call: "equivalent" }),
    killable: () => choose({ call: "killable" }),
    unsure: () => choose({ call: "unsure" }),
    save: answering && !whyIncomplete(session, answering) && (() => session.save()),
    reason: () => reason.current?.focus(),
    test: answering && item?.may_test && (() => open("test")),
    previous: () => session.goTo(session.neighbour(-1)),
    next: () => session.goTo(session.neighbour(1)),
    unanswered: () => session.nextUnanswered(),
    back: () => session.goTo(session.lastSaved.value),
    change: marked && (() => scrollToChange(viewer.current)),
    whole: marked && (() => showWhole(!whole)),
    history: looking && (() => open("history")),
    pause: item && (() => session.pause(!paused)),
    help: () => help(true),
  };
  const all = Object.keys(SHORTCUTS) as ShortcutCommand[];
  useShortcuts({
    ...Object.fromEntries(all.map((name) => [SHORTCUTS[name], commands[name]])),
    ...Object.fromEntries(
      [1, 2, 3, 4, 5].map((difficulty) => [difficulty, () => choose({ difficulty })]),
    ),
    Escape: () => open(undefined),
  });

  const problem = session.problem.value;
  const drawn = looking && drawer;
  return (
    <div
      class="full-screen labelling"
      data-drawer={drawn || undefined}
      data-files={files || undefined}
    >
      <TopBar campaign={campaign} session={session} onHelp={() => help(true)} />
      <main>
        <FileBar session={session} files={files} onFiles={() => showFiles(!files)} />
        {problem && (
          <div class="labelling-error">
            <ErrorMessage error={problem}>
              {item ? (
                isTemporary(problem) && <p>{t("labelling.unsaved")}</p>
              ) : (
                <Button standalone onClick={() => session.nextUnanswered()}>
                  {t("site.retry")}
                </Button>
              )}
            </ErrorMessage>
          </div>
        )}
        <div class="panel labelling-viewer" ref={viewer}>
          <MutantViewer session={session} whole={whole} onWhole={() => showWhole(true)} />
        </div>
        {drawn && (
          <SideDrawer
            key={`${drawn}${looking.number}`}
            kind={drawn}
            session={session}
            item={looking}
            onClose={() => open(undefined)}
          />
        )}
        <AnswerBar
          session={session}
          reason={reason}
          drawer={drawer}
          onChoose={choose}
          onOpen={open}
          onLeave={rest}
        />
        <MutantNavigator session={session} />
      </main>
      {helping && (
        <ShortcutHelp
          commands={all.filter((name) => marked || (name !== "change" && name !== "whole"))}
          onClose={() => help(false)}
        />
      )}
    </div>
  );
}
