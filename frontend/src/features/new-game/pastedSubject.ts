// The code that a player has pasted to play on. Each language has a draft of its own.

import type { Signal } from "@preact/signals";
import type { EditorLanguage } from "../../editor/languages";
import type { OwnSubject } from "../../editor/OwnSubjectFields";
import type { Language } from "../../net/protocol";
import { storedAcrossPages } from "../../ui/browserStorage";

/** Stands in for a subject's id where the player brings the code. */
export const PASTED = "";

const drafts = new Map<Language, () => Signal<OwnSubject>>();

export function pastedSubject({ id, sampleSubject }: EditorLanguage): Signal<OwnSubject> {
  const sample: OwnSubject = { language: id, source: sampleSubject, helpers: [] };
  const draft = drafts.get(id) ?? storedAcrossPages(`pasted.${id}`, sample);
  drafts.set(id, draft);
  return draft();
}
