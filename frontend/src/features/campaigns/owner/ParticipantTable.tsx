// Who takes part, with what an owner needs to pay them.

import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { send } from "../../../net/http";
import type { ParticipantEntry } from "../../../net/protocol";
import { ConfirmDialog } from "../../../ui/Dialog";
import { ErrorMessage, Loaded, useAction, useGet } from "../../../ui/requests";
import { SortableTable, type TableColumn, textColumn } from "../../../ui/tables";

type Props = { id: string; isStudy: boolean; version: number };

export function ParticipantTable({ id, isStudy, version }: Props) {
  const path = `/campaigns/${id}/participants`;
  const loading = useGet<ParticipantEntry[]>(path, [version]);
  const [leaver, ask] = useState<ParticipantEntry>();
  const releasing = useAction();
  const release = () =>
    releasing.run(() => send("DELETE", `${path}/${leaver?.number}`).then(loading.retry));
  const step = (person: ParticipantEntry) => (
    <>
      {t(`campaignOwner.people.steps.${person.step}`)}{" "}
      {isStudy && person.step !== "done" && person.step !== "released" && (
        <button type="button" class="link" onClick={() => ask(person)}>
          {t("campaignOwner.people.release")}
        </button>
      )}
    </>
  );
  const columns: (TableColumn<ParticipantEntry> | false)[] = [
    textColumn(t("fields.labels.name"), "name"),
    textColumn(t("campaignOwner.people.pseudonym"), "pseudonym"),
    textColumn(t("fields.labels.worker"), "worker"),
    isStudy && { name: t("campaignOwner.people.group"), value: (person) => person.group },
    { name: t("campaignOwner.figures.answers"), value: (person) => person.answered },
    textColumn(t("campaignOwner.people.step"), "step", step),
    textColumn(t("campaigns.done.code"), "completion_code"),
  ];
  return (
    <section class="card stack tight">
      <ErrorMessage error={releasing.problem} />
      <Loaded from={loading} empty={t("campaignOwner.people.none")}>
        {(people) => (
          <SortableTable label={t("campaignOwner.tabs.people")} rows={people} columns={columns} />
        )}
      </Loaded>
      {leaver && (
        <ConfirmDialog
          title={t("campaignOwner.people.release_title", { name: leaver.name })}
          text={t("campaignOwner.people.release_text")}
          action={t("campaignOwner.people.release")}
          onConfirm={release}
          onClose={() => ask(undefined)}
        />
      )}
    </section>
  );
}
