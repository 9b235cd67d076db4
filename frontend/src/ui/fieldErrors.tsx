// Errors at the field that they are about: the browser's own checks, and the server's refusals.
//
// A field has the name that its value has in the request. An `ErrorMessage` in the form hands it
// any refusal of that value, so a form needs no code of its own for this.

import { useId, useState } from "preact/hooks";
import { t } from "../i18n";
import { errorTextWithPlace, type FieldLabel } from "../i18n/errorText";
import type { RequestFailure } from "../net/http";
import { Icon } from "./Icon";
import { TextWithCode } from "./Notice";

/** How errors find a field, and how they speak of it. */
export type FieldNameAndLabel = FieldLabel & {
  /** Without it, the field shows only what the browser finds. */
  name?: string | undefined;
};

type FormFieldError =
  | "empty"
  | "no_file"
  | "no_choice"
  | "not_a_number"
  | "not_an_amount"
  | "not_a_date"
  | "not_an_email";

const setters = new WeakMap<Element, (failure?: RequestFailure) => void>();

/** `frame` belongs on the element around the field, `control` on its input, and `note` below it. */
export function useFieldError({ name, ...words }: FieldNameAndLabel, hintId?: string) {
  const id = useId();
  const [error, setError] = useState<RequestFailure | FormFieldError>();
  const clear = () => setError(undefined);
  const onInvalid = (event: Event) => {
    // The browser's own message is in the browser's language, and it shows none in a folded section.
    event.preventDefault();
    const input = event.currentTarget as HTMLInputElement;
    setError(faultOf(input));
    if (input.form?.querySelector(":invalid:not(fieldset)") === input) reveal(input);
  };
  return {
    trouble: typeof error === "object" ? error : undefined,
    clear,
    frame: {
      ref: (element: HTMLElement | null) => void (element && setters.set(element, setError)),
      "data-field": name,
      // A box that is drawn again between its `input` and its `change` would lose the click.
      onInput: (event: Event) => event instanceof InputEvent && clear(),
      onChange: clear,
    },
    control: {
      "aria-invalid": error ? true : undefined,
      "aria-describedby": [error && id, hintId].filter(Boolean).join(" ") || undefined,
      onInvalid,
    },
    note: error && (
      <p id={id} class="field-error" role="alert">
        <Icon name="alert" size={16} />
        <span>
          <TextWithCode
            text={
              typeof error === "string"
                ? t(`fields.faults.${error}`, words)
                : errorTextWithPlace(error, words)
            }
          />
        </span>
      </p>
    ),
  };
}

function faultOf({ type, step }: HTMLInputElement): FormFieldError {
  if (type === "number") return step === "any" ? "not_a_number" : "not_an_amount";
  return FAULT_OF_TYPE[type] ?? "empty";
}

const FAULT_OF_TYPE: Record<string, FormFieldError> = {
  file: "no_file",
  radio: "no_choice",
  "datetime-local": "not_a_date",
  email: "not_an_email",
};

/** Shows the refusal at the first of these fields that the form has. Returns what undoes that. */
export function showAtField(form: Element, names: string[], failure: RequestFailure) {
  const frame = names
    .map((name) => form.querySelector(`[data-field="${CSS.escape(name)}"]`))
    .find((element) => element !== null);
  const setError = frame && setters.get(frame);
  if (!setError) return undefined;
  setError(failure);
  reveal(frame.querySelector<HTMLElement>(CONTROLS) ?? frame);
  return () => setError(undefined);
}

const CONTROLS = "input:not([type=radio]), input:checked, textarea, button, [contenteditable=true]";

function reveal(control: Element) {
  for (let around = control.parentElement; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  // In the middle, so that the error below it is in view too.
  (control.closest("[data-field]") ?? control).scrollIntoView({ block: "center" });
}
