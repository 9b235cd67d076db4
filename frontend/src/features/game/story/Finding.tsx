// What the referee found: a killing test, or how it proved that there is none.

import { Code } from "../../../editor/Code";
import { Failed } from "../../../editor/Failed";
import { t } from "../../../i18n";
import type { Finding as Found, GameView, MutantView } from "../../../net/protocol";
import { Notice } from "../../../ui/Notice";
import { killOf } from "../reading";

type Props = { finding: Found; replacesProof: boolean; maxCalls: number };

export function Finding({ finding, replacesProof, maxCalls }: Props) {
  return (
    <Notice tone="referee" icon="referee">
      <p>
        <b>{t(`story.finding.${finding.finding}`)}</b> {grounds(finding)}
      </p>
      {replacesProof && <p>{t("story.finding.withdrawn")}</p>}
      {finding.finding === "killable" && (
        <>
          <Code source={finding.test} failedLine={finding.failure.test_line} />
          <Failed source={finding.test} failure={finding.failure} quote={false} />
          {finding.calls > maxCalls && (
            <p>{t("story.finding.too_long", { calls: finding.calls, limit: maxCalls })}</p>
          )}
        </>
      )}
    </Notice>
  );
}

/** In a line: the assertion that killed a mutant, or else what the referee has to say. */
export function Proof({ view, mutant }: { view: GameView; mutant: MutantView | undefined }) {
  const kill = killOf(view, mutant);
  const finding = mutant?.finding;
  if (kill) return <Failed {...kill} />;
  if (mutant?.finding_withheld) return <p class="small muted">{t("story.finding.withheld")}</p>;
  if (finding?.finding === "killable") {
    return <Failed source={finding.test} failure={finding.failure} />;
  }
  return finding ? <p class="small muted">{grounds(finding)}</p> : null;
}

function grounds(finding: Found): string {
  if (finding.finding === "unknown") return t("story.finding.nothing");
  if (finding.finding === "killable") {
    return t(finding.method === "stored" ? "story.finding.stored" : "story.finding.found");
  }
  const { method } = finding;
  return t(`story.proof.${method === "compare" || method === "exhaust" ? method : "prove"}`);
}
