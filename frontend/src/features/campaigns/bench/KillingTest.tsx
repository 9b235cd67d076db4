// A test that is meant to kill the mutant, and how it fared.

import { useRef } from "preact/hooks";
import { CodeRefusal } from "../../../editor/CodeRefusal";
import { Editor } from "../../../editor/Editor";
import { Failed } from "../../../editor/Failed";
import { template } from "../../../editor/form/calls";
import { located } from "../../../editor/located";
import { TestEditor } from "../../../editor/TestEditor";
import { t } from "../../../i18n";
import { useAction } from "../../../net/loading";
import type { ItemView, KillingTest as Run } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Notice, Waiting } from "../../../ui/Notice";
import { Scroller } from "../../../ui/Scroller";
import { Keyed } from "./KeyMap";
import type { Sitting } from "./sitting";

export function KillingTest({ sitting, item }: { sitting: Sitting; item: ItemView }) {
  const { api, test } = item;
  const line = item.line ?? undefined;
  const running = useAction();
  const sent = useRef("");
  const value =
    sitting.drafts.of(item).test ?? (api ? template(api, line, 1) : (item.template ?? ""));
  const busy = running.busy || test?.state === "running";
  const run = () => {
    if (busy) return;
    sent.current = value;
    running.run(() => sitting.runTest(item, value));
  };
  const { problem } = running;
  const editing = {
    value,
    problems: problem && sent.current === value ? located(problem, value) : undefined,
    onChange: (test: string) => sitting.drafts.edit(item, { test }),
    onSubmit: run,
    onTry: run,
  };
  const isOfThisTest = test?.source.trim() === value.trim();
  const killed = test?.state === "killed" || test?.state === "timeout";
  return (
    <>
      <p class="muted small judging-hint">
        {t(api ? "judging.test.text" : "judging.test.project")}
      </p>
      {api ? (
        <TestEditor
          draftKey={sitting.drafts.keyOf(item)}
          api={api}
          line={line}
          number={1}
          {...editing}
        />
      ) : (
        <Editor label={t("form.editor")} {...editing} />
      )}
      <Scroller look="bench-report">
        <div aria-live="polite">
          {busy ? (
            <Waiting>{t(api ? "bench.judging" : "judging.test.building")}</Waiting>
          ) : problem ? (
            <CodeRefusal of={problem} source={sent.current} />
          ) : (
            test && (isOfThisTest ? <Outcome run={test} /> : <EarlierRefusal run={test} />)
          )}
        </div>
      </Scroller>
      <div class="bench-actions" data-tone="defend">
        {killed && (
          <Keyed look="primary" of="unanswered" onClick={() => sitting.nextUnanswered()}>
            {t("judging.keys.unanswered")}
          </Keyed>
        )}
        <Button
          look={killed ? "" : "primary"}
          keys="Ctrl+Enter"
          barred={busy && t("bench.judging")}
          onClick={run}
        >
          {t("judging.test.run")}
        </Button>
      </div>
    </>
  );
}

/** An earlier test's errors help to mend it. Its verdict would pass for that of the new one. */
function EarlierRefusal({ run: { source, problem } }: { run: Run }) {
  if (!problem) return null;
  return (
    <>
      <p class="muted small">{t("judging.test.earlier")}</p>
      <CodeRefusal of={problem} source={source} />
    </>
  );
}

function Outcome({ run: { source, state, failure, problem } }: { run: Run }) {
  if (problem) return <CodeRefusal of={problem} source={source} />;
  if (state === "running" || state === "refused") return null;
  const missed = state === "survived";
  return (
    <Notice tone={missed ? "attack" : "defend"} icon={missed ? "close" : "check"}>
      <b>{t(`judging.test.${state}`)}</b>
      {failure && <Failed source={source} failure={failure} />}
    </Notice>
  );
}
