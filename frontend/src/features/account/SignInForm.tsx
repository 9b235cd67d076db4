// Signing in, or making an account. A guest who makes one keeps their games.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { me, register, signIn } from "../../net/session";
import { PasswordField, TextField } from "../../ui/fields";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { ErrorMessage, useAction } from "../../ui/requests";
import { choiceInAddress, navigate, nextPage } from "../../ui/router";
import { SignUpCodeField } from "../../ui/SignUpCodeField";
import { Tabs } from "../../ui/Tabs";

const TABS = ["sign_in", "register"] as const;
type SignInTab = (typeof TABS)[number];

export function SignInForm({ first }: { first?: SignInTab }) {
  const guest = me.value;
  const [way, choose] = choiceInAddress("tab", TABS, first ?? (guest ? "register" : "sign_in"));
  const [name, email, password] = [useSignal(guest?.name ?? ""), useSignal(""), useSignal("")];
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
  const reset = () => resetting.send("POST", "/password-resets", { email: email.value });
  const tabs = TABS.map((id) => ({ id, title: t(`account.${id}`) }));
  return (
    <section class="card stack">
      <Tabs label={t("account.title")} tabs={tabs} current={way} onChange={choose}>
        <RequestForm look="stack" onSubmit={enter}>
          {guest?.guest && (
            <p class="muted small">{t(isNew ? "account.keeps" : "account.drops")}</p>
          )}
          {isNew && (
            <TextField name="name" label={t("site.name")} value={name} autocomplete="nickname" />
          )}
          <TextField
            name="email"
            label={t(isNew ? "account.email" : "signIn.email_or_name")}
            value={email}
            kind={isNew ? "email" : "text"}
            autocomplete={isNew ? "email" : "username"}
          />
          <PasswordField label={t("account.password")} value={password} isNew={isNew} />
          {isNewcomer && <SignUpCodeField code={code} />}
          <SubmitButton look="primary large" waits>
            {t(`account.${way}`)}
          </SubmitButton>
          {!isNew && (
            <>
              <div>
                <button type="button" class="link small" onClick={reset}>
                  {t("signIn.forgotten")}
                </button>
              </div>
              <a class="small" href="/welcome">
                {t("signIn.have_slip")}
              </a>
              <ErrorMessage error={resetting.problem} />
              {resetting.done && <p role="status">{t("signIn.reset_sent")}</p>}
            </>
          )}
        </RequestForm>
      </Tabs>
    </section>
  );
}
