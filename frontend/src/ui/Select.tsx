// One of many options, in a menu.

import { useId } from "preact/hooks";

/** An option's value, and the name under which it is shown. */
export type SelectOption = [value: string, name: string];

type Props = {
  label: string;
  value: string;
  options: SelectOption[];
  onChange: (value: string) => void;
  /** For a row of a table: its label is only for screen readers. */
  hidesLabel?: boolean;
};

export function Select({ label, value, options, onChange, hidesLabel }: Props) {
  const id = useId();
  const menu = (
    <select
      id={id}
      class={hidesLabel ? "input bare" : "input"}
      aria-label={hidesLabel ? label : undefined}
      value={value}
      onChange={({ currentTarget }) => {
        const chosen = currentTarget.value;
        // It shows what is so, and not what was only asked for.
        currentTarget.value = value;
        onChange(chosen);
      }}
    >
      {options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
  if (hidesLabel) return menu;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {menu}
    </div>
  );
}
