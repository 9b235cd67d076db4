// The forms that a person has filled in: one for each place where they write a test.

import type { Signal } from "@preact/signals";
import type { TestFormState } from "../editor/form/formToCode";
import { storedAcrossPages } from "../ui/browserStorage";

/** A form stands for a draft only as long as the draft is the text that it wrote. */
type FilledTestForm = { form: TestFormState; text: string } | null;

const forms = new Map<string, () => Signal<FilledTestForm>>();

/** `draftKey` is the key under which the test's own text is stored. */
export function filledForm(draftKey: string): Signal<FilledTestForm> {
  const form = forms.get(draftKey) ?? storedAcrossPages<FilledTestForm>(`${draftKey}.form`, null);
  forms.set(draftKey, form);
  return form();
}
