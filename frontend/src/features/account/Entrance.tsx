// Signing in, or making an account. A guest who makes one keeps their games.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { get, send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { Welcome } from "../../net/protocol";
import { me, register, signIn } from "../../net/session";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { address, navigate, nextPage } from "../../ui/router";
import { Tabs } from "../../ui/Tabs";
import { Refusal } from "../../ui/Trouble";

type Way = "sign_in" | "register";

export function Entrance({ first }: { first?: Way }) {
  const guest = me.value;
  const [way, choose] = useState<Way>(first ?? (guest ? "register" : "sign_in"));
  const [name, email, password] = [useSignal(guest?.name ?? ""), useSignal(""), useSignal("")];
  const entering = useAction();
  const isNew = way === "register";
  const welcome = useLoaded(() => get<Welcome>("/welcome"), []).value;
  const [code, resetting] = [useSignal(address.value.searchParams.get("code") ?? ""), useAction()];
  const gate = isNew && !guest ? welcome?.sign_up : "open";
  const enter = async () => {
    const credentials = { email: email.value, password: password.value };
    await (isNew
      ? register({ name: name.value, code: code.value, ...credentials })
      : signIn(credentials));
    const next = nextPage();
    if (next) navigate(next);
  };
  const reset = () => resetting.run(() => send("POST", "/password-resets", { email: email.value }));
  const tabs = (["sign_in", "register"] as const).map((id) => ({ id, title: t(`account.${id}`) }));
  return (
    <section class="card stack">
      <Tabs label={t("account.title")} tabs={tabs} current={way} onChange={choose}>
        <form class="stack" onSubmit={entering.submit(enter)}>
          {guest?.guest && (
            <p class="muted small">{t(isNew ? "account.keeps" : "account.drops")}</p>
          )}
          {isNew && <Field label={t("site.name.label")} value={name} autocomplete="nickname" />}
          <Field
            label={t(isNew ? "account.email" : "access.email_or_name")}
            value={email}
            kind={isNew ? "email" : "text"}
            autocomplete={isNew ? "email" : "username"}
          />
          <Field
            label={t("account.password")}
            value={password}
            kind="password"
            autocomplete={isNew ? "new-password" : "current-password"}
          />
          {gate === "code" && (
            <Field label={t("access.code.label")} hint={t("access.code.hint")} value={code} />
          )}
          {gate === "closed" && <p class="muted">{t("refusal.sign_up_closed")}</p>}
          <Refusal of={entering.problem} />
          <Button look="primary large" barred={entering.busy && t("site.loading")}>
            {t(`account.${way}`)}
          </Button>
          {!isNew && (
            <>
              <div>
                <button type="button" class="link small" onClick={reset}>
                  {t("access.forgotten")}
                </button>
              </div>
              <a class="small" href="/welcome">
                {t("access.have_slip")}
              </a>
              <Refusal of={resetting.problem} />
              {resetting.done && <p role="status">{t("access.reset_sent")}</p>}
            </>
          )}
        </form>
      </Tabs>
    </section>
  );
}
