// What changes without a request: the time, and the state of the browser.

import type { Signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { stored } from "./browserStorage";

/** Calls `tick`, as it was when `period` last changed, until `period` is false. */
export function useInterval(tick: () => void, period: number | false) {
  useEffect(() => {
    const timer = period ? setInterval(tick, period) : undefined;
    return () => clearInterval(timer);
  }, [period]);
}

/** The time now. The caller is drawn again every `period` milliseconds. */
export function useNow(period = 250): number {
  const [, redraw] = useState(0);
  useInterval(() => redraw(Date.now()), period);
  return Date.now();
}

/** What `read` gives. The caller is drawn again whenever `target` has the event. */
export function useBrowserState<T>(target: EventTarget, event: string, read: () => T): T {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const update = () => setValue(read());
    update();
    target.addEventListener(event, update);
    return () => target.removeEventListener(event, update);
  }, []);
  return value;
}

/** A personal value that outlives a reload, under the key that its component first had. */
export function useStored<T>(key: string, initial: T): Signal<T> {
  return useMemo(() => stored(key, initial), []);
}
