// The report on a campaign or on a set of games, with its downloads.

import { useState } from "preact/hooks";
import { localized, t } from "../../../i18n";
import { decimal, duration, percent } from "../../../i18n/format";
import { API_ROOT } from "../../../net/http";
import type { AnswerStatistics, LabelReport } from "../../../net/protocol";
import { Checkbox } from "../../../ui/fields";
import { type KeyFigure, KeyFigures } from "../../../ui/KeyFigures";
import { Card } from "../../../ui/pageFrames";
import { Loaded, useGet } from "../../../ui/requests";
import { answerSegments, statusSegments } from "./barSegments";
import { ConditionComparison } from "./ConditionComparison";
import { Histogram, StackedBarWithLegend } from "./charts";
import { DisputedMutants, ReportBreakdown } from "./ReportBreakdown";
import "../campaigns.css";

/** `games` narrows the report at `path` to those. `back` is the campaign's page. */
type Props = { path: string; games?: string[]; back?: string };

export function LabellingReport({ path, games, back }: Props) {
  const [names, showNames] = useState(false);
  const params = [...(games ? [`games=${games.join(",")}`] : []), ...(names ? ["names=true"] : [])];
  const query = params.length ? `?${params.join("&")}` : "";
  const loading = useGet<LabelReport>(path + query);
  return (
    <Loaded from={loading}>
      {(report) => (
        <>
          <div class="row spread">
            <p class="campaign-name">
              {report.name === null ? (
                t("reports.games.count", { count: report.games })
              ) : (
                <a href={back}>{localized(report.name)}</a>
              )}
            </p>
            <Checkbox checked={names} onChange={showNames}>
              {t("reports.names")}
            </Checkbox>
          </div>
          <MutantSummary report={report} />
          {report.comparison && <ConditionComparison {...report.comparison} />}
          <AnswerSummary report={report} />
          {report.claims && <ClaimSummary claims={report.claims} />}
          <DisputedMutants report={report} />
          <ReportBreakdown report={report} />
          <Downloads report={report} address={(file) => `${API_ROOT}${path}/${file}${query}`} />
        </>
      )}
    </Loaded>
  );
}

function MutantSummary({ report: { summary } }: { report: LabelReport }) {
  const { mutants, killed, alive, equivalent, alive_killable, likely_equivalent, score } = summary;
  return (
    <Card title={t("campaignOwner.tabs.mutants")}>
      <KeyFigures
        figures={[
          {
            name: t("reports.score"),
            value: percent(score),
            note: `${killed} ÷ (${mutants} − ${equivalent})`,
          },
          { name: t("reports.fate.killed"), value: killed },
          {
            name: t("reports.fate.alive"),
            value: alive,
            note: alive_killable > 0 && t("reports.known_killable", { number: alive_killable }),
          },
          {
            name: t("reports.fate.equivalent"),
            value: equivalent,
            note: likely_equivalent > 0 && t("reports.by_answers", { number: likely_equivalent }),
          },
        ]}
      />
      <StackedBarWithLegend parts={statusSegments(summary)} />
    </Card>
  );
}

function accuracies(figures: AnswerStatistics): KeyFigure[] {
  return (["equivalent", "killable"] as const).map((truth) => ({
    name: t(`reports.accuracy.${truth}`),
    value: percent(figures[`accuracy_on_${truth}`]),
    note: t("campaigns.of", { done: figures[`right_on_${truth}`], total: figures[`on_${truth}`] }),
  }));
}

function AnswerSummary({ report }: { report: LabelReport }) {
  const { summary, times, difficulties, name, comparison } = report;
  const bin = ({ from_ms, to_ms }: LabelReport["times"][number]) =>
    to_ms === null ? `${from_ms / 1000}+` : `<${to_ms / 1000}`;
  return (
    <Card title={t("campaignOwner.figures.answers")}>
      {summary.answers === 0 ? (
        <p class="muted">{t(name === null ? "reports.games.no_claims" : "reports.no_answers")}</p>
      ) : (
        <>
          {name === null && <p class="muted small">{t("reports.games.answers")}</p>}
          {comparison && <p class="muted small">{t("reports.first_answers")}</p>}
          <KeyFigures
            figures={[
              { name: t("reports.time.total"), value: duration(summary.total_ms || null) },
              { name: t("reports.time.mean"), value: duration(summary.mean_ms) },
              { name: t("reports.time.median"), value: duration(summary.median_ms) },
              {
                name: t("labelling.difficulty.title"),
                value: decimal(summary.difficulty, 1),
                note: t("reports.difficulty"),
              },
              ...accuracies(summary),
              {
                name: t("reports.alpha.name"),
                value: decimal(summary.alpha, 2),
                note: t("reports.alpha.text"),
              },
            ]}
          />
          <StackedBarWithLegend parts={answerSegments(summary)} />
          <div class="columns report-charts">
            <Histogram
              title={t("reports.charts.time")}
              bins={times.map((time) => ({ name: bin(time), count: time.answers }))}
            />
            <Histogram
              title={t("reports.charts.difficulty")}
              bins={difficulties.map((count, at) => ({ name: String(at + 1), count }))}
            />
          </div>
        </>
      )}
    </Card>
  );
}

function ClaimSummary({ claims }: { claims: AnswerStatistics }) {
  const name = t("reports.claims.title");
  return (
    <Card title={name}>
      <p class="muted small">{t("reports.claims.text")}</p>
      <KeyFigures
        figures={[
          { name: t("reports.claims.count"), value: claims.answers },
          ...accuracies(claims),
        ]}
      />
    </Card>
  );
}

type LabelDownloadsProps = { report: LabelReport; address: (file: string) => string };

function Downloads({ report, address }: LabelDownloadsProps) {
  return (
    <Card title={t("reports.downloads")}>
      <ul class="columns report-downloads">
        {report.tables.map((table) => (
          <li key={table} class="inline">
            <span class="grow name-with-note">
              <code>{table}</code>
              <span>{t(`reports.tables.${table}`)}</span>
            </span>
            {["csv", "json"].map((format) => (
              <a
                key={format}
                class="button"
                href={address(`${table}.${format}`)}
                aria-label={`${table}.${format}`}
                download
              >
                {format.toUpperCase()}
              </a>
            ))}
          </li>
        ))}
      </ul>
    </Card>
  );
}
