// What has become of an e-mail, with the mail server's own words where it refused.

import { t } from "../../i18n";
import type { Delivery } from "../../net/protocol";

export function MailState({ of }: { of: Delivery }) {
  return <span class="small">{t(`links.mail_states.${of.state}`, of)}</span>;
}
