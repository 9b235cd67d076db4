// The students whom the roster lacks, and the dialog that makes one student of two.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { send } from "../../net/http";
import type { ClassMemberEntry } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Card } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { Select, type SelectOption } from "../../ui/Select";

type Props = { path: string; students: ClassMemberEntry[]; onMerged: () => void };

export function StudentsOffRoster(
  props: Props & { leftOut: ClassMemberEntry[]; isOwner: boolean },
) {
  const [merging, setMerging] = useState<ClassMemberEntry>();
  if (props.leftOut.length === 0) return null;
  return (
    <Card title={t("merging.left_out", { count: props.leftOut.length })} tight>
      <p class="muted small">{t(props.isOwner ? "merging.why" : "merging.ask_owner")}</p>
      <ul class="item-list">
        {props.leftOut.map((student) => (
          <li key={student.account}>
            <span class="grow truncated">
              <b>{student.name}</b> <span class="muted">{student.email}</span>
            </span>
            {props.isOwner && (
              <Button look="small" onClick={() => setMerging(student)}>
                {t("merging.open")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {merging && (
        <MergeStudentsDialog {...props} student={merging} onClose={() => setMerging(undefined)} />
      )}
    </Card>
  );
}

export function MergeStudentsDialog(
  props: Props & { student: ClassMemberEntry; onClose: () => void },
) {
  const { path, students, student, onMerged, onClose } = props;
  const [chosen, choose] = useState(student.resembles ?? "");
  const [preferred, prefer] = useState("");
  const others = students.filter(
    (other) => other.account !== student.account && !(other.on_roster && student.on_roster),
  );
  const pair = [student, ...others.filter((other) => other.account === chosen)];
  const claimed = pair.filter((person) => !person.unclaimed);
  const kept =
    claimed.find((person) => person.account === preferred) ??
    claimed.find((person) => person.has_password) ??
    claimed[0] ??
    student;
  const other = pair.find((person) => person !== kept);
  const merge = async () => {
    await send("POST", `${path}/merges`, { keep: kept.account, other: other?.account });
    onClose();
    onMerged();
  };
  const option = (account: string, ...words: (string | null)[]): SelectOption => [
    account,
    words.filter(Boolean).join(" · "),
  ];
  return (
    <Dialog title={t("merging.title", student)} wide onClose={onClose}>
      <RequestForm look="stack" onSubmit={merge}>
        <Select
          label={t("merging.same_as")}
          value={chosen}
          options={[
            ["", t(others.length ? "merging.choose" : "merging.nobody")],
            ...others.map(({ account, name, id, email }) => option(account, name, id, email)),
          ]}
          onChange={choose}
        />
        {other && claimed.length > 1 && (
          <Select
            label={t("merging.keep")}
            value={kept.account}
            options={claimed.map((person) =>
              option(
                person.account,
                person.account_name,
                person.account_email,
                t(person.has_password ? "people.states.password" : "people.states.link"),
              ),
            )}
            onChange={prefer}
          />
        )}
        {other && <p>{t("merging.effect", { name: kept.account_name })}</p>}
        <SubmitButton standalone look="primary" disabledReason={!other && t("merging.choose")}>
          {t("merging.action")}
        </SubmitButton>
      </RequestForm>
    </Dialog>
  );
}
