// The forms that change an account's password, and that download or delete its data.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { API_ROOT } from "../../net/http";
import type { OwnAccount } from "../../net/protocol";
import { changePassword, deleteAccount } from "../../net/session";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { PasswordField } from "../../ui/fields";
import { Card } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { navigate } from "../../ui/router";

export function PasswordForm({ user }: { user: OwnAccount }) {
  const [current, password] = [useSignal(""), useSignal("")];
  const save = async () => {
    await changePassword({ current: current.value, password: password.value });
    current.value = password.value = "";
  };
  const saved = user.email
    ? t("account.saved")
    : t("signIn.sign_in_name", { name: user.sign_in_name });
  return (
    <RequestForm onSubmit={save}>
      <p class="muted small">
        {t(user.has_password ? "signIn.password.change" : "signIn.password.none")}
      </p>
      {user.has_password && (
        <PasswordField name="current" label={t("signIn.password.current")} value={current} />
      )}
      <PasswordField label={t("signIn.password.new")} value={password} isNew />
      <SubmitButton done={saved}>{t("signIn.reset.action")}</SubmitButton>
    </RequestForm>
  );
}

export function PersonalDataCard({ user }: { user: OwnAccount }) {
  const [asking, ask] = useState(false);
  const password = useSignal("");
  const remove = () => deleteAccount(password.value).then(() => navigate("/"));
  return (
    <Card title={t("signIn.data.title")} tight>
      <div class="row">
        <a class="button" href={`${API_ROOT}/me/data`} download>
          {t("signIn.data.download")}
        </a>
        <Button look="quiet" onClick={() => ask(true)}>
          {t("signIn.data.delete")}
        </Button>
      </div>
      {asking && (
        <Dialog title={t("signIn.data.delete")} wide onClose={() => ask(false)}>
          <RequestForm look="stack" onSubmit={remove}>
            <p>{t("signIn.data.text")}</p>
            {user.has_password && <PasswordField label={t("account.password")} value={password} />}
            <SubmitButton look="primary" waits>
              {t("signIn.data.confirm")}
            </SubmitButton>
          </RequestForm>
        </Dialog>
      )}
    </Card>
  );
}
