// The admin's list of people: their roles, links for those who are locked out, and deletion.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { date, moment } from "../../i18n/format";
import { get, send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { PersonalLink, PersonEntry } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Danger } from "../../ui/Danger";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { LinkField } from "../../ui/LinkField";
import { RoleMenu } from "../../ui/RoleMenu";
import { type Column, Table } from "../../ui/Table";
import { Loaded, Refusal } from "../../ui/Trouble";

/** The most that the server sends. */
const LISTED = 100;
const ROLES = ["player", "instructor", "admin"] as const;

/** `version` changes with whatever on the page changes a role. */
export function People({ version, changed }: { version: number; changed: () => void }) {
  const search = useSignal("");
  const people = useLoaded(
    () => get<PersonEntry[]>(`/admin/people?search=${encodeURIComponent(search.value)}`),
    [search.value, version],
  );
  const [link, setLink] = useState<PersonalLink & { name: string }>();
  const acting = useAction();
  const act = (method: string, path: string, body?: object) =>
    acting.run(() => send(method, `/admin/people/${path}`, body).then(changed));
  const makeLink = ({ id, name }: PersonEntry) =>
    acting.run(async () =>
      setLink({ name, ...(await send<PersonalLink>("POST", `/admin/people/${id}/link`)) }),
    );
  const columns: Column<PersonEntry>[] = [
    { name: t("roster.fields.name"), value: (it) => it.name, words: true },
    {
      name: t("roster.fields.email"),
      value: (it) => it.email,
      show: (it) =>
        it.email ? (
          <>
            {it.email} {it.email_verified && <span class="chip">{t("address.chip")}</span>}
          </>
        ) : (
          "–"
        ),
      words: true,
    },
    {
      name: t("everyone.since"),
      value: (it) => it.created_at,
      show: (it) => date(it.created_at),
      words: true,
    },
    {
      name: t("people.role"),
      value: (it) => it.role,
      show: (it) =>
        it.email && !it.unclaimed ? (
          <RoleMenu
            key={it.id}
            name={it.name}
            role={it.role}
            roles={ROLES}
            roleName={(role) => t(`everyone.roles.${role}`)}
            effect={(role) =>
              role === "player" || it.email_verified
                ? t(`everyone.effects.${role}`)
                : `${t(`everyone.effects.${role}`)} ${t("everyone.unverified", { email: it.email, since: moment(it.created_at) })}`
            }
            onChange={(role) => act("PUT", `${it.id}/role`, { role })}
          />
        ) : (
          t(`everyone.roles.${it.role}`)
        ),
      words: true,
    },
    {
      name: t("everyone.account"),
      value: () => null,
      show: (it) => (
        <>
          <Button look="small quiet" onClick={() => makeLink(it)}>
            {t(it.email ? "everyone.reset" : "everyone.link")}
          </Button>
          <Danger
            look="small quiet"
            action={t("assignments.delete.action")}
            title={t("assignments.delete.title", it)}
            text={t("everyone.delete")}
            onConfirm={() => act("DELETE", it.id)}
          />
        </>
      ),
    },
  ];
  return (
    <section class="card stack">
      <h2>{t("classes.tabs.people")}</h2>
      <Field label={t("everyone.search")} hint={t("everyone.hint")} value={search} optional />
      <Refusal of={acting.problem} />
      {people.value?.length === LISTED && (
        <p class="muted small">{t("partial.people", { limit: LISTED })}</p>
      )}
      <Loaded from={people}>
        {(all) =>
          all.length ? (
            <Table label={t("classes.tabs.people")} rows={all} columns={columns} />
          ) : (
            <p class="muted">{t("everyone.none")}</p>
          )
        }
      </Loaded>
      {link && (
        <Dialog title={link.name} wide onClose={() => setLink(undefined)}>
          <p>{t("everyone.pass_on")}</p>
          <LinkField path={link.path} label={t("everyone.link")} />
        </Dialog>
      )}
    </section>
  );
}
