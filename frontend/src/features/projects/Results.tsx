// What an analysis found: the scores, the survivors, the files, the operators, the smallest suite.

import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { AnalysisSummary, Operator, ProjectReport } from "../../net/protocol";
import { Notice } from "../../ui/Notice";
import { Reduction } from "../../ui/reduction/Reduction";
import { address, choiceInAddress, navigate, withQuery } from "../../ui/router";
import { Tabs } from "../../ui/Tabs";
import { Loaded } from "../../ui/Trouble";
import { FileTree } from "./FileTree";
import { FileView } from "./FileView";
import { Change, Impact, Score, STATUSES, score, TONES } from "./pieces";

const TABS = ["survivors", "files", "operators", "suite"] as const;

function placeLink(file: string, mutant?: string): string {
  return withQuery({ tab: "files", file, mutant });
}

/** `version` changes whenever the report does. `remedy` offers a run that records every kill. */
type Props = { id: string; version: number; remedy: ComponentChildren };

export function Results(props: Props) {
  const loading = useLoaded(
    () => get<ProjectReport>(`/projects/${props.id}/report`),
    [props.version],
  );
  return <Loaded from={loading}>{(report) => <Report {...props} report={report} />}</Loaded>;
}

function Report({ id, version, remedy, report }: Props & { report: ProjectReport }) {
  const { summary } = report;
  const [tab, setTab] = choiceInAddress("tab", TABS, "survivors");
  const names = summary.files.map(({ name }) => name);
  // A new version of the project may no longer have the file that the address names.
  const [file] = choiceInAddress("file", names, names[0]);
  const picked = address.value.searchParams.get("mutant") ?? undefined;
  return (
    <>
      {summary.partial && (
        <Notice tone="referee" icon="alert">
          {t("projects.partial")}
        </Notice>
      )}
      <Scores summary={summary} />
      {summary.notes.length > 0 && (
        <Notice tone="referee" icon="alert">
          {summary.notes.map((note, at) => (
            <p key={at}>{t(`projects.notes.${note.note}`, note)}</p>
          ))}
        </Notice>
      )}
      <section class="stack">
        <Tabs
          label={t("projects.results")}
          tabs={TABS.map((id) => ({ id, title: t(`projects.tabs.${id}`) }))}
          current={tab}
          onChange={setTab}
        >
          {summary.total === 0 && <p class="muted">{t("projects.no_mutants")}</p>}
          {summary.total > 0 && tab === "survivors" && <Survivors {...report} />}
          {tab === "files" && file && (
            <div class="project-files">
              <FileTree
                files={summary.files}
                current={file}
                onPick={(file) => navigate(placeLink(file))}
              />
              <FileView
                key={file}
                project={id}
                name={file}
                version={version}
                picked={picked}
                onPick={(mutant) => navigate(placeLink(file, mutant))}
              />
            </div>
          )}
          {summary.total > 0 && tab === "operators" && <Operators summary={summary} />}
          {summary.total > 0 && tab === "suite" && (
            <Reduction of={`/projects/${id}`} version={version} remedy={remedy} />
          )}
        </Tabs>
      </section>
    </>
  );
}

function Scores({ summary }: { summary: AnalysisSummary }) {
  const scores = [
    ["all", summary.score],
    ["unit", summary.unit_score],
    ["system", summary.system_score],
  ] as const;
  return (
    <section class="card stack">
      <dl class="project-scores">
        {scores.map(([level, share]) => (
          <div key={level}>
            <dt class="eyebrow">{t(`projects.score.${level}`)}</dt>
            <dd>{score(share)}</dd>
          </div>
        ))}
      </dl>
      <p class="row small">
        {STATUSES.filter((status) => summary[status] > 0).map((status) => (
          <span key={status} class="chip" data-tone={TONES[status]}>
            {t(`projects.status.${status}`)}: {summary[status]}
          </span>
        ))}
        {summary.duplicates > 0 && (
          <span class="chip" data-tone="referee">
            {t("projects.duplicates", { count: summary.duplicates })}
          </span>
        )}
        <span class="muted">{t("projects.tests", { count: summary.tests })}</span>
      </p>
      {summary.skipped > 0 && <p class="muted small">{t("projects.skipped")}</p>}
    </section>
  );
}

function Survivors({ summary, survivors, alive }: ProjectReport) {
  const more = alive - survivors.length;
  if (survivors.length === 0 && summary.skipped > 0) {
    return <p class="muted">{t("projects.no_survivors_yet")}</p>;
  }
  if (survivors.length === 0) {
    return (
      <Notice tone="defend" icon="check">
        {t("projects.no_survivors")}
      </Notice>
    );
  }
  return (
    <div class="card stack tight">
      <p class="muted small">{t("projects.ranking")}</p>
      <ol class="project-mutants survivors" aria-label={t("projects.tabs.survivors")}>
        {survivors.map((mutant) => (
          <li key={mutant.id}>
            <a href={placeLink(mutant.file, mutant.id)}>
              <span class="clipped place">
                {mutant.file}:{mutant.line}:{mutant.column}
              </span>
              <Change mutant={mutant} />
              <Impact mutant={mutant} />
            </a>
          </li>
        ))}
      </ol>
      {more > 0 && <p class="muted small">{t("projects.more", { count: more })}</p>}
    </div>
  );
}

function Operators({ summary }: { summary: AnalysisSummary }) {
  return (
    <div class="card">
      <table class="project-table">
        <thead>
          <tr>
            {(["operator", "killed", "alive", "score"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`projects.columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {summary.operators.map((group) => (
            <tr key={group.name}>
              <th scope="row">
                {group.name} <span class="muted">{t(`operators.${group.name as Operator}`)}</span>
              </th>
              <td>{group.killed + group.timeout}</td>
              <td>{group.survived + group.not_reached}</td>
              <td>
                <Score share={group.score} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
