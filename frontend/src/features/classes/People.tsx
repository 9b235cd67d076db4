// A class's people, and the ways in: a code, or a roster.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { get, send } from "../../net/http";
import { useAction } from "../../net/loading";
import { usePolled } from "../../net/polling";
import type { ClassRole, MemberEntry } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Danger } from "../../ui/Danger";
import { LinkField } from "../../ui/LinkField";
import { LocalWarning, QrCode } from "../../ui/QrCode";
import { RoleMenu } from "../../ui/RoleMenu";
import { type Column, Table } from "../../ui/Table";
import { Loaded, Refusal } from "../../ui/Trouble";
import type { ClassProps } from "./ClassPage";
import { Invitations } from "./Invitations";
import { MailState } from "./MailState";
import { MergeDialog } from "./Merging";
import { identity, RosterImport } from "./RosterImport";

const ROLES: ClassRole[] = ["student", "assistant", "owner"];

export function People({ view, path, changed }: ClassProps) {
  const members = usePolled(
    () => get<MemberEntry[]>(`${path}/members`),
    () => 5000,
  );
  const acting = useAction();
  const [merging, setMerging] = useState<MemberEntry>();
  const students = members.value?.filter((member) => member.role === "student") ?? [];
  const hasRoster = students.some((student) => student.on_roster);
  const isOwner = view.role === "owner";
  const act = (method: string, to: string, body?: object) =>
    acting.run(() =>
      send(method, path + to, body)
        .then(members.retry)
        .then(changed),
    );
  const role: Column<MemberEntry> = {
    name: t("people.role"),
    value: (it) => t(`classes.roles.${it.role}`),
    show: (it) =>
      isOwner && it.role !== "owner" ? (
        <span key={it.account} class="row unbroken">
          <RoleMenu
            name={it.name}
            role={it.role}
            roles={ROLES}
            roleName={(role) => t(`classes.roles.${role}`)}
            effect={(role) => t(`people.change_role.${role}`)}
            onChange={(role) => act("PUT", `/members/${it.account}`, { role })}
          />
          {it.role === "student" && !it.on_roster && (
            <Button look="small quiet" onClick={() => setMerging(it)}>
              {t("merging.open")}
            </Button>
          )}
          <Danger
            look="small quiet"
            action={t("people.remove.action")}
            title={t("people.remove.title", it)}
            text={t("people.remove.text")}
            onConfirm={() => act("DELETE", `/members/${it.account}`)}
          />
        </span>
      ) : (
        t(`classes.roles.${it.role}`)
      ),
    words: true,
  };
  const state = ({ unclaimed, has_password }: MemberEntry) =>
    t(`people.states.${unclaimed ? "unclaimed" : has_password ? "password" : "link"}`);
  const account: Column<MemberEntry> = {
    name: t("everyone.account"),
    value: state,
    show: (member) => (
      <div class="member-state">
        {state(member)}
        {member.account_name !== member.name && (
          <span class="muted small">{t("people.goes_by", { name: member.account_name })}</span>
        )}
        {hasRoster && member.role === "student" && !member.on_roster && (
          <span class="chip">{t("people.off_roster")}</span>
        )}
        {member.mail && <MailState of={member.mail} />}
      </div>
    ),
    words: true,
  };
  const presence: Column<MemberEntry> = {
    name: t("lab.present"),
    value: (it) => (it.present ? "✓" : null),
    words: true,
  };
  return (
    <>
      <div class="columns">
        <section class="card stack">
          <h2>{t("people.code.title")}</h2>
          {view.code ? <Code code={view.code} /> : <p class="muted">{t("people.code.closed")}</p>}
          {isOwner && (
            <div>
              <Button look="small" onClick={() => act("PATCH", "", { open: !view.code })}>
                {t(view.code ? "people.code.close" : "people.code.open")}
              </Button>
            </div>
          )}
        </section>
        <section class="card stack">
          <h2>{t("roster.title")}</h2>
          {isOwner && <RosterImport path={path} onApplied={members.retry} />}
          <Invitations view={view} path={path} students={students} onMade={members.retry} />
        </section>
      </div>
      <Refusal of={acting.problem} />
      <Loaded from={members}>
        {(all) => (
          <section class="card stack tight">
            <h2>{t("people.students", { count: students.length })}</h2>
            <Table
              label={t("classes.tabs.people")}
              rows={all}
              columns={[...identity(all), account, presence, role]}
            />
          </section>
        )}
      </Loaded>
      {merging && (
        <MergeDialog
          {...{ path, students }}
          student={merging}
          onMerged={members.retry}
          onClose={() => setMerging(undefined)}
        />
      )}
    </>
  );
}

function Code({ code }: { code: string }) {
  return (
    <>
      <div class="row">
        <QrCode path={`/join/${code}`} />
        <div>
          <p class="muted small">{t("people.code.text", { address: `${location.host}/join` })}</p>
          <p class="class-code">{`${code.slice(0, 4)} ${code.slice(4)}`}</p>
        </div>
      </div>
      <LinkField path={`/join/${code}`} label={t("people.code.link")} />
      <LocalWarning />
    </>
  );
}
