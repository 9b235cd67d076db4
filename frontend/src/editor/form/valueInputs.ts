// How a value of any type is asked for in a form, and how the answer is written as code.

import type { ApiFunction, ApiType, PublicApi } from "../../net/protocol";
import { type FormNumberType, writeNumber } from "./numberLiterals";

/** How one language spells the parts of a test that is made in the form. */
export type TestFormSyntax = {
  shapeOf(slot: FormValueSlot): ValueInput;
  /** Compiles in the place of any value, where the form cannot ask for one. */
  placeholder: string;
  isCallable(target: ApiFunction): boolean;
  /** Whether it is there to make an object, and gives nothing to check by itself. */
  isConstructor(target: ApiFunction): boolean;
  /** Whether an assertion can compare two values of this type. */
  isComparable(api: PublicApi, type: ApiType): boolean;
  /** The type of a variable that a call can change through a parameter of this type. */
  changedType(parameter: ApiType): ApiType | undefined;
  /** Whether it is meant to change such variables. Otherwise the player asks for their checks. */
  changesArguments(target: ApiFunction): boolean;
  /** Such a variable as an argument. */
  lend(variable: string): string;
  variableFor(typeName: string): string;
  numbered(name: string, number: number): string;
  declare(variable: string, value: string, slot: FormValueSlot, isChanged: boolean): string;
  /** What stands before a call's arguments. `object` is the variable that a method is called on. */
  callee(api: PublicApi, target: ApiFunction, object: string | undefined): string;
  call(api: PublicApi, target: ApiFunction, object: string | undefined, inputs: string[]): string;
  statement(expression: string): string;
  check(actual: string, expected: string, slot: FormValueSlot, test: WrittenTest): string;
  /** Without exceptions, a call that fails ends its test. */
  exceptions?: {
    /** The classes that a call may be expected to throw, the likeliest first. */
    choices(api: PublicApi, target: ApiFunction): string[];
    check(expression: string, exception: string): string;
  };
  test(name: string, lines: string[], test: WrittenTest): string;
};

/** The test that a line is written for. */
type WrittenTest = { api: PublicApi; endsInFailure: boolean };

/** A subject's public items, and the spelling of its language. */
export type ApiWithSyntax = PublicApi & { spelling: TestFormSyntax };

/** What was filled in. Whatever is absent has its default. */
export type EnteredValue = {
  text?: string;
  choice?: number;
  isNull?: boolean;
  parts?: (EnteredValue | null)[];
};

/** A place for a value. `seed` varies the defaults, so that arguments are told apart. */
export type FormValueSlot = {
  api: ApiWithSyntax;
  type: ApiType;
  seed: number;
  depth: number;
  role: ValueRole;
};

/** An `object` is what methods are called on, and an `expected` value is only compared. */
export type ValueRole = "object" | "argument" | "expected";

/** The controls that ask for a value, and how their answer is written. */
export type ValueInput = ValueControls & {
  /** The code for no value at all, where the type has that and the controls cannot give it. */
  nullCode?: string;
};

type ValueControls =
  | {
      kind: "text";
      asks:
        | "integer"
        | "number"
        | "digits"
        | "character"
        | "text"
        | "numbers"
        | "characters"
        | "code";
      /** The type of the numbers that it asks for. */
      numberType?: FormNumberType;
      initial: string;
      /** Nothing, where the text is no such value. */
      write: (text: string) => string | undefined;
    }
  | { kind: "list"; of: ApiType; initial: number; write: (items: string[]) => string }
  | { kind: "cases"; cases: FormValueVariant[] };

/** A variant, a constructor, or the only way to write a tuple or a struct. */
export type FormValueVariant = {
  name: string;
  parts: VariantField[];
  write: (parts: string[]) => string;
};
type VariantField = { name: string; ty: ApiType };

/** Stands for text that is no value. Unlike such a text itself, it never compiles. */
const INVALID = "_ /* ? */";

/** Whether a test was written by a form that has a value to be mended. */
export function hasInvalidValue(test: string): boolean {
  return test.includes(INVALID);
}

/** The code for an entry. */
export function writeValue(slot: FormValueSlot, entry?: EnteredValue | null): string {
  const shape = inputFor(slot);
  if (entry?.isNull && shape.nullCode) return shape.nullCode;
  const part = (type: ApiType, at: number) =>
    writeValue(innerSlot(slot, type, at), entry?.parts?.[at]);
  if (shape.kind === "text") {
    return shape.write(entry?.text ?? shape.initial) ?? INVALID;
  }
  if (shape.kind === "list") {
    const length = entry?.parts?.length ?? shape.initial;
    return shape.write(Array.from({ length }, (_, at) => part(shape.of, at)));
  }
  const chosen = shape.cases[entry?.choice ?? 0];
  return (
    chosen?.write(chosen.parts.map(({ ty }, at) => part(ty, at))) ?? slot.api.spelling.placeholder
  );
}

export function innerSlot(slot: FormValueSlot, type: ApiType, at: number): FormValueSlot {
  // What a constructor is given is an argument, whatever becomes of the object.
  const role = slot.type.kind === "defined" ? "argument" : slot.role;
  return { api: slot.api, type, seed: slot.seed + at, depth: slot.depth + 1, role };
}

export function inputFor(slot: FormValueSlot): ValueInput {
  const { spelling } = slot.api;
  // A recursive type has to end somewhere.
  return slot.depth > 5 ? code(spelling.placeholder) : spelling.shapeOf(slot);
}

export function numberField({ seed }: FormValueSlot, numberType: FormNumberType): ValueInput {
  const asks = numberType.kind === "float" ? "number" : "integer";
  const initial = String([3, 1, 2][seed] ?? seed + 1);
  return {
    kind: "text",
    asks,
    numberType,
    initial,
    write: (text) => writeNumber(text, numberType),
  };
}

export function characterField(
  { seed }: FormValueSlot,
  quote: (character: string) => string | undefined,
): ValueInput {
  const write = (text: string) => {
    const [, inQuotes, bare] = /^(?:'(.)'|(.))$/su.exec(text) ?? [];
    const character = inQuotes ?? bare;
    return character && quote(character);
  };
  return { kind: "text", asks: "character", initial: "abc"[seed % 3] ?? "", write };
}

/** Numbers and characters are typed in one field. Anything else gets a row each. */
export function list(
  slot: FormValueSlot,
  of: ApiType,
  length: number,
  join: (items: string[]) => string,
): ValueInput {
  const item = inputFor(innerSlot(slot, of, 0));
  if (item.kind !== "text" || !["integer", "number", "character"].includes(item.asks)) {
    const initial = slot.type.kind === "array" ? length : slot.depth > 2 ? 0 : 2;
    return { kind: "list", of, initial, write: join };
  }
  const initial = Array.from({ length }, (_, at) => inputFor(innerSlot(slot, of, at)))
    .map((shape) => (shape.kind === "text" ? shape.initial : ""))
    .join(", ");
  const read = (text: string) => {
    const items = (item.asks === "character" ? splitCharacters(text) : splitNumbers(text))?.map(
      item.write,
    );
    const hasRightLength = slot.type.kind !== "array" || items?.length === length;
    return hasRightLength && items?.every((value) => value !== undefined) ? join(items) : undefined;
  };
  // Brackets may be items of a list of characters, so they are dropped only where they must be.
  const write = (text: string) => read(text) ?? read(text.replace(/^\s*\[(.*)]\s*$/, "$1"));
  const asks = item.asks === "character" ? "characters" : "numbers";
  return { kind: "text", asks, numberType: item.numberType, initial, write };
}

function splitNumbers(text: string): string[] {
  return text.match(/[^\s,;]+/g) ?? [];
}

/** A comma or a space is an item only in quotes. A comma that parts nothing may be meant as one. */
function splitCharacters(text: string): string[] | undefined {
  const item = /'.'|[^\s,]+/gu;
  return /^\s*,|,\s*,/.test(text.replace(item, "x")) ? undefined : (text.match(item) ?? []);
}

export function isOverloaded({ functions }: PublicApi, target: ApiFunction): boolean {
  return functions.filter(({ path }) => path === target.path).length > 1;
}

/** A function's `name` in a menu, with its parameters where another has the same path. */
export function withOverload(api: PublicApi, target: ApiFunction, name: string): string {
  return isOverloaded(api, target) ? name + (/\(.*\)/s.exec(target.signature)?.[0] ?? "()") : name;
}

export function cases(...all: FormValueVariant[]): ValueInput {
  return { kind: "cases", cases: all };
}

export function plain(name: string): FormValueVariant {
  return { name, parts: [], write: () => name };
}

export function around(name: string, ty: ApiType): FormValueVariant {
  return { name, parts: [{ name: "", ty }], write: ([value]) => `${name}(${value})` };
}

/** For a type that a form cannot ask for piece by piece. */
export function code(initial: string): ValueInput {
  return { kind: "text", asks: "code", initial, write: (text) => (text.trim() ? text : undefined) };
}

export function wrapped(shape: ValueInput, wrap: (value: string) => string): ValueInput {
  if (shape.kind === "list")
    return { ...shape, write: (items: string[]) => wrap(shape.write(items)) };
  if (shape.kind === "cases") {
    return cases(
      ...shape.cases.map(
        (it): FormValueVariant => ({ ...it, write: (all) => wrap(it.write(all)) }),
      ),
    );
  }
  const write = (text: string) => {
    const value = shape.write(text);
    return value === undefined ? undefined : wrap(value);
  };
  return { ...shape, write };
}
