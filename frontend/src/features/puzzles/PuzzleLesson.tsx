// The texts of a puzzle: lesson, hints and explanation, above what each star is for.

import { useEffect, useRef, useState } from "preact/hooks";
import { Code, Diff } from "../../editor/Code";
import { localized, t } from "../../i18n";
import { clockTime } from "../../i18n/format";
import type { PuzzleView } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Markdown } from "./Markdown";
import type { PuzzleWorkbench } from "./PuzzleWorkbench";
import { Star } from "./stars";

export function PuzzleLesson({ workbench }: { workbench: PuzzleWorkbench }) {
  const view = workbench.view.value;
  const { title, lesson, hints, explanation, stars, hints_left } = view;
  const scroller = useRef<HTMLDivElement>(null);
  // Whatever is newest is read next: the last hint, or the explanation at the top.
  useEffect(() => {
    scroller.current?.scrollTo({ top: hints.length ? scroller.current.scrollHeight : 0 });
  }, [hints.length]);
  useEffect(() => {
    if (stars.solved) scroller.current?.scrollTo({ top: 0 });
  }, [stars.solved]);
  return (
    <section class="panel lesson" aria-labelledby="lesson-title">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too. */}
      <div class="panel-scroll stack" tabIndex={0} ref={scroller}>
        <h1 id="lesson-title">{localized(title)}</h1>
        {explanation && (
          <div class="lesson-note" data-tone="accent">
            <h2 class="small-caps tone-text">{t("puzzles.explanation")}</h2>
            <Markdown text={localized(explanation)} />
          </div>
        )}
        <Markdown text={localized(lesson)} />
        <div class="stack tight" aria-live="polite">
          {hints.map((hint, at) => (
            <div key={at} class="lesson-note" data-tone="referee">
              <h2 class="small-caps tone-text">{t("puzzles.hint.number", { number: at + 1 })}</h2>
              <Markdown text={localized(hint)} />
            </div>
          ))}
        </div>
      </div>
      <StarGoals view={view} />
      {!view.imported && (
        <div class="panel-actions">
          {view.solution ? (
            <SolutionButton view={view} />
          ) : (
            <Button
              icon="hint"
              disabledReason={hints_left === 0 && t("refusal.no_hints_left")}
              onClick={() => workbench.move({ kind: "hint" })}
            >
              {t(hints.length || stars.solved ? "puzzles.hint.another" : "puzzles.hint.first")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

function StarGoals({ view }: { view: PuzzleView }) {
  const { kind, stars, limits, hints, mutants, active_ms } = view;
  const misclaimed = kind === "decide" && mutants.some(({ state }) => state === "killable");
  const goals = [
    { earned: stars.solved, text: t(`puzzles.goal.solved.${kind}`), lost: false },
    {
      earned: stars.mastered,
      text: t(`puzzles.goal.mastered.${kind}`, { count: limits.par ?? 0 }),
      lost: misclaimed || (kind === "decide" && stars.solved),
    },
    { earned: stars.unaided, text: t("puzzles.goal.unaided"), lost: hints.length > 0 },
  ];
  return (
    <ul class="goals" aria-label={t("puzzles.goal.title")}>
      {goals.map(({ earned, text, lost }, at) => (
        <li key={text} class="inline">
          <Star earned={earned} />
          {lost && !earned ? <s class="muted">{text}</s> : text}
          {(earned || lost) && (
            <span class="visually-hidden">
              {t(earned ? "puzzles.goal.earned" : "puzzles.goal.lost")}
            </span>
          )}
          {at === 0 && earned && <span class="muted at-end">{clockTime(active_ms)}</span>}
        </li>
      ))}
    </ul>
  );
}

function SolutionButton({ view: { solution, subject } }: { view: PuzzleView }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="eye" onClick={() => setOpen(true)}>
        {t("puzzles.solution.show")}
      </Button>
      {isOpen && solution && (
        <Dialog title={t("puzzles.solution.title")} onClose={() => setOpen(false)} wide>
          {solution.mutant && <Diff subject={subject} mutant={solution.mutant} />}
          {solution.tests ? <Code source={solution.tests} /> : t("puzzles.solution.claims")}
        </Dialog>
      )}
    </>
  );
}
