// What came of the last move.

import { CodeError, ProgramOutput } from "../../editor/CodeError";
import { TestFailure } from "../../editor/TestFailure";
import { t } from "../../i18n";
import type { MissReason, PuzzleView } from "../../net/protocol";
import {
  MoveWaitNotice,
  missAdvice,
  proofText,
  VerdictBox,
  VerdictNotice,
} from "../../workbench/verdict";
import type { LastPuzzleResult, PuzzleWorkbench } from "./PuzzleWorkbench";

export function PuzzleFeedback({ workbench }: { workbench: PuzzleWorkbench }) {
  const [report, pending] = [workbench.report.value, workbench.pending.value];
  const obstacle = workbench.outbox.obstacle.value;
  const isWaiting = pending === "test" || pending === "mutant" || obstacle;
  return (
    <VerdictBox news={report?.verdict !== "removed" && report} isFocusable={!!report}>
      {isWaiting ? (
        <MoveWaitNotice obstacle={obstacle} />
      ) : (
        report && <FeedbackNotice report={report} view={workbench.view.value} />
      )}
    </VerdictBox>
  );
}

function FeedbackNotice({ report, view }: { report: LastPuzzleResult; view: PuzzleView }) {
  const source = report.source ?? "";
  switch (report.verdict) {
    case "refused":
      return <CodeError error={report.trouble} source={source} />;
    case "killed": {
      const { mutants, output } = report;
      const failure = view.mutants.find(({ id }) => id === mutants[0])?.killed_by?.[1];
      const values = { count: mutants.length, mutants: mutants.join(", ") };
      return (
        <VerdictNotice good title={t("puzzles.verdict.killed", values)}>
          {failure && <TestFailure source={source} failure={failure} />}
          <ProgramOutput text={output} />
        </VerdictNotice>
      );
    }
    case "missed":
      return <MissNotice report={report} view={view} />;
    case "caught":
      return (
        <VerdictNotice title={t("puzzles.verdict.caught", { test: report.test })}>
          <TestFailure source={view.given_tests ?? ""} failure={report.failure} />
        </VerdictNotice>
      );
    case "harmless":
      return (
        <VerdictNotice title={t("puzzles.verdict.harmless.title")}>
          <p>{proofText(report.method)}</p>
          <p>{t("puzzles.verdict.harmless.text")}</p>
        </VerdictNotice>
      );
    case "right_claim":
      return (
        <VerdictNotice
          good
          title={t("puzzles.verdict.right_claim.title")}
          text={t(`puzzles.verdict.right_claim.${view.imported ? "by_author" : "text"}`)}
        />
      );
    case "slipped":
    case "unproven":
    case "wrong_claim":
      return (
        <VerdictNotice
          good={report.verdict === "slipped"}
          title={t(`puzzles.verdict.${report.verdict}.title`)}
          text={t(`puzzles.verdict.${report.verdict}.text`)}
        />
      );
    default:
      return null;
  }
}

type MissNoticeProps = { report: LastPuzzleResult & { verdict: "missed" }; view: PuzzleView };

function MissNotice({ report, view }: MissNoticeProps) {
  const { misses, kept, output } = report;
  if (misses.length === 0) {
    return <VerdictNotice good={kept} title={t(`puzzles.verdict.${kept ? "kept" : "needless"}`)} />;
  }
  const byReason = [...Map.groupBy(misses, ([, miss]) => miss)];
  const only: MissReason | undefined = byReason.length === 1 ? byReason[0]?.[0] : undefined;
  const title = view.mutants.length === 1 ? t("workbench.missed") : t("puzzles.verdict.missed");
  return (
    <VerdictNotice title={title}>
      {only ? (
        <p>{missAdvice(only)}</p>
      ) : (
        byReason.map(([miss, pairs]) => (
          <p key={miss}>
            {t("puzzles.verdict.these", {
              count: pairs.length,
              mutants: pairs.map(([id]) => id).join(", "),
            })}{" "}
            {t(`miss.test.${miss}`)}
          </p>
        ))
      )}
      <ProgramOutput text={output} />
    </VerdictNotice>
  );
}
