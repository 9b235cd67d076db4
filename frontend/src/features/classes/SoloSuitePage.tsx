// Where a student writes a solo suite: the subject with its coverage, the next test, and those so far.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { Code } from "../../editor/Code";
import { CodeError } from "../../editor/CodeError";
import { useLanguage, WithLanguage } from "../../editor/languages";
import { t } from "../../i18n";
import { dateTime } from "../../i18n/format";
import type { SoloSuiteView } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { LoadedPage } from "../../ui/pageFrames";
import { ErrorMessage, useAction, useGet } from "../../ui/requests";
import { useScrollToNews } from "../../ui/scrolling";
import { CodeBoard } from "../../workbench/CodeBoard";
import { TestDraft } from "../../workbench/DraftPanel";
import { RemoveTestButton } from "../../workbench/RemoveTestButton";
import { MoveWaitNotice, VerdictNotice } from "../../workbench/verdict";
import { SuiteWorkbench } from "./SuiteWorkbench";
import "./classes.css";

/** `id` is `CLASS/suites/ASSIGNMENT`. */
export default function SoloSuitePage({ id }: { id: string }) {
  const [place, , assignment] = id.split("/");
  const path = `/classes/${place}/assignments/${assignment}/suite`;
  const loading = useGet<SoloSuiteView>(path);
  return (
    <LoadedPage title={loading.value?.name} from={loading}>
      {(first) => (
        <WithLanguage language={first.subject.language}>
          <SoloSuite first={first} path={path} back={`/classes/${place}`} />
        </WithLanguage>
      )}
    </LoadedPage>
  );
}

function SoloSuite({ first, path, back }: { first: SoloSuiteView; path: string; back: string }) {
  const language = useLanguage();
  const workbench = useMemo(() => new SuiteWorkbench(path, first, language), []);
  useLayoutEffect(() => workbench.follow(), []);
  const { view, verdict, outbox } = workbench;
  const { name, due_at, is_due, subject, tests, max_tests, max_calls } = view.value;
  const removing = useAction();
  const annotations = useMemo(
    () => ({
      subject: subject.source,
      codeLines: subject.code_lines,
      covered: [...new Set(tests.flatMap((test) => test.lines))],
    }),
    [view.value],
  );
  const refused = workbench.lastRefusal();
  const verdictBox = useScrollToNews<HTMLDivElement>(verdict.value);
  const busy = workbench.busy.value && t("workbench.judging");
  const closed = is_due && t("refusal.past_due");
  const full = tests.length >= max_tests && t("refusal.suite_full", { limit: max_tests });
  return (
    <>
      <div class="row spread">
        <div>
          <h1 class="breakable">{name}</h1>
          <p class="muted">{closed || t("suite.text", { when: dateTime(due_at) })}</p>
        </div>
        <a href={back}>{t("organised.back.classes")}</a>
      </div>
      <div class="columns solo-suite">
        <CodeBoard
          legend={(share) => t("suite.covered", { share })}
          annotations={annotations}
          helpers={subject.helpers}
        />
        <div class="stack tight">
          <section class="panel">
            <TestDraft workbench={workbench} note={t("suite.calls", { limit: max_calls })} />
          </section>
          <div aria-live="polite" ref={verdictBox}>
            {refused && <CodeError error={refused.trouble} source={refused.source} />}
            {verdict.value && !refused && <VerdictNotice good text={t("workbench.added")} />}
          </div>
          <div class="row" data-tone="defend">
            <Button
              look="primary"
              shortcut="Ctrl+Enter"
              disabledReason={closed || full || workbench.invalidTestReason || busy}
              onClick={() => workbench.submit()}
            >
              {t("suite.add")}
            </Button>
            {outbox.waiting.value.length > 0 && <MoveWaitNotice obstacle={outbox.obstacle.value} />}
          </div>
        </div>
      </div>
      <section class="card stack tight">
        <h2 aria-live="polite">{t("suite.size", { size: tests.length, limit: max_tests })}</h2>
        <ErrorMessage error={removing.problem} />
        {tests.map(({ fingerprint, name, source }) => (
          <div key={fingerprint} class="suite-test">
            <Code source={source} />
            <RemoveTestButton
              test={{ name, source }}
              workbench={workbench}
              onRemove={() => removing.run(() => workbench.remove(fingerprint))}
            >
              {(onClick) => (
                <Button look="small quiet" disabledReason={closed || busy} onClick={onClick}>
                  {t("suite.remove", { name })}
                </Button>
              )}
            </RemoveTestButton>
          </div>
        ))}
      </section>
    </>
  );
}
