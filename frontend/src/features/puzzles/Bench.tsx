// The bench: the player's test or mutant, the verdict on it, and the button that sends it.

import { Diff } from "../../editor/Code";
import { hasInvalidValue } from "../../editor/form/values";
import { TestEditor } from "../../editor/TestEditor";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Prose } from "../../ui/Notice";
import { Tabs } from "../../ui/Tabs";
import type { Draft, Solver } from "./solver";
import { Verdict } from "./Verdict";

export function Bench({ solver }: { solver: Solver }) {
  const { kind, mutants, subject } = solver.view.value;
  const tab = solver.tab.value;
  const unchanged = tab === "mutant" && solver.mutant.value === subject;
  const isInvalid = tab === "test" && hasInvalidValue(solver.test.value);
  const choose = (tab: Draft) => {
    solver.tab.value = tab;
  };
  const draft = tab === "test" ? <TestDraft solver={solver} /> : <MutantDraft solver={solver} />;
  return (
    <section class="panel puzzle-bench" data-tone={TONES[tab]}>
      {kind === "attack" && mutants.length > 0 ? (
        <Tabs
          label={t("bench.title")}
          tabs={(["mutant", "test"] as const).map((id) => ({
            id,
            title: (
              <>
                <Icon name={TONES[id]} size={15} />
                {t(`bench.${id}.tab`)}
              </>
            ),
          }))}
          current={tab}
          onChange={choose}
          panel="bench-panel"
        >
          {draft}
        </Tabs>
      ) : (
        <>
          <div class="panel-head">
            <h2>{t(tab === "test" ? "form.editor" : "bench.mutant.editor")}</h2>
          </div>
          {draft}
        </>
      )}
      <Verdict solver={solver} />
      <div class="bench-actions">
        <Button
          look="primary"
          keys="Ctrl+Enter"
          barred={(unchanged && t("bench.mutant.start")) || (isInvalid && t("form.invalid"))}
          onClick={() => solver.submit(tab)}
        >
          {t(tab === "test" ? "bench.submit.kill" : "bench.submit.mutant")}
        </Button>
        {tab === "mutant" && !unchanged && (
          <Button look="quiet" icon="again" onClick={() => solver.edit("mutant", subject)}>
            {t("bench.mutant.reset")}
          </Button>
        )}
      </div>
    </section>
  );
}

const TONES = { test: "defend", mutant: "attack" } as const;

function TestDraft({ solver }: { solver: Solver }) {
  const { api, limits } = solver.view.value;
  const submit = () => solver.submit("test");
  return (
    <TestEditor
      api={api}
      draftKey={solver.testKey}
      value={solver.test.value}
      {...solver.start.value}
      note={t("puzzles.calls", { count: limits.max_calls })}
      problems={solver.problemsIn("test")}
      onChange={(text) => solver.edit("test", text)}
      onSubmit={submit}
      // A miss costs nothing here, so trying is submitting.
      onTry={submit}
    />
  );
}

function MutantDraft({ solver }: { solver: Solver }) {
  const { subject, limits } = solver.view.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too.
    <div class="bench-scroll stack small" tabIndex={0}>
      {solver.mutant.value === subject ? (
        <h3>{t("bench.mutant.start")}</h3>
      ) : (
        <Diff subject={subject} mutant={solver.mutant.value} />
      )}
      <p class="muted">
        <Prose text={t(`settings.strictness.${limits.strictness}.text`)} />
      </p>
    </div>
  );
}
