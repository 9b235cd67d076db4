// A test as a form: which functions to call, with what, and what each should give.

import { t } from "../../i18n";
import type { ApiFunction } from "../../net/protocol";
import { Button, IconButton } from "../../ui/Button";
import { Checkbox } from "../../ui/fields";
import {
  argumentsOf,
  callable,
  type ExpectedOutcome,
  endsTest,
  type FormCall,
  hasResult,
  objectOf,
  runningCalls,
  slot,
  type TestFormState,
} from "./formToCode";
import { ValueField, withItem } from "./ValueField";
import { type ApiWithSyntax, withOverload } from "./valueInputs";

type Props = { api: ApiWithSyntax; form: TestFormState; onChange: (form: TestFormState) => void };

export function TestForm({ api, form, onChange }: Props) {
  const running = runningCalls(api, form);
  const { calls } = form;
  const last = running.at(-1)?.call;
  const objects = new Map(running.map(({ target }) => [objectOf(api, target), target.owner]));
  const change = (calls: FormCall[]) => onChange({ ...form, calls });
  return (
    <>
      {[...objects].map(
        ([name, type]) =>
          name &&
          type && (
            <div key={name} class="inline call">
              <span>{t("form.start")}</span>
              <ValueField
                label={name}
                slot={slot(api, type, "object")}
                entry={form.objects?.[name]}
                onChange={(entry) =>
                  onChange({ ...form, objects: { ...form.objects, [name]: entry } })
                }
              />
            </div>
          ),
      )}
      {calls.map((call, at) => {
        const target = api.functions[call.target];
        return (
          <fieldset key={at} class="inline call" aria-label={t("form.call", { number: at + 1 })}>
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
      {last && !endsTest(api, last) && (
        <Button look="quiet" icon="plus" onClick={() => change([...calls, last])}>
          {t("form.add")}
        </Button>
      )}
    </>
  );
}

type CallFieldsProps = {
  api: ApiWithSyntax;
  call: FormCall;
  target: ApiFunction;
  onChange: (call: FormCall) => void;
};

function CallFields({ api, call, target, onChange }: CallFieldsProps) {
  const inputs = argumentsOf(api, call, target);
  const { callee, changesArguments, exceptions } = api.spelling;
  const valued = hasResult(api, target);
  const outcomes: ExpectedOutcome[] = valued
    ? ["returns", "anything", "panics"]
    : ["returns", "panics"];
  const outcome = call.outcome ?? "returns";
  return (
    <>
      <select
        class="callee"
        aria-label={t("form.function")}
        value={call.target}
        onChange={(event) => onChange({ target: Number(event.currentTarget.value) })}
      >
        {callable(api).map((target) => (
          <option key={api.functions.indexOf(target)} value={api.functions.indexOf(target)}>
            {withOverload(api, target, callee(api, target, objectOf(api, target)))}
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
          onChange={(entry) => onChange({ ...call, inputs: withItem(call.inputs, at, entry) })}
        />
      ))}
      <span class="inline value">
        <select
          class="outcome"
          aria-label={t("form.outcome")}
          value={outcome}
          onChange={(event) =>
            onChange({ ...call, outcome: event.currentTarget.value as ExpectedOutcome })
          }
        >
          {outcomes.map((outcome) => (
            <option key={outcome} value={outcome}>
              {t(`form.outcomes.${outcome === "returns" && !valued ? "ends" : outcome}`)}
            </option>
          ))}
        </select>
        {valued && outcome === "returns" && (
          <ValueField
            label={t("form.result")}
            slot={slot(api, target.output, "expected")}
            entry={call.result}
            onChange={(result) => onChange({ ...call, result })}
          />
        )}
        {outcome === "panics" && exceptions && (
          <select
            aria-label={t("form.exception")}
            onChange={(event) => onChange({ ...call, exception: event.currentTarget.value })}
          >
            {exceptions.choices(api, target).map((name, at) => (
              <option key={name} selected={call.exception ? name === call.exception : at === 0}>
                {name}
              </option>
            ))}
          </select>
        )}
      </span>
      {!changesArguments(target) && inputs.some(({ isCheckable }) => isCheckable) && (
        <Checkbox
          checked={!!call.checksArguments}
          onChange={(checksArguments) => onChange({ ...call, checksArguments })}
        >
          {t("form.check_arguments")}
        </Checkbox>
      )}
      {inputs.map(
        ({ name, slot, isChecked }, at) =>
          isChecked && (
            <span key={name} class="inline value">
              <span aria-hidden="true">{t("form.after", { name })}</span>
              <ValueField
                label={t("form.after", { name })}
                slot={{ ...slot, role: "expected" }}
                entry={call.after?.[at]}
                onChange={(entry) => onChange({ ...call, after: withItem(call.after, at, entry) })}
              />
            </span>
          ),
      )}
    </>
  );
}
