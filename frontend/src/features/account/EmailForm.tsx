// An account's e-mail address: to confirm, to add or to change.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import type { OwnAccount, SignUpOptions } from "../../net/protocol";
import { changeEmail } from "../../net/session";
import { Button } from "../../ui/Button";
import { PasswordField, TextField } from "../../ui/fields";
import { ErrorMessage, useAction, useGet } from "../../ui/requests";

export function EmailForm({ user }: { user: OwnAccount }) {
  const email = useSignal(user.email ?? "");
  const password = useSignal("");
  const saving = useAction();
  const mails = useGet<SignUpOptions>("/welcome").value?.mails;
  const isChanged = email.value.trim().toLowerCase() !== user.email;
  const save = async () => {
    await changeEmail({ email: email.value, password: password.value });
    password.value = "";
  };
  const state = user.email_verified ? "verified" : user.email ? "unverified" : "none";
  return (
    <form class="card stack" onSubmit={saving.submit(save)}>
      <TextField
        name="email"
        label={t("email.label")}
        hint={mails || user.email_verified ? t(`email.${state}`) : undefined}
        value={email}
        kind="email"
        autocomplete="email"
      />
      {isChanged && email.value && user.has_password && (
        <PasswordField label={t("email.password")} value={password} />
      )}
      <ErrorMessage error={saving.problem} />
      <div class="row">
        {(isChanged || (mails && !user.email_verified)) && (
          <Button>{t(isChanged ? "email.save" : "email.confirm")}</Button>
        )}
        <span role="status">{saving.done && t(mails ? "email.mailed" : "account.saved")}</span>
      </div>
    </form>
  );
}
