// The progress of a run, or why it did not come to an end.

import { t } from "../../i18n";
import type {
  AnalysisError,
  AnalysisQueuePosition,
  ProjectView,
  RerunAnalysisRequest,
} from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Notice, ParagraphWithCode, ProgressBar, Waiting } from "../../ui/Notice";

type Props = { project: ProjectView; onRun: (run: RerunAnalysisRequest) => void };

export function AnalysisStatus({ project, onRun }: Props) {
  const { queue, end, reported_at, setup, upload_failed, added_tests_failed } = project;
  if (queue) return <AnalysisProgress {...queue} />;
  if (!end || end.state === "finished") return null;
  const earlier = reported_at !== null && <p class="small">{t("projects.earlier")}</p>;
  const offer = (text: string, run: RerunAnalysisRequest) =>
    setup && (
      <Button standalone look="small" onClick={() => onRun(run)}>
        {text}
      </Button>
    );
  if (end.state === "cancelled") {
    return (
      <Notice tone="neutral" icon="pause">
        <p>{t("projects.cancelled")}</p>
        {earlier}
        {offer(t("projects.resume"), {})}
      </Notice>
    );
  }
  return (
    <Notice tone="attack" alert>
      {end.obstacle ? <FailureReason obstacle={end.obstacle} /> : <p>{t("projects.fault")}</p>}
      {upload_failed && <p class="small">{t("projects.upload_failed")}</p>}
      {added_tests_failed && !upload_failed && <p class="small">{t("projects.added_failed")}</p>}
      {earlier}
      {added_tests_failed && upload_failed && offer(t("projects.without_added"), { tests: "" })}
      {end.obstacle?.obstacle === "failing_tests" &&
        offer(t("projects.without_failing"), {
          options: { ...setup?.options, skip_failing: true },
        })}
      {end.obstacle?.obstacle === "no_tests" &&
        setup?.options.doctests === false &&
        offer(t("projects.with_doctests"), { options: { ...setup?.options, doctests: true } })}
      {!end.obstacle && offer(t("site.retry"), {})}
    </Notice>
  );
}

function FailureReason({ obstacle }: { obstacle: AnalysisError }) {
  return (
    <>
      <ParagraphWithCode text={t(`obstacle.${obstacle.obstacle}`, obstacle)} />
      {"detail" in obstacle && <pre class="wrapped-output">{obstacle.detail}</pre>}
    </>
  );
}

function AnalysisProgress({ ahead, progress: { stage, done, total } }: AnalysisQueuePosition) {
  const isTesting = stage === "testing";
  return (
    <section class="card stack tight">
      <div class="row spread">
        <Waiting>{t(`projects.stage.${stage}`)}</Waiting>
        {ahead > 0 && <span class="muted">{t("projects.ahead", { count: ahead })}</span>}
        {total > 0 && <span class="muted">{t("projects.judged", { done, total })}</span>}
      </div>
      <ProgressBar label={t(`projects.stage.${stage}`)} done={done} total={isTesting ? total : 0} />
      <p class="muted small">{t("projects.leave")}</p>
    </section>
  );
}
