// An account's e-mail address: to confirm, to add or to change.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { get } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { Me, Welcome } from "../../net/protocol";
import { changeEmail } from "../../net/session";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { Refusal } from "../../ui/Trouble";

export function Address({ user }: { user: Me }) {
  const email = useSignal(user.email ?? "");
  const password = useSignal("");
  const saving = useAction();
  const mails = useLoaded(() => get<Welcome>("/welcome"), []).value?.mails;
  const isChanged = email.value.trim().toLowerCase() !== user.email;
  const save = async () => {
    await changeEmail({ email: email.value, password: password.value });
    password.value = "";
  };
  const state = user.email_verified ? "verified" : user.email ? "unverified" : "none";
  return (
    <form class="card stack" onSubmit={saving.submit(save)}>
      <Field
        name="email"
        label={t("address.label")}
        hint={mails || user.email_verified ? t(`address.${state}`) : undefined}
        value={email}
        kind="email"
        autocomplete="email"
      />
      {isChanged && email.value && user.has_password && (
        <Field
          name="password"
          label={t("address.password")}
          value={password}
          kind="password"
          autocomplete="current-password"
        />
      )}
      <Refusal of={saving.problem} />
      <div class="row">
        {(isChanged || (mails && !user.email_verified)) && (
          <Button>{t(isChanged ? "address.save" : "address.confirm")}</Button>
        )}
        <span role="status">{saving.done && t(mails ? "address.mailed" : "account.saved")}</span>
      </div>
    </form>
  );
}
