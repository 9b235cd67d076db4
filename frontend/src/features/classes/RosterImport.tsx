// A roster's file, what it would change, and the button that applies it.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { checkedFileSize, send } from "../../net/http";
import type { RosterNote, RosterPreview, RosterPreviewRow } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileField } from "../../ui/FileField";
import { Checkbox, fieldTexts } from "../../ui/fields";
import { Waiting } from "../../ui/Notice";
import { ErrorMessage, useAction } from "../../ui/requests";
import { SortableTable, type TableColumn, textColumn } from "../../ui/tables";

const MAX_MIB = 20;
const FIELDS = ["name", "email", "login", "id", "group"] as const;

type StudentIdentity = Pick<RosterPreviewRow, (typeof FIELDS)[number]> & { distinct_name?: string };

/** The columns in which anyone has a value. */
export function identityColumns<Row extends StudentIdentity>(rows: Row[]): TableColumn<Row>[] {
  const used = FIELDS.filter((field) => rows.some((row) => row[field] !== null));
  return used.map((field) =>
    textColumn(
      t(`roster.fields.${field}`),
      (row) => (field === "name" && row.distinct_name) || row[field],
    ),
  );
}

export function RosterImport({ path, onApplied }: { path: string; onApplied: () => void }) {
  const [read, setRead] = useState<{ file: File; preview: RosterPreview }>();
  const reading = useAction();
  const preview = async (file: File) =>
    setRead({
      file,
      preview: await send("POST", `${path}/roster`, checkedFileSize(file, MAX_MIB)),
    });
  return (
    <>
      <FileField
        {...fieldTexts("roster.file")}
        accept=".csv,.tsv,.txt,.xls,.xlsx"
        onFile={(file) => reading.run(() => preview(file))}
      />
      {reading.busy && <Waiting />}
      <ErrorMessage error={reading.problem} />
      {read && (
        <RosterPreviewDialog
          {...read}
          {...{ path, onApplied }}
          onClose={() => setRead(undefined)}
        />
      )}
    </>
  );
}

type RosterPreviewDialogProps = {
  path: string;
  file: File;
  preview: RosterPreview;
  onApplied: () => void;
  onClose: () => void;
};

type NumberedRow = RosterPreviewRow & { number: number };

function RosterPreviewDialog({
  path,
  file,
  preview,
  onApplied,
  onClose,
}: RosterPreviewDialogProps) {
  // The rows whose match the owner has turned on or off.
  const [choices, setChoices] = useState<Record<number, boolean>>({});
  const applying = useAction();
  const rows = preview.students.map((row, number): NumberedRow => ({ ...row, number }));
  const isAccepted = (row: NumberedRow) => choices[row.number] ?? row.match?.accepted ?? false;
  const unproved = rows.filter((row) => row.match && !row.match.accepted);
  const acceptAll = () =>
    setChoices({ ...choices, ...Object.fromEntries(unproved.map((row) => [row.number, true])) });
  const apply = async () => {
    const chosen = (accepted: boolean) =>
      Object.keys(choices).filter((number) => choices[Number(number)] === accepted);
    const query = `preview=${preview.id}&accept=${chosen(true)}&decline=${chosen(false)}`;
    await send("POST", `${path}/roster?apply=true&${query}`, file);
    onClose();
    onApplied();
  };
  const match: TableColumn<NumberedRow> = textColumn(
    t("roster.match"),
    (row) => row.match && t(`roster.reasons.${row.match.reason}`),
    (row) =>
      row.match && (
        <Checkbox
          checked={isAccepted(row)}
          onChange={(accepted) => setChoices({ ...choices, [row.number]: accepted })}
        >
          <span class="member-state">
            {[row.match.name, row.match.email].filter(Boolean).join(" · ")}
            <span class="muted small">{t(`roster.reasons.${row.match.reason}`)}</span>
          </span>
        </Checkbox>
      ),
  );
  const change: TableColumn<NumberedRow> = textColumn(t("roster.change"), (row) =>
    t(`roster.changes.${row.match && isAccepted(row) ? row.match.change : "new"}`),
  );
  return (
    <Dialog title={t("people.students", { count: rows.length })} wide onClose={onClose}>
      <p class="muted small">{t("roster.preview", { file: file.name })}</p>
      {unproved.length > 0 && <p>{t("roster.unproved", { count: unproved.length })}</p>}
      <div class="row">
        <Button look="primary" busy={applying.busy} onClick={() => applying.run(apply)}>
          {t("roster.apply")}
        </Button>
        {unproved.length > 1 && <Button onClick={acceptAll}>{t("roster.accept_all")}</Button>}
      </div>
      <ErrorMessage error={applying.problem} />
      {preview.notes.length > 0 && <RosterNotes notes={preview.notes} />}
      <SortableTable
        label={t("roster.title")}
        rows={[...unproved, ...rows.filter((row) => !row.match || row.match.accepted)]}
        columns={[...identityColumns(rows), rows.some((row) => row.match) && match, change]}
      />
      {preview.missing.length > 0 && (
        <p class="small">{t("roster.missing", { names: preview.missing.join(", ") })}</p>
      )}
    </Dialog>
  );
}

/** The rows that are left out, and the namesakes. They come first, since the students may be many. */
function RosterNotes({ notes }: { notes: RosterNote[] }) {
  const columns: TableColumn<RosterNote>[] = [
    { name: t("roster.line"), value: (note) => note.line },
    textColumn(t("roster.fields.name"), "name"),
    textColumn(t("roster.change"), (note) =>
      t(`roster.note_kinds.${note.kind}`, { line: note.earlier_line }),
    ),
  ];
  return (
    <>
      <h3>{t("roster.notes")}</h3>
      <SortableTable label={t("roster.notes")} rows={notes} columns={columns} />
      <h3>{t("roster.title")}</h3>
    </>
  );
}
