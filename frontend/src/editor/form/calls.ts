// A test as a list of calls with what each should give, and the Rust that says the same.

import type { Api, ApiFunction, ApiType } from "../../net/protocol";
import { comparable, type Entry, type Slot, written } from "./values";

export type Form = {
  /** The values that methods are called on, by their variable. */
  objects?: Record<string, Entry>;
  calls: Call[];
};

export type Call = {
  /** An index into the subject's functions. */
  target: number;
  inputs?: (Entry | null)[];
  outcome?: Outcome;
  result?: Entry;
  /** What the `&mut` arguments hold afterwards. */
  after?: (Entry | null)[];
};

export type Outcome = "returns" | "anything" | "panics";

/** A first test of the function around `line`. Its values are only of the right types. */
export function template(api: Api, line: number | undefined, number: number): string {
  return writeTest(api, startingForm(api, line), number);
}

export function startingForm(api: Api, line = 0): Form {
  const all = callable(api);
  // A constructor gives nothing to check by itself.
  const telling = all.filter(({ owner, receiver }) => !owner || receiver);
  const target = telling.find((it) => it.line <= line && line <= it.last_line) ?? telling[0];
  return formFor(api, target ?? all[0]);
}

/** A method that only changes its object is followed by one that looks at it. */
export function formFor(api: Api, target: ApiFunction | undefined): Form {
  if (!target) return { calls: [] };
  const silent = target.receiver === "mutable" && isUnit(target.output);
  const look = callable(api).find(
    (it) => objectOf(it) === objectOf(target) && it.receiver === "shared" && checks(api, it),
  );
  const calls = silent && look ? [target, look] : [target];
  return { calls: calls.map((it) => ({ target: api.functions.indexOf(it) })) };
}

export function callable(api: Api): ApiFunction[] {
  const machinery = ({ of_trait, name }: ApiFunction) => of_trait && /^(fmt|drop|hash)$/.test(name);
  return api.functions.filter((it) => !it.is_async && !machinery(it));
}

export function writeTest(api: Api, form: Form, number: number): string {
  const calls = resolved(api, form);
  const panics = calls.at(-1)?.call.outcome === "panics";
  const made = new Set<string>();
  const lines = calls.flatMap(({ call, target }) => {
    const object = objectOf(target);
    const setup = [];
    if (object && target.owner && !made.has(object)) {
      const changed = calls.some(
        (it) => objectOf(it.target) === object && it.target.receiver === "mutable",
      );
      const value = written(slot(api, target.owner), form.objects?.[object]);
      setup.push(`let ${changed ? "mut " : ""}${object} = ${value};`);
    }
    // A method that takes `self` uses its object up.
    if (object) made[target.receiver === "value" ? "delete" : "add"](object);
    return [...setup, ...statements(api, call, target, panics)];
  });
  const name = `${calls[0]?.target.name.replace("r#", "") ?? "test"}_${number}`;
  const body = (lines.length ? lines : [""]).map((line) => `    ${line}\n`).join("");
  return `#[test]\n${panics ? "#[should_panic]\n" : ""}fn ${name}() {\n${body}}\n`;
}

/** The calls that run, each with its function: none after one that panics. */
export function resolved(api: Api, { calls }: Form) {
  const last = calls.findIndex(({ outcome }) => outcome === "panics");
  return calls.slice(0, last < 0 ? undefined : last + 1).flatMap((call) => {
    const target = api.functions[call.target];
    return target ? { call, target } : [];
  });
}

function statements(api: Api, call: Call, target: ApiFunction, testPanics: boolean): string[] {
  const [before, after]: [string[], string[]] = [[], []];
  const inputs = argumentsOf(api, target).map(({ variable, slot, checked }, at) => {
    const value = written(slot, call.inputs?.[at]);
    if (!variable) return value;
    before.push(`let mut ${variable} = ${value};`);
    if (checked) after.push(check(variable, written(slot, call.after?.[at]), testPanics));
    return `&mut ${variable}`;
  });
  const object = objectOf(target);
  const text = `${object ? `${object}.${target.name}` : target.path}(${inputs.join(", ")})`;
  if (call.outcome === "panics") return [...before, `${text};`];
  const expected = written(slot(api, target.output), call.result);
  const asserted = checks(api, target) && call.outcome !== "anything";
  return [...before, asserted ? check(text, expected, testPanics) : `${text};`, ...after];
}

/** In a test that should panic, a failed assertion would pass. There a wrong value returns early. */
function check(actual: string, expected: string, testPanics: boolean): string {
  // NaN is not equal to itself.
  const isNan = /^f\d+::NAN$/.test(expected);
  if (!testPanics)
    return isNan ? `assert!(${actual}.is_nan());` : `assert_eq!(${actual}, ${expected});`;
  const differs = isNan ? `!${actual}.is_nan()` : `${actual} != ${expected}`;
  // A struct's braces cannot stand bare in a condition.
  return `if ${differs.includes("{") ? `(${differs})` : differs} { return; }`;
}

/** A `&mut` argument gets a variable, so that it can be checked after the call. */
export function argumentsOf(api: Api, target: ApiFunction) {
  return target.parameters.map(({ name, ty }, at) => {
    const lent = ty.kind === "reference" && ty.mutable ? ty.to : undefined;
    const type: ApiType = lent?.kind === "slice" ? { ...lent, kind: "vec" } : (lent ?? ty);
    const taken = name === target.name || name === objectOf(target);
    const variable = lent && (taken ? `${name}_${at + 1}` : name);
    return { name, variable, slot: slot(api, type, at), checked: !!lent && comparable(api, type) };
  });
}

/** Whether the function gives a result that a test can compare. */
export function checks(api: Api, { output }: ApiFunction): boolean {
  return !isUnit(output) && comparable(api, output);
}

/** The variable that a method is called on. */
export function objectOf({ owner, receiver }: ApiFunction): string | undefined {
  if (!owner || !receiver) return undefined;
  const name = owner.kind === "defined" ? owner.path.split("::").at(-1) : undefined;
  const snake = name?.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase() ?? "value";
  return /^(box|loop|match|mod|move|ref|type|use|yield)$/.test(snake) ? "value" : snake;
}

export function slot(api: Api, type: ApiType, seed = 0): Slot {
  return { api, type, seed, depth: 0 };
}

function isUnit(type: ApiType): boolean {
  return type.kind === "tuple" && type.of.length === 0;
}
