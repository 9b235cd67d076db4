// Sets an assignment, or changes its name and due date.

import { type Signal, signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { language, t } from "../../i18n";
import { loadCampaigns } from "../../net/campaigns";
import { get, send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { Assignment, PuzzleMap, TaskRequest } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Amount, Choice, Field } from "../../ui/fields";
import { loadLibrary, loadSubjectOptions } from "../../ui/library";
import { Picks } from "../../ui/Picks";
import { type Option, Select } from "../../ui/Select";
import { Loaded, Refusal } from "../../ui/Trouble";

type Kind = TaskRequest["kind"];
type Props = { path: string; onDone: () => void };

const WEEK_MS = 7 * 24 * 3600_000;
const AMOUNT_NAMES = { suite: "max_tests", games: "count", labelling: "quota" };

/** All that is typed, for every kind, so that a change of kind loses nothing. */
function newDraft() {
  const task = (amount: number) => ({ amount: signal(amount), chosen: signal("") });
  return {
    name: signal(""),
    due: signal(asTyped(new Date(Date.now() + WEEK_MS).setHours(23, 59))),
    chapters: signal<string[]>([]),
    tasks: { suite: task(10), games: task(2), labelling: task(20), puzzles: task(0) },
  };
}

export function AssignmentForm({ path, onDone }: Props) {
  const kind = useSignal<Kind>("suite");
  const draft = useMemo(newDraft, []);
  const options = useLoaded(loadOptions, [language.value]);
  return (
    <section class="card stack">
      <h2>{t("assignments.new")}</h2>
      <Choice
        label={t("assignments.kind")}
        value={kind}
        options={["suite", "puzzles", "games", "labelling"]}
        name={(kind) => t(`assignments.kinds.${kind}.name`)}
        hint={t(`assignments.kinds.${kind.value}.text`)}
      />
      <Loaded from={options}>
        {(all) => (
          <Task
            key={kind.value}
            {...{ path, onDone, draft }}
            kind={kind.value}
            options={all[kind.value]}
          />
        )}
      </Loaded>
    </section>
  );
}

async function loadOptions(): Promise<Record<Kind, Option[]>> {
  const [suite, own, course, { campaigns }] = await Promise.all([
    loadSubjectOptions(),
    loadLibrary(),
    get<PuzzleMap>("/puzzles"),
    loadCampaigns(),
  ]);
  const spoken = language.value;
  return {
    suite,
    games: [],
    puzzles: [
      ...own.filter(({ chapters }) => chapters).map(({ id, name }): Option => [id, name]),
      ...course.chapters.map(({ id, title }): Option => [id, title[spoken]]),
    ],
    labelling: campaigns
      .filter((it) => it.is_manager)
      .map(({ id, name }) => [id, typeof name === "string" ? name : name[spoken]]),
  };
}

type TaskProps = Props & { kind: Kind; options: Option[]; draft: ReturnType<typeof newDraft> };

function Task({ path, onDone, kind, options, draft }: TaskProps) {
  const { name, due, chapters } = draft;
  const { amount, chosen } = draft.tasks[kind];
  const one = chosen.value || (options[0]?.[0] ?? "");
  const setting = useAction();
  const tasks: Record<Kind, TaskRequest> = {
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
    <form class="stack" onSubmit={setting.submit(set)}>
      <Heading name={name} due={due} />
      {kind === "puzzles" && (
        <Picks label={t("assignments.chapters")} chosen={chapters} options={options} />
      )}
      {(kind === "suite" || kind === "labelling") && (
        <Select
          label={t(kind === "suite" ? "lab.subject" : "assignments.campaign")}
          value={one}
          options={options}
          onChange={(id) => {
            chosen.value = id;
          }}
        />
      )}
      {kind !== "puzzles" && (
        <Amount
          name={AMOUNT_NAMES[kind]}
          label={t(`assignments.kinds.${kind}.amount`)}
          hint=""
          initial={amount.peek()}
          onChange={(typed) => {
            amount.value = typed;
          }}
        />
      )}
      <Refusal of={setting.problem} />
      <Button
        look="primary"
        barred={kind === "puzzles" && chapters.value.length === 0 && t("assignments.no_chapter")}
      >
        {t("assignments.set")}
      </Button>
    </form>
  );
}

export function Revision({ path, assignment, onDone }: Props & { assignment: Assignment }) {
  const [name, due] = [useSignal(assignment.name), useSignal(asTyped(assignment.due_at))];
  const saving = useAction();
  const save = () =>
    send("PATCH", `${path}/assignments/${assignment.id}`, {
      name: name.value,
      // The field has no seconds, so sending it back untouched could move the date earlier.
      due_at: due.value === asTyped(assignment.due_at) ? undefined : Date.parse(due.value),
    }).then(onDone);
  return (
    <form class="stack" onSubmit={saving.submit(save)}>
      <Heading name={name} due={due} />
      <Refusal of={saving.problem} />
      <Button look="primary">{t("classes.save")}</Button>
    </form>
  );
}

function Heading({ name, due }: Record<"name" | "due", Signal<string>>) {
  return (
    <>
      <Field name="name" label={t("roster.fields.name")} value={name} />
      <Field name="due_at" label={t("assignments.due_date")} value={due} kind="datetime-local" />
    </>
  );
}

/** In the reader's time zone, as the field takes it. */
function asTyped(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
