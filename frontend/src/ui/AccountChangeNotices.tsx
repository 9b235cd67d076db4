// Tells the visitor what others have done to their account.

import { t } from "../i18n";
import { dateTime } from "../i18n/format";
import type { AccountNotice } from "../net/protocol";
import { Button } from "./Button";
import { useStored } from "./browserState";
import { setter } from "./fields";
import { Notice } from "./Notice";
import { useGet } from "./requests";

/** Only this browser hides a notice, so whoever else got into the account cannot hide it. */
export function AccountChangeNotices({ all }: { all?: boolean }) {
  const notices = useGet<AccountNotice[]>("/me/notices").value ?? [];
  const readUntil = useStored("notices", 0);
  const markRead = setter(readUntil);
  const shown = notices.filter((notice) => all || notice.at > readUntil.value);
  const [newest] = shown;
  if (!newest) return null;
  return (
    <Notice tone="referee">
      {shown.map((notice, at) => (
        <p key={at}>{t(`notices.${notice.kind}`, { ...notice, when: dateTime(notice.at) })}</p>
      ))}
      {!all && (
        <Button standalone look="small" onClick={() => markRead(newest.at)}>
          {t("notices.read")}
        </Button>
      )}
    </Notice>
  );
}
