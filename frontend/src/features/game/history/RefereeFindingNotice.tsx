// What the referee found: a killing test, or how it proved that there is none.

import { Code } from "../../../editor/Code";
import { TestFailure } from "../../../editor/TestFailure";
import { t } from "../../../i18n";
import type { GameView, MutantView, RefereeFinding } from "../../../net/protocol";
import { Notice } from "../../../ui/Notice";
import { proofText } from "../../../workbench/verdict";
import { killOf } from "../gameView";

type Props = { finding: RefereeFinding; replacesProof: boolean; maxCalls: number };

export function RefereeFindingNotice({ finding, replacesProof, maxCalls }: Props) {
  return (
    <Notice tone="referee" icon="referee">
      <p>
        <b>{t(`outcomes.finding.${finding.finding}`)}</b> {findingText(finding)}
      </p>
      {replacesProof && <p>{t("outcomes.finding.withdrawn")}</p>}
      {finding.finding === "killable" && (
        <>
          <Code source={finding.test} failedLine={finding.failure.test_line} />
          <TestFailure source={finding.test} failure={finding.failure} quote={false} />
          {finding.calls > maxCalls && (
            <p>{t("outcomes.finding.too_long", { calls: finding.calls, limit: maxCalls })}</p>
          )}
        </>
      )}
    </Notice>
  );
}

type OutcomeEvidenceProps = { view: GameView; mutant: MutantView | undefined };

/** In a line: the assertion that killed a mutant, or else what the referee has to say. */
export function OutcomeEvidence({ view, mutant }: OutcomeEvidenceProps) {
  const kill = killOf(view, mutant);
  const finding = mutant?.finding;
  if (kill) return <TestFailure {...kill} />;
  if (mutant?.finding_withheld) return <p class="small muted">{t("outcomes.finding.withheld")}</p>;
  if (finding?.finding === "killable") {
    return <TestFailure source={finding.test} failure={finding.failure} />;
  }
  return finding ? <p class="small muted">{findingText(finding)}</p> : null;
}

function findingText(finding: RefereeFinding): string {
  if (finding.finding === "unknown") return t("outcomes.finding.nothing");
  if (finding.finding === "killable") {
    return t(finding.method === "stored" ? "outcomes.finding.stored" : "outcomes.finding.found");
  }
  return proofText(finding.method);
}
