// Where a student writes a solo suite: the subject with its coverage, the next test, and those so far.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Code } from "../../editor/Code";
import { CodeRefusal } from "../../editor/CodeRefusal";
import { Editor } from "../../editor/Editor";
import { template } from "../../editor/form/calls";
import { hasInvalidValue } from "../../editor/form/values";
import { located } from "../../editor/located";
import { RemoveTest } from "../../editor/RemoveTest";
import { TestEditor } from "../../editor/TestEditor";
import { t } from "../../i18n";
import { moment, percent } from "../../i18n/format";
import { get, send, type Trouble } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import { Outbox } from "../../net/outbox";
import type { NewSuiteTest, SuiteView } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { MoveWait } from "../../ui/MoveWait";
import { Notice } from "../../ui/Notice";
import { useTitle } from "../../ui/router";
import { useScrollToNews } from "../../ui/scrolling";
import { stored } from "../../ui/stored";
import { Loaded, Refusal } from "../../ui/Trouble";
import "./classes.css";

/** `id` is `CLASS/suites/ASSIGNMENT`. */
export function SuitePage({ id }: { id: string }) {
  const [place, , assignment] = id.split("/");
  const path = `/classes/${place}/assignments/${assignment}/suite`;
  const loading = useLoaded(() => get<SuiteView>(path), []);
  useTitle(loading.value?.name);
  return (
    <main class="page">
      <Loaded from={loading} whole>
        {(first) => <Desk first={first} path={path} back={`/classes/${place}`} />}
      </Loaded>
    </main>
  );
}

/** What came of the last test that was sent. Without `trouble`, it has joined the suite. */
type Verdict = { source: string; trouble?: Trouble };

function Desk({ first, path, back }: { first: SuiteView; path: string; back: string }) {
  const [view, setView] = useState(first);
  const { name, due_at, is_due, subject, api, tests, max_tests, max_calls } = view;
  const draftKey = `suite.${path}`;
  const draft = useMemo(() => stored<string | null>(draftKey, null), []);
  const verdict = useMemo(() => stored<Verdict | null>(`${draftKey}.verdict`, null), []);
  const outbox = useMemo(() => new Outbox<NewSuiteTest, SuiteView>(path), []);
  const removing = useAction();
  const number = tests.length + 1;
  const value = draft.value ?? template(api, undefined, number);
  const annotations = useMemo(
    () => ({
      subject: subject.source,
      codeLines: subject.code_lines,
      covered: [...new Set(tests.flatMap((it) => it.lines))],
    }),
    [view],
  );
  const covered = subject.code_lines.filter((line) => annotations.covered.includes(line)).length;
  useLayoutEffect(() => {
    let isOpen = false;
    const stop = outbox.onAnswer(({ source }, answer) => {
      verdict.value = { source, ...("trouble" in answer && answer) };
      if ("trouble" in answer) return;
      if (draft.peek() === source) draft.value = null;
      // An answer that came while the page was closed may be days old.
      if (isOpen) setView(answer.result);
      else get<SuiteView>(path).then(setView, console.warn);
    });
    isOpen = true;
    return stop;
  }, []);
  const { source = "", trouble } = verdict.value ?? {};
  const verdictBox = useScrollToNews<HTMLDivElement>(verdict.value);
  const isSending = outbox.waiting.value.length > 0;
  const busy = (isSending || removing.busy) && t("bench.judging");
  const edit = (text: string) => {
    draft.value = text;
    // A refusal stays in view while it is being mended. Good news was about the old text.
    if (!trouble) verdict.value = null;
  };
  const add = () => {
    if (busy) return;
    verdict.value = null;
    outbox.send({ source: value });
  };
  const remove = (fingerprint: string) =>
    removing.run(async () => {
      setView(await send("DELETE", `${path}/${fingerprint}`));
      verdict.value = null;
    });
  const invalid = hasInvalidValue(value) && t("form.invalid");
  const closed = is_due && t("refusal.past_due");
  const full = tests.length >= max_tests && t("refusal.suite_full", { limit: max_tests });
  return (
    <>
      <div class="row spread">
        <div>
          <h1 class="class-name">{name}</h1>
          <p class="muted">{closed || t("suite.text", { when: moment(due_at) })}</p>
        </div>
        <a href={back}>{t("organised.back.classes")}</a>
      </div>
      <div class="columns suite-desk">
        <section class="panel">
          <p class="panel-head">
            {t("suite.covered", {
              share: percent(covered / Math.max(subject.code_lines.length, 1)),
            })}
          </p>
          <Editor label={t("lab.subject")} value={subject.source} annotations={annotations} />
        </section>
        <div class="stack tight">
          <section class="panel">
            <TestEditor
              {...{ api, draftKey, value, number }}
              line={undefined}
              note={t("suite.calls", { limit: max_calls })}
              problems={trouble && source === value ? located(trouble, value) : undefined}
              onChange={edit}
              onSubmit={add}
              onTry={add}
            />
          </section>
          <div aria-live="polite" ref={verdictBox}>
            {trouble && <CodeRefusal of={trouble} source={source} />}
            {verdict.value && !trouble && (
              <Notice tone="defend" icon="check">
                <p>{t("bench.added")}</p>
              </Notice>
            )}
          </div>
          <div class="row" data-tone="defend">
            <Button
              look="primary"
              keys="Ctrl+Enter"
              barred={closed || full || invalid || busy}
              onClick={add}
            >
              {t("suite.add")}
            </Button>
            {isSending && <MoveWait obstacle={outbox.obstacle.value} />}
          </div>
        </div>
      </div>
      <section class="card stack tight">
        <h2 aria-live="polite">{t("suite.size", { size: tests.length, limit: max_tests })}</h2>
        <Refusal of={removing.problem} />
        {tests.map(({ fingerprint, name, source }) => (
          <div key={fingerprint} class="suite-test">
            <Code source={source} />
            <RemoveTest
              test={{ name, source }}
              draft={draft.value}
              onEdit={edit}
              onRemove={() => remove(fingerprint)}
            >
              {(onClick) => (
                <Button look="small quiet" barred={closed || busy} onClick={onClick}>
                  {t("suite.remove", { name })}
                </Button>
              )}
            </RemoveTest>
          </div>
        ))}
      </section>
    </>
  );
}
