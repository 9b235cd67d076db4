// The visitor's own account: getting one, and its name, consent and session.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { useAction } from "../../net/loading";
import type { Me } from "../../net/protocol";
import { change, me, signOut } from "../../net/session";
import { AccountNotices } from "../../ui/AccountNotices";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Check, Field } from "../../ui/fields";
import { navigate, nextPage, useTitle } from "../../ui/router";
import { Refusal } from "../../ui/Trouble";
import { Address } from "./Address";
import { Entrance } from "./Entrance";
import { OwnData, Password } from "./Keeping";

export function AccountPage() {
  const user = me.value;
  // A page that has sent them here wants another account than the one that they have.
  const isOnTheWay = nextPage() !== undefined;
  useTitle(t("account.title"));
  return (
    <main class="page narrow">
      <h1>{t("account.title")}</h1>
      {user && <AccountNotices all />}
      {(!user || user.guest || isOnTheWay) && (
        <Entrance first={isOnTheWay && user && !user.guest ? "sign_in" : undefined} />
      )}
      {user && <Details key={`${user.id}${user.guest}`} user={user} />}
    </main>
  );
}

function Details({ user }: { user: Me }) {
  const name = useSignal(user.name);
  const [renaming, consenting, leaving] = [useAction(), useAction(), useAction()];
  const [asking, ask] = useState(false);
  const [wish, setWish] = useState(false);
  const leave = () => leaving.run(() => signOut().then(() => navigate("/")));
  const consent = (research: boolean) => {
    setWish(research);
    consenting.run(() => change({ research }));
  };
  return (
    <>
      <form class="card stack" onSubmit={renaming.submit(() => change({ name: name.value }))}>
        <p class="muted">
          {user.email
            ? t("account.signed_in", { email: user.email })
            : user.sign_in_name
              ? t("access.sign_in_name", { name: user.sign_in_name })
              : t(user.guest ? "account.as_guest" : "access.by_link")}
        </p>
        <Field name="name" label={t("account.shown_name")} value={name} autocomplete="nickname" />
        <Refusal of={renaming.problem} />
        <div class="row">
          <Button>{t("account.rename")}</Button>
          <span role="status">{renaming.done && t("account.saved")}</span>
        </div>
      </form>
      {!user.guest && <Password user={user} />}
      {!user.guest && <Address user={user} />}
      <section class="card stack tight">
        <h2>{t("account.research.title")}</h2>
        <p class="muted small">{t("account.research.text")}</p>
        <Check checked={consenting.busy ? wish : user.research === true} onChange={consent}>
          {t("account.research.agree")}
        </Check>
        <span role="status">{consenting.done && t("account.saved")}</span>
        <Refusal of={consenting.problem} />
      </section>
      <OwnData user={user} />
      <Refusal of={leaving.problem} />
      <Button onClick={() => (user.has_password ? leave() : ask(true))}>
        {t("account.sign_out")}
      </Button>
      {asking && (
        <Confirm
          title={t(user.guest ? "account.leaving.title" : "access.leaving.title")}
          text={t(user.guest ? "account.leaving.text" : "access.leaving.text")}
          action={t("account.sign_out")}
          onConfirm={leave}
          onClose={() => ask(false)}
        />
      )}
    </>
  );
}
