// The admin's list of people: their roles, links for those who are locked out, and deletion.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { date, dateTime } from "../../i18n/format";
import { send } from "../../net/http";
import type { AccountListEntry, AccountRecoveryLink } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { CopyLinkField } from "../../ui/CopyField";
import { ConfirmButton, confirmTexts, Dialog } from "../../ui/Dialog";
import { fieldTexts, TextField } from "../../ui/fields";
import { Chip } from "../../ui/Notice";
import { Card } from "../../ui/pageFrames";
import { ErrorMessage, Loaded, useAction, useGet } from "../../ui/requests";
import { SortableTable, type TableColumn, textColumn } from "../../ui/tables";
import { UserRoleMenu } from "../../ui/UserRoleMenu";

/** The most that the server sends. */
const LISTED = 100;
const ROLES = ["player", "instructor", "admin"] as const;

/** `version` changes with whatever on the page changes a role. */
export function UserList({ version, changed }: { version: number; changed: () => void }) {
  const search = useSignal("");
  const people = useGet<AccountListEntry[]>(
    `/admin/people?search=${encodeURIComponent(search.value)}`,
    [version],
  );
  const [link, setLink] = useState<AccountRecoveryLink & { name: string }>();
  const acting = useAction();
  const act = (method: string, path: string, body?: object) =>
    acting.run(() => send(method, `/admin/people/${path}`, body).then(changed));
  const makeLink = ({ id, name }: AccountListEntry) =>
    acting.run(async () =>
      setLink({ name, ...(await send<AccountRecoveryLink>("POST", `/admin/people/${id}/link`)) }),
    );
  const roleCell = (person: AccountListEntry) =>
    person.email && !person.unclaimed ? (
      <UserRoleMenu
        key={person.id}
        name={person.name}
        role={person.role}
        roles={ROLES}
        roleName={(role) => t(`users.roles.${role}`)}
        effect={(role) => effectOfRole(person, role)}
        onChange={(role) => act("PUT", `${person.id}/role`, { role })}
      />
    ) : (
      t(`users.roles.${person.role}`)
    );
  const columns: TableColumn<AccountListEntry>[] = [
    textColumn(t("roster.fields.name"), "name"),
    textColumn(t("roster.fields.email"), "email", emailCell),
    textColumn(t("users.since"), "created_at", (person) => date(person.created_at)),
    textColumn(t("people.role"), "role", roleCell),
    {
      name: t("users.account"),
      value: () => null,
      show: (person) => (
        <>
          <Button look="small quiet" onClick={() => makeLink(person)}>
            {t(person.email ? "users.reset" : "users.link")}
          </Button>
          <ConfirmButton
            look="small quiet"
            {...confirmTexts("assignments.delete", person)}
            text={t("users.delete")}
            onConfirm={() => act("DELETE", person.id)}
          />
        </>
      ),
    },
  ];
  return (
    <Card title={t("classes.tabs.people")}>
      <TextField {...fieldTexts("users.search")} value={search} optional />
      <ErrorMessage error={acting.problem} />
      {people.value?.length === LISTED && (
        <p class="muted small">{t("truncated.people", { limit: LISTED })}</p>
      )}
      <Loaded from={people} empty={t("users.none")}>
        {(all) => <SortableTable label={t("classes.tabs.people")} rows={all} columns={columns} />}
      </Loaded>
      {link && (
        <Dialog title={link.name} wide onClose={() => setLink(undefined)}>
          <p>{t("users.pass_on")}</p>
          <CopyLinkField path={link.path} label={t("users.link")} />
        </Dialog>
      )}
    </Card>
  );
}

function emailCell({ email, email_verified }: AccountListEntry) {
  if (!email) return "–";
  return (
    <>
      {email} {email_verified && <Chip>{t("email.chip")}</Chip>}
    </>
  );
}

function effectOfRole(person: AccountListEntry, role: (typeof ROLES)[number]): string {
  const effect = t(`users.effects.${role}`);
  if (role === "player" || person.email_verified) return effect;
  return `${effect} ${t("users.unverified", { email: person.email, since: dateTime(person.created_at) })}`;
}
