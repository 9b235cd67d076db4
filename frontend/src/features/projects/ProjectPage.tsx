// One project: how its run stands, its results, and what its owner can do next.

import { useEffect, useRef, useState } from "preact/hooks";
import { WithLanguage } from "../../editor/languages";
import { t } from "../../i18n";
import { date } from "../../i18n/format";
import { API_ROOT, send } from "../../net/http";
import { dismissNotice, loadProjects } from "../../net/ownProjectList";
import type { ProjectView } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { CopyLinkField } from "../../ui/CopyField";
import { ConfirmDialog, confirmTexts } from "../../ui/Dialog";
import { NewCampaignLink } from "../../ui/NewCampaignLink";
import { Card, LoadedPage } from "../../ui/pageFrames";
import { ErrorMessage, useAction, useGet } from "../../ui/requests";
import { navigate } from "../../ui/router";
import { AnalysisResults } from "./AnalysisResults";
import { AnalysisStatus } from "./AnalysisStatus";
import { RerunDialog } from "./RerunDialog";
import "./projects.css";

const PACE_MS = 1000;
/** A cancelled run writes its partial report a moment after it has left the line. */
const LOOKS_AFTER_CANCEL = 5;
const DOWNLOADS = ["report.html", "mutation-report.json", "matrix.csv", "mutants.zip"];

export default function ProjectPage({ id }: { id: string }) {
  const [looks, setLooks] = useState(0);
  const loading = useGet<ProjectView>(`/projects/${id}`, [looks]);
  const { value: project, problem } = loading;
  const look = () => setLooks((count) => count + 1);
  const lastLook = useRef(0);
  useEffect(() => {
    if (project?.queue) lastLook.current = looks + LOOKS_AFTER_CANCEL;
    const awaitsReport = project?.end?.state === "cancelled" && looks < lastLook.current;
    const goesOn = project ? project.queue || awaitsReport : problem?.code === "offline";
    const timer = goesOn ? setTimeout(look, PACE_MS) : undefined;
    if (project?.unseen) dismissNotice(id);
    return () => clearTimeout(timer);
  }, [project, problem]);
  return (
    <LoadedPage title={project?.name} from={loading}>
      {(project) => (
        <WithLanguage language="rust">
          <Project project={project} onChange={look} />
        </WithLanguage>
      )}
    </LoadedPage>
  );
}

function Project({ project, onChange }: { project: ProjectView; onChange: () => void }) {
  const { id, name, owner, created_at, queue, setup, reported_at, campaigns } = project;
  const [dialog, open] = useState<"again" | "delete">();
  const acting = useAction();
  const changed = async () => {
    open(undefined);
    onChange();
    await loadProjects();
  };
  const act = (route: string, body?: object) =>
    acting.run(() => send("POST", `/projects/${id}/${route}`, body).then(changed));
  const askToDelete = () => {
    // The question counts the campaigns, and one may have been made since the page was loaded.
    onChange();
    open("delete");
  };
  const remove = () =>
    acting.run(() => send("DELETE", `/projects/${id}`).then(() => navigate("/projects")));
  const remedy = setup ? (
    <Button
      standalone
      look="small"
      disabledReason={queue !== null && t("refusal.analysis_running")}
      onClick={() => act("runs", { options: { ...setup.options, full_matrix: true } })}
    >
      {t("reduction.run_full")}
    </Button>
  ) : (
    <p>{t("reduction.ask_owner")}</p>
  );
  return (
    <>
      <div class="row spread">
        <div class="breakable">
          <h1>{name}</h1>
          <p class="muted small">
            {t("projects.by", { owner, date: date(created_at) })}
            {setup?.git && ` · ${setup.git}`}
          </p>
        </div>
        {setup && (
          <div class="row">
            {queue ? (
              <Button onClick={() => act("cancel")}>{t("projects.cancel")}</Button>
            ) : (
              <Button look="primary" icon="again" onClick={() => open("again")}>
                {t("projects.again.open")}
              </Button>
            )}
            {reported_at !== null && !queue && <NewCampaignLink sourceQuery={`project=${id}`} />}
            <Button look="quiet" onClick={askToDelete}>
              {t("projects.delete.action")}
            </Button>
          </div>
        )}
      </div>
      <ErrorMessage error={acting.problem} />
      <AnalysisStatus project={project} onRun={(run) => act("runs", run)} />
      {reported_at !== null && <AnalysisResults id={id} version={reported_at} remedy={remedy} />}
      <Card title={t("projects.share.title")} tight>
        <p class="muted small">{t("projects.share.text")}</p>
        <CopyLinkField path={`/projects/${id}`} label={t("projects.share.link")} />
        {reported_at !== null && (
          <p class="row small">
            {t("projects.share.downloads")}
            {DOWNLOADS.map((name) => (
              <a key={name} href={`${API_ROOT}/projects/${id}/downloads/${name}`}>
                {name}
              </a>
            ))}
          </p>
        )}
      </Card>
      {dialog === "again" && (
        <RerunDialog project={project} onStarted={changed} onClose={() => open(undefined)} />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          {...confirmTexts("projects.delete", { name })}
          text={[
            t("projects.delete.text"),
            campaigns && t("projects.delete.campaigns", { count: campaigns }),
            t("projects.delete.games"),
          ]
            .filter(Boolean)
            .join(" ")}
          onConfirm={remove}
          onClose={() => open(undefined)}
        />
      )}
    </>
  );
}
