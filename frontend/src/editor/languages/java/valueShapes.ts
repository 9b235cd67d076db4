// How the test form asks for a Java value of each type, and how it writes the answer.

import type { ApiFunction, ApiType, PublicApi } from "../../../net/protocol";
import * as form from "../../form/valueInputs";
import { characterLiteral, numberType, stringLiteral } from "./literals";
import { lastName, libraryName, PRIMITIVE_BY_BOX, TYPE_ARGUMENT, typeName } from "./typeNames";

type NamedType = Extract<ApiType, { kind: "library" | "defined" }>;

export function shapeOf(slot: form.FormValueSlot): form.ValueInput {
  const { type, api } = slot;
  switch (type.kind) {
    case "bool":
    case "char":
    case "int":
    case "float":
      return primitive(slot, false);
    case "generic":
      return shapeOf({ ...slot, type: TYPE_ARGUMENT });
    case "string":
      return orNull(slot, { kind: "text", asks: "text", initial: "abc", write: stringLiteral });
    case "slice": {
      const name = typeName(api, type, true);
      const write = (items: string[]) => `new ${name} {${items.join(", ")}}`;
      return orNull(slot, form.list(slot, type.of, 3, write));
    }
    case "tuple": {
      const parts = type.of.map((ty) => ({ name: "", ty }));
      const write = (pair: string[]) => `${utility(api, "Map")}.entry(${pair.join(", ")})`;
      return form.cases({ name: "", parts, write });
    }
    case "defined":
      return orNull(slot, defined(slot, type));
    case "library":
      return orNull(slot, library(slot, type));
    default:
      return form.code("null");
  }
}

function primitive(slot: form.FormValueSlot, isBoxed: boolean): form.ValueInput {
  const { type } = slot;
  if (type.kind === "int" || type.kind === "float") {
    return form.numberField(slot, numberType(type.name, isBoxed));
  }
  return type.kind === "char"
    ? form.characterField(slot, characterLiteral)
    : form.cases(form.plain("true"), form.plain("false"));
}

function orNull(slot: form.FormValueSlot, shape: form.ValueInput): form.ValueInput {
  const isCode = shape.kind === "text" && shape.asks === "code";
  if (slot.role === "object" || isCode) return shape;
  if (shape.kind !== "cases") return { ...shape, nullCode: "null" };
  // A type that holds itself, such as a list's node, has to end.
  const endsHere = slot.depth > 1 && shape.cases[0]?.parts.some(({ ty }) => ty.kind === "defined");
  const none = form.plain("null");
  return endsHere ? form.cases(none, ...shape.cases) : form.cases(...shape.cases, none);
}

/** For each collection of `java.util`, a class that a subject can change and that keeps its order. */
const COLLECTION_CLASSES: Record<string, string> = {
  Iterable: "ArrayList",
  Collection: "ArrayList",
  List: "ArrayList",
  ArrayList: "ArrayList",
  LinkedList: "LinkedList",
  Queue: "LinkedList",
  Deque: "LinkedList",
  ArrayDeque: "ArrayDeque",
  PriorityQueue: "PriorityQueue",
  Vector: "Vector",
  Set: "LinkedHashSet",
  HashSet: "LinkedHashSet",
  LinkedHashSet: "LinkedHashSet",
  SortedSet: "TreeSet",
  NavigableSet: "TreeSet",
  TreeSet: "TreeSet",
  Map: "LinkedHashMap",
  HashMap: "LinkedHashMap",
  LinkedHashMap: "LinkedHashMap",
  SortedMap: "TreeMap",
  NavigableMap: "TreeMap",
  TreeMap: "TreeMap",
};

export function isCollection(type: ApiType): boolean {
  return type.kind === "library" && Object.hasOwn(COLLECTION_CLASSES, lastName(type.path));
}

function library(slot: form.FormValueSlot, type: NamedType): form.ValueInput {
  const unboxed = PRIMITIVE_BY_BOX[type.path];
  if (unboxed) return primitive({ ...slot, type: unboxed }, true);
  if (isCollection(type)) return collection(slot, type);
  const name = libraryName(slot.api, type.path);
  const fromText = (initial: string, isValid: RegExp): form.ValueInput => ({
    kind: "text",
    asks: initial === "abc" ? "text" : "digits",
    initial,
    write: (text) => (isValid.test(text) ? `new ${name}(${stringLiteral(text)})` : undefined),
  });
  switch (type.path) {
    case "java.lang.Object":
    case "java.lang.Number":
    case "java.lang.Comparable":
      return library(slot, TYPE_ARGUMENT as NamedType);
    case "java.lang.CharSequence":
      return shapeOf({ ...slot, type: { kind: "string" } });
    case "java.lang.StringBuilder":
      return fromText("abc", /^/);
    case "java.math.BigInteger":
      return fromText("3", /^-?\d+$/);
    case "java.math.BigDecimal":
      return fromText("3", /^-?\d+(\.\d+)?$/);
    case "java.util.Optional":
      return optional(name, type.arguments[0] ?? TYPE_ARGUMENT);
    case "java.util.OptionalInt":
      return optional(name, { kind: "int", name: "int" });
    case "java.util.OptionalLong":
      return optional(name, { kind: "int", name: "long" });
    case "java.util.OptionalDouble":
      return optional(name, { kind: "float", name: "double" });
    default:
      return form.code("null");
  }
}

function optional(name: string, held: ApiType): form.ValueInput {
  return form.cases(form.around(`${name}.of`, held), form.plain(`${name}.empty()`));
}

function collection(slot: form.FormValueSlot, type: NamedType): form.ValueInput {
  const { api, role } = slot;
  const className = COLLECTION_CLASSES[lastName(type.path)] ?? "";
  const [item = TYPE_ARGUMENT, value = TYPE_ARGUMENT] = type.arguments;
  const copy = (items: string) => `new ${utility(api, className)}<>(${items})`;
  if (className.endsWith("Map")) {
    const write = (entries: string[]) => {
      const map = `${utility(api, "Map")}.ofEntries(${entries.join(", ")})`;
      return role === "expected" ? map : copy(map);
    };
    return form.list(slot, { kind: "tuple", of: [item, value] }, 2, write);
  }
  return form.list(slot, item, 3, (items) => {
    const isList = className.endsWith("List");
    const list = fixedList(api, items, item);
    return role === "expected" && isList ? list : copy(items.length > 0 ? list : "");
  });
}

/** `List.of` takes no `null`, and both it and `Arrays.asList` would unpack a lone array. */
function fixedList(api: PublicApi, items: string[], item: ApiType): string {
  const hasNull = items.includes("null");
  if (items.length === 1 && (hasNull || item.kind === "slice")) {
    return `${utility(api, "Collections")}.singletonList(${items[0]})`;
  }
  const maker = hasNull ? `${utility(api, "Arrays")}.asList` : `${utility(api, "List")}.of`;
  return `${maker}(${items.join(", ")})`;
}

function utility(api: PublicApi, name: string): string {
  return libraryName(api, `java.util.${name}`);
}

/** An enum's constants, or the constructors and static methods that give such an object. */
function defined({ api, role }: form.FormValueSlot, type: NamedType): form.ValueInput {
  const definition = api.types.find(({ path }) => path === type.path);
  if (definition?.shape.kind === "enum") {
    const constants = definition.shape.variants.map(({ name }) => ({
      ...form.plain(`${type.path}.${name}`),
      name,
    }));
    return constants.length > 0 ? form.cases(...constants) : form.code("null");
  }
  const subtypes = api.types.filter(({ traits }) => traits.includes(type.path));
  const wanted = [type, ...subtypes].map(({ path }) => path);
  const makers = api.functions
    .filter(
      ({ receiver, output }) =>
        !receiver && output.kind === "defined" && wanted.includes(output.path),
    )
    .toSorted((a, b) => Number(isConstructor(b)) - Number(isConstructor(a)))
    .map((maker) => ({
      name: form.withOverload(api, maker, callee(api, maker)),
      parts: maker.parameters.map(({ name, ty }) => ({
        name,
        ty: withArguments(ty, definition?.generics ?? [], type.arguments),
      })),
      write: (inputs: string[]) => call(api, maker, undefined, inputs),
    }));
  const isInterface = api.traits.some(({ path }) => path === type.path);
  const mocks = isInterface && role !== "expected" ? [form.plain(`mock(${type.path}.class)`)] : [];
  return makers.length + mocks.length > 0 ? form.cases(...makers, ...mocks) : form.code("null");
}

/** A parameter's type in `Box<String>`, given its type in `Box<T>`. */
function withArguments(type: ApiType, variables: { name: string }[], given: ApiType[]): ApiType {
  const filled = (part: ApiType) => withArguments(part, variables, given);
  if (type.kind === "generic") {
    return given[variables.findIndex(({ name }) => name === type.name)] ?? type;
  }
  if (type.kind === "slice") return { ...type, of: filled(type.of) };
  return "arguments" in type ? { ...type, arguments: type.arguments.map(filled) } : type;
}

export function isConstructor({ name }: ApiFunction): boolean {
  return name === "new";
}

/** What stands before a call's arguments. */
export function callee(api: PublicApi, target: ApiFunction, object?: string): string {
  if (object) return `${object}.${target.name}`;
  if (!isConstructor(target)) return target.path;
  const className = typeName(api, target.output, true);
  const isGeneric = api.types.some(({ path, generics }) => path === className && generics.length);
  return `new ${className}${isGeneric ? "<>" : ""}`;
}

export function call(
  api: PublicApi,
  target: ApiFunction,
  object: string | undefined,
  inputs: string[],
): string {
  // A bare `null` does not say which overload is meant, nor that it is a whole array of varargs.
  const isAmbiguous = form.isOverloaded(api, target) || target.signature.includes("...");
  const typed = inputs.map((input, at) => {
    const type = target.parameters[at]?.ty;
    return input === "null" && isAmbiguous && type ? `(${typeName(api, type)}) null` : input;
  });
  const name = callee(api, target, object);
  if (target.receiver || target.output.kind !== "generic") return `${name}(${typed.join(", ")})`;
  // An empty list or a `null` leaves the result's type open, and `assertEquals` ambiguous.
  const given = target.generics.map(() => typeName(api, TYPE_ARGUMENT)).join(", ");
  return `${name.slice(0, -target.name.length)}<${given}>${target.name}(${typed.join(", ")})`;
}
