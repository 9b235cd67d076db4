// What an analysis found: the scores, the survivors, the files, the operators, the smallest suite.

import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { percent } from "../../i18n/format";
import type { AnalysisSummary, Operator, ProjectReport } from "../../net/protocol";
import { KeyFigures } from "../../ui/KeyFigures";
import { Chip, Notice } from "../../ui/Notice";
import { SuiteReduction } from "../../ui/reduction/SuiteReduction";
import { Loaded, useGet } from "../../ui/requests";
import { choiceInAddress, currentUrl, navigate, withQuery } from "../../ui/router";
import { Tabs } from "../../ui/Tabs";
import { ComparisonTable } from "../../ui/tables";
import { FileTree } from "./FileTree";
import { FileView } from "./FileView";
import { ImpactChip, MutantChange, ScoreBar, STATUS_TONES, STATUSES } from "./mutantDisplay";

const TABS = ["survivors", "files", "operators", "suite"] as const;

function placeLink(file: string, mutant?: string): string {
  return withQuery({ tab: "files", file, mutant });
}

/** `version` changes whenever the report does. `remedy` offers a run that records every kill. */
type Props = { id: string; version: number; remedy: ComponentChildren };

export function AnalysisResults(props: Props) {
  const loading = useGet<ProjectReport>(`/projects/${props.id}/report`, [props.version]);
  return <Loaded from={loading}>{(report) => <Report {...props} report={report} />}</Loaded>;
}

function Report({ id, version, remedy, report }: Props & { report: ProjectReport }) {
  const { summary } = report;
  const [tab, setTab] = choiceInAddress("tab", TABS, "survivors");
  const names = summary.files.map(({ name }) => name);
  // A new version of the project may no longer have the file that the address names.
  const [file] = choiceInAddress("file", names, names[0]);
  const picked = currentUrl.value.searchParams.get("mutant") ?? undefined;
  return (
    <>
      {summary.partial && <Notice tone="referee">{t("projects.partial")}</Notice>}
      <Scores summary={summary} />
      {summary.notes.length > 0 && (
        <Notice tone="referee">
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
          {summary.total > 0 && tab === "survivors" && <SurvivorList {...report} />}
          {tab === "files" && file && (
            <div class="with-sidebar project-files">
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
          {summary.total > 0 && tab === "operators" && <OperatorTable summary={summary} />}
          {summary.total > 0 && tab === "suite" && (
            <SuiteReduction path={`/projects/${id}`} version={version} remedy={remedy} />
          )}
        </Tabs>
      </section>
    </>
  );
}

function Scores({ summary }: { summary: AnalysisSummary }) {
  const scores = [
    { name: t("projects.score.all"), value: percent(summary.score) },
    { name: t("projects.score.unit"), value: percent(summary.unit_score) },
    { name: t("projects.score.system"), value: percent(summary.system_score) },
  ];
  return (
    <section class="card stack">
      <KeyFigures look="row project-scores" figures={scores} />
      <p class="row small">
        {STATUSES.filter((status) => summary[status] > 0).map((status) => (
          <Chip key={status} tone={STATUS_TONES[status]}>
            {t(`projects.status.${status}`)}: {summary[status]}
          </Chip>
        ))}
        {summary.duplicates > 0 && (
          <Chip tone="referee">{t("projects.duplicates", { count: summary.duplicates })}</Chip>
        )}
        <span class="muted">{t("projects.tests", { count: summary.tests })}</span>
      </p>
      {summary.skipped > 0 && <p class="muted small">{t("projects.skipped")}</p>}
    </section>
  );
}

function SurvivorList({ summary, survivors, alive }: ProjectReport) {
  const more = alive - survivors.length;
  if (survivors.length === 0 && summary.skipped > 0) {
    return <p class="muted">{t("projects.no_survivors_yet")}</p>;
  }
  if (survivors.length === 0) {
    return <Notice tone="defend">{t("projects.no_survivors")}</Notice>;
  }
  return (
    <div class="card stack tight">
      <p class="muted small">{t("projects.ranking")}</p>
      <ol class="project-mutants survivors" aria-label={t("projects.tabs.survivors")}>
        {survivors.map((mutant) => (
          <li key={mutant.id}>
            <a class="pickable" href={placeLink(mutant.file, mutant.id)}>
              <span class="truncated mutant-position">
                {mutant.file}:{mutant.line}:{mutant.column}
              </span>
              <MutantChange mutant={mutant} />
              <ImpactChip mutant={mutant} />
            </a>
          </li>
        ))}
      </ol>
      {more > 0 && <p class="muted small">{t("projects.more", { count: more })}</p>}
    </div>
  );
}

function OperatorTable({ summary }: { summary: AnalysisSummary }) {
  const columns = (["operator", "killed", "alive", "score"] as const).map((column) =>
    t(`projects.columns.${column}`),
  );
  return (
    <ComparisonTable
      look="card project-table"
      label={t("projects.tabs.operators")}
      columns={columns}
    >
      {summary.operators.map((group) => (
        <tr key={group.name}>
          <th scope="row">
            {group.name} <span class="muted">{t(`operators.${group.name as Operator}`)}</span>
          </th>
          <td>{group.killed + group.timeout}</td>
          <td>{group.survived + group.not_reached}</td>
          <td>
            <ScoreBar share={group.score} />
          </td>
        </tr>
      ))}
    </ComparisonTable>
  );
}
