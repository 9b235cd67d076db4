// A class's people, and how students get in: by a code, or by a roster.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { usePolledGet } from "../../net/polling";
import type { ClassMemberEntry, ClassRole } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { CopyLinkField } from "../../ui/CopyField";
import { ConfirmButton, confirmTexts } from "../../ui/Dialog";
import { Card } from "../../ui/pageFrames";
import { LocalhostWarning, QrCode } from "../../ui/QrCode";
import { ErrorMessage, Loaded, useAction } from "../../ui/requests";
import { SortableTable, type TableColumn, textColumn } from "../../ui/tables";
import { UserRoleMenu } from "../../ui/UserRoleMenu";
import type { ClassProps } from "./ClassPage";
import { EmailStatus } from "./EmailStatus";
import { MergeStudentsDialog } from "./mergeStudents";
import { identityColumns, RosterImport } from "./RosterImport";
import { SignInLinks } from "./SignInLinks";

const ROLES: ClassRole[] = ["student", "assistant", "owner"];

export function MembersTab({ view, path, changed }: ClassProps) {
  const members = usePolledGet<ClassMemberEntry[]>(`${path}/members`, 5000);
  const acting = useAction();
  const [merging, setMerging] = useState<ClassMemberEntry>();
  const students = members.value?.filter((member) => member.role === "student") ?? [];
  const hasRoster = students.some((student) => student.on_roster);
  const isOwner = view.role === "owner";
  const act = (method: string, to: string, body?: object) =>
    acting.run(() =>
      send(method, path + to, body)
        .then(members.retry)
        .then(changed),
    );
  const role: TableColumn<ClassMemberEntry> = textColumn(
    t("people.role"),
    (member) => t(`classes.roles.${member.role}`),
    (member) =>
      isOwner && member.role !== "owner" ? (
        <span key={member.account} class="inline">
          <UserRoleMenu
            name={member.name}
            role={member.role}
            roles={ROLES}
            roleName={(role) => t(`classes.roles.${role}`)}
            effect={(role) => t(`people.change_role.${role}`)}
            onChange={(role) => act("PUT", `/members/${member.account}`, { role })}
          />
          {member.role === "student" && !member.on_roster && (
            <Button look="small quiet" onClick={() => setMerging(member)}>
              {t("merging.open")}
            </Button>
          )}
          <ConfirmButton
            look="small quiet"
            {...confirmTexts("people.remove", member)}
            onConfirm={() => act("DELETE", `/members/${member.account}`)}
          />
        </span>
      ) : (
        t(`classes.roles.${member.role}`)
      ),
  );
  const state = ({ unclaimed, has_password }: ClassMemberEntry) =>
    t(`people.states.${unclaimed ? "unclaimed" : has_password ? "password" : "link"}`);
  const account: TableColumn<ClassMemberEntry> = textColumn(t("users.account"), state, (member) => (
    <div class="member-state">
      {state(member)}
      {member.account_name !== member.name && (
        <span class="muted small">{t("people.goes_by", { name: member.account_name })}</span>
      )}
      {hasRoster && member.role === "student" && !member.on_roster && (
        <span class="chip">{t("people.off_roster")}</span>
      )}
      {member.mail && <EmailStatus delivery={member.mail} />}
    </div>
  ));
  const presence: TableColumn<ClassMemberEntry> = textColumn(t("lab.present"), (member) =>
    member.present ? "✓" : null,
  );
  return (
    <>
      <div class="columns">
        <Card title={t("people.code.title")}>
          {view.code ? (
            <JoinCode code={view.code} />
          ) : (
            <p class="muted">{t("people.code.closed")}</p>
          )}
          {isOwner && (
            <Button standalone look="small" onClick={() => act("PATCH", "", { open: !view.code })}>
              {t(view.code ? "people.code.close" : "people.code.open")}
            </Button>
          )}
        </Card>
        <Card title={t("roster.title")}>
          {isOwner && <RosterImport path={path} onApplied={members.retry} />}
          <SignInLinks view={view} path={path} students={students} onMade={members.retry} />
        </Card>
      </div>
      <ErrorMessage error={acting.problem} />
      <Loaded from={members}>
        {(all) => (
          <Card title={t("people.students", { count: students.length })} tight>
            <SortableTable
              label={t("classes.tabs.people")}
              rows={all}
              columns={[...identityColumns(all), account, presence, role]}
            />
          </Card>
        )}
      </Loaded>
      {merging && (
        <MergeStudentsDialog
          {...{ path, students }}
          student={merging}
          onMerged={members.retry}
          onClose={() => setMerging(undefined)}
        />
      )}
    </>
  );
}

function JoinCode({ code }: { code: string }) {
  return (
    <>
      <div class="row">
        <QrCode path={`/join/${code}`} />
        <div>
          <p class="muted small">{t("people.code.text", { address: `${location.host}/join` })}</p>
          <p class="class-code">{`${code.slice(0, 4)} ${code.slice(4)}`}</p>
        </div>
      </div>
      <CopyLinkField path={`/join/${code}`} label={t("people.code.link")} />
      <LocalhostWarning />
    </>
  );
}
