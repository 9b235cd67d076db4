// The visitor's own account: getting one, and its name, consent and session.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { OwnAccount } from "../../net/protocol";
import { changeAccount, me, signOut } from "../../net/session";
import { AccountChangeNotices } from "../../ui/AccountChangeNotices";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/Dialog";
import { Checkbox, TextField } from "../../ui/fields";
import { Card, TitledPage } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { ErrorMessage, useAction } from "../../ui/requests";
import { navigate, nextPage } from "../../ui/router";
import { PasswordForm, PersonalDataCard } from "./accountSecurity";
import { EmailForm } from "./EmailForm";
import { SignInForm } from "./SignInForm";

export default function AccountPage() {
  const user = me.value;
  // A page that has sent them here wants another account than the one that they have.
  const isOnTheWay = nextPage() !== undefined;
  return (
    <TitledPage title={t("account.title")} look="narrow">
      {user && <AccountChangeNotices all />}
      {(!user || user.guest || isOnTheWay) && (
        <SignInForm first={isOnTheWay && user && !user.guest ? "sign_in" : undefined} />
      )}
      {user && <AccountDetails key={`${user.id}${user.guest}`} user={user} />}
    </TitledPage>
  );
}

function AccountDetails({ user }: { user: OwnAccount }) {
  const name = useSignal(user.name);
  const [consenting, leaving] = [useAction(), useAction()];
  const [requested, setRequested] = useState(false);
  const leave = () => leaving.run(() => signOut().then(() => navigate("/")));
  const consent = (research: boolean) => {
    setRequested(research);
    consenting.run(() => changeAccount({ research }));
  };
  return (
    <>
      <RequestForm onSubmit={() => changeAccount({ name: name.value })}>
        <p class="muted">
          {user.email
            ? t("account.signed_in", { email: user.email })
            : user.sign_in_name
              ? t("signIn.sign_in_name", { name: user.sign_in_name })
              : t(user.guest ? "account.as_guest" : "signIn.by_link")}
        </p>
        <TextField
          name="name"
          label={t("account.shown_name")}
          value={name}
          autocomplete="nickname"
        />
        <SubmitButton done={t("account.saved")}>{t("account.rename")}</SubmitButton>
      </RequestForm>
      {!user.guest && <PasswordForm user={user} />}
      {!user.guest && <EmailForm user={user} />}
      <Card title={t("account.research.title")} tight>
        <p class="muted small">{t("account.research.text")}</p>
        <Checkbox checked={consenting.busy ? requested : user.research === true} onChange={consent}>
          {t("account.research.agree")}
        </Checkbox>
        <span role="status">{consenting.done && t("account.saved")}</span>
        <ErrorMessage error={consenting.problem} />
      </Card>
      <PersonalDataCard user={user} />
      <ErrorMessage error={leaving.problem} />
      {user.has_password ? (
        <Button onClick={leave}>{t("account.sign_out")}</Button>
      ) : (
        <ConfirmButton
          title={t(user.guest ? "account.leaving.title" : "signIn.leaving.title")}
          text={t(user.guest ? "account.leaving.text" : "signIn.leaving.text")}
          action={t("account.sign_out")}
          onConfirm={leave}
        />
      )}
    </>
  );
}
