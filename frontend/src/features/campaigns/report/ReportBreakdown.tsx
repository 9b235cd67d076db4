// A report's figures by file, mutant, operator and person, and its most disputed mutants.

import { t } from "../../../i18n";
import { decimal, duration, percent } from "../../../i18n/format";
import type {
  AnswerStatistics,
  CampaignMutantTotals,
  LabelReport,
  MutantAnswerStatistics,
  RaterStatistics,
} from "../../../net/protocol";
import { MutantEdit } from "../../../ui/MutantEdit";
import { Card } from "../../../ui/pageFrames";
import { choiceInAddress } from "../../../ui/router";
import { Tabs } from "../../../ui/Tabs";
import { numberColumn, SortableTable, type TableColumn, textColumn } from "../../../ui/tables";
import { ANSWER_OPTIONS, LabelChip } from "../campaignChips";
import { answerSegments, MUTANT_STATUSES, statusSegments } from "./barSegments";
import { Meter, StackedBar } from "./charts";

const VIEWS = ["files", "mutants", "operators", "people"] as const;

export function ReportBreakdown({ report }: { report: LabelReport }) {
  const [view, setView] = choiceInAddress("tab", VIEWS, "files");
  const label = t(`reports.by.${view}`);
  const table = () => {
    if (report[view].length === 0) return <p class="muted">{t("reports.no_rows")}</p>;
    if (view === "mutants") return <ByMutant label={label} rows={report.mutants} />;
    if (view === "people") return <ByPerson label={label} rows={report.people} />;
    return <ByGroup key={view} label={label} rows={report[view]} kind={view} />;
  };
  return (
    <section class="card stack tight">
      <Tabs
        label={t("reports.title")}
        tabs={VIEWS.map((id) => ({ id, title: t(`reports.by.${id}`) }))}
        current={view}
        onChange={setView}
        panel="stack tight"
      >
        {table()}
      </Tabs>
    </section>
  );
}

export function DisputedMutants({ report: { disputed, mutants } }: { report: LabelReport }) {
  const rows = disputed.flatMap(
    (number) => mutants.find((mutant) => mutant.number === number) ?? [],
  );
  if (rows.length === 0) return null;
  const calls = ANSWER_OPTIONS.map((call) =>
    numberColumn<MutantAnswerStatistics>(t(`labelling.call.${call}`), `said_${call}`),
  );
  return (
    <Card title={t("reports.disputed")} tight>
      <SortableTable
        label={t("reports.disputed")}
        rows={rows}
        columns={[...mutantColumns(), answerSplitColumn(), ...calls]}
      />
    </Card>
  );
}

type Props<Row> = { label: string; rows: Row[] };

function ByGroup({
  kind,
  ...table
}: Props<CampaignMutantTotals> & { kind: "files" | "operators" }) {
  const columns: TableColumn<CampaignMutantTotals>[] = [
    textColumn(t(`reports.row.${kind}`), (group) => group.name || t("reports.by_players")),
    textColumn(t("campaignOwner.tabs.mutants"), "mutants", (group) => (
      <StackedBar parts={statusSegments(group)} />
    )),
    ...MUTANT_STATUSES.map((status) =>
      numberColumn<CampaignMutantTotals>(t(`reports.fate.${status}`), status),
    ),
    numberColumn(t("reports.score"), "score", percent),
    ...figureColumns(table.rows),
    numberColumn(t("reports.alpha.short"), "alpha", (alpha) => decimal(alpha, 2)),
  ];
  return <SortableTable {...table} columns={columns} />;
}

function ByMutant(table: Props<MutantAnswerStatistics>) {
  const columns: TableColumn<MutantAnswerStatistics>[] = [
    ...mutantColumns(),
    answerSplitColumn(),
    ...figureColumns(table.rows).slice(0, -2),
    numberColumn(t("reports.comparison.accuracy"), "accuracy", percent),
  ];
  return <SortableTable {...table} columns={columns} />;
}

function ByPerson(table: Props<RaterStatistics>) {
  const has = (field: "group" | "points") => table.rows.some((person) => person[field] !== null);
  const columns: (TableColumn<RaterStatistics> | false)[] = [
    textColumn(t("reports.row.people"), "person"),
    has("group") && { name: t("campaignOwner.people.group"), value: (person) => person.group },
    answerSplitColumn(),
    ...figureColumns(table.rows),
    { name: t("reports.kills"), value: (person) => person.kills },
    has("points") && { name: t("scores.points"), value: (person) => person.points },
  ];
  return <SortableTable {...table} columns={columns} />;
}

function mutantColumns(): TableColumn<MutantAnswerStatistics>[] {
  return [
    textColumn(t("code.mutant"), "number", (mutant) => (
      <>
        #{mutant.number} {mutant.file}:{mutant.line}
        <MutantEdit {...mutant} />
      </>
    )),
    textColumn(t("labels.title"), "label", (mutant) => <LabelChip label={mutant.label} />),
  ];
}

function answerSplitColumn(): TableColumn<AnswerStatistics> {
  return textColumn(
    t("reports.said"),
    (row) => (row.answers ? row.said_equivalent / row.answers : null),
    (row) => <StackedBar parts={answerSegments(row)} />,
  );
}

/** The columns that every table has. The two accuracies come last. */
function figureColumns(rows: AnswerStatistics[]): TableColumn<AnswerStatistics>[] {
  const longest = rows.reduce((most, row) => Math.max(most, row.mean_ms ?? 0), 1);
  const accuracy = (share: number | null) => <Meter share={share} text={percent(share)} />;
  return [
    { name: t("campaignOwner.figures.answers"), value: (row) => row.answers },
    numberColumn(t("reports.time.total"), "total_ms", (total) => duration(total || null)),
    numberColumn(t("reports.time.mean"), "mean_ms", (mean) => (
      <Meter share={(mean ?? 0) / longest} text={duration(mean)} />
    )),
    numberColumn(t("reports.time.median"), "median_ms", duration),
    numberColumn(t("labelling.difficulty.title"), "difficulty", (mean) => decimal(mean, 1)),
    numberColumn(t("reports.accuracy.equivalent"), "accuracy_on_equivalent", accuracy),
    numberColumn(t("reports.accuracy.killable"), "accuracy_on_killable", accuracy),
  ];
}
