// One puzzle: its lesson, the code with its suite, and the bench.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { language, t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { PuzzleView } from "../../net/protocol";
import { asksForCode } from "../../net/session";
import { GuestForm } from "../../ui/GuestForm";
import { Header, Logo } from "../../ui/Header";
import { Icon } from "../../ui/Icon";
import { Preferences } from "../../ui/Preferences";
import { useTitle } from "../../ui/router";
import { Loaded } from "../../ui/Trouble";
import { Bench } from "./Bench";
import { Board } from "./Board";
import { Lesson } from "./Lesson";
import { Mutants } from "./Mutants";
import { KINDS, Stars } from "./marks";
import { Suite } from "./Suite";
import { Solver } from "./solver";
import "./puzzle.css";

export function PuzzlePage({ id }: { id: string }) {
  const opening = useLoaded(() => Solver.open(id), [id]);
  if (opening.value) return <Puzzle solver={opening.value} />;
  return (
    <>
      <Header />
      {asksForCode(opening.problem) ? (
        <main class="page narrow">
          <h1>{t("site.nav.puzzles")}</h1>
          <GuestForm onEntered={opening.retry} />
        </main>
      ) : (
        <main class="page">
          <Loaded from={opening} whole>
            {() => null}
          </Loaded>
        </main>
      )}
    </>
  );
}

function Puzzle({ solver }: { solver: Solver }) {
  const view = solver.view.value;
  useTitle(view.title[language.value]);
  useLayoutEffect(() => solver.follow(), [solver]);
  // The server compiles a puzzle when it is first asked for, so ask before the player does.
  useEffect(() => {
    if (view.stars.solved && view.next) get(`/puzzles/${view.next}`).catch(console.warn);
  }, [view.stars.solved]);
  const crowded = isCrowded(view);
  return (
    <div class="puzzle">
      <header class="puzzle-top">
        <Logo />
        <Steps view={view} />
        <div class="header-end">
          <Preferences />
        </div>
      </header>
      <main class="puzzle-table">
        <Task view={view} />
        <Lesson solver={solver} />
        <div class="puzzle-column">
          <Board solver={solver} />
          <Mutants solver={solver} />
          {!crowded && <Suite solver={solver} />}
        </div>
        <div class="puzzle-column">
          {crowded && <Suite solver={solver} />}
          <Bench solver={solver} />
        </div>
      </main>
    </div>
  );
}

/** Whether subject, mutants and suite overfill one column. The suite then stands above the bench. */
function isCrowded({ kind, subject, mutants, given_tests }: PuzzleView): boolean {
  const lines = (text: string) => text.split("\n").length;
  const list = kind === "attack" ? 0 : 2 + 1.5 * mutants.length;
  return lines(subject) + list + Math.max(lines(given_tests ?? ""), 5) > LINES_IN_COLUMN;
}

/** At 720 pixels. */
const LINES_IN_COLUMN = 27;

function Steps({ view: { id: current, chapter } }: { view: PuzzleView }) {
  return (
    <nav class="puzzle-steps" aria-label={t("puzzles.chapter")}>
      <a class="button quiet" href="/puzzles">
        <Icon name="previous" size={16} />
        {t("puzzles.title")}
      </a>
      <b class="clipped">{chapter.title[language.value]}</b>
      <ol>
        {chapter.puzzles.map(({ id, title, stars }, at) => (
          <li key={id}>
            <a
              href={`/puzzles/${id}`}
              class={stars ? "solved" : undefined}
              title={title[language.value]}
              aria-current={id === current ? "page" : undefined}
            >
              {stars ? <Icon name="check" size={15} /> : at + 1}
              <span class="unseen">
                {title[language.value]} {stars > 0 && t("puzzles.solved")}
              </span>
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** The one line that says what to do. */
function Task({ view }: { view: PuzzleView }) {
  const { kind, stars, next } = view;
  const title = stars.solved ? t("puzzles.solved") : `${t(`puzzles.kind.${kind}.name`)}.`;
  return (
    <div
      class={stars.solved ? "turn" : "turn own"}
      data-sticky
      data-tone={stars.solved ? "accent" : KINDS[kind].tone}
    >
      {stars.solved ? (
        <Stars count={Object.values(stars).filter(Boolean).length} size={24} />
      ) : (
        <Icon name={KINDS[kind].icon} size={20} />
      )}
      <p class="turn-text" role="status" key={title}>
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

function advice({ kind, stars, mutants, limits }: PuzzleView): string {
  if (stars.solved) {
    if (stars.mastered || kind === "decide") return t("puzzles.task.done");
    return t(`puzzles.task.master.${kind}`, { count: limits.par ?? 0 });
  }
  if (kind === "attack") return t(mutants.length ? "puzzles.task.prove" : "puzzles.task.attack");
  const count = mutants.filter(({ state }) => state === "live" || state === "killable").length;
  return t(`puzzles.task.${kind}`, { count });
}
