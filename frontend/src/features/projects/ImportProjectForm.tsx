// Imports a project from a zip file or a git URL, with a choice of operators.

import { type Signal, useSignal } from "@preact/signals";
import { locale, t } from "../../i18n";
import { send } from "../../net/http";
import { loadProjects } from "../../net/ownProjectList";
import type {
  NewGitProject,
  Operator,
  ProjectList,
  ProjectOptions,
  ProjectView,
} from "../../net/protocol";
import { Button } from "../../ui/Button";
import { BoundCheckbox, Checkbox, fieldTexts, RadioGroup, TextField } from "../../ui/fields";
import { Waiting } from "../../ui/Notice";
import { ErrorMessage, useAction } from "../../ui/requests";
import { navigate } from "../../ui/router";
import { uploadZip, ZipField } from "./ZipField";

const SETS = ["default", "selective", "major", "all", "own"] as const;

export function ImportProjectForm({ list }: { list: ProjectList }) {
  const kind = useSignal<"zip" | "git">("zip");
  const file = useSignal<File | undefined>(undefined);
  const [git, packages, features] = [useSignal(""), useSignal(""), useSignal("")];
  const set = useSignal<(typeof SETS)[number]>("default");
  const picked = useSignal<Operator[]>(["AOR", "ROR"]);
  const [doctests, skipFailing] = [useSignal(true), useSignal(false)];
  const fullMatrix = useSignal(false);
  const importing = useAction();
  const start = async () => {
    const options: ProjectOptions = {
      operators: set.value === "own" ? picked.value.join() : set.value,
      packages: packages.value,
      features: features.value,
      doctests: doctests.value,
      skip_failing: skipFailing.value,
      full_matrix: fullMatrix.value,
      language: locale.value,
    };
    const fields = Object.entries({ ...options, name: file.value?.name });
    const query = new URLSearchParams(fields.map(([name, value]) => [name, `${value}`]));
    const { id } = await (kind.value === "zip"
      ? uploadZip<ProjectView>("POST", `/projects/zip?${query}`, file.value)
      : send<ProjectView>("POST", "/projects", {
          git: git.value,
          options,
        } satisfies NewGitProject));
    await loadProjects();
    navigate(`/projects/${id}`);
  };
  const members = (set: string) =>
    list.operator_sets.find(({ name }) => name === set)?.operators ?? [];
  const noOperator = set.value === "own" && picked.value.length === 0;
  return (
    <form class="card stack" onSubmit={importing.submit(start)} onChange={importing.forget}>
      <h2>{t("projects.import.title")}</h2>
      <RadioGroup
        label={t("projects.import.from")}
        value={kind}
        options={["zip", "git"]}
        name={(kind) => t(`projects.import.kinds.${kind}`)}
      />
      {kind.value === "zip" ? (
        <ZipField file={file} />
      ) : (
        <TextField name="git" {...fieldTexts("projects.import.git")} value={git} />
      )}
      <RadioGroup
        label={t("projects.import.operators")}
        value={set}
        options={SETS}
        name={(set) => t(`projects.sets.${set}.name`)}
        hint={t(`projects.sets.${set.value}.text`, { names: members(set.value).join(", ") })}
      />
      {set.value === "own" && <OperatorChecks all={members("all")} picked={picked} />}
      <details>
        <summary>{t("projects.import.more")}</summary>
        <div class="stack">
          <TextField
            name="packages"
            {...fieldTexts("projects.import.packages")}
            value={packages}
            optional
          />
          <TextField
            name="features"
            label={t("projects.import.features")}
            value={features}
            optional
          />
          <BoundCheckbox value={fullMatrix} text={t("projects.import.full_matrix")} />
          <BoundCheckbox value={doctests} text={t("projects.import.doctests")} />
          <BoundCheckbox value={skipFailing} text={t("projects.import.skip_failing")} />
        </div>
      </details>
      <ErrorMessage error={importing.problem} />
      {importing.busy && <Waiting>{t("projects.import.sending")}</Waiting>}
      <Button look="primary" disabledReason={noOperator && t("projects.sets.own.text")}>
        {t("projects.import.action")}
      </Button>
      <p class="muted small">{t(list.mails ? "projects.import.mails" : "projects.import.tells")}</p>
    </form>
  );
}

function OperatorChecks({ all, picked }: { all: Operator[]; picked: Signal<Operator[]> }) {
  const pick = (operator: Operator, on: boolean) => {
    picked.value = all.filter((each) => (each === operator ? on : picked.value.includes(each)));
  };
  return (
    <div class="stack tight small">
      {all.map((operator) => (
        <Checkbox
          key={operator}
          checked={picked.value.includes(operator)}
          onChange={(on) => pick(operator, on)}
        >
          <b>{operator}</b> {t(`operators.${operator}`)}
        </Checkbox>
      ))}
    </div>
  );
}
