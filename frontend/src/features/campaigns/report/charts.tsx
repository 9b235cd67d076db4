// A report's charts. Each is laid out as text is, so it fits any width, and shows its numbers.

import type { ColourTone } from "../../../ui/Notice";
import "./charts.css";

/** One part of a stacked bar. */
export type BarSegment = { name: string; count: number; tone: ColourTone };

/** A whole in its parts. Each part has a pattern of its own, beside its colour. */
export function StackedBar({ parts }: { parts: BarSegment[] }) {
  const label = parts.map(({ name, count }) => `${name}: ${count}`).join(", ");
  return (
    <span class="stacked-bar" role="img" aria-label={label} title={label}>
      {parts.map(
        ({ name, count, tone }) =>
          count > 0 && (
            <i key={name} class="bar-fill" data-tone={tone} style={{ flexGrow: count }} />
          ),
      )}
    </span>
  );
}

export function StackedBarWithLegend({ parts }: { parts: BarSegment[] }) {
  return (
    <div class="stack tight">
      <StackedBar parts={parts} />
      <ul class="row stacked-bar-legend">
        {parts.map(({ name, count, tone }) => (
          <li key={name}>
            <i class="bar-fill" data-tone={tone} /> {name} <b>{count}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A number in a table, with a bar as long as its `share` of the column's largest. */
export function Meter({ share, text }: { share: number | null; text: string }) {
  return (
    <span class="meter">
      {text}
      <i style={{ "--share": share ?? 0 }} />
    </span>
  );
}

type HistogramBin = { name: string; count: number };

export function Histogram({ title, bins }: { title: string; bins: HistogramBin[] }) {
  const most = Math.max(0, ...bins.map(({ count }) => count));
  if (most === 0) return null;
  return (
    <figure class="stack tight">
      <figcaption class="small-caps">{title}</figcaption>
      <dl class="histogram">
        {bins.map(({ name, count }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd style={{ "--share": count / most }}>{count}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

type IntervalRow = { name: string; text: string; mean: number; low: number; high: number };

type IntervalChartProps = { rows: IntervalRow[]; top: number; tick: (value: number) => string };

/** Means with their intervals, on one scale from 0 to `top`. What passes an end is cut there. */
export function IntervalChart({ rows, top, tick }: IntervalChartProps) {
  const place = (value: number) => `${100 * Math.min(Math.max(value / top, 0), 1)}%`;
  return (
    <div class="intervals">
      {rows.map(({ name, text, mean, low, high }) => (
        <div key={name}>
          <p class="row spread">
            <b>{name}</b> <span>{text}</span>
          </p>
          <div
            class="interval"
            style={{ "--low": place(low), "--mean": place(mean), "--high": place(high) }}
          />
        </div>
      ))}
      <p class="row spread muted tiny" aria-hidden="true">
        {[0, 0.5, 1].map((share) => (
          <span key={share}>{tick(share * top)}</span>
        ))}
      </p>
    </div>
  );
}
