// A study's conditions against each other, on time and on accuracy.

import { t } from "../../../i18n";
import { decimal, percent } from "../../../i18n/format";
import type { Estimate, StudyComparison } from "../../../net/protocol";
import { Intervals } from "./charts";

export function Comparison(comparison: StudyComparison) {
  const { conditions, difference } = comparison;
  if (conditions.every(({ answers }) => answers === 0)) return null;
  return (
    <section class="card stack" aria-label={t("reports.comparison.title")}>
      <h2>{t("reports.comparison.title")}</h2>
      <div class="columns report-charts">
        <Measure of="time_ms" {...comparison} />
        <Measure of="accuracy" {...comparison} />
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

function Measure({ of, conditions, difference }: StudyComparison & { of: "time_ms" | "accuracy" }) {
  const isTime = of === "time_ms";
  const unit = isTime ? seconds : percent;
  const rows = conditions.flatMap(({ condition, [of]: estimate }) =>
    estimate
      ? {
          name: t(`labels.condition.${condition}`),
          text: `${stated(estimate, unit)} · ${t("reports.people", { count: estimate.people })}`,
          mean: estimate.mean,
          low: estimate.low ?? estimate.mean,
          high: estimate.high ?? estimate.mean,
        }
      : [],
  );
  const longest = Math.max(1, ...rows.map(({ high }) => high));
  const step = longest > 20_000 ? 10_000 : 2000;
  const gap = difference?.[of];
  return (
    <figure class="stack tight">
      <figcaption class="eyebrow">{t(`reports.comparison.${of}`)}</figcaption>
      {rows.length ? (
        <Intervals rows={rows} top={isTime ? Math.ceil(longest / step) * step : 1} tick={unit} />
      ) : (
        <p class="muted small">{t("reports.comparison.unknown")}</p>
      )}
      {gap && (
        <p class="small">
          {t("reports.comparison.difference")} <b>{stated(gap, isTime ? seconds : points)}</b> ·{" "}
          {t("reports.people", { count: gap.people })}. {conclusion(gap)}
        </p>
      )}
    </figure>
  );
}

/** With fewer people than this, the page draws no conclusion from a difference. */
const ENOUGH_PEOPLE = 5;

function conclusion({ people, low, high }: Estimate): string | undefined {
  if (people < ENOUGH_PEOPLE) return t("reports.comparison.too_few");
  if (low === null || high === null) return undefined;
  return t(`reports.comparison.${low > 0 || high < 0 ? "clear" : "unclear"}`);
}

function stated({ mean, low, high }: Estimate, unit: (value: number) => string): string {
  if (low === null || high === null) return unit(mean);
  return t("reports.comparison.interval", { mean: unit(mean), low: unit(low), high: unit(high) });
}
