// Labelled form controls, each bound to a signal.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type FieldName, useFieldError } from "./fieldErrors";

type FieldProps = FieldName & {
  value: Signal<string>;
  hint?: string;
  kind?: "text" | "email" | "password" | "datetime-local";
  autocomplete?: string;
  optional?: boolean;
};

type Ties = ReturnType<typeof useFieldError>["control"] & { id: string };

type LabelledProps = FieldName & {
  hint?: string;
  /** Gets the attributes that tie the control to its label, its hint and its error. */
  children: (ties: Ties) => ComponentChildren;
};

export function Labelled({ hint, children, ...field }: LabelledProps) {
  const id = useId();
  const { frame, control, note } = useFieldError(field, hint && `${id}-hint`);
  return (
    <div class="field" {...frame}>
      <label for={id}>{field.label}</label>
      {children({ id, ...control })}
      {note}
      {hint && (
        <p id={`${id}-hint`} class="muted small">
          {hint}
        </p>
      )}
    </div>
  );
}

/** Controls that together give one value, and so share an error. */
export function FieldGroup({ children, ...field }: FieldName & { children: ComponentChildren }) {
  const { frame, note } = useFieldError(field);
  return (
    <div class="stack tight" {...frame}>
      {children}
      {note}
    </div>
  );
}

function boundTo(value: Signal<string>, optional?: boolean) {
  const onInput = (event: { currentTarget: { value: string } }) => {
    value.value = event.currentTarget.value;
  };
  return { class: "input", value: value.value, required: !optional, onInput };
}

export function Field({ value, kind = "text", autocomplete, optional, ...field }: FieldProps) {
  const bound = boundTo(value, optional);
  return (
    <Labelled {...field}>
      {(ties) => (
        <input {...ties} {...bound} type={kind as "text"} autocomplete={autocomplete ?? "off"} />
      )}
    </Labelled>
  );
}

type TextProps = Omit<FieldProps, "kind" | "autocomplete"> & { rows?: number };

/** A text of several lines. */
export function LongField({ value, optional, rows = 4, ...field }: TextProps) {
  const bound = boundTo(value, optional);
  return <Labelled {...field}>{(ties) => <textarea {...ties} {...bound} rows={rows} />}</Labelled>;
}

type ChoiceProps<T> = {
  label: string;
  value: { value: T };
  options: readonly NoInfer<T>[];
  name: (option: NoInfer<T>) => string;
  hint?: string;
  /** A `switch` is small, and its label is only for screen readers. */
  look?: "switch";
};

/** One of a few options, all in view. */
export function Choice<const T>({ label, value, options, name, hint, look }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class={look ?? "field"}>
      <legend class={look && "unseen"}>{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <label key={option}>
            <input
              class="covering"
              type="radio"
              name={group}
              checked={option === value.value}
              onChange={() => {
                value.value = option;
              }}
            />
            {name(option)}
          </label>
        ))}
      </div>
      {hint && <p class="muted small">{hint}</p>}
    </fieldset>
  );
}

type CheckProps = {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
};

export function Check({ checked, onChange, children }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function Flag({ value, text }: { value: Signal<boolean>; text: string }) {
  const set = (checked: boolean) => {
    value.value = checked;
  };
  return (
    <Check checked={value.value} onChange={set}>
      {text}
    </Check>
  );
}

type AmountProps = FieldName & {
  hint: string;
  initial: number;
  onChange: (amount: number) => void;
};

/** The server cannot read a larger number. It refuses this one with the field's real bounds. */
const LARGEST_AMOUNT = 2 ** 32 - 1;

/** A whole number from 0. Its upper bound is the server's to tell. */
export function Amount({ hint, initial, onChange, ...field }: AmountProps) {
  const id = useId();
  const { frame, control, note } = useFieldError(field, `${id}-hint`);
  return (
    <div class="amount" {...frame}>
      <span class="explained">
        <label for={id}>{field.label}</label>
        <span id={`${id}-hint`}>{hint}</span>
      </span>
      <input
        {...control}
        id={id}
        class="input"
        type="number"
        required
        min={0}
        defaultValue={Number.isNaN(initial) ? "" : initial}
        onInput={(event) => onChange(Math.min(event.currentTarget.valueAsNumber, LARGEST_AMOUNT))}
      />
      {note}
    </div>
  );
}
