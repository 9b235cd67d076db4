// A game's draft panel: the player's test, their mutant and the suites, with the moves beneath.

import type { ComponentChildren } from "preact";
import { Diff } from "../../../editor/Code";
import { t } from "../../../i18n";
import { errorText } from "../../../i18n/errorText";
import { Button } from "../../../ui/Button";
import { Scroller, useScrollToNews } from "../../../ui/scrolling";
import {
  DraftTabs,
  MutantRules,
  ResetMutantButton,
  TestDraft,
} from "../../../workbench/DraftPanel";
import type { DraftKind } from "../../../workbench/drafts";
import { ownTask, playsOnTeam } from "../gameView";
import type { LiveGameProps } from "./GameWorkbench";
import { MoveFeedback } from "./MoveFeedback";

type Props = Omit<LiveGameProps, "connection">;

/** The children are further moves. */
type MoveDraftPanelProps = Props & { suites: ComponentChildren; children?: ComponentChildren };

export function GameDraftPanel({ view, workbench, suites, children }: MoveDraftPanelProps) {
  const tab = workbench.tab.value;
  // A battle's attacker still writes tests, to refute claims.
  const tabs = (["test", "mutant", "suites"] as const).filter(
    (id) => id !== "mutant" || playsOnTeam(view, "attackers"),
  );
  return (
    <section
      ref={useScrollToNews(tab === "test" && workbench.refuted?.id)}
      class="panel game-draft-panel"
      aria-label={t("workbench.title")}
      data-tone={tab === "mutant" ? "attack" : "defend"}
    >
      <DraftTabs tabs={tabs} current={workbench.tab}>
        {tab === "test" && <TestOrRefutation view={view} workbench={workbench} />}
        {tab === "mutant" && <MutantDraft view={view} workbench={workbench} />}
        {tab === "suites" ? suites : <MoveFeedback view={view} workbench={workbench} draft={tab} />}
      </DraftTabs>
      <div class="panel-actions">
        {tab !== "suites" && <SubmitButtons view={view} workbench={workbench} draft={tab} />}
        {children && <span class="actions-gap" />}
        {children}
      </div>
    </section>
  );
}

/** The server says which moves are allowed. One that is not stays in view, with the reason. */
function SubmitButtons({ view, workbench, draft }: Props & { draft: DraftKind }) {
  const kind = workbench.moveKindOf(draft);
  const refusal = workbench.refusalOf(draft);
  const aimed = kind === "test" && ["defend", "decide"].includes(ownTask(view)?.kind ?? "");
  return (
    <>
      {refusal && <p>{errorText(refusal)}</p>}
      <Button
        look="primary"
        disabledReason={workbench.whyDisabled(refusal, draft)}
        shortcut="Ctrl+Enter"
        onClick={() => workbench.submit(draft)}
      >
        {t(`workbench.submit.${aimed ? "kill" : kind}`)}
      </Button>
      <Button
        icon="play"
        disabledReason={workbench.whyDisabled(null, draft)}
        shortcut="Ctrl+Shift+Enter"
        onClick={() => workbench.attempt(draft)}
      >
        {t(`workbench.${draft}.attempt`)}
      </Button>
    </>
  );
}

function TestOrRefutation({ view, workbench }: Props) {
  const { refuted } = workbench;
  return (
    <>
      {refuted && (
        <div class="row spread small refuting">
          <b>{t("workbench.refuting.title", { id: refuted.id })}</b>
          {playsOnTeam(view, "defenders") && (
            <Button look="small quiet" onClick={() => workbench.stopRefuting()}>
              {t("workbench.refuting.stop")}
            </Button>
          )}
        </div>
      )}
      <TestDraft
        workbench={workbench}
        note={t("workbench.test.limit", { count: view.settings.max_calls })}
      />
    </>
  );
}

function MutantDraft({ view, workbench }: Props) {
  const { text } = workbench.draft("mutant");
  return (
    <Scroller look="panel-scroll stack small">
      {text !== workbench.subject ? (
        <>
          <Diff subject={workbench.subject} mutant={text} />
          <div>
            <ResetMutantButton onClick={() => workbench.edit("mutant", null)} />
          </div>
        </>
      ) : (
        <div class="stack centred mutant-ideas">
          <h3>{t("workbench.mutant.start")}</h3>
          <ul class="row centred example-edits">
            {IDEAS.map(([from, to]) => (
              <li key={from}>
                <code>{from}</code> → <code class="tone-text">{to}</code>
              </li>
            ))}
          </ul>
          <MutantRules strictness={view.settings.strictness} />
        </div>
      )}
    </Scroller>
  );
}

const IDEAS = [
  ["<", "<="],
  ["+", "-"],
  ["&&", "||"],
  ["0", "1"],
];
