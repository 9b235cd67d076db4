// The bench: a player's test, their mutant, and the suites, with the moves beneath.

import type { ComponentChildren } from "preact";
import { Diff } from "../../../editor/Code";
import { TestEditor } from "../../../editor/TestEditor";
import { t } from "../../../i18n";
import { explain } from "../../../i18n/refusal";
import type { GameView } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Prose } from "../../../ui/Notice";
import { Scroller } from "../../../ui/Scroller";
import { useScrollToNews } from "../../../ui/scrolling";
import { Tabs } from "../../../ui/Tabs";
import { canTake, ownTask } from "../reading";
import type { Desk, Draft, Tab } from "./desk";
import { problemsIn, Reported } from "./Reported";

type Props = { view: GameView; desk: Desk };

/** The children are further moves. */
type BenchProps = Props & { suites: ComponentChildren; children?: ComponentChildren };

export function Bench({ view, desk, suites, children }: BenchProps) {
  const tab = desk.tab.value;
  // A battle's attacker still writes tests, to refute claims.
  const tabs = (["test", "mutant", "suites"] as const)
    .filter((id) => id !== "mutant" || canTake(view, "attackers"))
    .map((id) => ({
      id,
      title: (
        <>
          <Icon name={ICONS[id]} size={15} />
          {t(`bench.${id}.tab`)}
        </>
      ),
    }));
  const choose = (tab: Tab) => {
    desk.tab.value = tab;
  };
  return (
    <section
      ref={useScrollToNews(tab === "test" && desk.refuted?.id)}
      class="panel bench"
      aria-label={t("bench.title")}
      data-tone={tab === "mutant" ? "attack" : "defend"}
    >
      <Tabs
        label={t("bench.title")}
        tabs={tabs}
        current={tab}
        onChange={choose}
        panel="bench-panel"
      >
        {tab === "test" && <TestDraft view={view} desk={desk} />}
        {tab === "mutant" && <MutantDraft view={view} desk={desk} />}
        {tab === "suites" ? suites : <Reported view={view} desk={desk} draft={tab} />}
      </Tabs>
      <div class="bench-actions">
        {tab !== "suites" && <Submit view={view} desk={desk} draft={tab} />}
        {children && <span class="bench-gap" />}
        {children}
      </div>
    </section>
  );
}

const ICONS = { test: "defend", mutant: "attack", suites: "eye" } as const;

/** The server says which moves are allowed. One that is not stays in view, with the reason. */
function Submit({ view, desk, draft }: Props & { draft: Draft }) {
  const kind = desk.kindOf(draft);
  const refusal = desk.refusalOf(draft);
  const aimed = kind === "test" && ["defend", "decide"].includes(ownTask(view)?.kind ?? "");
  return (
    <>
      {refusal && <p>{explain(refusal)}</p>}
      <Button
        look="primary"
        barred={desk.barred(refusal, draft)}
        keys="Ctrl+Enter"
        onClick={() => desk.submit(draft)}
      >
        {t(`bench.submit.${aimed ? "kill" : kind}`)}
      </Button>
      <Button
        icon="play"
        barred={desk.barred(null, draft)}
        keys="Ctrl+Shift+Enter"
        onClick={() => desk.attempt(draft)}
      >
        {t(`bench.${draft}.attempt`)}
      </Button>
    </>
  );
}

function TestDraft({ view, desk }: Props) {
  const { refuted } = desk;
  return (
    <>
      {refuted && (
        <div class="refuting">
          <b>{t("bench.refuting.title", { id: refuted.id })}</b>
          {canTake(view, "defenders") && (
            <Button look="small quiet" onClick={() => desk.stopRefuting()}>
              {t("bench.refuting.stop")}
            </Button>
          )}
        </div>
      )}
      <TestEditor
        key={desk.drafts.testKey}
        draftKey={desk.drafts.testKey}
        api={desk.api.value}
        value={desk.test.value}
        {...desk.start.value}
        note={t("bench.test.limit", { count: view.settings.max_calls })}
        problems={problemsIn(desk, "test")}
        onChange={(text) => desk.edit("test", text)}
        onSubmit={() => desk.submit("test")}
        onTry={() => desk.attempt("test")}
      />
    </>
  );
}

function MutantDraft({ view, desk }: Props) {
  const { source } = view.subject;
  const edited = desk.mutant.value !== source;
  return (
    <Scroller look="bench-scroll stack small">
      {edited ? (
        <>
          <Diff subject={source} mutant={desk.mutant.value} />
          <div>
            <Button look="quiet" icon="again" onClick={() => desk.edit("mutant", null)}>
              {t("bench.mutant.reset")}
            </Button>
          </div>
        </>
      ) : (
        <div class="bench-blank">
          <h3>{t("bench.mutant.start")}</h3>
          <ul class="ideas">
            {IDEAS.map(([from, to]) => (
              <li key={from}>
                <code>{from}</code> → <code class="toned">{to}</code>
              </li>
            ))}
          </ul>
          <p class="muted">
            <Prose text={t(`settings.strictness.${view.settings.strictness}.text`)} />
          </p>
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
