// The middle of the labelling screen: the code, or what stands in its place.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Code } from "../../../editor/Code";
import { SubjectFiles } from "../../../editor/SubjectFiles";
import { t } from "../../../i18n";
import type { LabellingItemView } from "../../../net/protocol";
import { MutantIcon } from "../../../ui/MutantIcon";
import { Waiting } from "../../../ui/Notice";
import { Scroller } from "../../../ui/scrolling";
import { normalizeLines } from "./diffRows";
import type { LabellingSession } from "./LabellingSession";
import { ShortcutButton } from "./ShortcutHelp";
import { SideBySideDiff } from "./SideBySideDiff";

type Props = { session: LabellingSession; whole: boolean; onWhole: () => void };

export function MutantViewer({ session, whole, onWhole }: Props) {
  const place = session.current.value;
  const paused = session.paused.value;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollToChange(frame.current), [session.item?.number, whole, paused]);
  if (place === "end") return <NoMoreMutants session={session} />;
  if (place === "waiting") {
    return <div class="labelling-placeholder">{!session.problem.value && <Waiting />}</div>;
  }
  if (paused) {
    return (
      <div class="stack centred labelling-placeholder">
        <MutantIcon state="claimed" size={64} />
        <h2>{t("labelling.paused.title")}</h2>
        <p class="muted">{t("labelling.paused.text")}</p>
        <ShortcutButton
          look="primary"
          command="pause"
          icon="play"
          onClick={() => session.pause(false)}
        >
          {t("labelling.resume")}
        </ShortcutButton>
      </div>
    );
  }
  const { item, rows } = place;
  return (
    <div class="labelling-code" ref={frame}>
      <SubjectFiles helpers={item.helpers} news={item.number}>
        {rows ? (
          <Scroller look="labelling-scroll">
            <SideBySideDiff rows={rows} whole={whole} onWhole={onWhole} />
          </Scroller>
        ) : (
          <PlainFiles key={item.number} item={item} />
        )}
      </SubjectFiles>
    </div>
  );
}

/** Scrolls the code alone, where `scrollIntoView` would move the page as well. */
export function scrollToChange(frame: HTMLElement | null) {
  const change = frame?.querySelector<HTMLElement>(".side-by-side-row.changed");
  const scroller = change?.closest(".labelling-scroll");
  if (change && scroller) scroller.scrollTop = change.offsetTop - scroller.clientHeight * 0.45;
}

/** The control condition. Each file scrolls on its own, and nothing says where they differ. */
function PlainFiles({ item }: { item: LabellingItemView }) {
  const listings = useMemo(
    () =>
      [item.original, item.mutated].map((text, at) => (
        <Code key={at} source={normalizeLines(text)} />
      )),
    [],
  );
  return (
    <div class="plain-files">
      {[t("labelling.original"), t("code.mutant")].map((name, at) => (
        <section key={at} aria-label={name}>
          <h2 class="small-caps">{name}</h2>
          <Scroller look="labelling-scroll">{listings[at]}</Scroller>
        </section>
      ))}
    </div>
  );
}

function NoMoreMutants({ session }: { session: LabellingSession }) {
  const { queue, me, can_answer } = session.view.value;
  const state = me.step === "bench" || me.answered === 0 ? "nothing" : "finished";
  return (
    <div class="stack centred labelling-placeholder">
      <MutantIcon state="equivalent" size={64} />
      <h2>{t(`labelling.end.${state}`)}</h2>
      <p class="muted">{t(can_answer ? "labelling.end.revise" : "labelling.end.locked")}</p>
      <div class="row centred">
        <a class="button primary large" href={session.path}>
          {t("campaigns.continue")}
        </a>
        {can_answer && queue.length > 0 && (
          <ShortcutButton
            look="large"
            command="unanswered"
            onClick={() => session.nextUnanswered()}
          >
            {t("campaigns.more")}
          </ShortcutButton>
        )}
      </div>
    </div>
  );
}
