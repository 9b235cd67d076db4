// The visitor's projects, and the form that imports another.

import { t } from "../../i18n";
import { date, percent } from "../../i18n/format";
import { loadProjects, ownProjects } from "../../net/ownProjectList";
import type { ProjectList, ProjectListEntry } from "../../net/protocol";
import { me } from "../../net/session";
import { Chip, Notice } from "../../ui/Notice";
import { Card, LoadedPage, SignInRequired } from "../../ui/pageFrames";
import { useLoaded } from "../../ui/requests";
import { ImportProjectForm } from "./ImportProjectForm";
import "./projects.css";

export default function ProjectsPage() {
  if (!me.value?.email)
    return (
      <SignInRequired title={t("site.nav.projects")} text={t("projects.account")} to="/account" />
    );
  return <OwnProjects />;
}

function OwnProjects() {
  const first = useLoaded(loadProjects, []);
  return (
    <LoadedPage title={t("site.nav.projects")} from={first}>
      {(list) => <Overview list={ownProjects.value ?? list} />}
    </LoadedPage>
  );
}

function Overview({ list }: { list: ProjectList }) {
  return (
    <>
      <div>
        <h1>{t("site.nav.projects")}</h1>
        <p class="muted">{t("projects.pitch")}</p>
      </div>
      <div class="columns project-columns">
        {list.may_import ? (
          <ImportProjectForm list={list} />
        ) : (
          <Notice tone="referee">{t("refusal.may_not_import")}</Notice>
        )}
        <Card title={t("projects.own")} tight>
          {list.projects.length === 0 && <p class="muted">{t("projects.none")}</p>}
          <ul class="item-list">
            {list.projects.map((project) => (
              <ProjectRow key={project.id} project={project} />
            ))}
          </ul>
        </Card>
      </div>
    </>
  );
}

const TONES = {
  running: "accent",
  waiting: "neutral",
  finished: "defend",
  cancelled: "neutral",
  failed: "attack",
} as const;

function ProjectRow({
  project: { id, name, created_at, queue, end },
}: {
  project: ProjectListEntry;
}) {
  const score = end?.state === "finished" ? end.score : null;
  const state = end?.state ?? (queue?.ahead ? "waiting" : "running");
  return (
    <li>
      <a class="grow truncated" href={`/projects/${id}`}>
        {name}
      </a>
      <span class="muted small">{date(created_at)}</span>
      <Chip tone={TONES[state]}>
        {score === null ? t(`projects.state.${state}`) : percent(score)}
      </Chip>
    </li>
  );
}
