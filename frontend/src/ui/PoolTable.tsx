// Mutants of a subject by line, with any further columns.

import { t } from "../i18n";
import type { PoolMutant } from "../net/protocol";
import { Edit } from "./MutantEdit";
import { type Column, Table } from "./Table";

type Props<Row> = { label: string; rows: Row[]; more?: Column<Row>[] };

export function PoolTable<Row extends PoolMutant & { column?: number }>({
  label,
  rows,
  more = [],
}: Props<Row>) {
  const columns: Column<Row>[] = [
    {
      name: t("grades.line"),
      value: (it) => it.line,
      show: ({ line, column }) => (column ? `${line}:${column}` : line),
      words: true,
    },
    {
      name: t("code.mutant"),
      value: (it) => it.operator,
      show: (it) => <Edit removed={it.original} inserted={it.replacement} operator={it.operator} />,
      words: true,
    },
  ];
  return <Table label={label} rows={rows} columns={[...columns, ...more]} />;
}
