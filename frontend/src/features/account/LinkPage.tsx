// Where a one-time link leads: it signs a person in, takes a new password, or confirms an address.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { LinkPreview } from "../../net/protocol";
import { followLink, me } from "../../net/session";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { address, navigate, nextPage, useTitle } from "../../ui/router";
import { Loaded, Refusal } from "../../ui/Trouble";

type Way = "welcome" | "reset" | "confirm";

/** It waits for a click, since mail programs open links to scan them. */
export function LinkPage({ id }: { id: string }) {
  const way = id as Way;
  const [typed, setTyped] = useState<string>();
  const token = address.value.searchParams.get("token") ?? typed;
  useTitle(t(`access.${way}.title`));
  return (
    <main class="page narrow">
      <h1>{t(`access.${way}.title`)}</h1>
      {token ? <Link way={way} token={token} /> : <Typing onToken={setTyped} />}
    </main>
  );
}

function preview(token: string) {
  return send<LinkPreview>("POST", "/sessions/link/preview", { token });
}

function Typing({ onToken }: { onToken: (token: string) => void }) {
  const token = useSignal("");
  const checking = useAction();
  const check = () => preview(token.value).then(() => onToken(token.value.replace(/\W/g, "")));
  return (
    <form class="card stack" onSubmit={checking.submit(check)}>
      <Field name="token" label={t("access.typed")} value={token} autocomplete="one-time-code" />
      <Refusal of={checking.problem} />
      <Button look="primary large">{t("access.go_on")}</Button>
    </form>
  );
}

function Link({ way, token }: { way: Way; token: string }) {
  const user = me.value;
  const link = useLoaded(() => preview(token), [token]);
  const password = useSignal("");
  const following = useAction();
  const follow = async (join: boolean) => {
    const next =
      nextPage() ?? (way === "confirm" ? "/account" : link.value?.class ? "/classes" : "/");
    await followLink({ token, password: password.value, join });
    navigate(next, { replace: true });
  };
  const signInFirst = `/account?${new URLSearchParams({ next: `/${way}?token=${token}` })}`;
  return (
    <Loaded from={link}>
      {({ name, class: className, is_own, can_join, address_has_account }) => (
        <form class="card stack" onSubmit={following.submit(() => follow(false))}>
          <p>
            <b>{className ? t("access.link.for_class", { name, class: className }) : name}</b>
          </p>
          {user && can_join ? (
            <>
              <p>{t("access.link.signed_in", { own: user.name })}</p>
              <Button look="large" onClick={() => following.run(() => follow(true))}>
                {t("access.link.join", { own: user.name })}
              </Button>
              <Button look="large">{t("access.link.switch", { own: user.name, name })}</Button>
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
              <p>{t(`access.${way}.text`)}</p>
              {user && !is_own && <p>{t("access.link.signs_out", { own: user.name })}</p>}
              {way === "welcome" && className && !user && (
                <p>
                  {address_has_account && `${t("access.link.address_has_account")} `}
                  <a href={signInFirst}>{t("access.link.have_account")}</a>
                </p>
              )}
              {way === "reset" && (
                <Field
                  name="password"
                  label={t("access.password.new")}
                  value={password}
                  kind="password"
                  autocomplete="new-password"
                />
              )}
              <Button look="primary large">{t(`access.${way}.action`)}</Button>
            </>
          )}
          <Refusal of={following.problem} />
        </form>
      )}
    </Loaded>
  );
}
