// Any number of many options.

import type { Signal } from "@preact/signals";
import { useFieldError } from "./fieldErrors";
import { CheckboxList, setter } from "./fields";
import type { SelectOption } from "./Select";
import "./tables.css";

type Props = { name?: string; label: string; chosen: Signal<string[]>; options: SelectOption[] };

export function MultiSelect({ name, label, chosen, options }: Props) {
  const { frame, note } = useFieldError({ name, label, counts: "choices" });
  return (
    <fieldset class="field" {...frame}>
      <legend>{label}</legend>
      <div class="checkbox-list">
        <CheckboxList options={options} chosen={chosen.value} onChange={setter(chosen)} />
      </div>
      {note}
    </fieldset>
  );
}
