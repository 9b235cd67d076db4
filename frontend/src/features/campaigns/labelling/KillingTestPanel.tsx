// A test that is meant to kill the mutant, and how it fared.

import { useRef } from "preact/hooks";
import { CodeError } from "../../../editor/CodeError";
import { Editor } from "../../../editor/Editor";
import { diagnosticsIn } from "../../../editor/errorPositions";
import { useLanguage } from "../../../editor/languages";
import { TestFailure } from "../../../editor/TestFailure";
import { t } from "../../../i18n";
import type { LabellingItemView, RaterTest } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Notice, Waiting } from "../../../ui/Notice";
import { useAction } from "../../../ui/requests";
import { Scroller } from "../../../ui/scrolling";
import { TestEditor, testTemplate } from "../../../workbench/TestEditor";
import type { LabellingSession } from "./LabellingSession";
import { ShortcutButton } from "./ShortcutHelp";

export function KillingTestPanel({
  session,
  item,
}: {
  session: LabellingSession;
  item: LabellingItemView;
}) {
  const { api, test } = item;
  const language = useLanguage();
  const start = api && { api, line: item.line ?? undefined, number: 1 };
  const running = useAction();
  const sent = useRef("");
  const value =
    session.drafts.answerTo(item).test ??
    (start ? testTemplate(language, start) : (item.template ?? ""));
  const busy = running.busy || test?.state === "running";
  const run = () => {
    if (busy) return;
    sent.current = value;
    running.run(() => session.runTest(item, value));
  };
  const { problem } = running;
  const editing = {
    value,
    problems: diagnosticsIn(value, problem && { trouble: problem, source: sent.current }),
    onChange: (test: string) => session.drafts.edit(item, { test }),
    onSubmit: run,
    onTry: run,
  };
  const isOfThisTest = test?.source.trim() === value.trim();
  const killed = test?.state === "killed" || test?.state === "timeout";
  return (
    <>
      <p class="muted small labelling-hint">
        {t(api ? "labelling.test.text" : "labelling.test.project")}
      </p>
      {start ? (
        <TestEditor draftKey={session.drafts.keyOf(item)} {...start} {...editing} />
      ) : (
        <Editor label={t("form.editor")} {...editing} />
      )}
      <Scroller look="verdict-box">
        <div aria-live="polite">
          {busy ? (
            <Waiting>{t(api ? "workbench.judging" : "labelling.test.building")}</Waiting>
          ) : problem ? (
            <CodeError error={problem} source={sent.current} />
          ) : (
            test && (isOfThisTest ? <TestOutcome run={test} /> : <EarlierRefusal run={test} />)
          )}
        </div>
      </Scroller>
      <div class="panel-actions" data-tone="defend">
        {killed && (
          <ShortcutButton
            look="primary"
            command="unanswered"
            onClick={() => session.nextUnanswered()}
          >
            {t("labelling.keys.unanswered")}
          </ShortcutButton>
        )}
        <Button
          look={killed ? "" : "primary"}
          shortcut="Ctrl+Enter"
          disabledReason={busy && t("workbench.judging")}
          onClick={run}
        >
          {t("labelling.test.run")}
        </Button>
      </div>
    </>
  );
}

/** An earlier test's errors help to mend it. Its verdict would pass for that of the new one. */
function EarlierRefusal({ run: { source, problem } }: { run: RaterTest }) {
  if (!problem) return null;
  return (
    <>
      <p class="muted small">{t("labelling.test.earlier")}</p>
      <CodeError error={problem} source={source} />
    </>
  );
}

function TestOutcome({ run: { source, state, failure, problem } }: { run: RaterTest }) {
  if (problem) return <CodeError error={problem} source={source} />;
  if (state === "running" || state === "refused") return null;
  const missed = state === "survived";
  return (
    <Notice tone={missed ? "attack" : "defend"} icon={missed ? "close" : "check"}>
      <b>{t(`labelling.test.${state}`)}</b>
      {failure && <TestFailure source={source} failure={failure} />}
    </Notice>
  );
}
