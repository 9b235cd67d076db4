// What a request shows until it has an answer, and when it fails.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { explainWithPlace } from "../i18n/refusal";
import type { Trouble } from "../net/http";
import type { Loading } from "../net/loading";
import { Button } from "./Button";
import { Empty } from "./Empty";
import { showAtField } from "./fieldErrors";
import { Notice, Prose, Waiting } from "./Notice";
import { refusedFields } from "./refusedFields";

type RefusalProps = {
  of?: Trouble;
  /** The name of the editor whose code the request sent. */
  source?: string;
  children?: ComponentChildren;
};

/** A refusal stands at its field, if the form around has that field, and otherwise here. */
export function Refusal({ of, source, children }: RefusalProps) {
  const anchor = useRef<HTMLSpanElement>(null);
  const [fieldless, setFieldless] = useState<Trouble>();
  const names = of ? refusedFields(of, source) : [];
  useLayoutEffect(() => {
    const form = anchor.current?.closest("form");
    const undo = of && form ? showAtField(form, names, of) : undefined;
    if (!undo && names.length > 0) setFieldless(of);
    return undo;
  }, [of]);
  if (!of) return null;
  if (names.length > 0 && fieldless !== of) return <span ref={anchor} hidden />;
  return <RefusalNotice of={of}>{children}</RefusalNotice>;
}

export function RefusalNotice({ of, children }: { of: Trouble; children?: ComponentChildren }) {
  return (
    <Notice tone="attack" icon="alert" alert>
      <p>
        <Prose text={explainWithPlace(of)} />
      </p>
      {children}
    </Notice>
  );
}

type Props<T> = {
  from: Loading<T>;
  /** What is being waited for. */
  waiting?: string;
  /** Whether it is all that the page has to show. */
  whole?: boolean;
  children: (value: T) => ComponentChildren;
};

export function Loaded<T>({ from: { value, problem, retry }, waiting, whole, children }: Props<T>) {
  if (value !== undefined) return <>{children(value)}</>;
  if (!problem) return <Waiting>{waiting ?? t("site.loading")}</Waiting>;
  const again = isPassing(problem) ? <Button onClick={retry}>{t("site.retry")}</Button> : undefined;
  return whole ? (
    <Empty
      title={t(again ? "site.broken.title" : "site.lost.title")}
      text={explainWithPlace(problem)}
    >
      {again}
    </Empty>
  ) : (
    <Refusal of={problem}>{again && <div>{again}</div>}</Refusal>
  );
}

/** Whether the same request may succeed later. */
export function isPassing({ code }: Trouble): boolean {
  return PASSING.includes(code);
}

const PASSING: Trouble["code"][] = [
  "offline",
  "internal",
  "judge_fault",
  "storage_fault",
  "rate_limited",
  "busy",
];
