// A mutant on one line: what it removes, and what it puts in its place.

import { t } from "../i18n";
import "./tables.css";

type Props = { removed: string; inserted: string; operator: string | null };

export function MutantEdit({ removed, inserted, operator }: Props) {
  return (
    <span class="mutant-edit">
      <code class="truncated">{removed}</code> →{" "}
      <code class="truncated">
        <b>{inserted || t("subjects.deleted")}</b>
      </code>
      <span class="muted tiny">{operator}</span>
    </span>
  );
}
