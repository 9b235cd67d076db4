// An account's password, and its owner's data: to download, or to delete.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { API } from "../../net/http";
import { useAction } from "../../net/loading";
import type { Me } from "../../net/protocol";
import { changePassword, deleteAccount } from "../../net/session";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { navigate } from "../../ui/router";
import { Refusal } from "../../ui/Trouble";

export function Password({ user }: { user: Me }) {
  const [current, password, saving] = [useSignal(""), useSignal(""), useAction()];
  const save = async () => {
    await changePassword({ current: current.value, password: password.value });
    current.value = password.value = "";
  };
  return (
    <form class="card stack" onSubmit={saving.submit(save)}>
      <p class="muted small">
        {t(user.has_password ? "access.password.change" : "access.password.none")}
      </p>
      {user.has_password && (
        <Field
          name="current"
          label={t("access.password.current")}
          value={current}
          kind="password"
          autocomplete="current-password"
        />
      )}
      <Field
        name="password"
        label={t("access.password.new")}
        value={password}
        kind="password"
        autocomplete="new-password"
      />
      <Refusal of={saving.problem} />
      <div class="row">
        <Button>{t("access.reset.action")}</Button>
        <span role="status">
          {saving.done &&
            (user.email
              ? t("account.saved")
              : t("access.sign_in_name", { name: user.sign_in_name }))}
        </span>
      </div>
    </form>
  );
}

export function OwnData({ user }: { user: Me }) {
  const [asking, ask] = useState(false);
  const [password, deleting] = [useSignal(""), useAction()];
  return (
    <section class="card stack tight">
      <h2>{t("access.data.title")}</h2>
      <div class="row">
        <a class="button" href={`${API}/me/data`} download>
          {t("access.data.download")}
        </a>
        <Button look="quiet" onClick={() => ask(true)}>
          {t("access.data.delete")}
        </Button>
      </div>
      {asking && (
        <Dialog title={t("access.data.delete")} wide onClose={() => ask(false)}>
          <form
            class="stack"
            onSubmit={deleting.submit(() =>
              deleteAccount(password.value).then(() => navigate("/")),
            )}
          >
            <p>{t("access.data.text")}</p>
            {user.has_password && (
              <Field
                name="password"
                label={t("account.password")}
                value={password}
                kind="password"
                autocomplete="current-password"
              />
            )}
            <Refusal of={deleting.problem} />
            <Button look="primary" barred={deleting.busy && t("site.loading")}>
              {t("access.data.confirm")}
            </Button>
          </form>
        </Dialog>
      )}
    </section>
  );
}
