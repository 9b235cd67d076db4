// The subjects that an instructor can choose among: their own, and the shipped ones.

import { locale } from "../i18n";
import { get } from "../net/http";
import type { LibraryEntry } from "../net/protocol";
import { me } from "../net/session";
import { loadSubjects } from "../net/shippedSubjects";
import type { SelectOption } from "./Select";

export async function loadLibrary(): Promise<LibraryEntry[]> {
  return me.peek()?.teaches ? get("/library") : [];
}

export async function loadSubjectOptions(): Promise<SelectOption[]> {
  const [own, shipped] = await Promise.all([loadLibrary(), loadSubjects()]);
  return [
    ...own.filter(({ chapters }) => !chapters).map(({ id, name }): SelectOption => [id, name]),
    ...shipped.map(({ id, title }): SelectOption => [id, title[locale.value]]),
  ];
}
