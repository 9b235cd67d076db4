// The map of the course: a trail of puzzles through each chapter, with the stars earned.

import { localized, t } from "../../i18n";
import { chosenLanguage } from "../../net/languages";
import type { PuzzleChapter, PuzzleEntry, PuzzleList } from "../../net/protocol";
import { me } from "../../net/session";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { MutantIcon } from "../../ui/MutantIcon";
import { LoadedPage } from "../../ui/pageFrames";
import { useGet } from "../../ui/requests";
import { TASK_STYLES } from "../../workbench/taskStyles";
import { countSolved, MOST_STARS, Star, StarRating } from "./stars";
import "./puzzle-map.css";

export default function PuzzleMapPage() {
  const map = useGet<PuzzleList>(`/puzzles?language=${chosenLanguage.value}`, [me.value?.id]);
  return (
    <LoadedPage title={t("site.nav.puzzles")} from={map}>
      {({ chapters, next }) => (
        <>
          <CourseProgress puzzles={chapters.flatMap(({ puzzles }) => puzzles)} next={next} />
          <ol class="stack chapters">
            {chapters.map((chapter, at) => (
              <Chapter key={chapter.id} chapter={chapter} number={at + 1} next={next} />
            ))}
          </ol>
        </>
      )}
    </LoadedPage>
  );
}

function CourseProgress({ puzzles, next }: { puzzles: PuzzleEntry[]; next: string | null }) {
  const solved = countSolved(puzzles);
  const stars = puzzles.reduce((sum, puzzle) => sum + puzzle.stars, 0);
  const upcoming = puzzles.find(({ id }) => id === next);
  return (
    <div class="course-header">
      <div class="stack tight">
        <div class="row spread">
          <h1>{t("site.nav.puzzles")}</h1>
          <LanguageChoice />
        </div>
        <p class="muted">{t("puzzles.pitch")}</p>
        <ul class="course-kinds small">
          {(["defend", "attack", "decide"] as const).map((kind) => (
            <li key={kind} data-tone={TASK_STYLES[kind].tone}>
              <Icon name={TASK_STYLES[kind].icon} size={16} />
              <b class="tone-text">{t(`puzzles.kind.${kind}.name`)}.</b>{" "}
              {t(`puzzles.kind.${kind}.text`)}
            </li>
          ))}
        </ul>
      </div>
      <div class="card stack tight">
        <div class="row spread">
          <b id="course-progress">{t("puzzles.progress", { solved, all: puzzles.length })}</b>
          <span class="inline course-stars">
            <Star earned size={18} />
            {t("puzzles.stars", { count: stars, most: puzzles.length * MOST_STARS })}
          </span>
        </div>
        <progress aria-labelledby="course-progress" value={solved} max={puzzles.length} />
        {upcoming ? (
          <LinkButton look="primary large" icon="play" href={`/puzzles/${upcoming.id}`}>
            <span class="truncated">
              {t(solved ? "puzzles.resume" : "puzzles.begin", {
                title: localized(upcoming.title),
              })}
            </span>
          </LinkButton>
        ) : (
          <p>
            {t("puzzles.finished")} <a href="/lobby">{t("puzzles.duel")}</a>
          </p>
        )}
      </div>
    </div>
  );
}

type ChapterProps = { chapter: PuzzleChapter; number: number; next: string | null };

function Chapter({ chapter: { title, summary, puzzles }, number, next }: ChapterProps) {
  const done = countSolved(puzzles) === puzzles.length;
  return (
    <li class={done ? "card with-sidebar chapter done" : "card with-sidebar chapter"}>
      <div class="chapter-name">
        <span class="chapter-number" aria-hidden="true">
          {done ? <Icon name="check" size={20} /> : number}
        </span>
        <h2>{localized(title)}</h2>
        <p class="muted small">{localized(summary)}</p>
      </div>
      <ol class="puzzle-path">
        {puzzles.map(({ id, kind, title, stars }) => (
          <li key={id} data-tone={TASK_STYLES[kind].tone} class={stars ? "solved" : undefined}>
            <a href={`/puzzles/${id}`} aria-current={id === next ? "step" : undefined}>
              <span class="puzzle-path-stop">
                {id === next ? (
                  <MutantIcon size={28} bobbing />
                ) : (
                  <Icon name={TASK_STYLES[kind].icon} size={22} />
                )}
              </span>
              <StarRating count={stars} size={14} />
              <span>{localized(title)}</span>
              <span class="visually-hidden">{t(`puzzles.kind.${kind}.name`)}</span>
            </a>
          </li>
        ))}
      </ol>
    </li>
  );
}
