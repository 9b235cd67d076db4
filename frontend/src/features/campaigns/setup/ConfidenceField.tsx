// How sure the answers must make us before a mutant retires.

import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { decimal } from "../../../i18n/format";
import { fieldTexts, RadioGroup } from "../../../ui/fields";

export function ConfidenceField({ value }: { value: Signal<number> }) {
  // A script may have set one of its own.
  const options = useMemo(() => [...new Set([0.8, 0.9, 0.95, 0.99, value.peek()])].sort(), []);
  return (
    <RadioGroup
      {...fieldTexts("setup.confidence")}
      value={value}
      options={options}
      name={(share) => `${decimal(share * 100, 1, 0)}%`}
    />
  );
}
