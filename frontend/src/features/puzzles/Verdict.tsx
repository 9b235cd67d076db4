// What came of the last move.

import type { ComponentChildren } from "preact";
import { CodeRefusal, Output } from "../../editor/CodeRefusal";
import { Failed } from "../../editor/Failed";
import { type TextKey, t } from "../../i18n";
import type { Miss, PuzzleView } from "../../net/protocol";
import { MoveWait } from "../../ui/MoveWait";
import { Notice, Prose } from "../../ui/Notice";
import { useScrollToNews } from "../../ui/scrolling";
import type { Report, Solver } from "./solver";

export function Verdict({ solver }: { solver: Solver }) {
  const [report, pending] = [solver.report.value, solver.pending.value];
  const obstacle = solver.outbox.obstacle.value;
  const isWaiting = pending === "test" || pending === "mutant" || obstacle;
  const box = useScrollToNews<HTMLDivElement>(report?.verdict !== "removed" && report);
  return (
    <div class="bench-report" aria-live="polite" tabIndex={report ? 0 : undefined} ref={box}>
      {isWaiting ? (
        <MoveWait obstacle={obstacle} />
      ) : (
        report && <Told report={report} view={solver.view.value} />
      )}
    </div>
  );
}

function Told({ report, view }: { report: Report; view: PuzzleView }) {
  const source = report.source ?? "";
  switch (report.verdict) {
    case "refused":
      return <CodeRefusal of={report.trouble} source={source} />;
    case "killed": {
      const { mutants, output } = report;
      const failure = view.mutants.find(({ id }) => id === mutants[0])?.killed_by?.[1];
      const values = { count: mutants.length, mutants: mutants.join(", ") };
      return (
        <News good title={t("puzzles.verdict.killed", values)}>
          {failure && <Failed source={source} failure={failure} />}
          <Output text={output} />
        </News>
      );
    }
    case "missed":
      return <Missed report={report} view={view} />;
    case "caught":
      return (
        <News title={t("puzzles.verdict.caught", { test: report.test })}>
          <Failed source={view.given_tests ?? ""} failure={report.failure} />
        </News>
      );
    case "harmless": {
      const { method } = report;
      return (
        <News title={t("puzzles.verdict.harmless.title")}>
          <p>
            {t(`story.proof.${method === "compare" || method === "exhaust" ? method : "prove"}`)}
          </p>
          <p>{t("puzzles.verdict.harmless.text")}</p>
        </News>
      );
    }
    case "slipped":
    case "unproven":
    case "right_claim":
    case "wrong_claim":
      return (
        <News
          good={report.verdict === "slipped" || report.verdict === "right_claim"}
          title={t(`puzzles.verdict.${report.verdict}.title`)}
          text={`puzzles.verdict.${report.verdict}.text`}
        />
      );
    default:
      return null;
  }
}

function Missed({ report, view }: { report: Report & { verdict: "missed" }; view: PuzzleView }) {
  const { misses, kept, output } = report;
  if (misses.length === 0) {
    return <News good={kept} title={t(`puzzles.verdict.${kept ? "kept" : "needless"}`)} />;
  }
  const byReason = [...Map.groupBy(misses, ([, miss]) => miss)];
  const only: Miss | undefined = byReason.length === 1 ? byReason[0]?.[0] : undefined;
  const title = view.mutants.length === 1 ? t("bench.missed") : t("puzzles.verdict.missed");
  return (
    <News title={title}>
      {only ? (
        <p>
          {t(`miss.test.${only}`)} {t(`miss.advice.${only}`)}
        </p>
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
      <Output text={output} />
    </News>
  );
}

type NewsProps = { good?: boolean; title: string; text?: TextKey; children?: ComponentChildren };

function News({ good, title, text, children }: NewsProps) {
  return (
    <Notice tone={good ? "defend" : "referee"} icon={good ? "check" : "close"}>
      <p>
        <b>
          <Prose text={title} />
        </b>{" "}
        {text && t(text)}
      </p>
      {children}
    </Notice>
  );
}
