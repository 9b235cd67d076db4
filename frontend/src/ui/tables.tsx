// A table that sorts by any column, and shows a long list a part at a time.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { Scroller } from "./scrolling";

import "./tables.css";

type TableSortValue = string | number | null;

/** One column of a sortable table. */
export type TableColumn<Row> = {
  name: string;
  /** What the column sorts by, and what it shows unless it has `show`. */
  value: (row: Row) => TableSortValue;
  show?: (row: Row) => ComponentChildren;
  /** Words stand at the left, numbers at the right. */
  isText?: boolean;
};

/** The names of a row's properties that hold a `Value`. */
type RowPropertyName<Row, Value> = {
  [Name in keyof Row]-?: Row[Name] extends Value ? Name : never;
}[keyof Row];

/** A column for one property that is a number, written by `format`. */
export function numberColumn<Row>(
  name: string,
  property: NoInfer<RowPropertyName<Row, number | null>>,
  format?: (value: number | null) => ComponentChildren,
): TableColumn<Row> {
  const value = (row: Row) => row[property] as number | null;
  return { name, value, show: format && ((row) => format(value(row))) };
}

/** A column that stands at the left, and sorts upwards first, by a property or a function. */
export function textColumn<Row>(
  name: string,
  sortBy: NoInfer<RowPropertyName<Row, TableSortValue>> | TableColumn<Row>["value"],
  show?: TableColumn<Row>["show"],
): TableColumn<Row> {
  const value = typeof sortBy === "function" ? sortBy : (row: Row) => row[sortBy] as TableSortValue;
  return { name, value, show, isText: true };
}

type Props<Row> = { label: string; rows: Row[]; columns: (TableColumn<Row> | false)[] };

const PAGE = 50;

export function SortableTable<Row>({ label, rows, ...props }: Props<Row>) {
  const columns = props.columns.filter((column) => column !== false);
  const [order, setOrder] = useState<{ at: number; sign: 1 | -1 }>();
  const [limit, setLimit] = useState(PAGE);
  const by = order && columns[order.at];
  const sorted = by ? rows.toSorted((a, b) => compare(by.value(a), by.value(b), order.sign)) : rows;
  const sort = (at: number) => {
    const first = columns[at]?.isText ? 1 : -1;
    setOrder({ at, sign: order?.at === at ? (-order.sign as 1 | -1) : first });
  };
  return (
    <>
      <Scroller look="data-table">
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map(({ name, isText }, at) => (
                <th
                  key={at}
                  class={isText ? "text-cell" : undefined}
                  aria-sort={order?.at === at ? SORTS[order.sign] : undefined}
                >
                  <button type="button" onClick={() => sort(at)}>
                    {name}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, limit).map((row, index) => (
              <tr key={index}>
                {columns.map(({ value, show, isText }, at) => (
                  <td key={at} class={isText ? "text-cell" : undefined}>
                    {show ? show(row) : (value(row) ?? "–")}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {rows.length > limit && (
        <Button standalone look="small" onClick={() => setLimit(limit * 4)}>
          {t("campaigns.more_rows", { shown: limit, total: rows.length })}
        </Button>
      )}
    </>
  );
}

const SORTS = { 1: "ascending", "-1": "descending" } as const;
const collator = new Intl.Collator(undefined, { numeric: true });

/** What is unknown comes last, either way round. */
function compare(a: TableSortValue, b: TableSortValue, sign: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  if (typeof a === "number" && typeof b === "number") return sign * (a - b);
  return sign * collator.compare(String(a), String(b));
}

type SideBySideTableProps = {
  label: string;
  columns: string[];
  look?: string;
  children: ComponentChildren;
};

/** A few things side by side, in a fixed order. The children are the rows. */
export function ComparisonTable({ label, columns, look = "", children }: SideBySideTableProps) {
  return (
    <Scroller look={`comparison ${look}`}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}
