// The middle of the bench: the code, or what stands in its place.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Code } from "../../../editor/Code";
import { t } from "../../../i18n";
import type { ItemView } from "../../../net/protocol";
import { Creature } from "../../../ui/Creature";
import { Waiting } from "../../../ui/Notice";
import { Scroller } from "../../../ui/Scroller";
import { Keyed } from "./KeyMap";
import { tidy } from "./pairing";
import { SideBySide } from "./SideBySide";
import type { Sitting } from "./sitting";

type Props = { sitting: Sitting; whole: boolean; onWhole: () => void };

export function Stage({ sitting, whole, onWhole }: Props) {
  const place = sitting.place.value;
  const paused = sitting.paused.value;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => showChange(frame.current), [sitting.item?.number, whole, paused]);
  if (place === "end") return <End sitting={sitting} />;
  if (place === "waiting") {
    return (
      <div class="judging-veil">
        {!sitting.problem.value && <Waiting>{t("site.loading")}</Waiting>}
      </div>
    );
  }
  if (paused) {
    return (
      <div class="stack centred judging-veil">
        <Creature state="claimed" size={64} />
        <h2>{t("judging.paused.title")}</h2>
        <p class="muted">{t("judging.paused.text")}</p>
        <Keyed look="primary" of="pause" icon="play" onClick={() => sitting.pause(false)}>
          {t("judging.resume")}
        </Keyed>
      </div>
    );
  }
  const { item, rows } = place;
  return (
    <div class="judging-code" ref={frame}>
      {rows ? (
        <Scroller look="judging-scroll">
          <SideBySide rows={rows} whole={whole} onWhole={onWhole} />
        </Scroller>
      ) : (
        <PlainFiles key={item.number} item={item} />
      )}
    </div>
  );
}

/** Scrolls the code alone, where `scrollIntoView` would move the page as well. */
export function showChange(frame: HTMLElement | null) {
  const change = frame?.querySelector<HTMLElement>(".pair-row.changed");
  const scroller = change?.closest(".judging-scroll");
  if (change && scroller) scroller.scrollTop = change.offsetTop - scroller.clientHeight * 0.45;
}

/** The control condition. Each file scrolls on its own, and nothing says where they differ. */
function PlainFiles({ item }: { item: ItemView }) {
  const listings = useMemo(
    () => [item.original, item.mutated].map((text, at) => <Code key={at} source={tidy(text)} />),
    [],
  );
  return (
    <div class="plain-files">
      {[t("judging.original"), t("code.mutant")].map((name, at) => (
        <section key={at} aria-label={name}>
          <h2 class="eyebrow">{name}</h2>
          <Scroller look="judging-scroll">{listings[at]}</Scroller>
        </section>
      ))}
    </div>
  );
}

function End({ sitting }: { sitting: Sitting }) {
  const { queue, me, can_answer } = sitting.view.value;
  const state = me.step === "bench" || me.answered === 0 ? "nothing" : "finished";
  return (
    <div class="stack centred judging-veil">
      <Creature state="equivalent" size={64} />
      <h2>{t(`judging.end.${state}`)}</h2>
      <p class="muted">{t(can_answer ? "judging.end.revise" : "judging.end.locked")}</p>
      <div class="row">
        <a class="button primary large" href={sitting.path}>
          {t("campaigns.continue")}
        </a>
        {can_answer && queue.length > 0 && (
          <Keyed look="large" of="unanswered" onClick={() => sitting.nextUnanswered()}>
            {t("campaigns.more")}
          </Keyed>
        )}
      </div>
    </div>
  );
}
