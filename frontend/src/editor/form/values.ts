// How a value of any Rust type is asked for in a form, and how the answer is written as Rust.

import type { Api, ApiFields, ApiType } from "../../net/protocol";
import { float, integer } from "./numbers";

/** What was filled in. Whatever is absent has its default. */
export type Entry = { text?: string; choice?: number; parts?: (Entry | null)[] };

/** A place for a value. `seed` varies the defaults, so that arguments are told apart. */
export type Slot = { api: Api; type: ApiType; seed: number; depth: number };

type Shape =
  | {
      kind: "text";
      asks: "integer" | "number" | "character" | "text" | "numbers" | "characters" | "rust";
      /** The type of the numbers that it asks for. */
      numberType?: string;
      initial: string;
      /** Nothing, where the text is no such value. */
      write: (text: string) => string | undefined;
    }
  | { kind: "list"; of: ApiType; initial: number; write: (items: string[]) => string }
  | { kind: "cases"; cases: Case[] };

/** A variant, a constructor, or the only way to write a tuple or a struct. */
export type Case = { name: string; parts: Part[]; write: (parts: string[]) => string };
type Part = { name: string; ty: ApiType };

/** Stands for text that is no value. Unlike such a text itself, it never compiles. */
const INVALID = "_ /* ? */";

/** Whether a test was written by a form that has a value to be mended. */
export function hasInvalidValue(test: string): boolean {
  return test.includes(INVALID);
}

/** The Rust for an entry. */
export function written(slot: Slot, entry?: Entry | null): string {
  const shape = shapeOf(slot);
  const part = (type: ApiType, at: number) => written(inner(slot, type, at), entry?.parts?.[at]);
  if (shape.kind === "text") {
    return shape.write(entry?.text ?? shape.initial) ?? INVALID;
  }
  if (shape.kind === "list") {
    const length = entry?.parts?.length ?? shape.initial;
    return shape.write(Array.from({ length }, (_, at) => part(shape.of, at)));
  }
  const chosen = shape.cases[entry?.choice ?? 0];
  return chosen?.write(chosen.parts.map(({ ty }, at) => part(ty, at))) ?? "todo!()";
}

export function inner(slot: Slot, type: ApiType, at: number): Slot {
  return { api: slot.api, type, seed: slot.seed + at, depth: slot.depth + 1 };
}

export function shapeOf(slot: Slot): Shape {
  const { type, seed, depth } = slot;
  // A recursive type has to end somewhere.
  if (depth > 5) return rust("todo!()");
  const number = String([3, 1, 2][seed] ?? seed + 1);
  switch (type.kind) {
    case "bool":
      return cases(plain("true"), plain("false"));
    case "int":
    case "generic": {
      const name = type.kind === "int" ? type.name : "i32";
      return {
        kind: "text",
        asks: "integer",
        numberType: name,
        initial: number,
        write: (text) => integer(text, name),
      };
    }
    case "float":
      return {
        kind: "text",
        asks: "number",
        numberType: type.name,
        initial: number,
        write: (text) => float(text, type.name),
      };
    case "char":
      return { kind: "text", asks: "character", initial: "abc"[seed % 3] ?? "", write: character };
    case "str":
      return { kind: "text", asks: "text", initial: "abc", write: (text) => quoted(text, '"') };
    case "string":
      return wrapped(shapeOf({ ...slot, type: { kind: "str" } }), (it) => `String::from(${it})`);
    case "reference": {
      const shape = shapeOf({ ...slot, type: type.to });
      if (type.to.kind === "str") return shape;
      // Only at the top does a reference to an array turn into a slice by itself.
      const whole = type.to.kind === "slice" && depth > 0 ? "[..]" : "";
      return wrapped(shape, (it) => `&${type.mutable ? "mut " : ""}${it}${whole}`);
    }
    case "slice":
      return list(slot, type.of, 3);
    case "vec":
      return wrapped(list(slot, type.of, 3), (items) => `vec!${items}`);
    case "array":
      return Number(type.length) <= 16
        ? list(slot, type.of, Number(type.length))
        : rust(`[${written(inner(slot, type.of, 0))}; ${type.length}]`);
    case "option": {
      const both = [around("Some", type.of), plain("None")];
      return cases(...(depth > 1 ? both.reverse() : both));
    }
    case "result":
      return cases(around("Ok", type.ok), around("Err", type.error));
    case "tuple": {
      const write = (all: string[]) => `(${all.join(", ")}${all.length === 1 ? "," : ""})`;
      return cases({ name: "", parts: type.of.map((ty) => ({ name: "", ty })), write });
    }
    case "defined":
      return defined(slot.api, type.path);
    case "library": {
      const boxed = type.path === "Box" && type.arguments[0];
      return boxed ? cases(around("Box::new", boxed)) : rust("Default::default()");
    }
    default:
      return rust("todo!()");
  }
}

/** Whether `assert_eq!` takes it. */
export function comparable(api: Api, type: ApiType): boolean {
  if (type.kind === "defined") {
    const traits = api.types.find(({ path }) => path === type.path)?.traits ?? [];
    return traits.includes("PartialEq") && traits.includes("Debug");
  }
  if (type.kind === "reference") return comparable(api, type.to);
  if (type.kind === "result") return comparable(api, type.ok) && comparable(api, type.error);
  if ("of" in type) return [type.of].flat().every((part) => comparable(api, part));
  return !["library", "impl", "dyn", "other"].includes(type.kind);
}

/** Numbers and characters are typed in one field. Anything else gets a row each. */
function list(slot: Slot, of: ApiType, length: number): Shape {
  const brackets = (items: string[]) => `[${items.join(", ")}]`;
  const item = shapeOf(inner(slot, of, 0));
  if (item.kind !== "text" || !["int", "generic", "float", "char"].includes(of.kind)) {
    const initial = slot.type.kind === "array" ? length : slot.depth > 2 ? 0 : 2;
    return { kind: "list", of, initial, write: brackets };
  }
  const initial = Array.from({ length }, (_, at) => shapeOf(inner(slot, of, at)))
    .map((shape) => (shape.kind === "text" ? shape.initial : ""))
    .join(", ");
  const read = (text: string) => {
    const items = (of.kind === "char" ? splitCharacters(text) : splitNumbers(text))?.map(
      item.write,
    );
    const hasRightLength = slot.type.kind !== "array" || items?.length === length;
    return hasRightLength && items?.every((value) => value !== undefined)
      ? brackets(items)
      : undefined;
  };
  // Brackets may be items of a list of characters, so they are dropped only where they must be.
  const write = (text: string) => read(text) ?? read(text.replace(/^\s*\[(.*)]\s*$/, "$1"));
  const asks = of.kind === "char" ? "characters" : "numbers";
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

function defined(api: Api, path: string): Shape {
  const { shape, traits = [] } = api.types.find((type) => type.path === path) ?? {};
  if (shape?.kind === "enum") {
    return cases(...shape.variants.map(({ name, fields }) => literal(`${path}::${name}`, fields)));
  }
  if (shape && !shape.fields.has_private) return cases(literal(path, shape.fields));

  const is = (type: ApiType) => type.kind === "defined" && type.path === path;
  const makers = api.functions.flatMap(({ receiver, output, path: name, parameters: parts }) => {
    const fallible =
      (output.kind === "option" && is(output.of)) || (output.kind === "result" && is(output.ok));
    const write = (all: string[]) => `${name}(${all.join(", ")})${fallible ? ".unwrap()" : ""}`;
    return !receiver && (fallible || is(output)) ? { name, parts, write } : [];
  });
  if (makers.length > 0) return cases(...makers);
  return traits.includes("Default") ? cases(plain(`${path}::default()`)) : rust("todo!()");
}

function literal(path: string, { style, public: parts }: ApiFields): Case {
  const write = (values: string[]) => {
    if (style === "tuple") return `${path}(${values.join(", ")})`;
    const fields = parts.map(({ name }, at) => `${name}: ${values[at]}`);
    return style === "named" ? `${path} { ${fields.join(", ")} }` : path;
  };
  const shown = parts.map(({ name, ty }) => ({ name: style === "named" ? name : "", ty }));
  return { name: path.split("::").at(-1) ?? path, parts: shown, write };
}

function cases(...all: Case[]): Shape {
  return { kind: "cases", cases: all };
}

function plain(name: string): Case {
  return { name, parts: [], write: () => name };
}

function around(name: string, ty: ApiType): Case {
  return { name, parts: [{ name: "", ty }], write: ([value]) => `${name}(${value})` };
}

/** For a type that a form cannot ask for piece by piece. */
function rust(initial: string): Shape {
  return { kind: "text", asks: "rust", initial, write: (text) => (text.trim() ? text : undefined) };
}

function wrapped(shape: Shape, wrap: (value: string) => string): Shape {
  if (shape.kind === "list")
    return { ...shape, write: (items: string[]) => wrap(shape.write(items)) };
  if (shape.kind === "cases") {
    return cases(
      ...shape.cases.map((it): Case => ({ ...it, write: (all) => wrap(it.write(all)) })),
    );
  }
  const write = (text: string) => {
    const value = shape.write(text);
    return value === undefined ? undefined : wrap(value);
  };
  return { ...shape, write };
}

function character(text: string): string | undefined {
  const [, inQuotes, bare] = /^(?:'(.)'|(.))$/su.exec(text) ?? [];
  const value = inQuotes ?? bare;
  return value && quoted(value, "'");
}

function quoted(text: string, quote: string): string {
  const escaped = text.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`);
  const visible = escaped.replace(/[\p{Cc}\p{Cf}]/gu, (it) => {
    return `\\u{${it.codePointAt(0)?.toString(16)}}`;
  });
  return quote + visible + quote;
}
