// Tells an owner, on whatever page they are, that an analysis has ended.

import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { dismissNotice, loadProjects, ownProjects } from "../../net/ownProjectList";
import { me } from "../../net/session";
import { IconButton } from "../../ui/Button";
import { useInterval } from "../../ui/browserState";
import { Notice } from "../../ui/Notice";
import { currentUrl } from "../../ui/router";
import "./analysis-notices.css";

const PACE_MS = 2000;

/** It is `quiet` during a game, where it would cover the buttons. */
export function AnalysisEndAlerts({ quiet }: { quiet: boolean }) {
  const account = me.value?.email;
  const admin = me.value?.admin;
  const projects = ownProjects.value?.projects ?? [];
  const waiting = projects.some(({ queue }) => queue);
  // The projects' own page says so when the server cannot be reached.
  const look = () => void loadProjects().catch(() => {});
  useEffect(() => {
    ownProjects.value = undefined;
    if (account) look();
  }, [account, admin]);
  useInterval(look, waiting && PACE_MS);
  const news = projects.filter(
    ({ id, unseen }) => unseen && !quiet && !currentUrl.value.pathname.endsWith(id),
  );
  return (
    <div class="analysis-notices stack tight" aria-live="polite">
      {news.slice(0, 3).map(({ id, name, end }) => {
        const done = end?.state === "finished";
        return (
          <Notice key={id} tone={done ? "defend" : "attack"} icon={done ? "check" : "alert"}>
            <a href={`/projects/${id}`}>
              {t(`projects.news.${done ? "done" : "failed"}`, { name })}
            </a>
            <IconButton icon="close" label={t("site.close")} onClick={() => dismissNotice(id)} />
          </Notice>
        );
      })}
    </div>
  );
}
