// Labelled form controls, each bound to a signal.

import { type Signal, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type KeyWithSuffix, type TextKey, t } from "../i18n";
import { type FieldNameAndLabel, useFieldError } from "./fieldErrors";

type TextFieldProps = FieldNameAndLabel & {
  value: { value: string };
  hint?: string;
  kind?: "text" | "email" | "password" | "datetime-local";
  autocomplete?: string;
  optional?: boolean;
};

/** The label under `key` in the catalogue, and its hint, which is under `key_hint`. */
export function fieldTexts(key: KeyWithSuffix<"_hint"> & TextKey) {
  return { label: t(key), hint: t(`${key}_hint`) };
}

type ControlAttributes = ReturnType<typeof useFieldError>["control"] & { id: string };

type LabelledControlProps = FieldNameAndLabel & {
  hint?: string;
  /** Gets the attributes that tie the control to its label, its hint and its error. */
  children: (ties: ControlAttributes) => ComponentChildren;
};

export function LabelledControl({ hint, children, ...field }: LabelledControlProps) {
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
export function FieldGroup({
  children,
  ...field
}: FieldNameAndLabel & { children: ComponentChildren }) {
  const { frame, note } = useFieldError(field);
  return (
    <div class="stack tight" {...frame}>
      {children}
      {note}
    </div>
  );
}

/** A change handler that writes to a signal. */
export function setter<T>(target: { value: T }): (value: T) => void {
  return (value) => {
    target.value = value;
  };
}

/** Ties a control that takes `value` and `onChange` to a signal. */
export function valueProps<T>(target: Signal<T>) {
  return { value: target.value, onChange: setter(target) };
}

/** One property of a signal's object, for a field to read and write. */
export function propertyOf<T, Key extends keyof T>(whole: Signal<T>, key: Key) {
  return {
    get value() {
      return whole.value[key];
    },
    set value(next) {
      whole.value = { ...whole.value, [key]: next };
    },
  };
}

function boundTo(value: { value: string }, optional?: boolean) {
  const onInput = (event: { currentTarget: { value: string } }) => {
    value.value = event.currentTarget.value;
  };
  return { class: "input", value: value.value, required: !optional, onInput };
}

export function TextField({
  value,
  kind = "text",
  autocomplete,
  optional,
  ...field
}: TextFieldProps) {
  const bound = boundTo(value, optional);
  return (
    <LabelledControl {...field}>
      {(ties) => (
        <input {...ties} {...bound} type={kind as "text"} autocomplete={autocomplete ?? "off"} />
      )}
    </LabelledControl>
  );
}

type CompactTextFieldProps = { label: string; value: Signal<string>; type?: "search" };

/** A text field with no room for its label, which shows as a placeholder. */
export function CompactTextField({ label, value, type }: CompactTextFieldProps) {
  return (
    <input
      {...boundTo(value, true)}
      type={type as "search"}
      aria-label={label}
      placeholder={label}
    />
  );
}

type PasswordFieldProps = Pick<TextFieldProps, "name" | "label" | "value"> & { isNew?: boolean };

export function PasswordField({ name = "password", isNew, ...field }: PasswordFieldProps) {
  const autocomplete = isNew ? "new-password" : "current-password";
  return <TextField name={name} kind="password" autocomplete={autocomplete} {...field} />;
}

type TextAreaProps = Omit<TextFieldProps, "kind" | "autocomplete"> & { rows?: number };

/** A text of several lines. */
export function TextArea({ value, optional, rows = 4, ...field }: TextAreaProps) {
  const bound = boundTo(value, optional);
  return (
    <LabelledControl {...field}>
      {(ties) => <textarea {...ties} {...bound} rows={rows} />}
    </LabelledControl>
  );
}

type RadioGroupProps<T> = {
  label: string;
  value: { value: T };
  options: readonly NoInfer<T>[];
  name: (option: NoInfer<T>) => string;
  hint?: string;
  /** A `switch` is small, and its label is only for screen readers. */
  look?: "switch";
};

/** One of a few options, all in view. */
export function RadioGroup<const T>({
  label,
  value,
  options,
  name,
  hint,
  look,
}: RadioGroupProps<T>) {
  const group = useId();
  const pick = setter(value);
  return (
    <fieldset class={look ?? "field"}>
      <legend class={look && "visually-hidden"}>{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <label key={option}>
            <input
              class="overlay-input"
              type="radio"
              name={group}
              checked={option === value.value}
              onChange={() => pick(option)}
            />
            {name(option)}
          </label>
        ))}
      </div>
      {hint && <p class="muted small">{hint}</p>}
    </fieldset>
  );
}

type CheckboxProps = {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
};

export function Checkbox({ checked, onChange, children }: CheckboxProps) {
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

export function BoundCheckbox({ value, text }: { value: Signal<boolean>; text: string }) {
  return (
    <Checkbox checked={value.value} onChange={setter(value)}>
      {text}
    </Checkbox>
  );
}

type CheckboxListProps<T> = {
  options: [value: T, name: ComponentChildren][];
  chosen: T[];
  onChange: (chosen: T[]) => void;
};

/** A box to tick for each option. */
export function CheckboxList<T extends string>({
  options,
  chosen,
  onChange,
}: CheckboxListProps<T>) {
  return options.map(([value, name]) => (
    <Checkbox
      key={value}
      checked={chosen.includes(value)}
      onChange={(on) =>
        onChange(on ? [...chosen, value] : chosen.filter((other) => other !== value))
      }
    >
      {name}
    </Checkbox>
  ));
}

type NumberFieldProps = FieldNameAndLabel & { hint: string; value: { value: number } };

/** The server cannot read a larger number. It refuses this one with the field's real bounds. */
const LARGEST_AMOUNT = 2 ** 32 - 1;

/** A whole number from 0. Its upper bound is the server's to tell. */
export function NumberField({ hint, value, ...field }: NumberFieldProps) {
  const initial = untracked(() => value.value);
  const onChange = setter(value);
  const id = useId();
  const { frame, control, note } = useFieldError(field, `${id}-hint`);
  return (
    <div class="amount" {...frame}>
      <span class="name-with-note">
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
