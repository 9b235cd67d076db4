// Sets an assignment, or changes its name and due date.

import { type Signal, signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { locale, localized, t } from "../../i18n";
import { get, send } from "../../net/http";
import { loadCampaigns } from "../../net/myCampaigns";
import type {
  Assignment,
  Language,
  LibraryEntry,
  NewAssignmentTask,
  PuzzleList,
} from "../../net/protocol";
import { NumberField, RadioGroup, setter, TextField } from "../../ui/fields";
import { MultiSelect } from "../../ui/MultiSelect";
import { Card } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { Loaded, useLoaded } from "../../ui/requests";
import { Select, type SelectOption } from "../../ui/Select";
import { loadLibrary, loadSubjectOptions } from "../../ui/subjectOptions";

type AssignmentKind = NewAssignmentTask["kind"];
type Props = { path: string; onDone: () => void };

const WEEK_MS = 7 * 24 * 3600_000;
const AMOUNT_NAMES = { suite: "max_tests", games: "count", labelling: "quota" };

/** All that is typed, for every kind, so that a change of kind loses nothing. */
function newDraft() {
  const task = (amount: number) => ({ amount: signal(amount), chosen: signal("") });
  return {
    name: signal(""),
    due: signal(dateFieldText(new Date(Date.now() + WEEK_MS).setHours(23, 59))),
    chapters: signal<string[]>([]),
    tasks: { suite: task(10), games: task(2), labelling: task(20), puzzles: task(0) },
  };
}

export function AssignmentForm({ path, onDone, language }: Props & { language: Language }) {
  const kind = useSignal<AssignmentKind>("suite");
  const draft = useMemo(newDraft, []);
  const options = useLoaded(() => loadOptions(language), [locale.value, language]);
  return (
    <Card title={t("assignments.new")}>
      <RadioGroup
        label={t("assignments.kind")}
        value={kind}
        options={["suite", "puzzles", "games", "labelling"]}
        name={(kind) => t(`assignments.kinds.${kind}.name`)}
        hint={t(`assignments.kinds.${kind.value}.text`)}
      />
      <Loaded from={options}>
        {(all) => (
          <TaskForm
            key={kind.value}
            {...{ path, onDone, draft }}
            kind={kind.value}
            options={all[kind.value]}
          />
        )}
      </Loaded>
    </Card>
  );
}

async function loadOptions(language: Language): Promise<Record<AssignmentKind, SelectOption[]>> {
  const [suite, own, course, { campaigns }] = await Promise.all([
    loadSubjectOptions(language),
    loadLibrary(),
    get<PuzzleList>(`/puzzles?language=${language}`),
    loadCampaigns(),
  ]);
  const hasPuzzles = ({ chapters }: LibraryEntry) =>
    chapters?.some(({ puzzles }) => puzzles.some((puzzle) => puzzle.language === language));
  return {
    suite,
    games: [],
    puzzles: [
      ...own.filter(hasPuzzles).map(({ id, name }): SelectOption => [id, name]),
      ...course.chapters.map(({ id, title }): SelectOption => [id, localized(title)]),
    ],
    labelling: campaigns
      .filter((campaign) => campaign.is_manager)
      .map(({ id, name }) => [id, localized(name)]),
  };
}

type AssignmentTaskProps = Props & {
  kind: AssignmentKind;
  options: SelectOption[];
  draft: ReturnType<typeof newDraft>;
};

function TaskForm({ path, onDone, kind, options, draft }: AssignmentTaskProps) {
  const { name, due, chapters } = draft;
  const { amount, chosen } = draft.tasks[kind];
  const one = chosen.value || (options[0]?.[0] ?? "");
  const tasks: Record<AssignmentKind, NewAssignmentTask> = {
    suite: { kind: "suite", subject: one, max_tests: amount.value },
    puzzles: { kind: "puzzles", chapters: chapters.value },
    games: { kind: "games", count: amount.value },
    labelling: { kind: "labelling", campaign: one, quota: amount.value },
  };
  const set = async () => {
    await send("POST", `${path}/assignments`, {
      name: name.value,
      due_at: Date.parse(due.value),
      task: tasks[kind],
    });
    name.value = "";
    onDone();
  };
  if (kind === "labelling" && options.length === 0)
    return <a href="/campaigns/new">{t("assignments.no_campaign")}</a>;
  return (
    <RequestForm look="stack" onSubmit={set}>
      <NameAndDueFields name={name} due={due} />
      {kind === "puzzles" && (
        <MultiSelect label={t("assignments.chapters")} chosen={chapters} options={options} />
      )}
      {(kind === "suite" || kind === "labelling") && (
        <Select
          label={t(kind === "suite" ? "code.subject" : "assignments.campaign")}
          value={one}
          options={options}
          onChange={setter(chosen)}
        />
      )}
      {kind !== "puzzles" && (
        <NumberField
          name={AMOUNT_NAMES[kind]}
          label={t(`assignments.kinds.${kind}.amount`)}
          hint=""
          value={amount}
        />
      )}
      <SubmitButton
        look="primary"
        disabledReason={
          kind === "puzzles" && chapters.value.length === 0 && t("assignments.no_chapter")
        }
      >
        {t("assignments.set")}
      </SubmitButton>
    </RequestForm>
  );
}

type EditAssignmentFormProps = Props & { assignment: Assignment };

export function EditAssignmentForm({ path, assignment, onDone }: EditAssignmentFormProps) {
  const [name, due] = [useSignal(assignment.name), useSignal(dateFieldText(assignment.due_at))];
  const save = () =>
    send("PATCH", `${path}/assignments/${assignment.id}`, {
      name: name.value,
      // The field has no seconds, so sending it back untouched could move the date earlier.
      due_at: due.value === dateFieldText(assignment.due_at) ? undefined : Date.parse(due.value),
    }).then(onDone);
  return (
    <RequestForm look="stack" onSubmit={save}>
      <NameAndDueFields name={name} due={due} />
      <SubmitButton look="primary">{t("classes.save")}</SubmitButton>
    </RequestForm>
  );
}

function NameAndDueFields({ name, due }: Record<"name" | "due", Signal<string>>) {
  return (
    <>
      <TextField name="name" label={t("roster.fields.name")} value={name} />
      <TextField
        name="due_at"
        label={t("assignments.due_date")}
        value={due}
        kind="datetime-local"
      />
    </>
  );
}

/** In the reader's time zone, as the field takes it. */
function dateFieldText(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
