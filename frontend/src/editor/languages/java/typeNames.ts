// The types of a subject's public items, as a Java test writes them.

import type { ApiType, PublicApi } from "../../../net/protocol";

/** What the form takes for a type variable. It fits the usual bounds, `Comparable` and `Number`. */
export const TYPE_ARGUMENT: ApiType = { kind: "library", path: "java.lang.Integer", arguments: [] };

export const PRIMITIVE_BY_BOX: Record<string, ApiType> = {
  "java.lang.Boolean": { kind: "bool" },
  "java.lang.Character": { kind: "char" },
  "java.lang.Byte": { kind: "int", name: "byte" },
  "java.lang.Short": { kind: "int", name: "short" },
  "java.lang.Integer": { kind: "int", name: "int" },
  "java.lang.Long": { kind: "int", name: "long" },
  "java.lang.Float": { kind: "float", name: "float" },
  "java.lang.Double": { kind: "float", name: "double" },
};

/** With `isRaw` there are no type arguments, as an array's creation needs. */
export function typeName(api: PublicApi, type: ApiType, isRaw = false): string {
  switch (type.kind) {
    case "bool":
      return "boolean";
    case "char":
      return "char";
    case "int":
    case "float":
      return type.name;
    case "string":
      return "String";
    case "generic":
      return typeName(api, TYPE_ARGUMENT);
    case "slice":
      return `${typeName(api, type.of, isRaw)}[]`;
    case "defined":
    case "library": {
      const name = type.kind === "library" ? libraryName(api, type.path) : type.path;
      const given = type.arguments.map((argument) => typeName(api, argument));
      return isRaw || given.length === 0 ? name : `${name}<${given.join(", ")}>`;
    }
    default:
      return "Object";
  }
}

/** A test has `java.lang` and `java.util` in scope, unless the subject has a type of that name. */
export function libraryName(api: PublicApi, path: string): string {
  const simple = /^java\.(?:lang|util)\.([A-Z].*)$/.exec(path)?.[1];
  const isHidden = [...api.types, ...api.traits].some((own) => own.path === simple);
  return simple && !isHidden ? simple : path;
}

export function lastName(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}
