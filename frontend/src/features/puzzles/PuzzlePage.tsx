// One puzzle: its lesson, the code with its suite, and the draft panel.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { WithLanguage } from "../../editor/languages";
import { localized, t } from "../../i18n";
import { get } from "../../net/http";
import type { PuzzleView } from "../../net/protocol";
import { asksForCode } from "../../net/session";
import { GuestForm } from "../../ui/GuestForm";
import { Icon } from "../../ui/Icon";
import { LocaleAndThemeButtons } from "../../ui/LocaleAndThemeButtons";
import { LoadedPage } from "../../ui/pageFrames";
import { useLoaded } from "../../ui/requests";
import { useTitle } from "../../ui/router";
import { Logo, SiteHeader } from "../../ui/SiteHeader";
import { TASK_STYLES } from "../../workbench/taskStyles";
import { editableLinesText } from "./editableLines";
import { PuzzleCodeBoard } from "./PuzzleCodeBoard";
import { PuzzleDraftPanel } from "./PuzzleDraftPanel";
import { PuzzleLesson } from "./PuzzleLesson";
import { PuzzleMutantList } from "./PuzzleMutantList";
import { PuzzleTestList } from "./PuzzleTestList";
import { PuzzleWorkbench } from "./PuzzleWorkbench";
import { StarRating } from "./stars";
import "./puzzle.css";

export default function PuzzlePage({ id }: { id: string }) {
  const opening = useLoaded(() => PuzzleWorkbench.open(id), [id]);
  if (opening.value)
    return (
      <WithLanguage language={opening.value.view.peek().language}>
        <PuzzleScreen workbench={opening.value} />
      </WithLanguage>
    );
  return (
    <>
      <SiteHeader />
      {asksForCode(opening.problem) ? (
        <main class="page narrow">
          <h1>{t("site.nav.puzzles")}</h1>
          <GuestForm onEntered={opening.retry} />
        </main>
      ) : (
        <LoadedPage from={opening}>{() => null}</LoadedPage>
      )}
    </>
  );
}

function PuzzleScreen({ workbench }: { workbench: PuzzleWorkbench }) {
  const view = workbench.view.value;
  useTitle(localized(view.title));
  useLayoutEffect(() => workbench.follow(), [workbench]);
  // The server compiles a puzzle when it is first asked for, so ask before the player does.
  useEffect(() => {
    if (view.stars.solved && view.next) get(`/puzzles/${view.next}`).catch(console.warn);
  }, [view.stars.solved]);
  const crowded = isCrowded(view);
  return (
    <div class="full-screen puzzle">
      <header class="row puzzle-top">
        <Logo />
        <ChapterNavigation view={view} />
        <div class="header-end">
          <LocaleAndThemeButtons />
        </div>
      </header>
      <main class="panel-column puzzle-panels">
        <PuzzleStatusLine view={view} />
        <PuzzleLesson workbench={workbench} />
        <div class="panel-column">
          <PuzzleCodeBoard workbench={workbench} />
          <PuzzleMutantList workbench={workbench} />
          {!crowded && <PuzzleTestList workbench={workbench} />}
        </div>
        <div class="panel-column">
          {crowded && <PuzzleTestList workbench={workbench} />}
          <PuzzleDraftPanel workbench={workbench} />
        </div>
      </main>
    </div>
  );
}

/** Whether subject, mutants and suite overfill one column. The suite then moves to the next. */
function isCrowded({ kind, subject, mutants, given_tests }: PuzzleView): boolean {
  const lines = (text: string) => text.split("\n").length;
  const list = kind === "attack" ? 0 : 2 + 1.5 * mutants.length;
  return lines(subject) + list + Math.max(lines(given_tests ?? ""), 5) > LINES_IN_COLUMN;
}

/** At 720 pixels. */
const LINES_IN_COLUMN = 27;

function ChapterNavigation({ view: { id: current, chapter } }: { view: PuzzleView }) {
  return (
    <nav class="row puzzle-steps" aria-label={t("puzzles.chapter")}>
      <a class="button quiet" href="/puzzles">
        <Icon name="previous" size={16} />
        {t("site.nav.puzzles")}
      </a>
      <b class="truncated">{localized(chapter.title)}</b>
      <ol>
        {chapter.puzzles.map(({ id, title, stars }, at) => (
          <li key={id}>
            <a
              href={`/puzzles/${id}`}
              class={stars ? "solved" : undefined}
              title={localized(title)}
              aria-current={id === current ? "page" : undefined}
            >
              {stars ? <Icon name="check" size={15} /> : at + 1}
              <span class="visually-hidden">
                {localized(title)} {stars > 0 && t("puzzles.solved")}
              </span>
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** The one line that says what to do. */
function PuzzleStatusLine({ view }: { view: PuzzleView }) {
  const { kind, stars, next } = view;
  const title = stars.solved ? t("puzzles.solved") : `${t(`puzzles.kind.${kind}.name`)}.`;
  return (
    <div
      class={stars.solved ? "inline status-line" : "inline status-line own"}
      data-sticky
      data-tone={stars.solved ? "accent" : TASK_STYLES[kind].tone}
    >
      {stars.solved ? (
        <StarRating count={Object.values(stars).filter(Boolean).length} size={24} />
      ) : (
        <Icon name={TASK_STYLES[kind].icon} size={20} />
      )}
      <p class="grow status-text" role="status" key={title}>
        <b>{title}</b> {advice(view)}
      </p>
      {stars.solved && (
        <a class="button primary" href={next ? `/puzzles/${next}` : "/puzzles"}>
          {t(next ? "puzzles.next" : "puzzles.back")}
          <Icon name="next" size={16} />
        </a>
      )}
    </div>
  );
}

function advice({ kind, stars, mutants, limits, explanation }: PuzzleView): string {
  if (stars.solved) {
    if (stars.mastered || kind === "decide")
      return t(explanation ? "puzzles.task.done" : "puzzles.task.move_on");
    return t(`puzzles.task.master.${kind}`, { count: limits.par ?? 0 });
  }
  if (limits.editable_lines && mutants.length === 0)
    return `${t("puzzles.task.attack")} ${editableLinesText(limits.editable_lines)}`;
  if (kind === "attack") return t(mutants.length ? "puzzles.task.prove" : "puzzles.task.attack");
  const count = mutants.filter(({ state }) => state === "live" || state === "killable").length;
  return t(`puzzles.task.${kind}`, { count });
}
