// The original beside its mutant, with the changed tokens marked. One column where it is narrow.

import { useMemo } from "preact/hooks";
import { CodeLine } from "../../../editor/Code";
import { t } from "../../../i18n";
import type { DiffRow } from "./diffRows";
import "./side-by-side.css";

/** The lines shown on each side of the change, until the whole file is asked for. */
const CONTEXT = 120;

type Props = { rows: DiffRow[]; whole: boolean; onWhole: () => void };

export function SideBySideDiff({ rows, whole, onWhole }: Props) {
  const first = rows.findIndex((row) => row.changed);
  const last = rows.findLastIndex((row) => row.changed);
  const from = whole ? 0 : Math.max(first - CONTEXT, 0);
  const to = whole ? rows.length : Math.min(last + 1 + CONTEXT, rows.length);
  const shown = useMemo(
    () => groupRows(rows.slice(from, to)).map((run, at) => <RowGroup key={at} rows={run} />),
    [rows, from, to],
  );
  const fold = (count: number) =>
    count > 0 && (
      <button type="button" class="link hidden-lines" onClick={onWhole}>
        {t("labelling.more_lines", { count })}
      </button>
    );
  return (
    <div class="code-listing side-by-side">
      <div class="side-by-side-heads small-caps">
        <span class="tone-text" data-tone="defend">
          − {t("labelling.original")}
        </span>
        <span class="tone-text" data-tone="attack">
          + {t("code.mutant")}
        </span>
      </div>
      {fold(from)}
      {shown}
      {fold(rows.length - to)}
    </div>
  );
}

/** Changed rows keep together, so that in one column all old lines come before the new. */
function groupRows(rows: DiffRow[]): DiffRow[][] {
  const all: DiffRow[][] = [];
  for (const [at, row] of rows.entries()) {
    if (row.changed && rows[at - 1]?.changed) all.at(-1)?.push(row);
    else all.push([row]);
  }
  return all;
}

function RowGroup({ rows }: { rows: DiffRow[] }) {
  const changed = rows[0]?.changed;
  const half = (side: "original" | "mutant", sign: string, mark: "del" | "ins") => (
    <div
      data-tone={side === "original" ? "defend" : "attack"}
      // A screen reader has read it already, on the left.
      aria-hidden={side === "mutant" && !changed ? true : undefined}
    >
      {rows
        .flatMap((row) => row[side] ?? [])
        .map(({ number, pieces }) => (
          <CodeLine
            key={number}
            number={number}
            line={pieces}
            sign={changed ? sign : ""}
            mark={mark}
          />
        ))}
    </div>
  );
  return (
    <div class={changed ? "side-by-side-row changed" : "side-by-side-row"}>
      {half("original", "−", "del")}
      {half("mutant", "+", "ins")}
    </div>
  );
}
