// The field for a sign-up code, on a site that asks newcomers for one.

import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { get } from "../net/http";
import { useLoaded } from "../net/loading";
import type { Welcome } from "../net/protocol";
import { wasAskedForCode } from "../net/session";
import { Field } from "./fields";
import { address } from "./router";

/** `invited` says that the page is itself an invitation, which serves as the code. */
type Props = { code: Signal<string>; invited?: boolean | undefined };

export function CodeField({ code, invited }: Props) {
  const signUp = useLoaded(() => get<Welcome>("/welcome"), []).value?.sign_up;
  useEffect(() => {
    code.value ||= address.value.searchParams.get("code") ?? "";
  }, []);
  if (signUp === "closed") return <p class="muted">{t("refusal.sign_up_closed")}</p>;
  const isNeeded = signUp === "code" && !invited;
  if (!isNeeded && !wasAskedForCode.value) return null;
  return (
    <Field
      name="code"
      label={t("access.code.label")}
      hint={t("access.code.hint")}
      value={code}
      optional={!isNeeded}
    />
  );
}
