// A test as a list of calls with what each should give, and the code that says the same.

import type { ApiFunction, ApiType } from "../../net/protocol";
import {
  type ApiWithSyntax,
  type EnteredValue,
  type FormValueSlot,
  writeValue,
} from "./valueInputs";

/** A test as the form holds it. */
export type TestFormState = {
  /** The values that methods are called on, by their variable. */
  objects?: Record<string, EnteredValue>;
  calls: FormCall[];
};

/** One call in that test, with its arguments and what it should give. */
export type FormCall = {
  /** An index into the subject's functions. */
  target: number;
  inputs?: (EnteredValue | null)[];
  outcome?: ExpectedOutcome;
  result?: EnteredValue;
  /** What the arguments that it can change hold afterwards. */
  after?: (EnteredValue | null)[];
};

/** What a call is expected to do. */
export type ExpectedOutcome = "returns" | "anything" | "panics";

export function startingForm(api: ApiWithSyntax, line = 0): TestFormState {
  const all = callable(api);
  // A constructor gives nothing to check by itself.
  const telling = all.filter(({ owner, receiver }) => !owner || receiver);
  const target = telling.find((it) => it.line <= line && line <= it.last_line) ?? telling[0];
  return formFor(api, target ?? all[0]);
}

/** A method that only changes its object is followed by one that looks at it. */
export function formFor(api: ApiWithSyntax, target: ApiFunction | undefined): TestFormState {
  if (!target) return { calls: [] };
  const silent = target.receiver === "mutable" && isUnit(target.output);
  const look = callable(api).find(
    (it) =>
      objectOf(api, it) === objectOf(api, target) && it.receiver === "shared" && hasResult(api, it),
  );
  const calls = silent && look ? [target, look] : [target];
  return { calls: calls.map((it) => ({ target: api.functions.indexOf(it) })) };
}

export function callable(api: ApiWithSyntax): ApiFunction[] {
  return api.functions.filter(api.spelling.isCallable);
}

export function writeTest(api: ApiWithSyntax, form: TestFormState, number: number): string {
  const calls = runningCalls(api, form);
  const panics = calls.at(-1)?.call.outcome === "panics";
  const made = new Set<string>();
  const lines = calls.flatMap(({ call, target }) => {
    const object = objectOf(api, target);
    const setup = [];
    if (object && target.owner && !made.has(object)) {
      const changed = calls.some(
        (it) => objectOf(api, it.target) === object && it.target.receiver === "mutable",
      );
      const value = writeValue(slot(api, target.owner), form.objects?.[object]);
      setup.push(api.spelling.declare(object, value, changed));
    }
    // A method that takes `self` uses its object up.
    if (object) made[target.receiver === "value" ? "delete" : "add"](object);
    return [...setup, ...statements(api, call, target, panics)];
  });
  return api.spelling.test(`${calls[0]?.target.name ?? "test"}_${number}`, lines, panics);
}

/** The calls that run, each with its function: none after one that panics. */
export function runningCalls(api: ApiWithSyntax, { calls }: TestFormState) {
  const last = calls.findIndex(({ outcome }) => outcome === "panics");
  return calls.slice(0, last < 0 ? undefined : last + 1).flatMap((call) => {
    const target = api.functions[call.target];
    return target ? { call, target } : [];
  });
}

function statements(
  api: ApiWithSyntax,
  call: FormCall,
  target: ApiFunction,
  testPanics: boolean,
): string[] {
  const { check, declare, lend, statement } = api.spelling;
  const [before, after]: [string[], string[]] = [[], []];
  const inputs = argumentsOf(api, target).map(({ variable, slot, checked }, at) => {
    const value = writeValue(slot, call.inputs?.[at]);
    if (!variable) return value;
    before.push(declare(variable, value, true));
    if (checked) after.push(check(variable, writeValue(slot, call.after?.[at]), testPanics));
    return lend(variable);
  });
  const object = objectOf(api, target);
  const text = `${object ? `${object}.${target.name}` : target.path}(${inputs.join(", ")})`;
  if (call.outcome === "panics") return [...before, statement(text)];
  const expected = writeValue(slot(api, target.output), call.result);
  const asserted = hasResult(api, target) && call.outcome !== "anything";
  return [...before, asserted ? check(text, expected, testPanics) : statement(text), ...after];
}

/** An argument that can be changed gets a variable, so that it can be checked after the call. */
export function argumentsOf(api: ApiWithSyntax, target: ApiFunction) {
  return target.parameters.map(({ name, ty }, at) => {
    const lent = api.spelling.changedType(ty);
    const type = lent ?? ty;
    const taken = name === target.name || name === objectOf(api, target);
    const variable = lent && (taken ? `${name}_${at + 1}` : name);
    return {
      name,
      variable,
      slot: slot(api, type, at),
      checked: !!lent && api.spelling.isComparable(api, type),
    };
  });
}

/** Whether the function gives a result that a test can compare. */
export function hasResult(api: ApiWithSyntax, { output }: ApiFunction): boolean {
  return !isUnit(output) && api.spelling.isComparable(api, output);
}

/** The variable that a method is called on. */
export function objectOf(api: ApiWithSyntax, { owner, receiver }: ApiFunction): string | undefined {
  if (!owner || !receiver) return undefined;
  return api.spelling.variableFor(owner.kind === "defined" ? owner.path : "Value");
}

export function slot(api: ApiWithSyntax, type: ApiType, seed = 0): FormValueSlot {
  return { api, type, seed, depth: 0 };
}

function isUnit(type: ApiType): boolean {
  return type.kind === "tuple" && type.of.length === 0;
}
