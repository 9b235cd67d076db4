// Every class of the site, since the admin can act as the owner of each.

import { t } from "../../i18n";
import type { AdminClassEntry } from "../../net/protocol";
import { Card } from "../../ui/pageFrames";
import { Loaded, useGet } from "../../ui/requests";
import { SortableTable, type TableColumn, textColumn } from "../../ui/tables";

export function AllClasses() {
  const classes = useGet<AdminClassEntry[]>("/admin/classes");
  const columns: TableColumn<AdminClassEntry>[] = [
    textColumn(t("roster.fields.name"), "name", (row) => (
      <a href={`/classes/${row.id}`}>{row.name}</a>
    )),
    textColumn(t("classes.roles.owner"), "owner"),
  ];
  return (
    <Card title={t("site.nav.classes")} tight>
      <Loaded from={classes}>
        {(all) => (
          <>
            <p class="muted small">{t(all.length ? "users.classes" : "permissions.none")}</p>
            {all.length > 0 && (
              <SortableTable label={t("site.nav.classes")} rows={all} columns={columns} />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
