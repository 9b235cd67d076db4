// The field for a sign-up code, on a site that asks newcomers for one.

import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { SignUpOptions } from "../net/protocol";
import { wasAskedForCode } from "../net/session";
import { fieldTexts, TextField } from "./fields";
import { useGet } from "./requests";
import { currentUrl } from "./router";

/** `invited` says that the page is itself an invitation, which serves as the code. */
type Props = { code: Signal<string>; invited?: boolean | undefined };

export function SignUpCodeField({ code, invited }: Props) {
  const signUp = useGet<SignUpOptions>("/welcome").value?.sign_up;
  useEffect(() => {
    code.value ||= currentUrl.value.searchParams.get("code") ?? "";
  }, []);
  if (signUp === "closed") return <p class="muted">{t("refusal.sign_up_closed")}</p>;
  const isNeeded = signUp === "code" && !invited;
  if (!isNeeded && !wasAskedForCode.value) return null;
  return <TextField name="code" {...fieldTexts("signIn.code")} value={code} optional={!isNeeded} />;
}
