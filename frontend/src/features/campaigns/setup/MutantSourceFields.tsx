// Where a campaign's mutants come from: subjects, a project, past games or pasted code.

import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { LazyEditor } from "../../../editor/LazyEditor";
import { WithLanguage } from "../../../editor/languages";
import { OwnSubjectFields } from "../../../editor/OwnSubjectFields";
import { SeedTestPicker } from "../../../editor/SeedTestPicker";
import { localized, t } from "../../../i18n";
import { date } from "../../../i18n/format";
import { ALL_LANGUAGES, chosenLanguage } from "../../../net/languages";
import { loadProjects, ownProjects } from "../../../net/ownProjectList";
import type { CampaignSource, HelperFile, Language } from "../../../net/protocol";
import { loadSubjects } from "../../../net/shippedSubjects";
import { CheckboxList, FieldGroup, RadioGroup, setter, valueProps } from "../../../ui/fields";
import { LanguageChoice } from "../../../ui/LanguageChoice";
import { ParagraphWithCode } from "../../../ui/Notice";
import { useWordsOf } from "../../../ui/pageLanguage";
import { Loaded, useLoaded } from "../../../ui/requests";
import { choiceInAddress } from "../../../ui/router";
import { GamePicker, gamesInQuery } from "../GamePicker";
import { useSetupDraft } from "./setupDraft";

const KINDS = ["subjects", "project", "games", "pasted"] as const;
const OPERATOR_SETS = ["default", "selective", "major", "all"] as const;

export function useMutantSource(query: URLSearchParams) {
  const kind = useSetupDraft("source", KINDS.find((kind) => query.has(kind)) ?? "subjects");
  const subjects = useSetupDraft("subjects", query.getAll("subject"));
  const project = useSetupDraft("project", query.get("project") ?? "");
  const games = useSetupDraft("games", gamesInQuery(query));
  const language = useSetupDraft(
    "language",
    choiceInAddress("language", ALL_LANGUAGES, chosenLanguage.value)[0],
  );
  const helpers = useSetupDraft<HelperFile[]>("helpers", []);
  const [code, tests] = [useSetupDraft("pasted", ""), useSetupDraft("tests", "")];
  const seeds = useSetupDraft<string[]>("seeds", []);
  const operators = useSetupDraft<(typeof OPERATOR_SETS)[number]>("operators", "default");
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
          language: language.value,
          source: code.value,
          helpers: helpers.value,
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
  return {
    kind,
    language,
    helpers,
    subjects,
    project,
    games,
    code,
    tests,
    seeds,
    operators,
    request,
    lacking,
  };
}

type Props = { source: ReturnType<typeof useMutantSource> };

export function MutantSourceFields({ source }: Props) {
  const own = ownProjects.value;
  const kind = source.kind.value;
  const language = source.language.value;
  useWordsOf(language);
  const changeLanguage = (next: Language) => {
    source.language.value = next;
    source.subjects.value = [];
    source.seeds.value = [];
  };
  const hasProjects =
    (own?.may_import && language === "rust") || own?.projects.length || source.project.value;
  return (
    <>
      <RadioGroup
        label={t("setup.source")}
        value={source.kind}
        options={KINDS.filter((kind) => kind !== "project" || hasProjects)}
        name={(kind) => t(`setup.sources.${kind}`)}
      />
      {(kind === "subjects" || kind === "pasted") && (
        <LanguageChoice value={language} onChange={changeLanguage} />
      )}
      {kind === "subjects" && <SubjectChoice language={language} chosen={source.subjects} />}
      {kind === "project" && <ProjectChoice chosen={source.project} />}
      {kind === "games" && (
        <FieldGroup name="games" label={t("setup.sources.games")} counts="choices">
          <GamePicker games={source.games} />
        </FieldGroup>
      )}
      {kind === "pasted" && <PastedCodeFields source={source} />}
      {(kind === "subjects" || kind === "pasted") && (
        <>
          <FieldGroup name="operators" label={t("projects.import.operators")}>
            <RadioGroup
              label={t("projects.import.operators")}
              value={source.operators}
              options={OPERATOR_SETS}
              name={(set) => t(`projects.sets.${set}.name`)}
            />
          </FieldGroup>
          {kind === "subjects" && <TestsField language={language} text={source.tests} />}
        </>
      )}
    </>
  );
}

function SubjectChoice({ language, chosen }: { language: Language; chosen: Signal<string[]> }) {
  const loading = useLoaded(async () => {
    // One that the link has chosen must not hide far down the list.
    const rank = (id: string) => Number(!chosen.peek().includes(id));
    return (await loadSubjects()).toSorted((a, b) => rank(a.id) - rank(b.id));
  }, []);
  return (
    <Loaded from={loading}>
      {(subjects) => (
        <fieldset class="checkbox-list" aria-label={t("setup.sources.subjects")}>
          <CheckboxList
            options={subjects
              .filter((entry) => entry.language === language || chosen.value.includes(entry.id))
              .map(({ id, title }) => [id, localized(title)])}
            chosen={chosen.value}
            onChange={setter(chosen)}
          />
        </fieldset>
      )}
    </Loaded>
  );
}

function ProjectChoice({ chosen }: { chosen: Signal<string> }) {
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
          <fieldset class="checkbox-list" aria-label={t("setup.sources.project")}>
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

function PastedCodeFields({ source: { language, code, helpers, seeds } }: Props) {
  return (
    <WithLanguage language={language.value}>
      <OwnSubjectFields label={t("newGame.own.title")} source={code} helpers={helpers} />
      <SeedTestPicker
        subject={{ language: language.value, source: code.value, helpers: helpers.value }}
        purpose={t("seedTests.purpose.campaign")}
        maxCalls={ANY_CALLS}
        chosen={seeds.value}
        onChoose={setter(seeds)}
      />
    </WithLanguage>
  );
}

function TestsField({ language, text }: { language: Language; text: Signal<string> }) {
  const [open, setOpen] = useState(text.value !== "");
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("setup.tests.title")}</summary>
      <div class="stack tight">
        <ParagraphWithCode look="muted small" text={t("setup.tests.text")} />
        {(open || text.value !== "") && (
          <WithLanguage language={language}>
            <LazyEditor name="tests" label={t("setup.tests.title")} {...valueProps(text)} />
          </WithLanguage>
        )}
      </div>
    </details>
  );
}
