// For a page that makes a guest of its visitor without asking, where the site wants a code first.

import { t } from "../i18n";
import { ensureSignedIn } from "../net/session";
import { GuestNameField, useGuestName } from "./GuestNameField";
import { signInPath } from "./pageFrames";
import { RequestForm, SubmitButton } from "./RequestForm";

export function GuestForm({ onEntered }: { onEntered: () => void }) {
  const name = useGuestName();
  return (
    <RequestForm onSubmit={() => ensureSignedIn(name.value).then(onEntered)}>
      <p>{t("signIn.code_needed")}</p>
      <GuestNameField name={name} />
      <SubmitButton look="primary" beside={<a href={signInPath()}>{t("account.sign_in")}</a>}>
        {t("campaigns.continue")}
      </SubmitButton>
    </RequestForm>
  );
}
