// A roster's file, what it would change, and the word to apply it.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { send, within } from "../../net/http";
import { useAction } from "../../net/loading";
import type { RosterNote, RosterPreview, RosterRow } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileField } from "../../ui/FileField";
import { Check } from "../../ui/fields";
import { Waiting } from "../../ui/Notice";
import { type Column, Table } from "../../ui/Table";
import { Refusal } from "../../ui/Trouble";

const MAX_MIB = 20;
const FIELDS = ["name", "email", "login", "id", "group"] as const;

type Identity = Pick<RosterRow, (typeof FIELDS)[number]> & { distinct_name?: string };

/** The columns in which anyone has a value. */
export function identity<Row extends Identity>(rows: Row[]): Column<Row>[] {
  const used = FIELDS.filter((field) => rows.some((it) => it[field] !== null));
  return used.map((field) => ({
    name: t(`roster.fields.${field}`),
    value: (it) => (field === "name" && it.distinct_name) || it[field],
    words: true,
  }));
}

export function RosterImport({ path, onApplied }: { path: string; onApplied: () => void }) {
  const [read, setRead] = useState<{ file: File; preview: RosterPreview }>();
  const reading = useAction();
  const preview = async (file: File) =>
    setRead({ file, preview: await send("POST", `${path}/roster`, within(file, MAX_MIB)) });
  return (
    <>
      <FileField
        label={t("roster.file")}
        hint={t("roster.hint")}
        accept=".csv,.tsv,.txt,.xls,.xlsx"
        onFile={(file) => reading.run(() => preview(file))}
      />
      {reading.busy && <Waiting>{t("site.loading")}</Waiting>}
      <Refusal of={reading.problem} />
      {read && <Preview {...read} {...{ path, onApplied }} onClose={() => setRead(undefined)} />}
    </>
  );
}

type PreviewProps = {
  path: string;
  file: File;
  preview: RosterPreview;
  onApplied: () => void;
  onClose: () => void;
};

type NumberedRow = RosterRow & { number: number };

function Preview({ path, file, preview, onApplied, onClose }: PreviewProps) {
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
  const match: Column<NumberedRow> = {
    name: t("roster.match"),
    value: (row) => row.match && t(`roster.reasons.${row.match.reason}`),
    show: (row) =>
      row.match && (
        <Check
          checked={isAccepted(row)}
          onChange={(accepted) => setChoices({ ...choices, [row.number]: accepted })}
        >
          <span class="member-state">
            {[row.match.name, row.match.email].filter(Boolean).join(" · ")}
            <span class="muted small">{t(`roster.reasons.${row.match.reason}`)}</span>
          </span>
        </Check>
      ),
    words: true,
  };
  const change: Column<NumberedRow> = {
    name: t("roster.change"),
    value: (row) => t(`roster.changes.${row.match && isAccepted(row) ? row.match.change : "new"}`),
    words: true,
  };
  return (
    <Dialog title={t("people.students", { count: rows.length })} wide onClose={onClose}>
      <p class="muted small">{t("roster.preview", { file: file.name })}</p>
      {unproved.length > 0 && <p>{t("roster.unproved", { count: unproved.length })}</p>}
      <div class="row">
        <Button
          look="primary"
          barred={applying.busy && t("site.loading")}
          onClick={() => applying.run(apply)}
        >
          {t("roster.apply")}
        </Button>
        {unproved.length > 1 && <Button onClick={acceptAll}>{t("roster.accept_all")}</Button>}
      </div>
      <Refusal of={applying.problem} />
      {preview.notes.length > 0 && <Notes notes={preview.notes} />}
      <Table
        label={t("roster.title")}
        rows={[...unproved, ...rows.filter((row) => !row.match || row.match.accepted)]}
        columns={[...identity(rows), rows.some((row) => row.match) && match, change]}
      />
      {preview.missing.length > 0 && (
        <p class="small">{t("roster.missing", { names: preview.missing.join(", ") })}</p>
      )}
    </Dialog>
  );
}

/** The rows that are left out, and the namesakes. They come first, since the students may be many. */
function Notes({ notes }: { notes: RosterNote[] }) {
  const columns: Column<RosterNote>[] = [
    { name: t("roster.line"), value: (note) => note.line },
    { name: t("roster.fields.name"), value: (note) => note.name, words: true },
    {
      name: t("roster.outcome"),
      value: (note) => t(`roster.note_kinds.${note.kind}`, { line: note.earlier_line }),
      words: true,
    },
  ];
  return (
    <>
      <h3>{t("roster.notes")}</h3>
      <Table label={t("roster.notes")} rows={notes} columns={columns} />
      <h3>{t("roster.title")}</h3>
    </>
  );
}
