// Whose survivors a campaign is about: subjects, a project, past games or pasted code.

import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { LazyEditor } from "../../../editor/LazyEditor";
import { RustFileField } from "../../../editor/RustFileField";
import { SeedOffers } from "../../../editor/SeedOffers";
import { language, t } from "../../../i18n";
import { date } from "../../../i18n/format";
import { useLoaded } from "../../../net/loading";
import { loadProjects, ownProjects } from "../../../net/projects";
import type { CampaignSource } from "../../../net/protocol";
import { loadSubjects } from "../../../net/subjects";
import { Check, Choice, FieldGroup } from "../../../ui/fields";
import { Prose } from "../../../ui/Notice";
import { Loaded } from "../../../ui/Trouble";
import { GamePicker, gamesIn } from "../GamePicker";
import { useDraft } from "./draft";

const KINDS = ["subjects", "project", "games", "pasted"] as const;
const OPERATOR_SETS = ["default", "selective", "major", "all"] as const;

export function useSource(query: URLSearchParams) {
  const kind = useDraft("source", KINDS.find((it) => query.has(it)) ?? "subjects");
  const subjects = useDraft("subjects", query.getAll("subject"));
  const project = useDraft("project", query.get("project") ?? "");
  const games = useDraft("games", gamesIn(query));
  const [code, tests] = [useDraft("pasted", ""), useDraft("tests", "")];
  const seeds = useDraft<string[]>("seeds", []);
  const operators = useDraft<(typeof OPERATOR_SETS)[number]>("operators", "default");
  const request = (): CampaignSource => {
    switch (kind.value) {
      case "subjects":
        return {
          kind: "subjects",
          subjects: subjects.value,
          operators: operators.value,
          tests: tests.value.trim() ? tests.value : undefined,
        };
      case "pasted":
        return {
          kind: "pasted",
          source: code.value,
          operators: operators.value,
          seeds: seeds.value,
        };
      case "project":
        return { kind: "project", project: project.value };
      case "games":
        return { kind: "games", games: games.value ?? [] };
    }
  };
  const lacking = () => {
    const given = { subjects, project, games, pasted: code }[kind.value].value;
    return given?.length === 0 && t(`setup.lacks.${kind.value}`);
  };
  return { kind, subjects, project, games, code, tests, seeds, operators, request, lacking };
}

export function SourceFields({ source }: { source: ReturnType<typeof useSource> }) {
  const own = ownProjects.value;
  const kind = source.kind.value;
  const hasProjects = own?.may_import || own?.projects.length || source.project.value;
  return (
    <>
      <Choice
        label={t("setup.source")}
        value={source.kind}
        options={KINDS.filter((it) => it !== "project" || hasProjects)}
        name={(kind) => t(`setup.sources.${kind}`)}
      />
      {kind === "subjects" && <Subjects chosen={source.subjects} />}
      {kind === "project" && <Projects chosen={source.project} />}
      {kind === "games" && (
        <FieldGroup name="games" label={t("setup.sources.games")} counts="choices">
          <GamePicker games={source.games} />
        </FieldGroup>
      )}
      {kind === "pasted" && <Pasted code={source.code} seeds={source.seeds} />}
      {(kind === "subjects" || kind === "pasted") && (
        <>
          <FieldGroup name="operators" label={t("projects.import.operators")}>
            <Choice
              label={t("projects.import.operators")}
              value={source.operators}
              options={OPERATOR_SETS}
              name={(set) => t(`projects.sets.${set}.name`)}
            />
          </FieldGroup>
          {kind === "subjects" && <Tests text={source.tests} />}
        </>
      )}
    </>
  );
}

function Subjects({ chosen }: { chosen: Signal<string[]> }) {
  const choose = (id: string, on: boolean) => {
    chosen.value = on ? [...chosen.value, id] : chosen.value.filter((it) => it !== id);
  };
  const loading = useLoaded(async () => {
    // One that the link has chosen must not hide far down the list.
    const rank = (id: string) => Number(!chosen.peek().includes(id));
    return (await loadSubjects()).toSorted((a, b) => rank(a.id) - rank(b.id));
  }, []);
  return (
    <Loaded from={loading}>
      {(subjects) => (
        <fieldset class="picks" aria-label={t("setup.sources.subjects")}>
          {subjects.map(({ id, title }) => (
            <Check key={id} checked={chosen.value.includes(id)} onChange={(on) => choose(id, on)}>
              {title[language.value]}
            </Check>
          ))}
        </fieldset>
      )}
    </Loaded>
  );
}

function Projects({ chosen }: { chosen: Signal<string> }) {
  return (
    <Loaded from={useLoaded(loadProjects, [])}>
      {({ projects }) => {
        const ready = projects.filter(
          ({ id, end }) => end?.state === "finished" || id === chosen.value,
        );
        return ready.length === 0 ? (
          <p class="muted small">
            {t("setup.no_project")} <a href="/projects">{t("projects.import.title")}</a>
          </p>
        ) : (
          <fieldset class="picks" aria-label={t("setup.sources.project")}>
            {ready.map(({ id, name, created_at }) => (
              <label key={id} class="check">
                <input
                  type="radio"
                  name="project"
                  checked={id === chosen.value}
                  onChange={() => {
                    chosen.value = id;
                  }}
                />
                <span>
                  {name} <span class="muted">{date(created_at)}</span>
                </span>
              </label>
            ))}
          </fieldset>
        );
      }}
    </Loaded>
  );
}

/** A campaign has no limit on calls, and this is the largest that a game can have. */
const ANY_CALLS = 1_000_000;

function Pasted({ code, seeds }: { code: Signal<string>; seeds: Signal<string[]> }) {
  return (
    <>
      <RustFileField
        label={t("library.subject.file")}
        hint={t("library.subject.hint")}
        onText={(text) => {
          code.value = text;
        }}
      />
      <Rust name="source" label={t("invite.own.title")} text={code} />
      <SeedOffers
        subject={code.value}
        purpose={t("offers.purpose.campaign")}
        maxCalls={ANY_CALLS}
        chosen={seeds.value}
        onChoose={(tests) => {
          seeds.value = tests;
        }}
      />
    </>
  );
}

function Tests({ text }: { text: Signal<string> }) {
  const [open, setOpen] = useState(text.value !== "");
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("setup.tests.title")}</summary>
      <div class="stack tight">
        <p class="muted small">
          <Prose text={t("setup.tests.text")} />
        </p>
        {(open || text.value !== "") && (
          <Rust name="tests" label={t("setup.tests.title")} text={text} />
        )}
      </div>
    </details>
  );
}

function Rust({ name, label, text }: { name: string; label: string; text: Signal<string> }) {
  return (
    <LazyEditor
      name={name}
      label={label}
      value={text.value}
      onChange={(value) => {
        text.value = value;
      }}
    />
  );
}
