// The public items of a small Java subject, for the tests of this folder.

import type { ApiFields, ApiFunction, ApiType, TypeDefinition } from "../../../net/protocol";
import type { ApiWithSyntax } from "../../form/valueInputs";
import { testSpelling } from "./testSpelling";

export const INT: ApiType = { kind: "int", name: "int" };
const VOID: ApiType = { kind: "tuple", of: [] };

export function arrayOf(of: ApiType): ApiType {
  return { kind: "slice", of };
}

export function library(name: string, ...given: ApiType[]): ApiType {
  return { kind: "library", path: `java.${name}`, arguments: given };
}

export function defined(path: string): ApiType {
  return { kind: "defined", path, arguments: [] };
}

function member(
  path: string,
  given: Record<string, ApiType>,
  output: ApiType,
  more: Partial<ApiFunction> = {},
): ApiFunction {
  const [owner = "", name = ""] = path.split(".");
  const parameters = Object.entries(given).map(([name, ty]) => ({ name, ty }));
  const signature = `${name}(${Object.keys(given).join(", ")})`;
  const unused = { of_trait: null, generics: [], is_async: false, doc: "", line: 0, last_line: 0 };
  return {
    ...unused,
    name,
    path,
    owner: defined(owner),
    receiver: null,
    parameters,
    output,
    signature,
    ...more,
  };
}

function type(path: string, shape: TypeDefinition["shape"]): TypeDefinition {
  return { path, shape, generics: [], traits: [], non_exhaustive: false, doc: "" };
}

const fields: ApiFields = { style: "named", public: [], has_private: true };
const variants = ["UP", "DOWN"].map((name) => ({ name, fields, doc: "" }));

export const api: ApiWithSyntax = {
  functions: [
    member("Lift.new", { top: INT }, defined("Lift")),
    member("Lift.enter", { count: INT }, VOID, {
      receiver: "mutable",
      doc: "@throws IllegalStateException when it is full",
      line: 5,
      last_line: 8,
    }),
    member("Lift.riders", {}, INT, { receiver: "shared" }),
    member("Lift.sort", { floors: arrayOf(INT) }, VOID),
    member("Lift.highest", { floors: arrayOf(INT) }, INT),
    member("Lift.isValid", { name: { kind: "string" } }, { kind: "bool" }),
    member("Lift.isValid", { floors: arrayOf(INT) }, { kind: "bool" }),
    member("Node.new", { next: defined("Node") }, defined("Node")),
  ],
  types: [
    type("Lift", { kind: "struct", fields }),
    type("Lift.Way", { kind: "enum", variants }),
    type("Node", { kind: "struct", fields }),
  ],
  traits: [{ path: "Door", methods: [], doc: "" }],
  constants: [{ path: "Lift.MAX", ty: INT, doc: "" }],
  spelling: testSpelling,
};
