// Any number of many options.

import type { Signal } from "@preact/signals";
import { useFieldError } from "./fieldErrors";
import { Check } from "./fields";
import type { Option } from "./Select";
import "./sheets.css";

type Props = { name?: string; label: string; chosen: Signal<string[]>; options: Option[] };

export function Picks({ name, label, chosen, options }: Props) {
  const { frame, note } = useFieldError({ name, label, counts: "choices" });
  return (
    <fieldset class="field" {...frame}>
      <legend>{label}</legend>
      <div class="picks">
        {options.map(([id, name]) => (
          <Check
            key={id}
            checked={chosen.value.includes(id)}
            onChange={(on) => {
              chosen.value = on ? [...chosen.value, id] : chosen.value.filter((it) => it !== id);
            }}
          >
            {name}
          </Check>
        ))}
      </div>
      {note}
    </fieldset>
  );
}
