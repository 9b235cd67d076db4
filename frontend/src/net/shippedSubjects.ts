// The shipped subjects, fetched once, and their titles in the reader's language.

import { signal } from "@preact/signals";
import { locale, t } from "../i18n";
import { get } from "./http";
import type { SubjectEntry } from "./protocol";

const known = signal<SubjectEntry[]>([]);

export async function loadSubjects(): Promise<SubjectEntry[]> {
  if (known.peek().length === 0) known.value = await get<SubjectEntry[]>("/subjects");
  return known.peek();
}

/** `own` is the title in the subject's source: all that a pasted subject has. */
export function subjectTitle(id: string | null, own: string): string {
  const entry = known.value.find((entry) => entry.id === id);
  return entry?.title[locale.value] ?? (own || t("site.untitled"));
}
