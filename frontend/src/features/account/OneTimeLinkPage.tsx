// Where a one-time link leads: it signs a person in, takes a new password, or confirms an address.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { send } from "../../net/http";
import type { SignInLinkPreview } from "../../net/protocol";
import { me, signInByLink } from "../../net/session";
import { Button } from "../../ui/Button";
import { PasswordField, TextField } from "../../ui/fields";
import { TitledPage } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { ErrorMessage, Loaded, useAction, useLoaded } from "../../ui/requests";
import { currentUrl, navigate, nextPage } from "../../ui/router";

type LinkKind = "welcome" | "reset" | "confirm";

/** It waits for a click, since mail programs open links to scan them. */
export default function OneTimeLinkPage({ id }: { id: string }) {
  const way = id as LinkKind;
  const [typed, setTyped] = useState<string>();
  const token = currentUrl.value.searchParams.get("token") ?? typed;
  return (
    <TitledPage title={t(`signIn.${way}.title`)} look="narrow">
      {token ? <LinkForm way={way} token={token} /> : <TypedCodeForm onToken={setTyped} />}
    </TitledPage>
  );
}

function preview(token: string) {
  return send<SignInLinkPreview>("POST", "/sessions/link/preview", { token });
}

function TypedCodeForm({ onToken }: { onToken: (token: string) => void }) {
  const token = useSignal("");
  const check = () => preview(token.value).then(() => onToken(token.value.replace(/\W/g, "")));
  return (
    <RequestForm onSubmit={check}>
      <TextField
        name="token"
        label={t("signIn.typed")}
        value={token}
        autocomplete="one-time-code"
      />
      <SubmitButton look="primary large">{t("campaigns.continue")}</SubmitButton>
    </RequestForm>
  );
}

function LinkForm({ way, token }: { way: LinkKind; token: string }) {
  const user = me.value;
  const link = useLoaded(() => preview(token), [token]);
  const password = useSignal("");
  const following = useAction();
  const follow = async (join: boolean) => {
    const next =
      nextPage() ?? (way === "confirm" ? "/account" : link.value?.class ? "/classes" : "/");
    await signInByLink({ token, password: password.value, join });
    navigate(next, { replace: true });
  };
  const signInFirst = `/account?${new URLSearchParams({ next: `/${way}?token=${token}` })}`;
  return (
    <Loaded from={link}>
      {({ name, class: className, is_own, can_join, address_has_account }) => (
        <form class="card stack" onSubmit={following.submit(() => follow(false))}>
          <p>
            <b>{className ? t("signIn.link.for_class", { name, class: className }) : name}</b>
          </p>
          {user && can_join ? (
            <>
              <p>{t("signIn.link.signed_in", { own: user.name })}</p>
              <Button look="large" onClick={() => following.run(() => follow(true))}>
                {t("signIn.link.join", { own: user.name })}
              </Button>
              <Button look="large">{t("signIn.link.switch", { own: user.name, name })}</Button>
            </>
          ) : way === "confirm" && !is_own ? (
            <>
              <p>{t("refusal.link_of_other_account")}</p>
              <a class="button primary large" href={signInFirst}>
                {t("account.sign_in")}
              </a>
            </>
          ) : (
            <>
              <p>{t(`signIn.${way}.text`)}</p>
              {user && !is_own && <p>{t("signIn.link.signs_out", { own: user.name })}</p>}
              {way === "welcome" && className && !user && (
                <p>
                  {address_has_account && `${t("signIn.link.address_has_account")} `}
                  <a href={signInFirst}>{t("signIn.link.have_account")}</a>
                </p>
              )}
              {way === "reset" && (
                <PasswordField label={t("signIn.password.new")} value={password} isNew />
              )}
              <Button look="primary large">{t(`signIn.${way}.action`)}</Button>
            </>
          )}
          <ErrorMessage error={following.problem} />
        </form>
      )}
    </Loaded>
  );
}
