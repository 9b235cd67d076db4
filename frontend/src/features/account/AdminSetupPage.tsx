// Where the link that the server prints leads: it makes the first admin.

import { t } from "../../i18n";
import { becomeAdmin, me } from "../../net/session";
import { TitledPage } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { currentUrl, navigate } from "../../ui/router";
import { SignInForm } from "./SignInForm";

export default function AdminSetupPage() {
  const email = me.value?.email;
  const claim = async () => {
    await becomeAdmin(currentUrl.value.searchParams.get("token") ?? "");
    navigate("/admin", { replace: true });
  };
  return (
    <TitledPage title={t("admin.setup.title")} look="narrow">
      {email ? (
        <RequestForm onSubmit={claim}>
          <p>{t("admin.setup.confirm", { email })}</p>
          <SubmitButton look="primary large">{t("admin.setup.action")}</SubmitButton>
        </RequestForm>
      ) : (
        <>
          <p class="muted">{t("admin.setup.account")}</p>
          <SignInForm first="register" />
        </>
      )}
    </TitledPage>
  );
}
