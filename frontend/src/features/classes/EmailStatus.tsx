// What has become of an e-mail, with the mail server's own words where it refused.

import { t } from "../../i18n";
import type { DeliveryStatus } from "../../net/protocol";

export function EmailStatus({ delivery }: { delivery: DeliveryStatus }) {
  return <span class="small">{t(`signInLinks.mail_states.${delivery.state}`, delivery)}</span>;
}
