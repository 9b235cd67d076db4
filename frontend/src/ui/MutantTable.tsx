// Mutants of a subject by line, with any further columns.

import { t } from "../i18n";
import type { SubjectMutantRow } from "../net/protocol";
import { MutantEdit } from "./MutantEdit";
import { SortableTable, type TableColumn, textColumn } from "./tables";

type Props<Row> = { label: string; rows: Row[]; more?: TableColumn<Row>[] };

export function MutantTable<Row extends SubjectMutantRow & { column?: number }>({
  label,
  rows,
  more = [],
}: Props<Row>) {
  const position = ({ line, column }: Row) => (column ? `${line}:${column}` : line);
  const edit = (row: Row) => (
    <MutantEdit removed={row.original} inserted={row.replacement} operator={row.operator} />
  );
  const columns = [
    textColumn(t("grades.line"), (row) => row.line, position),
    textColumn(t("code.mutant"), (row) => row.operator, edit),
  ];
  return <SortableTable label={label} rows={rows} columns={[...columns, ...more]} />;
}
