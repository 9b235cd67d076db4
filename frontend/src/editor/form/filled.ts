// The forms that a person has filled in: one for each place where they write a test.

import type { Signal } from "@preact/signals";
import { storedAcrossPages } from "../../ui/stored";
import type { Form } from "./calls";

/** A form stands for a draft only as long as the draft is the text that it wrote. */
type Filled = { form: Form; text: string } | null;

const forms = new Map<string, () => Signal<Filled>>();

/** `draftKey` is the key under which the test's own text is stored. */
export function filledForm(draftKey: string): Signal<Filled> {
  const form = forms.get(draftKey) ?? storedAcrossPages<Filled>(`${draftKey}.form`, null);
  forms.set(draftKey, form);
  return form();
}
