// What stands in for a page that needs an account, and leads back to it.

import { t } from "../i18n";
import { Empty } from "./Empty";

/** `code` lets a newcomer sign up where that needs one. */
type Props = { title?: string; text?: string; code?: string };

export function SignInFirst({
  title = t("campaigns.title"),
  text = t("campaigns.account"),
  code,
}: Props) {
  return (
    <Empty title={title} text={text}>
      <a class="button primary" href={signInPath(code)}>
        {t("account.sign_in")}
      </a>
    </Empty>
  );
}

/** The page for signing in, which then leads back to this one. */
export function signInPath(code?: string): string {
  const next = location.pathname + location.search;
  return `/account?${new URLSearchParams({ next, ...(code && { code }) })}`;
}
