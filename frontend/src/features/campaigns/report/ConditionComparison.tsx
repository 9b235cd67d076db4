// A study's conditions against each other, on time and on accuracy.

import { t } from "../../../i18n";
import { decimal, percent } from "../../../i18n/format";
import type { MeanEstimate, ResultsByCondition } from "../../../net/protocol";
import { IntervalChart } from "./charts";

export function ConditionComparison(comparison: ResultsByCondition) {
  const { conditions, difference } = comparison;
  if (conditions.every(({ answers }) => answers === 0)) return null;
  return (
    <section class="card stack" aria-label={t("reports.comparison.title")}>
      <h2>{t("reports.comparison.title")}</h2>
      <div class="columns report-charts">
        <MeasureChart measure="time_ms" {...comparison} />
        <MeasureChart measure="accuracy" {...comparison} />
      </div>
      <p class="muted small">
        {t("reports.comparison.text")}{" "}
        {difference && t(`reports.comparison.${difference.paired ? "paired" : "unpaired"}`)}
      </p>
    </section>
  );
}

const seconds = (milliseconds: number) =>
  t("reports.seconds", { value: decimal(milliseconds / 1000, 1, 0) });
const points = (share: number) =>
  t("reports.comparison.points", { value: decimal(share * 100, 0) });

type MeasureChartProps = ResultsByCondition & { measure: "time_ms" | "accuracy" };

function MeasureChart({ measure, conditions, difference }: MeasureChartProps) {
  const isTime = measure === "time_ms";
  const unit = isTime ? seconds : percent;
  const rows = conditions.flatMap(({ condition, [measure]: estimate }) =>
    estimate
      ? {
          name: t(`labels.condition.${condition}`),
          text: `${estimateText(estimate, unit)} · ${t("reports.people", { count: estimate.people })}`,
          mean: estimate.mean,
          low: estimate.low ?? estimate.mean,
          high: estimate.high ?? estimate.mean,
        }
      : [],
  );
  const longest = Math.max(1, ...rows.map(({ high }) => high));
  const step = longest > 20_000 ? 10_000 : 2000;
  const gap = difference?.[measure];
  return (
    <figure class="stack tight">
      <figcaption class="small-caps">{t(`reports.comparison.${measure}`)}</figcaption>
      {rows.length ? (
        <IntervalChart
          rows={rows}
          top={isTime ? Math.ceil(longest / step) * step : 1}
          tick={unit}
        />
      ) : (
        <p class="muted small">{t("reports.comparison.unknown")}</p>
      )}
      {gap && (
        <p class="small">
          {t("reports.comparison.difference")} <b>{estimateText(gap, isTime ? seconds : points)}</b>{" "}
          · {t("reports.people", { count: gap.people })}. {conclusion(gap)}
        </p>
      )}
    </figure>
  );
}

/** With fewer people than this, the page draws no conclusion from a difference. */
const ENOUGH_PEOPLE = 5;

function conclusion({ people, low, high }: MeanEstimate): string | undefined {
  if (people < ENOUGH_PEOPLE) return t("reports.comparison.too_few");
  if (low === null || high === null) return undefined;
  return t(`reports.comparison.${low > 0 || high < 0 ? "clear" : "unclear"}`);
}

function estimateText({ mean, low, high }: MeanEstimate, unit: (value: number) => string): string {
  if (low === null || high === null) return unit(mean);
  return t("reports.comparison.interval", { mean: unit(mean), low: unit(low), high: unit(high) });
}
