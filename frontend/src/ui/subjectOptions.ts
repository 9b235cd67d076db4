// The subjects of one language that an instructor can choose among: their own, and the shipped ones.

import { locale } from "../i18n";
import { get } from "../net/http";
import type { Language, LibraryEntry } from "../net/protocol";
import { me } from "../net/session";
import { loadSubjects } from "../net/shippedSubjects";
import type { SelectOption } from "./Select";

export async function loadLibrary(): Promise<LibraryEntry[]> {
  return me.peek()?.teaches ? get("/library") : [];
}

export async function loadSubjectOptions(language: Language): Promise<SelectOption[]> {
  const [own, shipped] = await Promise.all([loadLibrary(), loadSubjects()]);
  const fits = (entry: { language: Language | null }) => entry.language === language;
  return [
    ...own
      .filter((entry) => !entry.chapters && fits(entry))
      .map(({ id, name }): SelectOption => [id, name]),
    ...shipped.filter(fits).map(({ id, title }): SelectOption => [id, title[locale.value]]),
  ];
}
