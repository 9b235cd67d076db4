// What has been entered into the set-up form. It outlives a reload, until a campaign is created.

import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { forget, stored } from "../../../ui/stored";

const KEY = "campaign-setup";

/** A link can fill in the form, so each link has a draft of its own. */
export function useDraft<T>(field: string, initial: T): Signal<T> {
  return useMemo(() => stored(`${KEY}.${location.search}.${field}`, initial), []);
}

export function forgetDrafts() {
  forget(KEY);
}
