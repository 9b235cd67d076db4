// What came of the last thing that a player sent.

import { CodeRefusal, Output } from "../../../editor/CodeRefusal";
import { located } from "../../../editor/located";
import type { Problem } from "../../../editor/problems";
import { t } from "../../../i18n";
import type { GameView, Receipt } from "../../../net/protocol";
import { MoveWait } from "../../../ui/MoveWait";
import { Notice } from "../../../ui/Notice";
import { useScrollToNews } from "../../../ui/scrolling";
import { isInPlay, mutantOf } from "../reading";
import type { Desk, Draft, Report } from "./desk";

type Props = { view: GameView; desk: Desk; draft: Draft };

export function Reported({ view, desk, draft }: Props) {
  const report = desk.reports[draft].value;
  const isShown = !desk.isClaiming.value;
  // A miss that ends the round is told by the stage.
  const isFinal = report?.kind === "missed" && report.receipt.ending;
  const box = useScrollToNews<HTMLDivElement>(isShown && !isFinal && report);
  return (
    <div class="bench-report" aria-live="polite" tabIndex={report ? 0 : undefined} ref={box}>
      {isShown &&
        (desk.busy.value ? (
          <DeskWait desk={desk} />
        ) : (
          report && <Told view={view} report={report} />
        ))}
    </div>
  );
}

export function DeskWait({ desk: { table } }: { desk: Desk }) {
  const obstacle = table.online ? table.outbox.obstacle.value : ({ code: "offline" } as const);
  return <MoveWait obstacle={obstacle} place={table.place.value} />;
}

/** The errors to show inside a draft's editor, for as long as its text is the one refused. */
export function problemsIn(desk: Desk, draft: Draft): Problem[] {
  const [report, source] = [desk.reports[draft].value, desk[draft].value];
  return report?.kind === "refused" && report.source === source
    ? located(report.trouble, source)
    : [];
}

function Told({ view, report }: { view: GameView; report: Report }) {
  if (report.kind === "missed") return <Missed view={view} receipt={report.receipt} />;
  if (report.kind === "ran") return <Ran count={report.kills} />;
  if (report.kind !== "refused") {
    const tried = report.kind === "tried" ? report : undefined;
    return (
      <Notice tone="defend" icon="check">
        <p>{t(`bench.${report.kind}`, { calls: tried?.calls, limit: view.settings.max_calls })}</p>
        <Output text={tried?.output} />
      </Notice>
    );
  }
  return <CodeRefusal of={report.trouble} source={report.source ?? ""} />;
}

function Missed({ view, receipt }: { view: GameView; receipt: Receipt }) {
  // The reason arrives a moment after the verdict, with a later view.
  const mutant = mutantOf(view, receipt.mutant);
  const miss = mutant?.meetings.find(({ test }) => test === receipt.test)?.miss;
  const known = miss ?? (receipt.outcome?.status === "not_reached" ? "not_reached" : undefined);
  if (!mutant || !isInPlay(mutant)) return null;
  return (
    <Notice tone="referee" icon="close">
      <p>
        <b>{t("bench.missed")}</b>{" "}
        {known && `${t(`miss.test.${known}`)} ${t(`miss.advice.${known}`)}`}
      </p>
    </Notice>
  );
}

/** In a battle one test meets all live mutants. */
function Ran({ count }: { count: number }) {
  return (
    <Notice tone={count ? "defend" : "referee"} icon={count ? "check" : "defend"}>
      <p>{count ? <b>{t("bench.ran.killed", { count })}</b> : t("bench.ran.none")}</p>
    </Notice>
  );
}
