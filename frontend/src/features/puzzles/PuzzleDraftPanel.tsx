// A puzzle's draft panel: the player's test or mutant, its verdict, and the button that sends it.

import { Diff } from "../../editor/Code";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Scroller } from "../../ui/scrolling";
import { DraftTabs, MutantRules, ResetMutantButton, TestDraft } from "../../workbench/DraftPanel";
import { editableLinesText } from "./editableLines";
import { PuzzleFeedback } from "./PuzzleFeedback";
import type { PuzzleWorkbench } from "./PuzzleWorkbench";

export function PuzzleDraftPanel({ workbench }: { workbench: PuzzleWorkbench }) {
  const { kind, mutants, subject, limits } = workbench.view.value;
  const tab = workbench.tab.value;
  const mutant = workbench.draft("mutant").text;
  const unchanged = tab === "mutant" && mutant === subject;
  const draft =
    tab === "test" ? (
      <TestDraft workbench={workbench} note={t("puzzles.calls", { count: limits.max_calls })} />
    ) : (
      <Scroller look="panel-scroll stack small">
        {unchanged ? (
          <h3>{t("workbench.mutant.start")}</h3>
        ) : (
          <Diff subject={subject} mutant={mutant} />
        )}
        {limits.editable_lines && <p>{editableLinesText(limits.editable_lines)}</p>}
        <MutantRules strictness={limits.strictness} />
      </Scroller>
    );
  return (
    <section class="panel puzzle-draft-panel" data-tone={tab === "test" ? "defend" : "attack"}>
      {kind === "attack" && mutants.length > 0 ? (
        <DraftTabs tabs={["mutant", "test"]} current={workbench.tab}>
          {draft}
        </DraftTabs>
      ) : (
        <>
          <div class="inline panel-head">
            <h2>{t(tab === "test" ? "form.editor" : "workbench.mutant.editor")}</h2>
          </div>
          {draft}
        </>
      )}
      <PuzzleFeedback workbench={workbench} />
      <div class="panel-actions">
        <Button
          look="primary"
          shortcut="Ctrl+Enter"
          disabledReason={
            tab === "test" ? workbench.invalidTestReason : unchanged && t("workbench.mutant.start")
          }
          onClick={() => workbench.submit(tab)}
        >
          {t(tab === "test" ? "workbench.submit.kill" : "workbench.submit.mutant")}
        </Button>
        {tab === "mutant" && !unchanged && (
          <ResetMutantButton onClick={() => workbench.edit("mutant", subject)} />
        )}
      </div>
    </section>
  );
}
