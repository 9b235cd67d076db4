// For a page that makes a guest of its visitor without asking, where the site wants a code first.

import { t } from "../i18n";
import { useAction } from "../net/loading";
import { enter } from "../net/session";
import { Button } from "./Button";
import { NameField, useGuestName } from "./NameField";
import { signInPath } from "./SignInFirst";
import { Refusal } from "./Trouble";

export function GuestForm({ onEntered }: { onEntered: () => void }) {
  const name = useGuestName();
  const entering = useAction();
  return (
    <form class="card stack" onSubmit={entering.submit(() => enter(name.value).then(onEntered))}>
      <p>{t("access.code.needed")}</p>
      <NameField name={name} />
      <Refusal of={entering.problem} />
      <div class="row">
        <Button look="primary">{t("access.go_on")}</Button>
        <a href={signInPath()}>{t("account.sign_in")}</a>
      </div>
    </form>
  );
}
