// What has been entered into the set-up form. It outlives a reload, until a campaign is created.

import type { Signal } from "@preact/signals";
import { useStored } from "../../../ui/browserState";
import { forgetStored } from "../../../ui/browserStorage";

const KEY = "campaign-setup";

/** A link can fill in the form, so each link has a draft of its own. */
export function useSetupDraft<T>(field: string, initial: T): Signal<T> {
  return useStored(`${KEY}.${location.search}.${field}`, initial);
}

export function forgetSetupDrafts() {
  forgetStored(KEY);
}
