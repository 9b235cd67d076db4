// Every class of the site, since the admin can act as the owner of each.

import { t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { ClassOnSite } from "../../net/protocol";
import { type Column, Table } from "../../ui/Table";
import { Loaded } from "../../ui/Trouble";

export function Classes() {
  const classes = useLoaded(() => get<ClassOnSite[]>("/admin/classes"), []);
  const columns: Column<ClassOnSite>[] = [
    {
      name: t("roster.fields.name"),
      value: (row) => row.name,
      show: (row) => <a href={`/classes/${row.id}`}>{row.name}</a>,
      words: true,
    },
    { name: t("classes.roles.owner"), value: (row) => row.owner, words: true },
  ];
  return (
    <section class="card stack tight">
      <h2>{t("classes.title")}</h2>
      <Loaded from={classes}>
        {(all) => (
          <>
            <p class="muted small">{t(all.length ? "everyone.classes" : "permissions.none")}</p>
            {all.length > 0 && <Table label={t("classes.title")} rows={all} columns={columns} />}
          </>
        )}
      </Loaded>
    </section>
  );
}
