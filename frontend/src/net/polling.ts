// What changes on the server while a page is open, and is asked for again and again.

import { useEffect, useRef, useState } from "preact/hooks";
import type { LoadResult, LoadState } from "../ui/requests";
import { failureOf, get } from "./http";

/** `period` gives the wait after each answer, or nothing to stop. A failure keeps the last value. */
export function usePolled<T>(
  load: () => Promise<T>,
  period: (value: T) => number | undefined,
  inputs: unknown[] = [],
): LoadState<T> {
  const [state, setState] = useState<LoadResult<T>>({});
  const [attempt, setAttempt] = useState(0);
  const changes = useRef(0);
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    const ask = async () => {
      const before = changes.current;
      let wait: number | undefined = AFTER_FAILURE;
      try {
        const value = await load();
        if (wanted && before === changes.current) setState({ value });
        wait = period(value);
      } catch (error) {
        if (wanted) setState(({ value }) => ({ value, problem: failureOf(error) }));
      }
      if (wanted && wait !== undefined) timer = window.setTimeout(ask, wait);
    };
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, attempt]);
  // An older request must not overtake the answer to a change.
  const set = (value: T) => {
    changes.current += 1;
    setState({ value });
  };
  return { ...state, set, retry: () => setAttempt(attempt + 1) };
}

export function usePolledGet<T>(path: string, period: number): LoadState<T> {
  return usePolled(
    () => get<T>(path),
    () => period,
  );
}

const AFTER_FAILURE = 4000;
