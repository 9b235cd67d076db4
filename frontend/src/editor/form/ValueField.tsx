// The controls for one value, nested as its type is.

import { t } from "../../i18n";
import { IconButton } from "../../ui/Button";
import { type FormNumberType, rangeOf } from "./numberLiterals";
import { type EnteredValue, type FormValueSlot, innerSlot, inputFor } from "./valueInputs";

type Props = {
  /** Names the controls for a screen reader. */
  label: string;
  /** Shown before them. */
  name?: string;
  slot: FormValueSlot;
  entry: EnteredValue | null | undefined;
  onChange: (entry: EnteredValue) => void;
};

export function ValueField({ name, ...props }: Props) {
  const { label, slot, entry, onChange } = props;
  const { nullCode } = inputFor(slot);
  const isNull = !!nullCode && !!entry?.isNull;
  return (
    <span class="inline value">
      {name && <code aria-hidden="true">{name}</code>}
      {!isNull && <ValueControls {...props} />}
      {nullCode && (
        <button
          type="button"
          class="null-toggle"
          aria-label={t("form.null", { name: label, code: nullCode })}
          aria-pressed={isNull}
          onClick={() => onChange({ ...entry, isNull: !isNull })}
        >
          {nullCode}
        </button>
      )}
    </span>
  );
}

function ValueControls({ label, slot, entry, onChange }: Props) {
  const shape = inputFor(slot);
  if (shape.kind === "text") {
    const text = entry?.text ?? shape.initial;
    const wrong = shape.write(text) === undefined;
    const asks = [t(`form.asks.${shape.asks}`), limitsOf(shape.numberType)].join(" ").trim();
    return (
      <>
        <input
          value={text}
          style={{ "--length": text.length }}
          title={asks}
          aria-label={label}
          aria-description={asks}
          aria-invalid={wrong}
          autocapitalize="off"
          spellcheck={false}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange({ text: event.currentTarget.value })}
        />
        {wrong && <small>{asks}</small>}
      </>
    );
  }

  const part = (parts: EnteredValue["parts"], at: number) => ({
    entry: parts?.[at],
    onChange: (next: EnteredValue) => onChange({ ...entry, parts: withItem(parts, at, next) }),
  });
  if (shape.kind === "list") {
    const parts = entry?.parts ?? Array.from({ length: shape.initial }, () => null);
    return (
      <span class="inline value items">
        {parts.map((_, at) => (
          <ValueField
            key={at}
            label={`${label} ${at + 1}`}
            slot={innerSlot(slot, shape.of, at)}
            {...part(parts, at)}
          />
        ))}
        {parts.length > 0 && (
          <IconButton
            icon="minus"
            label={t("form.shorter", { name: label })}
            onClick={() => onChange({ parts: parts.slice(0, -1) })}
          />
        )}
        <IconButton
          icon="plus"
          label={t("form.longer", { name: label })}
          onClick={() => onChange({ parts: [...parts, null] })}
        />
      </span>
    );
  }

  const choice = entry?.choice ?? 0;
  const parts = shape.cases[choice]?.parts ?? [];
  const only = shape.cases.length === 1;
  return (
    <>
      {only ? (
        shape.cases[0]?.name && <code>{shape.cases[0].name}</code>
      ) : (
        <select
          aria-label={label}
          value={choice}
          onChange={(event) => onChange({ choice: event.currentTarget.selectedIndex })}
        >
          {shape.cases.map(({ name }, at) => (
            <option key={at} value={at}>
              {name}
            </option>
          ))}
        </select>
      )}
      {parts.map(({ name, ty }, at) => (
        <ValueField
          key={`${choice}-${at}`}
          label={`${label} ${name || at + 1}`}
          name={name}
          slot={innerSlot(slot, ty, at)}
          {...part(entry?.parts, at)}
        />
      ))}
    </>
  );
}

function limitsOf(numberType: FormNumberType | undefined): string {
  if (!numberType) return "";
  const type = numberType.name;
  if (numberType.kind === "float") return t("form.limits.float", { type });
  const [least, most] = rangeOf(numberType).map(String);
  return t("form.limits.integer", { type, least, most });
}

/** Unlike `Array.with`, this takes a place past the end. */
export function withItem<T>(all: (T | null)[] | undefined, at: number, value: T): (T | null)[] {
  const length = Math.max(all?.length ?? 0, at + 1);
  return Array.from({ length }, (_, place) => (place === at ? value : (all?.[place] ?? null)));
}
