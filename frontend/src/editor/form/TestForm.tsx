// A test as a form: which functions to call, with what, and what each should give.

import { t } from "../../i18n";
import type { Api, ApiFunction } from "../../net/protocol";
import { Button, IconButton } from "../../ui/Button";
import {
  argumentsOf,
  type Call,
  callable,
  checks,
  type Form,
  type Outcome,
  objectOf,
  resolved,
  slot,
} from "./calls";
import { replaced, ValueField } from "./ValueField";

type Props = { api: Api; form: Form; onChange: (form: Form) => void };

export function TestForm({ api, form, onChange }: Props) {
  const running = resolved(api, form);
  const { calls } = form;
  const last = running.at(-1)?.call;
  const objects = new Map(running.map(({ target }) => [objectOf(target), target.owner]));
  const change = (calls: Call[]) => onChange({ ...form, calls });
  return (
    <>
      {[...objects].map(
        ([name, type]) =>
          name &&
          type && (
            <div key={name} class="call">
              <span>{t("form.start")}</span>
              <ValueField
                label={name}
                slot={slot(api, type)}
                entry={form.objects?.[name]}
                onChange={(it) => onChange({ ...form, objects: { ...form.objects, [name]: it } })}
              />
            </div>
          ),
      )}
      {calls.map((call, at) => {
        const target = api.functions[call.target];
        return (
          <fieldset key={at} class="call" aria-label={t("form.call", { number: at + 1 })}>
            {target && (
              <CallFields
                {...{ api, call, target }}
                onChange={(changed) => change(calls.with(at, changed))}
              />
            )}
            {at >= running.length && <i class="muted">{t("form.after_panic")}</i>}
            {calls.length > 1 && (
              <IconButton
                icon="close"
                label={t("form.remove")}
                onClick={() => change(calls.toSpliced(at, 1))}
              />
            )}
          </fieldset>
        );
      })}
      {last && last.outcome !== "panics" && (
        <Button look="quiet" icon="plus" onClick={() => change([...calls, last])}>
          {t("form.add")}
        </Button>
      )}
    </>
  );
}

type CallProps = { api: Api; call: Call; target: ApiFunction; onChange: (call: Call) => void };

function CallFields({ api, call, target, onChange }: CallProps) {
  const inputs = argumentsOf(api, target);
  const valued = checks(api, target);
  const outcomes: Outcome[] = valued ? ["returns", "anything", "panics"] : ["returns", "panics"];
  const outcome = call.outcome ?? "returns";
  return (
    <>
      <select
        class="callee"
        aria-label={t("form.function")}
        value={call.target}
        onChange={(event) => onChange({ target: Number(event.currentTarget.value) })}
      >
        {callable(api).map((it) => (
          <option key={it.line} value={api.functions.indexOf(it)}>
            {it.receiver ? `${objectOf(it)}.${it.name}` : it.path}
          </option>
        ))}
      </select>
      {inputs.map(({ name, slot }, at) => (
        <ValueField
          key={`${call.target}-${at}`}
          label={name}
          name={name}
          slot={slot}
          entry={call.inputs?.[at]}
          onChange={(entry) => onChange({ ...call, inputs: replaced(call.inputs, at, entry) })}
        />
      ))}
      <span class="value">
        <select
          class="outcome"
          aria-label={t("form.outcome")}
          value={outcome}
          onChange={(event) => onChange({ ...call, outcome: event.currentTarget.value as Outcome })}
        >
          {outcomes.map((it) => (
            <option key={it} value={it}>
              {t(`form.outcomes.${it === "returns" && !valued ? "ends" : it}`)}
            </option>
          ))}
        </select>
        {valued && outcome === "returns" && (
          <ValueField
            label={t("form.result")}
            slot={slot(api, target.output)}
            entry={call.result}
            onChange={(result) => onChange({ ...call, result })}
          />
        )}
      </span>
      {inputs.map(
        ({ name, slot, checked }, at) =>
          checked &&
          outcome !== "panics" && (
            <span key={name} class="value">
              <span aria-hidden="true">{t("form.after", { name })}</span>
              <ValueField
                label={t("form.after", { name })}
                slot={slot}
                entry={call.after?.[at]}
                onChange={(entry) => onChange({ ...call, after: replaced(call.after, at, entry) })}
              />
            </span>
          ),
      )}
    </>
  );
}
