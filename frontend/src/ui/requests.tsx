// Requests as components need them: their state, and what they show while waiting or after failing.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { errorTextWithPlace } from "../i18n/errorText";
import { failureOf, get, type RequestFailure, send } from "../net/http";
import { Button } from "./Button";
import { EmptyState } from "./EmptyState";
import { showAtField } from "./fieldErrors";
import { Notice, ParagraphWithCode, Waiting } from "./Notice";
import { refusedFields } from "./refusedFields";

/** A request's answer or failure. With neither, it is still waiting. */
export type LoadResult<T> = { value?: T; problem?: RequestFailure };

/** `set` replaces the value, with the server's answer to a change. */
export type LoadState<T> = LoadResult<T> & { retry: () => void; set: (value: T) => void };

/** Loads again whenever `inputs` change. The last value stays until the next one arrives. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): LoadState<T> {
  const [state, setState] = useState<LoadResult<T>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ problem: failureOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt]);
  const retry = () => {
    setState({});
    setAttempt(attempt + 1);
  };
  return { ...state, retry, set: (value) => setState({ value }) };
}

/** Asks the API for `path`, and again whenever it or `inputs` change. */
export function useGet<T>(path: string, inputs: unknown[] = []): LoadState<T> {
  return useLoaded(() => get<T>(path), [path, ...inputs]);
}

/** How the last run of an action has gone. */
export type ActionState = { busy: boolean; problem?: RequestFailure; done?: boolean };

/** A request that a click or a form sends. */
type UiRequestAction = ActionState & {
  /** Does nothing while the last run is still going, so a double click sends one request. */
  run: (work: () => Promise<unknown>) => void;
  /** The same, for one request whose answer is not needed. */
  send: (method: string, path: string, body?: object) => void;
  /** The same, as a form's submit handler. */
  submit: (work: () => Promise<unknown>) => (event: Event) => void;
  /** For when the input that was refused has changed. */
  forget: () => void;
};

export function useAction(): UiRequestAction {
  const [state, setState] = useState<ActionState>({ busy: false });
  const run: UiRequestAction["run"] = (work) => {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({ busy: false, done: true }),
      (error) => setState({ busy: false, problem: failureOf(error) }),
    );
  };
  const submit: UiRequestAction["submit"] = (work) => (event) => {
    event.preventDefault();
    run(work);
  };
  const forget = () => state.problem && setState({ busy: false });
  return { ...state, run, submit, forget, send: (...request) => run(() => send(...request)) };
}

type ErrorMessageProps = {
  error?: RequestFailure;
  /** The name of the editor whose code the request sent. */
  source?: string;
  children?: ComponentChildren;
};

/** A refusal stands at its field, if the form around has that field, and otherwise here. */
export function ErrorMessage({ error, source, children }: ErrorMessageProps) {
  const anchor = useRef<HTMLSpanElement>(null);
  const [fieldless, setFieldless] = useState<RequestFailure>();
  const names = error ? refusedFields(error, source) : [];
  useLayoutEffect(() => {
    const form = anchor.current?.closest("form");
    const undo = error && form ? showAtField(form, names, error) : undefined;
    if (!undo && names.length > 0) setFieldless(error);
    return undo;
  }, [error]);
  if (!error) return null;
  if (names.length > 0 && fieldless !== error) return <span ref={anchor} hidden />;
  return <ErrorNotice error={error}>{children}</ErrorNotice>;
}

type ErrorNoticeProps = { error: RequestFailure; children?: ComponentChildren };

export function ErrorNotice({ error, children }: ErrorNoticeProps) {
  return (
    <Notice tone="attack" alert>
      <ParagraphWithCode text={errorTextWithPlace(error)} />
      {children}
    </Notice>
  );
}

type Props<T> = {
  from: LoadState<T>;
  /** What is being waited for. */
  waiting?: string;
  /** Whether it is all that the page has to show. */
  fillsPage?: boolean;
  /** What is said in place of a list without items. */
  empty?: string;
  children: (value: T) => ComponentChildren;
};

export function Loaded<T>({ from, waiting, fillsPage, empty, children }: Props<T>) {
  const { value, problem, retry } = from;
  if (empty && Array.isArray(value) && value.length === 0) return <p class="muted">{empty}</p>;
  if (value !== undefined) return <>{children(value)}</>;
  if (!problem) return <Waiting>{waiting}</Waiting>;
  const again = isTemporary(problem) ? (
    <Button onClick={retry}>{t("site.retry")}</Button>
  ) : undefined;
  return fillsPage ? (
    <EmptyState
      title={t(again ? "site.broken.title" : "site.lost.title")}
      text={errorTextWithPlace(problem)}
    >
      {again}
    </EmptyState>
  ) : (
    <ErrorMessage error={problem}>{again && <div>{again}</div>}</ErrorMessage>
  );
}

/** Whether the same request may succeed later. */
export function isTemporary({ code }: RequestFailure): boolean {
  return TEMPORARY.includes(code);
}

const TEMPORARY: RequestFailure["code"][] = [
  "offline",
  "internal",
  "judge_fault",
  "storage_fault",
  "rate_limited",
  "busy",
];
