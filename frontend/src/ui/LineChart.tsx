// Lines over time. Each has a dash pattern of its own, so that colour is not all that differs.

import "./chart.css";

/** Points are `[x, y]`, in order of `x`, which starts at 0. */
export type ChartSeries = { name: string; points: [number, number][] };

type Props = {
  label: string;
  series: ChartSeries[];
  /** Writes a value of `x`. Without it, that axis has no labels. */
  formatX?: (x: number) => string;
  /** An `x` to point out. */
  cursor?: number;
};

export function LineChart({ label, series, formatX, cursor }: Props) {
  const all = series.flatMap(({ points }) => points);
  const width = Math.max(1, ...all.map(([x]) => x));
  const marks = ticks(all.map(([, y]) => y));
  const [low = 0, high = 1] = [marks[0], marks.at(-1)];
  const place = ([x, y]: [number, number]) =>
    `${(100 * x) / width},${(100 * (high - y)) / (high - low)}`;
  const ends = series.map(({ name, points }) => `${name} ${points.at(-1)?.[1]}`).join(", ");
  return (
    <figure class="chart" role="img" aria-label={`${label}: ${ends}`}>
      <div class="chart-marks">
        {marks.toReversed().map((mark) => (
          <span key={mark}>{mark}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="grid" d={marks.map((y) => `M${place([0, y])}h100`).join("")} />
        {series.map(({ name, points }, at) => (
          <polyline key={name} data-line={at % 6} points={points.map(place).join(" ")} />
        ))}
        {cursor !== undefined && <path class="cursor" d={`M${place([cursor, high])}v100`} />}
      </svg>
      {formatX && (
        <div class="row spread chart-times">
          {[0, 0.5, 1].map((share) => (
            <span key={share}>{formatX(share * width)}</span>
          ))}
        </div>
      )}
      {series.length > 1 && (
        <div class="row chart-legend">
          {series.map(({ name }, at) => (
            <span key={name} class="truncated">
              <svg width="26" height="8" aria-hidden="true">
                <polyline data-line={at % 6} points="0,4 26,4" />
              </svg>{" "}
              {name}
            </span>
          ))}
        </div>
      )}
    </figure>
  );
}

/** A few round whole numbers, evenly spaced, that take in all the values. */
function ticks(values: number[]): number[] {
  const [least, most] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const rough = Math.max((most - least) / 4, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length }, (_, at) => (first + at) * step);
}
