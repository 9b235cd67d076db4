// Tells the visitor what others have done to their account.

import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import { moment } from "../i18n/format";
import { get } from "../net/http";
import { useLoaded } from "../net/loading";
import type { AccountNotice } from "../net/protocol";
import { Button } from "./Button";
import { Notice } from "./Notice";
import { stored } from "./stored";

/** Only this browser hides a notice, so whoever else got into the account cannot hide it. */
export function AccountNotices({ all }: { all?: boolean }) {
  const notices = useLoaded(() => get<AccountNotice[]>("/me/notices"), []).value ?? [];
  const readUntil = useMemo(() => stored("notices", 0), []);
  const markRead = (at: number) => {
    readUntil.value = at;
  };
  const shown = notices.filter((notice) => all || notice.at > readUntil.value);
  const [newest] = shown;
  if (!newest) return null;
  return (
    <Notice tone="referee" icon="alert">
      {shown.map((notice, at) => (
        <p key={at}>{t(`notices.${notice.kind}`, { ...notice, when: moment(notice.at) })}</p>
      ))}
      {!all && (
        <div>
          <Button look="small" onClick={() => markRead(newest.at)}>
            {t("notices.read")}
          </Button>
        </div>
      )}
    </Notice>
  );
}
