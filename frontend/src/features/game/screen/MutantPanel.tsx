// The parts of the panel above the board, which shows the mutant in play or how one has ended.

import type { ComponentChildren } from "preact";
import { Diff } from "../../../editor/Code";
import { t } from "../../../i18n";
import type { GameConnection } from "../../../net/GameConnection";
import type { GameView, MutantView } from "../../../net/protocol";
import { MutantIcon } from "../../../ui/MutantIcon";
import type { ColourTone } from "../../../ui/Notice";
import { useScrollToNews } from "../../../ui/scrolling";
import { iconStateOf, mutantTitle } from "../gameView";
import { Banner } from "../history/RoundOutcome";
import { Countdown } from "./GameClock";

/** The page scrolls to the panel when `news` changes. */
type Props = { news: unknown; tone: ColourTone; children: ComponentChildren };

export function MutantPanel({ news, tone, children }: Props) {
  return (
    <section
      ref={useScrollToNews(news)}
      class="mutant-panel"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long diff scrolls, by keyboard too.
      tabIndex={0}
      aria-label={t("game.stage")}
      data-tone={tone}
    >
      {children}
    </section>
  );
}

type MutantHeadingProps = { mutant: MutantView; children: ComponentChildren };

export function MutantHeading({ mutant, children }: MutantHeadingProps) {
  return (
    <div class="inline mutant-heading">
      <MutantIcon state={iconStateOf(mutant)} size={22} />
      <h2>{mutantTitle(mutant)}</h2>
      {children}
    </div>
  );
}

type DiffOrCountdownProps = { connection: GameConnection; view: GameView; mutant: MutantView };

/** A mutant's diff or, while that is hidden, when it will show. */
export function DiffOrCountdown({
  connection,
  view,
  mutant: { source, reveal_at },
}: DiffOrCountdownProps) {
  if (source) return <Diff subject={view.subject.source} mutant={source} />;
  if (reveal_at === null) return <p class="hidden-diff">{t("calls.veiled")}</p>;
  return (
    <p class="hidden-diff">
      <Countdown
        connection={connection}
        until={reveal_at}
        format={(time) => t("game.veiled", { time })}
      />
    </p>
  );
}

/** What the panel shows before there is a mutant. */
export function NoMutantYet({ title }: { title: string }) {
  return (
    <Banner face={<MutantIcon size={60} bobbing />}>
      <h2>{title}</h2>
      <p class="muted">{t("game.opening.text")}</p>
    </Banner>
  );
}
