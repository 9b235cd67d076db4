// What came of the last thing that a player sent.

import { CodeError, ProgramOutput } from "../../../editor/CodeError";
import { t } from "../../../i18n";
import type { GameView, MoveReceipt } from "../../../net/protocol";
import { Notice } from "../../../ui/Notice";
import type { DraftKind } from "../../../workbench/drafts";
import { MoveWaitNotice, missAdvice, VerdictBox, VerdictNotice } from "../../../workbench/verdict";
import { isInPlay, mutantOf } from "../gameView";
import type { GameWorkbench, MoveReport } from "./GameWorkbench";

type Props = { view: GameView; workbench: GameWorkbench; draft: DraftKind };

export function MoveFeedback({ view, workbench, draft }: Props) {
  const report = workbench.reports[draft].value;
  const isShown = !workbench.isClaiming.value;
  // A miss that ends the round is shown in the mutant's panel.
  const isFinal = report?.kind === "missed" && report.receipt.ending;
  const verdict = workbench.busy.value ? (
    <PendingMove workbench={workbench} />
  ) : (
    report && <FeedbackNotice view={view} report={report} />
  );
  return (
    <VerdictBox news={isShown && !isFinal && report} isFocusable={!!report}>
      {isShown && verdict}
    </VerdictBox>
  );
}

export function PendingMove({ workbench: { connection } }: { workbench: GameWorkbench }) {
  const obstacle = connection.online
    ? connection.outbox.obstacle.value
    : ({ code: "offline" } as const);
  return <MoveWaitNotice obstacle={obstacle} place={connection.queuePlace.value} />;
}

function FeedbackNotice({ view, report }: { view: GameView; report: MoveReport }) {
  if (report.kind === "missed") return <MissNotice view={view} receipt={report.receipt} />;
  if (report.kind === "ran") return <KillCountNotice count={report.kills} />;
  if (report.kind === "refused")
    return <CodeError error={report.trouble} source={report.source ?? ""} />;
  const tried = report.kind === "tried" ? report : undefined;
  const text = t(`workbench.${report.kind}`, {
    calls: tried?.calls,
    limit: view.settings.max_calls,
  });
  return (
    <VerdictNotice good text={text}>
      <ProgramOutput text={tried?.output} />
    </VerdictNotice>
  );
}

function MissNotice({ view, receipt }: { view: GameView; receipt: MoveReceipt }) {
  // The reason arrives a moment after the verdict, with a later view.
  const mutant = mutantOf(view, receipt.mutant);
  const miss = mutant?.meetings.find(({ test }) => test === receipt.test)?.miss;
  const known = miss ?? (receipt.outcome?.status === "not_reached" ? "not_reached" : undefined);
  if (!mutant || !isInPlay(mutant)) return null;
  return <VerdictNotice title={t("workbench.missed")} text={known && missAdvice(known)} />;
}

/** In a battle one test meets all live mutants. */
function KillCountNotice({ count }: { count: number }) {
  if (count) return <VerdictNotice good title={t("workbench.ran.killed", { count })} />;
  return (
    <Notice tone="referee" icon="defend">
      <p>{t("workbench.ran.none")}</p>
    </Notice>
  );
}
