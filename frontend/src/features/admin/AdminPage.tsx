// The admin's page: the server's state, who may do what, and mutants that were proved equivalent and then killed.

import { useState } from "preact/hooks";
import { Code, Diff } from "../../editor/Code";
import { WithLanguage } from "../../editor/languages";
import { SubjectFiles } from "../../editor/SubjectFiles";
import { t } from "../../i18n";
import type { WrongEquivalenceProof } from "../../net/protocol";
import { subjectTitle } from "../../net/shippedSubjects";
import { Notice } from "../../ui/Notice";
import { LoadedPage } from "../../ui/pageFrames";
import { useGet } from "../../ui/requests";
import { AllClasses } from "./AllClasses";
import { LanguageSettings } from "./LanguageSettings";
import { PermissionSettings } from "./PermissionSettings";
import { ServerStatus } from "./ServerStatus";
import { UserList } from "./UserList";

export default function AdminPage() {
  const faults = useGet<WrongEquivalenceProof[]>("/admin/faults");
  // Each of the two lists is loaded again when the other changes a role.
  const [[people, setPeople], [roles, setRoles]] = [useState(0), useState(0)];
  return (
    <LoadedPage title={t("site.nav.admin")} from={faults}>
      {(all) => (
        <>
          <h1>{t("site.nav.admin")}</h1>
          <ServerStatus />
          <LanguageSettings />
          <PermissionSettings key={roles} changed={() => setPeople(people + 1)} />
          <UserList version={people + roles} changed={() => setRoles(roles + 1)} />
          <AllClasses />
          <div class="stack tight">
            <h2>{t("admin.faults.title")}</h2>
            <p class="muted">{t("admin.faults.text")}</p>
          </div>
          {all.length === 0 && <Notice tone="defend">{t("admin.faults.none")}</Notice>}
          {all.map((fault) => (
            <WithLanguage key={fault.mutant} language={fault.subject.language}>
              <RefereeFaultCard fault={fault} />
            </WithLanguage>
          ))}
        </>
      )}
    </LoadedPage>
  );
}

type RefereeFaultCardProps = { fault: WrongEquivalenceProof };

function RefereeFaultCard({
  fault: { mutant, subject, source, method, test },
}: RefereeFaultCardProps) {
  return (
    <section class="card stack tight" data-tone="attack">
      <h3>{subjectTitle(subject.id, subject.title)}</h3>
      <p class="muted small">{t("admin.faults.proved", { mutant, method })}</p>
      <Diff subject={subject.source} mutant={source} context={3} />
      <h4>{t("admin.faults.test")}</h4>
      <Code source={test} />
      <details>
        <summary>{t("admin.faults.source")}</summary>
        <SubjectFiles helpers={subject.helpers}>
          <Code source={subject.source} />
        </SubjectFiles>
      </details>
    </section>
  );
}
