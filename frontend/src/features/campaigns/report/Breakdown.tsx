// A report's figures by file, mutant, operator and person, and its most disputed mutants.

import { t } from "../../../i18n";
import type {
  AnswerFigures,
  LabelReport,
  ReportGroup,
  ReportMutant,
  ReportPerson,
} from "../../../net/protocol";
import { Edit } from "../../../ui/MutantEdit";
import { choiceInAddress } from "../../../ui/router";
import { type Column, Table } from "../../../ui/Table";
import { Tabs } from "../../../ui/Tabs";
import { CALLS, LabelChip } from "../marks";
import { Meter, Parts } from "./charts";
import { fates, said } from "./parts";
import { duration, fixed, share } from "./units";

const VIEWS = ["files", "mutants", "operators", "people"] as const;

export function Breakdown({ report }: { report: LabelReport }) {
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

export function Disputed({ report: { disputed, mutants } }: { report: LabelReport }) {
  const rows = disputed.flatMap((number) => mutants.find((it) => it.number === number) ?? []);
  if (rows.length === 0) return null;
  const calls = CALLS.map((call) => ({
    name: t(`judging.call.${call}`),
    value: (it: ReportMutant) => it[`said_${call}`],
  }));
  return (
    <section class="card stack tight">
      <h2>{t("reports.disputed")}</h2>
      <Table label={t("reports.disputed")} rows={rows} columns={[...naming(), split(), ...calls]} />
    </section>
  );
}

type Props<Row> = { label: string; rows: Row[] };

function ByGroup({ kind, ...table }: Props<ReportGroup> & { kind: "files" | "operators" }) {
  const counts = (["killed", "alive", "equivalent"] as const).map((fate) => ({
    name: t(`reports.fate.${fate}`),
    value: (it: ReportGroup) => it[fate],
  }));
  const columns: Column<ReportGroup>[] = [
    {
      name: t(`reports.row.${kind}`),
      value: (it) => it.name || t("reports.by_players"),
      words: true,
    },
    {
      name: t("owner.tabs.mutants"),
      value: (it) => it.mutants,
      show: (it) => <Parts parts={fates(it)} />,
      words: true,
    },
    ...counts,
    { name: t("reports.score"), value: (it) => it.score, show: (it) => share(it.score) },
    ...figures(table.rows),
    { name: t("reports.alpha.short"), value: (it) => it.alpha, show: (it) => fixed(it.alpha, 2) },
  ];
  return <Table {...table} columns={columns} />;
}

function ByMutant(table: Props<ReportMutant>) {
  const columns: Column<ReportMutant>[] = [
    ...naming(),
    split(),
    ...figures(table.rows).slice(0, -2),
    {
      name: t("reports.comparison.accuracy"),
      value: (it) => it.accuracy,
      show: (it) => share(it.accuracy),
    },
  ];
  return <Table {...table} columns={columns} />;
}

function ByPerson(table: Props<ReportPerson>) {
  const has = (field: "group" | "points") => table.rows.some((it) => it[field] !== null);
  return (
    <Table
      {...table}
      columns={[
        { name: t("reports.row.people"), value: (it) => it.person, words: true },
        has("group") && { name: t("owner.people.group"), value: (it) => it.group },
        split(),
        ...figures(table.rows),
        { name: t("reports.kills"), value: (it) => it.kills },
        has("points") && { name: t("reports.points"), value: (it) => it.points },
      ]}
    />
  );
}

function naming(): Column<ReportMutant>[] {
  return [
    {
      name: t("code.mutant"),
      value: (it) => it.number,
      show: (it) => (
        <>
          #{it.number} {it.file}:{it.line}
          <Edit {...it} />
        </>
      ),
      words: true,
    },
    {
      name: t("labels.title"),
      value: (it) => it.label,
      show: (it) => <LabelChip label={it.label} />,
      words: true,
    },
  ];
}

function split(): Column<AnswerFigures> {
  return {
    name: t("reports.said"),
    value: (it) => (it.answers ? it.said_equivalent / it.answers : null),
    show: (it) => <Parts parts={said(it)} />,
    words: true,
  };
}

/** The columns that every table has. The two accuracies come last. */
function figures(rows: AnswerFigures[]): Column<AnswerFigures>[] {
  const longest = rows.reduce((most, it) => Math.max(most, it.mean_ms ?? 0), 1);
  return [
    { name: t("owner.figures.answers"), value: (it) => it.answers },
    {
      name: t("reports.time.total"),
      value: (it) => it.total_ms,
      show: (it) => duration(it.total_ms || null),
    },
    {
      name: t("reports.time.mean"),
      value: (it) => it.mean_ms,
      show: (it) => <Meter share={(it.mean_ms ?? 0) / longest} text={duration(it.mean_ms)} />,
    },
    {
      name: t("reports.time.median"),
      value: (it) => it.median_ms,
      show: (it) => duration(it.median_ms),
    },
    {
      name: t("judging.difficulty.title"),
      value: (it) => it.difficulty,
      show: (it) => fixed(it.difficulty, 1),
    },
    ...(["equivalent", "killable"] as const).map((truth) => {
      const value = (it: AnswerFigures) => it[`accuracy_on_${truth}`];
      const show = (it: AnswerFigures) => <Meter share={value(it)} text={share(value(it))} />;
      return { name: t(`reports.accuracy.${truth}`), value, show };
    }),
  ];
}
