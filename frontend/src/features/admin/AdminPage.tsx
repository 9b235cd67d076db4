// The admin's page: the server's state, who may do what, and mutants that were proved equivalent and then killed.

import { useState } from "preact/hooks";
import { Code, Diff } from "../../editor/Code";
import { t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { RefereeFault } from "../../net/protocol";
import { subjectTitle } from "../../net/subjects";
import { Notice } from "../../ui/Notice";
import { useTitle } from "../../ui/router";
import { Loaded } from "../../ui/Trouble";
import { Classes } from "./Classes";
import { People } from "./People";
import { Permissions } from "./Permissions";
import { Status } from "./Status";

export function AdminPage() {
  const faults = useLoaded(() => get<RefereeFault[]>("/admin/faults"), []);
  // Each of the two lists is loaded again when the other changes a role.
  const [[people, setPeople], [roles, setRoles]] = [useState(0), useState(0)];
  useTitle(t("site.nav.admin"));
  return (
    <main class="page">
      <Loaded from={faults} whole>
        {(all) => (
          <>
            <h1>{t("site.nav.admin")}</h1>
            <Status />
            <Permissions key={roles} changed={() => setPeople(people + 1)} />
            <People version={people + roles} changed={() => setRoles(roles + 1)} />
            <Classes />
            <div class="stack tight">
              <h2>{t("admin.faults.title")}</h2>
              <p class="muted">{t("admin.faults.text")}</p>
            </div>
            {all.length === 0 && (
              <Notice tone="defend" icon="check">
                {t("admin.faults.none")}
              </Notice>
            )}
            {all.map((fault) => (
              <Fault key={fault.mutant} fault={fault} />
            ))}
          </>
        )}
      </Loaded>
    </main>
  );
}

function Fault({ fault: { mutant, subject, source, method, test } }: { fault: RefereeFault }) {
  return (
    <section class="card stack tight" data-tone="attack">
      <h3>{subjectTitle(subject.id, subject.title)}</h3>
      <p class="muted small">{t("admin.faults.proved", { mutant, method })}</p>
      <Diff subject={subject.source} mutant={source} context={3} />
      <h4>{t("admin.faults.test")}</h4>
      <Code source={test} />
      <details>
        <summary>{t("admin.faults.source")}</summary>
        <Code source={subject.source} />
      </details>
    </section>
  );
}
