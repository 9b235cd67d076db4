// Signing in, or making an account. A guest who makes one keeps their games.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { useAction } from "../../net/loading";
import { me, register, signIn } from "../../net/session";
import { Button } from "../../ui/Button";
import { CodeField } from "../../ui/CodeField";
import { Field } from "../../ui/fields";
import { choiceInAddress, navigate, nextPage } from "../../ui/router";
import { Tabs } from "../../ui/Tabs";
import { Refusal } from "../../ui/Trouble";

const WAYS = ["sign_in", "register"] as const;
type Way = (typeof WAYS)[number];

export function Entrance({ first }: { first?: Way }) {
  const guest = me.value;
  const [way, choose] = choiceInAddress("tab", WAYS, first ?? (guest ? "register" : "sign_in"));
  const [name, email, password] = [useSignal(guest?.name ?? ""), useSignal(""), useSignal("")];
  const entering = useAction();
  const isNew = way === "register";
  const [code, resetting] = [useSignal(""), useAction()];
  // Whoever has no address or password yet keeps their account, which has been let in before.
  const isNewcomer = isNew && (!guest || guest.email !== null || guest.has_password);
  const enter = async () => {
    const credentials = { email: email.value, password: password.value };
    await (isNew
      ? register({ name: name.value, code: code.value, ...credentials })
      : signIn(credentials));
    const next = nextPage();
    if (next) navigate(next);
  };
  const reset = () => resetting.run(() => send("POST", "/password-resets", { email: email.value }));
  const tabs = WAYS.map((id) => ({ id, title: t(`account.${id}`) }));
  return (
    <section class="card stack">
      <Tabs label={t("account.title")} tabs={tabs} current={way} onChange={choose}>
        <form class="stack" onSubmit={entering.submit(enter)}>
          {guest?.guest && (
            <p class="muted small">{t(isNew ? "account.keeps" : "account.drops")}</p>
          )}
          {isNew && (
            <Field name="name" label={t("site.name.label")} value={name} autocomplete="nickname" />
          )}
          <Field
            name="email"
            label={t(isNew ? "account.email" : "access.email_or_name")}
            value={email}
            kind={isNew ? "email" : "text"}
            autocomplete={isNew ? "email" : "username"}
          />
          <Field
            name="password"
            label={t("account.password")}
            value={password}
            kind="password"
            autocomplete={isNew ? "new-password" : "current-password"}
          />
          {isNewcomer && <CodeField code={code} />}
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
