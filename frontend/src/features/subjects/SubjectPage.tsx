// One subject: its code, its generated mutants by line and operator, and which tests kill them.

import { useMemo } from "preact/hooks";
import { Editor } from "../../editor/Editor";
import { mutated } from "../../editor/mutated";
import { language, t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { MutantToughness, SubjectPage as Subject, SubjectMutants } from "../../net/protocol";
import { me } from "../../net/session";
import { CampaignLink } from "../../ui/CampaignLink";
import { Difficulty } from "../../ui/Difficulty";
import { Reduction } from "../../ui/reduction/Reduction";
import { choiceInAddress, useTitle } from "../../ui/router";
import { Loaded } from "../../ui/Trouble";
import { entries, STATES } from "./entries";
import { Legend, MutantList } from "./MutantList";
import { Techniques } from "./Techniques";
import "./subjects.css";

export function SubjectPage({ id }: { id: string }) {
  const subject = useLoaded(() => get<Subject>(`/subjects/${id}`), []);
  useTitle(subject.value?.title[language.value]);
  return (
    <main class="page">
      <Loaded from={subject} whole>
        {(subject) => (
          <>
            <Heading subject={subject} />
            <Mutants subject={subject} />
          </>
        )}
      </Loaded>
    </main>
  );
}

function Heading({ subject: { id, title, summary, difficulty } }: { subject: Subject }) {
  return (
    <div class="row spread">
      <div>
        <h1>{title[language.value]}</h1>
        <p class="muted">
          <Difficulty level={difficulty} /> {summary[language.value]}
        </p>
      </div>
      <div class="row small" data-tone="attack">
        <a class="button primary" href={`/computer?subject=${id}`}>
          {t("home.ways.computer.title")}
        </a>
        <a class="button" href={`/lobby?subject=${id}`}>
          {t("home.ways.lobby.title")}
        </a>
        <a class="button" href={`/new?subject=${id}`}>
          {t("home.ways.friend.title")}
        </a>
        <CampaignLink over={`subject=${id}`} />
      </div>
    </div>
  );
}

function Mutants({ subject: { id, source } }: { subject: Subject }) {
  const loading = useLoaded(() => get<SubjectMutants>(`/subjects/${id}/mutants`), []);
  const rated = useLoaded(() => get<MutantToughness[]>(`/subjects/${id}/toughness`), []);
  const all = useMemo(
    () => (loading.value ? entries(loading.value, rated.value) : []),
    [loading.value, rated.value],
  );
  const operators = all.map((entry) => entry.operator);
  const [operator, filter] = choiceInAddress("operator", operators, undefined);
  const ids = all.map((entry) => entry.id);
  const [pickedId, pick] = choiceInAddress("mutant", ids, undefined);
  const picked = all.find((entry) => entry.id === pickedId);
  const shown = useMemo(
    () => all.filter((entry) => (operator ?? entry.operator) === entry.operator),
    [all, operator],
  );
  const annotations = useMemo(() => {
    // The last marker of a line is the one drawn.
    const markers = shown
      .toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state))
      .map(({ line, state, original, replacement }) => ({
        line,
        state,
        label: `${original} → ${replacement}`,
        active: line === picked?.line,
      }));
    return { subject: source, markers };
  }, [shown, picked]);
  const isWithheld = loading.value?.kills === null;
  const linesInPlay = loading.value?.withheld_lines ?? [];
  const equivalent = all.filter(({ state }) => state === "equivalent").map(({ id }) => id);
  const matrix = loading.value?.matrix;
  const show = ({ id }: { id: string }) => pick(id);
  return (
    <>
      <div class="subject-view">
        <div class="subject-code">
          <Editor
            label={t(picked ? "code.mutant" : "code.subject")}
            value={picked ? mutated(source, picked) : source}
            annotations={annotations}
            reveal={picked?.line}
          />
        </div>
        <section class="card subject-mutants">
          <Loaded from={loading} waiting={t("subjects.generating")}>
            {() => <MutantList {...{ all, shown, operator, picked }} onFilter={filter} />}
          </Loaded>
        </section>
      </div>
      {isWithheld ? <p class="muted small">{t("subjects.withheld")}</p> : <Legend />}
      {!isWithheld && linesInPlay.length > 0 && (
        <p class="muted small">{t("subjects.in_play", { lines: linesInPlay.join(", ") })}</p>
      )}
      {loading.value && !isWithheld && (
        <Loaded from={rated} waiting={t("subjects.rating")}>
          {() => null}
        </Loaded>
      )}
      {matrix && (
        <Reduction
          of={`/subjects/${id}`}
          only={shown}
          equivalent={equivalent}
          picked={picked?.id}
          onPick={show}
        />
      )}
      {matrix === null && (
        <section class="card stack">
          <h2>{t("reduction.title")}</h2>
          <p class="muted">{t(`subjects.matrix.${me.value ? "playing" : "signed_out"}`)}</p>
        </section>
      )}
      {loading.value && <Techniques id={id} />}
    </>
  );
}
