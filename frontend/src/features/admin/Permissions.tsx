// The admin names instructors, and says whether students may import projects.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { get, send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { Permissions as Granted, PermissionChange, SignUp } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Check, Field } from "../../ui/fields";
import { CopyField } from "../../ui/LinkField";
import { Select } from "../../ui/Select";
import { Loaded, Refusal } from "../../ui/Trouble";

const PATH = "/admin/permissions";

export function Permissions({ changed }: { changed: () => void }) {
  const first = useLoaded(() => get<Granted>(PATH), []);
  const [latest, setLatest] = useState<Granted>();
  const email = useSignal("");
  const changing = useAction();
  const adding = useAction();
  const change = async (change: PermissionChange) => {
    setLatest(await send("PATCH", PATH, change));
    changed();
  };
  const add = async () => {
    await change({ add_instructor: email.value });
    email.value = "";
  };
  return (
    <section class="card stack">
      <div>
        <h2>{t("permissions.title")}</h2>
        <p class="muted small">{t("permissions.text")}</p>
      </div>
      <Loaded from={{ ...first, ...(latest && { value: latest }) }}>
        {({ instructors, students_import, sign_up, code }) => (
          <>
            {instructors.length === 0 ? (
              <p class="muted">{t("permissions.none")}</p>
            ) : (
              <ul class="listing">
                {instructors.map(({ name, email }) => (
                  <li key={email}>
                    <span class="grow clipped">
                      <b>{name}</b> <span class="muted">{email}</span>
                    </span>
                    <Button
                      look="small"
                      onClick={() => changing.run(() => change({ remove_instructor: email }))}
                    >
                      {t("permissions.remove")}
                    </Button>
                  </li>
                ))}
              </ul>
            )}
            <form class="stack tight" onSubmit={adding.submit(add)}>
              <Field name="email" label={t("permissions.email")} kind="email" value={email} />
              <Refusal of={adding.problem} />
              <div>
                <Button>{t("permissions.add")}</Button>
              </div>
            </form>
            <Refusal of={changing.problem} />
            <Check
              checked={students_import}
              onChange={(on) => changing.run(() => change({ students_import: on }))}
            >
              {t("permissions.students")}
            </Check>
            <Select
              label={t("everyone.sign_up.label")}
              value={sign_up}
              options={(["open", "code", "closed"] as const).map((it) => [
                it,
                t(`everyone.sign_up.${it}`),
              ])}
              onChange={(way) => changing.run(() => change({ sign_up: way as SignUp }))}
            />
            {code && <CopyField text={code} label={t("access.code.label")} />}
          </>
        )}
      </Loaded>
    </section>
  );
}
