// One subject: its code, its generated mutants by line and operator, and which tests kill them.

import { useMemo } from "preact/hooks";
import { applyMutant } from "../../editor/applyMutant";
import { Editor } from "../../editor/Editor";
import { WithLanguage } from "../../editor/languages";
import { locale, t } from "../../i18n";
import type {
  SubjectDetails as Subject,
  SubjectMutantDifficulty,
  SubjectMutantKills,
} from "../../net/protocol";
import { me } from "../../net/session";
import { DifficultyChip } from "../../ui/DifficultyChip";
import { NewCampaignLink } from "../../ui/NewCampaignLink";
import { Card, LoadedPage } from "../../ui/pageFrames";
import { SuiteReduction } from "../../ui/reduction/SuiteReduction";
import { Loaded, useGet } from "../../ui/requests";
import { choiceInAddress } from "../../ui/router";
import { GeneratedMutantList, MutantLegend } from "./GeneratedMutantList";
import { MutationCostCard } from "./MutationCostCard";
import { MUTANT_STATES, rateMutants } from "./ratedMutants";
import "./subjects.css";

export default function SubjectPage({ id }: { id: string }) {
  const subject = useGet<Subject>(`/subjects/${id}`);
  return (
    <LoadedPage title={subject.value?.title[locale.value]} from={subject}>
      {(subject) => (
        <WithLanguage language={subject.language}>
          <Heading subject={subject} />
          <MutantBrowser subject={subject} />
        </WithLanguage>
      )}
    </LoadedPage>
  );
}

function Heading({ subject: { id, language, title, summary, difficulty } }: { subject: Subject }) {
  return (
    <div class="row spread">
      <div>
        <h1>{title[locale.value]}</h1>
        <p class="muted">
          <DifficultyChip level={difficulty} /> {summary[locale.value]}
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
        <NewCampaignLink sourceQuery={`language=${language}&subject=${id}`} />
      </div>
    </div>
  );
}

function MutantBrowser({ subject: { id, source } }: { subject: Subject }) {
  const loading = useGet<SubjectMutantKills>(`/subjects/${id}/mutants`);
  const rated = useGet<SubjectMutantDifficulty[]>(`/subjects/${id}/toughness`);
  const all = useMemo(
    () => (loading.value ? rateMutants(loading.value, rated.value) : []),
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
      .toSorted((a, b) => MUTANT_STATES.indexOf(a.state) - MUTANT_STATES.indexOf(b.state))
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
        <div class="editor-frame subject-code">
          <Editor
            label={t(picked ? "code.mutant" : "code.subject")}
            value={picked ? applyMutant(source, picked) : source}
            annotations={annotations}
            revealLine={picked?.line}
          />
        </div>
        <section class="card subject-mutants">
          <Loaded from={loading} waiting={t("subjects.generating")}>
            {() => <GeneratedMutantList {...{ all, shown, operator, picked }} onFilter={filter} />}
          </Loaded>
        </section>
      </div>
      {isWithheld ? <p class="muted small">{t("subjects.withheld")}</p> : <MutantLegend />}
      {!isWithheld && linesInPlay.length > 0 && (
        <p class="muted small">{t("subjects.in_play", { lines: linesInPlay.join(", ") })}</p>
      )}
      {loading.value && !isWithheld && (
        <Loaded from={rated} waiting={t("subjects.rating")}>
          {() => null}
        </Loaded>
      )}
      {matrix && (
        <SuiteReduction
          path={`/subjects/${id}`}
          only={shown}
          equivalent={equivalent}
          picked={picked?.id}
          onPick={show}
        />
      )}
      {matrix === null && (
        <Card title={t("reduction.title")}>
          <p class="muted">{t(`subjects.matrix.${me.value ? "playing" : "signed_out"}`)}</p>
        </Card>
      )}
      {loading.value && <MutationCostCard id={id} />}
    </>
  );
}
