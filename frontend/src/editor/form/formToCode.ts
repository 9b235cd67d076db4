// A test as a list of calls with what each should give, and the code that says the same.

import type { ApiFunction, ApiType } from "../../net/protocol";
import {
  type ApiWithSyntax,
  type EnteredValue,
  type FormValueSlot,
  type ValueRole,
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
  /** The class that it should throw, in a language with exceptions. */
  exception?: string;
  /** Whether the player has asked for `after`, where the form does not ask by itself. */
  checksArguments?: boolean;
  /** What the arguments that it can change hold afterwards. */
  after?: (EnteredValue | null)[];
};

/** What a call is expected to do. `panics` also stands for throwing. */
export type ExpectedOutcome = "returns" | "anything" | "panics";

export function startingForm(api: ApiWithSyntax, line?: number): TestFormState {
  const all = callable(api);
  const telling = all.filter((target) => !api.spelling.isConstructor(target));
  const target =
    telling.find((other) => line && other.line <= line && line <= other.last_line) ?? telling[0];
  return formFor(api, target ?? all[0]);
}

/** A method that only changes its object is followed by one that looks at it. */
export function formFor(api: ApiWithSyntax, target: ApiFunction | undefined): TestFormState {
  if (!target) return { calls: [] };
  const silent = target.receiver === "mutable" && isUnit(target.output);
  const readers = callable(api).filter(
    (other) => objectOf(api, other) === objectOf(api, target) && hasResult(api, other),
  );
  const look =
    readers.find(({ receiver }) => receiver === "shared") ??
    readers.find(({ receiver, parameters }) => receiver === "mutable" && parameters.length === 0);
  const calls = silent && look ? [target, look] : [target];
  return { calls: calls.map((it) => ({ target: api.functions.indexOf(it) })) };
}

export function callable(api: ApiWithSyntax): ApiFunction[] {
  return api.functions.filter(api.spelling.isCallable);
}

export function writeTest(api: ApiWithSyntax, form: TestFormState, number: number): string {
  const { spelling } = api;
  const calls = runningCalls(api, form);
  const test: TestInWriting = {
    api,
    endsInFailure: calls.some(({ call }) => endsTest(api, call)),
    variables: new Set(calls.flatMap(({ target }) => objectOf(api, target) ?? [])),
  };
  const made = new Set<string>();
  const lines = calls.flatMap(({ call, target }) => {
    const object = objectOf(api, target);
    const setup = [];
    if (object && target.owner && !made.has(object)) {
      const changed = calls.some(
        (other) => objectOf(api, other.target) === object && other.target.receiver === "mutable",
      );
      const place = slot(api, target.owner, "object");
      const value = writeValue(place, form.objects?.[object]);
      setup.push(spelling.declare(object, value, place, changed));
    }
    // A method that takes `self` uses its object up.
    if (object) made[target.receiver === "value" ? "delete" : "add"](object);
    return [...setup, ...statements(test, call, target)];
  });
  return spelling.test(spelling.numbered(calls[0]?.target.name ?? "test", number), lines, test);
}

/** `variables` are the names that are taken so far. */
type TestInWriting = { api: ApiWithSyntax; endsInFailure: boolean; variables: Set<string> };

export function endsTest(api: ApiWithSyntax, call: FormCall): boolean {
  return call.outcome === "panics" && !api.spelling.exceptions;
}

/** The calls that run, each with its function: none after one that ends the test. */
export function runningCalls(api: ApiWithSyntax, { calls }: TestFormState) {
  const last = calls.findIndex((call) => endsTest(api, call));
  return calls.slice(0, last < 0 ? undefined : last + 1).flatMap((call) => {
    const target = api.functions[call.target];
    return target ? { call, target } : [];
  });
}

function statements(test: TestInWriting, call: FormCall, target: ApiFunction): string[] {
  const { api } = test;
  const { spelling } = api;
  const [before, after]: [string[], string[]] = [[], []];
  const check = (actual: string, type: ApiType, seed: number, entry?: EnteredValue | null) => {
    const place = slot(api, type, "expected", seed);
    return spelling.check(actual, writeValue(place, entry), place, test);
  };
  const inputs = argumentsOf(api, call, target).map(({ name, slot, isLent, isChecked }, at) => {
    const value = writeValue(slot, call.inputs?.[at]);
    if (!isLent) return value;
    const variable = newVariable(test, name, target);
    before.push(spelling.declare(variable, value, slot, true));
    if (isChecked) after.push(check(variable, slot.type, at, call.after?.[at]));
    return spelling.lend(variable);
  });
  const text = spelling.call(api, target, objectOf(api, target), inputs);
  const { exceptions } = spelling;
  if (call.outcome === "panics" && exceptions) {
    const exception = call.exception ?? exceptions.choices(api, target)[0] ?? "";
    return [...before, exceptions.check(text, exception), ...after];
  }
  const isAsserted = hasResult(api, target) && (call.outcome ?? "returns") === "returns";
  const line = isAsserted ? check(text, target.output, 0, call.result) : spelling.statement(text);
  return [...before, line, ...after];
}

function newVariable({ api, variables }: TestInWriting, name: string, target: ApiFunction): string {
  let variable = name;
  for (let number = 2; variables.has(variable) || variable === target.path; number++) {
    variable = api.spelling.numbered(name, number);
  }
  variables.add(variable);
  return variable;
}

/** An argument that may be changed is lent as a variable, so that it can be checked afterwards. */
export function argumentsOf(api: ApiWithSyntax, call: FormCall, target: ApiFunction) {
  const { changedType, changesArguments, isComparable } = api.spelling;
  const isWatched = changesArguments(target) || !!call.checksArguments;
  return target.parameters.map(({ name, ty }, at) => {
    const changed = changedType(ty);
    const isCheckable = !!changed && isComparable(api, changed);
    return {
      name,
      slot: slot(api, changed ?? ty, "argument", at),
      isCheckable,
      isLent: !!changed && isWatched,
      isChecked: isCheckable && isWatched && !endsTest(api, call),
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

export function slot(api: ApiWithSyntax, type: ApiType, role: ValueRole, seed = 0): FormValueSlot {
  return { api, type, seed, depth: 0, role };
}

function isUnit(type: ApiType): boolean {
  return type.kind === "tuple" && type.of.length === 0;
}
