// How the test form writes a JUnit 5 test method.

import type { ApiFunction, ApiType, PublicApi } from "../../../net/protocol";
import type { TestFormSyntax } from "../../form/valueInputs";
import { lastName, libraryName, PRIMITIVE_BY_BOX, typeName } from "./typeNames";
import { call, callee, isCollection, isConstructor, shapeOf } from "./valueShapes";

export const testSpelling: TestFormSyntax = {
  shapeOf,
  placeholder: "null",
  isCallable: ({ name }) => name !== "hashCode",
  isConstructor,
  isComparable,
  changedType: (type) => (type.kind === "slice" || isCollection(type) ? type : undefined),
  // A signature does not say so. But a static method without a result has little else to do.
  changesArguments: ({ receiver, output, doc }) =>
    (!receiver && output.kind === "tuple") || /\bin[- ]place\b/i.test(doc),
  lend: (variable) => variable,
  variableFor(path) {
    const name = lastName(path).replace(/^[A-Z]+?(?=[A-Z][a-z]|[^A-Z]|$)/, (start) =>
      start.toLowerCase(),
    );
    return KEYWORD.test(name) || name === lastName(path) ? "value" : name;
  },
  numbered: (name, number) => `${name}${number}`,
  declare: (variable, value, { api, type }) => `${typeName(api, type)} ${variable} = ${value};`,
  callee,
  call,
  statement: (expression) => `${expression};`,
  check(actual, expected, { type }) {
    if (expected === "null") return `assertNull(${actual});`;
    if (expected === "true") return `assertTrue(${actual});`;
    if (expected === "false") return `assertFalse(${actual});`;
    return `${type.kind === "slice" ? "assertArrayEquals" : "assertEquals"}(${expected}, ${actual});`;
  },
  exceptions: {
    choices: exceptionChoices,
    check: (expression, exception) => `assertThrows(${exception}.class, () -> ${expression});`,
  },
  test(name, lines, { api }) {
    const hasChecked = api.functions.some(({ signature }) => /\bthrows\b/.test(signature));
    return testMethod(name, lines, hasChecked);
  },
};

export function testMethod(name: string, lines: string[], mayThrow = false): string {
  const body = (lines.length ? lines : [""]).map((line) => `    ${line}\n`).join("");
  return `@Test\nvoid ${name}() ${mayThrow ? "throws Exception " : ""}{\n${body}}\n`;
}

const KEYWORD =
  /^(abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double|else|enum|extends|false|final|finally|float|for|goto|if|implements|import|int|interface|long|native|new|null|package|private|protected|public|return|short|static|super|switch|synchronized|this|throws?|transient|true|try|void|volatile|while)$/;

const WITH_EQUALS = /^java\.(util\.(\w*(List|Set|Map)|Vector|Optional\w*)|math\.Big\w+)$/;

/** Whether `assertEquals` or `assertArrayEquals` looks at the contents. */
function isComparable(api: PublicApi, type: ApiType): boolean {
  const hasEquals = (part: ApiType) => part.kind !== "slice" && isComparable(api, part);
  switch (type.kind) {
    case "slice":
      return isComparable(api, type.of);
    case "library":
      if (type.path in PRIMITIVE_BY_BOX || type.path === "java.lang.Object") return true;
      return WITH_EQUALS.test(type.path) && type.arguments.every(hasEquals);
    case "defined": {
      const shape = api.types.find(({ path }) => path === type.path)?.shape;
      if (shape?.kind === "enum") return true;
      if (api.functions.some(({ path }) => path === `${type.path}.equals`)) return true;
      const isRecord = shape && !shape.fields.has_private;
      // Whether a record that holds itself compares well depends on its other components.
      const others = { ...api, types: api.types.filter(({ path }) => path !== type.path) };
      const compares = (part: ApiType) =>
        (part.kind === "defined" && part.path === type.path) ||
        (part.kind !== "slice" && isComparable(others, part));
      return !!isRecord && shape.fields.public.every(({ ty }) => compares(ty));
    }
    default:
      return type.kind !== "other";
  }
}

const USUAL_EXCEPTIONS = [
  "java.lang.IllegalArgumentException",
  "java.lang.IllegalStateException",
  "java.lang.NullPointerException",
  "java.lang.IndexOutOfBoundsException",
  "java.lang.ArrayIndexOutOfBoundsException",
  "java.lang.ArithmeticException",
  "java.lang.NumberFormatException",
  "java.lang.UnsupportedOperationException",
  "java.util.NoSuchElementException",
  "java.util.EmptyStackException",
  "java.lang.RuntimeException",
  "java.lang.Exception",
];

/** Those that the method's signature or comment names come first. */
function exceptionChoices(api: PublicApi, { signature, doc }: ApiFunction): string[] {
  const own = api.types.map(({ path }) => path).filter((path) => /(Exception|Error)$/.test(path));
  const all = new Set([...USUAL_EXCEPTIONS.map((path) => libraryName(api, path)), ...own]);
  const words: string[] =
    `${signature.slice(signature.lastIndexOf(")"))} ${doc}`.match(/\w+/g) ?? [];
  const named = words.flatMap((word) => [...all].filter((name) => lastName(name) === word));
  return [...new Set([...named, ...all])];
}
