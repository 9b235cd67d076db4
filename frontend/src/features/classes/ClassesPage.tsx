// The visitor's classes, and the ways to another: by a code, or by making one.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { get, send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { ClassEntry, ClassView } from "../../net/protocol";
import { me } from "../../net/session";
import { AccountNotices } from "../../ui/AccountNotices";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { navigate, useTitle } from "../../ui/router";
import { SignInFirst } from "../../ui/SignInFirst";
import { Loaded, Refusal } from "../../ui/Trouble";

/** `id` is the code, where the address has one. */
export function ClassesPage({ id }: { id: string }) {
  const user = me.value;
  const title = t(id ? "classes.join.title" : "classes.title");
  useTitle(title);
  if (!user || user.guest) {
    return (
      <main class="page">
        <SignInFirst title={title} text={t("classes.account")} code={id} />
      </main>
    );
  }
  return (
    <main class="page narrow">
      <h1>{title}</h1>
      <AccountNotices />
      {!id && <Own />}
      {!id && user.teaches && <Way way="create" path="/classes" field="name" />}
      <Way way="join" path="/classes/join" field="code" initial={id} />
      <a href="/welcome">{t("access.have_slip")}</a>
    </main>
  );
}

function Own() {
  const classes = useLoaded(() => get<ClassEntry[]>("/classes"), []);
  return (
    <Loaded from={classes}>
      {(all) =>
        all.length === 0 ? (
          <p class="muted">{t("classes.none")}</p>
        ) : (
          <ul class="card listing">
            {all.map(({ id, name, role }) => (
              <li key={id}>
                <a class="grow clipped" href={`/classes/${id}`}>
                  {name}
                </a>
                <span class="chip">{t(`classes.roles.${role}`)}</span>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

type WayProps = { way: "create" | "join"; path: string; field: string; initial?: string };

function Way({ way, path, field, initial = "" }: WayProps) {
  const typed = useSignal(initial);
  const entering = useAction();
  const enter = async () => {
    const { id } = await send<ClassView>("POST", path, { [field]: typed.value });
    navigate(`/classes/${id}`);
  };
  return (
    <form class="card stack" onSubmit={entering.submit(enter)}>
      <Field
        name={field}
        label={t(`classes.${way}.label`)}
        hint={t(`classes.${way}.hint`)}
        value={typed}
      />
      <Refusal of={entering.problem} />
      <Button look="primary">{t(`classes.${way}.action`)}</Button>
    </form>
  );
}
