// The admin names instructors, and says whether students may import projects.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { send } from "../../net/http";
import type { SignUpMode, SitePermissionChange, SitePermissions } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Checkbox, TextField } from "../../ui/fields";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { ErrorMessage, Loaded, useAction, useGet } from "../../ui/requests";
import { Select } from "../../ui/Select";

const PATH = "/admin/permissions";
const SIGN_UP_MODES: SignUpMode[] = ["open", "code", "closed"];

export function PermissionSettings({ changed }: { changed: () => void }) {
  const permissions = useGet<SitePermissions>(PATH);
  const email = useSignal("");
  const changing = useAction();
  const change = async (change: SitePermissionChange) => {
    permissions.set(await send("PATCH", PATH, change));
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
      <Loaded from={permissions}>
        {({ instructors, students_import, sign_up, code }) => (
          <>
            {instructors.length === 0 ? (
              <p class="muted">{t("permissions.none")}</p>
            ) : (
              <ul class="item-list">
                {instructors.map(({ name, email }) => (
                  <li key={email}>
                    <span class="grow truncated">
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
            <RequestForm look="stack tight" onSubmit={add}>
              <TextField name="email" label={t("permissions.email")} kind="email" value={email} />
              <SubmitButton standalone>{t("permissions.add")}</SubmitButton>
            </RequestForm>
            <ErrorMessage error={changing.problem} />
            <Checkbox
              checked={students_import}
              onChange={(on) => changing.run(() => change({ students_import: on }))}
            >
              {t("permissions.students")}
            </Checkbox>
            <Select
              label={t("users.sign_up.label")}
              value={sign_up}
              options={SIGN_UP_MODES.map((mode) => [mode, t(`users.sign_up.${mode}`)])}
              onChange={(way) => changing.run(() => change({ sign_up: way as SignUpMode }))}
            />
            {code && <CopyField text={code} label={t("signIn.code")} />}
          </>
        )}
      </Loaded>
    </section>
  );
}
