// One-time sign-in links for a roster's students: slips to print, or e-mails.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { send } from "../../net/http";
import type {
  ClassInvitation,
  ClassInvitationRequest,
  ClassMemberEntry,
  ClassView,
} from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Notice, Waiting } from "../../ui/Notice";
import { QrCode } from "../../ui/QrCode";
import { ErrorMessage, useAction } from "../../ui/requests";
import { Select } from "../../ui/Select";
import { EmailStatus } from "./EmailStatus";

type Props = { view: ClassView; path: string; students: ClassMemberEntry[]; onMade: () => void };

const WITHHELD = ["ask_owner", "ask_admin"] as const;

export function SignInLinks({ view, path, students, onMade }: Props) {
  const [made, setMade] = useState<ClassInvitation[]>();
  const [only, setOnly] = useState("");
  const making = useAction();
  const make = (request: ClassInvitationRequest) =>
    making.run(async () => {
      const wanted = only ? [only] : undefined;
      setMade(await send("POST", `${path}/invitations`, { ...request, students: wanted }));
      onMade();
    });
  if (students.length === 0) return null;
  const byAccount = new Map(students.map((student) => [student.account, student]));
  const slips = (made ?? []).flatMap(({ path, kind, name }) =>
    path && kind !== "ask_owner" && kind !== "ask_admin" ? [{ path, kind, name }] : [],
  );
  // The list of members is asked for again and again, so it has the later states.
  const mailed = (made ?? []).flatMap(({ account, name, mail }) =>
    mail
      ? [{ name, mail: mail.state === "sent" ? mail : (byAccount.get(account)?.mail ?? mail) }]
      : [],
  );
  const unsent = mailed.filter(({ mail }) => mail.state !== "sent");
  return (
    <>
      <Select
        label={t("signInLinks.title")}
        value={only}
        options={[
          ["", t("signInLinks.everyone")],
          ...students.map((member): [string, string] => [member.account, member.name]),
        ]}
        onChange={setOnly}
      />
      <div class="row">
        <Button onClick={() => make({})}>{t("signInLinks.print")}</Button>
        <Button
          disabledReason={!view.mails && t("refusal.no_mail")}
          onClick={() => make({ mail: true })}
        >
          {t("signInLinks.mail")}
        </Button>
        {view.role === "owner" && byAccount.get(only)?.can_reset && (
          <Button onClick={() => make({ reset: true })}>{t("signInLinks.reset")}</Button>
        )}
      </div>
      {making.busy && <Waiting />}
      <ErrorMessage error={making.problem} />
      {made && (
        <Dialog title={t("signInLinks.title")} wide onClose={() => setMade(undefined)}>
          {mailed.length > unsent.length && (
            <p role="status">{t("signInLinks.mailed", { count: mailed.length - unsent.length })}</p>
          )}
          {unsent.length > 0 && (
            <Notice tone="referee">
              <b>{t("signInLinks.unsent", { count: unsent.length })}</b>
              {unsent.map(({ name, mail }, at) => (
                <p key={at}>
                  {name}: <EmailStatus delivery={mail} />
                </p>
              ))}
            </Notice>
          )}
          {WITHHELD.map((kind) => {
            const names = made.flatMap((one) => (one.kind === kind ? one.name : [])).join(", ");
            return names && <p key={kind}>{t(`signInLinks.${kind}`, { names })}</p>;
          })}
          {slips.length > 0 && (
            <div class="row spread">
              <p class="muted small">{t("signInLinks.text")}</p>
              <Button look="primary" onClick={() => print()}>
                {t("signInLinks.send_to_printer")}
              </Button>
            </div>
          )}
          <ul class="slips">
            {slips.map(({ name, path, kind }, at) => (
              <li key={at} class="inline">
                <QrCode path={path} size="7rem" />
                <div>
                  <b>{name}</b>
                  <p class="small">{`${view.name} · ${t(`signInLinks.kinds.${kind}`)}`}</p>
                  <TypableLink path={path} />
                </div>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

/** The link for someone with no camera: a short address, and the code to type there. */
function TypableLink({ path }: { path: string }) {
  const { host, pathname, searchParams } = new URL(path, location.origin);
  const code = searchParams.get("token")?.match(/.{4}/g)?.join(" ");
  if (!code) return <code>{host + pathname}</code>;
  return (
    <>
      <p class="small">{t("people.code.text", { address: host + pathname })}</p>
      <code class="slip-code">{code}</code>
    </>
  );
}
