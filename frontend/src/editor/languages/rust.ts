// Rust in the editor: its tokens, completion and hints, the test form's code, and the swaps.

import {
  type Completion,
  type CompletionSource,
  ifNotIn,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { rustLanguage } from "@codemirror/lang-rust";
import {
  type ApiFields,
  type ApiFunction,
  type ApiType,
  OPERATOR_TABLES,
  type PublicApi,
} from "../../net/protocol";
import type { FormNumberType } from "../form/numberLiterals";
import * as form from "../form/valueInputs";
import type { TextRange } from "../tokenDiff";
import {
  type ClickToSwapToken,
  methodPair,
  nearCharacters,
  nearNumbers,
  operatorFamily,
} from "../tokenSwaps";
import type { EditorLanguage } from ".";
import { callCompletion } from "./callCompletion";
import { hintFinder, tokenizer } from "./textPatterns";

const testSpelling: form.TestFormSyntax = {
  shapeOf,
  placeholder: "todo!()",
  isCallable: ({ is_async, of_trait, name }) =>
    !is_async && !(of_trait && /^(fmt|drop|hash)$/.test(name)),
  isConstructor: ({ owner, receiver }) => !!owner && !receiver,
  isComparable,
  changedType(parameter) {
    if (parameter.kind !== "reference" || !parameter.mutable) return undefined;
    return parameter.to.kind === "slice" ? { ...parameter.to, kind: "vec" } : parameter.to;
  },
  changesArguments: () => true,
  lend: (variable) => `&mut ${variable}`,
  variableFor(typeName) {
    const snake = typeName
      .replace(/.*::/, "")
      .replace(/(?<=[a-z\d])(?=[A-Z])/g, "_")
      .toLowerCase();
    return /^(box|loop|match|mod|move|ref|type|use|yield)$/.test(snake) ? "value" : snake;
  },
  numbered: (name, number) => `${name}_${number}`,
  callee,
  call: (api, target, object, inputs) => `${callee(api, target, object)}(${inputs.join(", ")})`,
  declare: (variable, value, _slot, isChanged) =>
    `let ${isChanged ? "mut " : ""}${variable} = ${value};`,
  statement: (expression) => `${expression};`,
  check: (actual, expected, _slot, { endsInFailure }) => check(actual, expected, endsInFailure),
  test: (name, lines, { endsInFailure }) => testFunction(name, lines, endsInFailure),
};

function callee(_api: PublicApi, { name, path }: ApiFunction, object: string | undefined): string {
  return object ? `${object}.${name}` : path;
}

function testFunction(name: string, lines: string[], panics: boolean): string {
  const body = (lines.length ? lines : [""]).map((line) => `    ${line}\n`).join("");
  return `#[test]\n${panics ? "#[should_panic]\n" : ""}fn ${name.replace("r#", "")}() {\n${body}}\n`;
}

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const TOKENS = [
  /b?r(#*)"[\s\S]*?"\1|b?"(?:\\[\s\S]|[^"\\])*"|b?'(?:\\[^']+|\\'|[^'\\])'/,
  /\d\w*(?:\.\d\w*)?|'?[\p{L}_][\p{L}\d_]*/u,
  /\.\.=?|::|->|=>|&&|\|\||(?:<<|>>|[-+*/%^&|<>=!])=?|\S/,
];

/** Habits from Java and Python, which the compiler refuses in words that do not help a beginner. */
const HABITS = {
  junit: /\b(self\.)?assert(Equals?|True|False|That)\s*\(/,
  python: /^\s*def\s|^\s*assert\s+[\w(]/,
  method: /@Test\b|\bvoid\s+\w+\s*\(/,
  declaration: /^\s*(final\s+)?(int|long|double|float|boolean|char|String|var)(\[\])?\s+\w+\s*[=;]/,
  bang: /\b(assert|assert_eq|assert_ne|println|format)\s*\(|\bvec\s*\[/,
  comparison: /\b(assert!\s*\(|if\s+(?!let\b))[^=;]*[^=!<>;]=[^=>]/,
  increment: /\w(\+\+|--)/,
  capital: /\b(True|False)\b/,
  null: /\bnull\b/,
};

export const rust: EditorLanguage = {
  id: "rust",
  grammar: rustLanguage,
  tokens: tokenizer(COMMENT, TOKENS),
  sampleSubject: "pub fn sum(a: i32, b: i32) -> i32 {\n    a + b\n}\n",
  hasTests: (source) => /#\s*\[\s*test\s*\]/.test(source),
  emptyTest: (name) => testFunction(name, [], false),
  testSpelling,
  completion,
  swapSites,
  firstAssertion: (test) => test.match(/assert\w*!\s*\((.+)\)/)?.[1],
  syntaxHint: hintFinder(HABITS, /"(\\.|[^"\\])*"|\/\/.*/g),
};

/** Offers methods after a dot, and all else where a name starts. */
function completion(api: PublicApi): CompletionSource {
  const variants = api.types.flatMap(({ path, shape }) =>
    shape.kind === "enum" ? shape.variants.map(({ name }) => `${path}::${name}`) : [],
  );
  const paths = [...api.types, ...api.constants].map(({ path }) => path);
  const all: Completion[] = [
    ...api.functions.map((target) =>
      callCompletion(target.receiver ? target.name : target.path, target),
    ),
    ...[...paths, ...variants].map((label) => ({ label })),
    ...MACROS.map((text) => snippetCompletion(text, { label: text.replace(/[([].*/, "") })),
  ];
  return ifNotIn(["String", "RawString", "Char", "LineComment", "BlockComment"], (context) => {
    const word = context.matchBefore(/[A-Za-z_]\w*(?:::?\w*)*/);
    const from = word?.from ?? context.pos;
    const before = context.state.sliceDoc(Math.max(from - 8, 0), from);
    const afterDot = /[^.\d]\.$/.test(before);
    const naming = /(\b(fn|let|mut|for) |\d)$/.test(before);
    if (!context.explicit && (naming || !(word || afterDot))) return null;
    return { from, options: all.filter(({ type }) => (type === "method") === afterDot) };
  });
}

const MACROS = ["assert_eq!(#{}, #{})", "assert_ne!(#{}, #{})", "assert!(#{})", "vec![#{}]"];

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

function shapeOf(slot: form.FormValueSlot): form.ValueInput {
  const { type, depth } = slot;
  switch (type.kind) {
    case "bool":
      return form.cases(form.plain("true"), form.plain("false"));
    case "int":
    case "float":
      return form.numberField(slot, numberType(type.name));
    case "generic":
      return form.numberField(slot, numberType("i32"));
    case "char":
      return form.characterField(slot, (character) => quoted(character, "'"));
    case "str":
      return { kind: "text", asks: "text", initial: "abc", write: (text) => quoted(text, '"') };
    case "string":
      return form.wrapped(
        shapeOf({ ...slot, type: { kind: "str" } }),
        (it) => `String::from(${it})`,
      );
    case "reference": {
      const shape = shapeOf({ ...slot, type: type.to });
      if (type.to.kind === "str") return shape;
      // Only at the top does a reference to an array turn into a slice by itself.
      const whole = type.to.kind === "slice" && depth > 0 ? "[..]" : "";
      return form.wrapped(shape, (it) => `&${type.mutable ? "mut " : ""}${it}${whole}`);
    }
    case "slice":
      return form.list(slot, type.of, 3, brackets);
    case "vec":
      return form.list(slot, type.of, 3, (items) => `vec!${brackets(items)}`);
    case "array":
      return Number(type.length) <= 16
        ? form.list(slot, type.of, Number(type.length), brackets)
        : form.code(`[${form.writeValue(form.innerSlot(slot, type.of, 0))}; ${type.length}]`);
    case "option": {
      const both = [form.around("Some", type.of), form.plain("None")];
      return form.cases(...(depth > 1 ? both.reverse() : both));
    }
    case "result":
      return form.cases(form.around("Ok", type.ok), form.around("Err", type.error));
    case "tuple": {
      const write = (all: string[]) => `(${all.join(", ")}${all.length === 1 ? "," : ""})`;
      return form.cases({ name: "", parts: type.of.map((ty) => ({ name: "", ty })), write });
    }
    case "defined":
      return defined(slot.api, type.path);
    case "library": {
      const boxed = type.path === "Box" && type.arguments[0];
      return boxed ? form.cases(form.around("Box::new", boxed)) : form.code("Default::default()");
    }
    default:
      return form.code("todo!()");
  }
}

function brackets(items: string[]): string {
  return `[${items.join(", ")}]`;
}

/** Whether `assert_eq!` takes it. */
function isComparable(api: PublicApi, type: ApiType): boolean {
  if (type.kind === "defined") {
    const traits = api.types.find(({ path }) => path === type.path)?.traits ?? [];
    return traits.includes("PartialEq") && traits.includes("Debug");
  }
  if (type.kind === "reference") return isComparable(api, type.to);
  if (type.kind === "result") return isComparable(api, type.ok) && isComparable(api, type.error);
  if ("of" in type) return [type.of].flat().every((part) => isComparable(api, part));
  return !["library", "impl", "dyn", "other"].includes(type.kind);
}

function numberType(name: string): FormNumberType {
  const kind = name.startsWith("f") ? "float" : name.startsWith("u") ? "unsigned" : "signed";
  const special = kind === "float" && { nan: "NAN", inf: "INFINITY", "-inf": "NEG_INFINITY" };
  const words = Object.entries({ min: "MIN", max: "MAX", ...special });
  const constants = new Map(words.map(([word, constant]) => [word, `${name}::${constant}`]));
  // The judge runs on 64-bit machines only.
  return { name, kind, bits: Number(/\d+/.exec(name)?.[0] ?? 64), constants };
}

function defined(api: PublicApi, path: string): form.ValueInput {
  const { shape, traits = [] } = api.types.find((type) => type.path === path) ?? {};
  if (shape?.kind === "enum") {
    return form.cases(
      ...shape.variants.map(({ name, fields }) => literal(`${path}::${name}`, fields)),
    );
  }
  if (shape && !shape.fields.has_private) return form.cases(literal(path, shape.fields));

  const is = (type: ApiType) => type.kind === "defined" && type.path === path;
  const makers = api.functions.flatMap(({ receiver, output, path: name, parameters: parts }) => {
    const fallible =
      (output.kind === "option" && is(output.of)) || (output.kind === "result" && is(output.ok));
    const write = (all: string[]) => `${name}(${all.join(", ")})${fallible ? ".unwrap()" : ""}`;
    return !receiver && (fallible || is(output)) ? { name, parts, write } : [];
  });
  if (makers.length > 0) return form.cases(...makers);
  return traits.includes("Default")
    ? form.cases(form.plain(`${path}::default()`))
    : form.code("todo!()");
}

function literal(path: string, { style, public: parts }: ApiFields): form.FormValueVariant {
  const write = (values: string[]) => {
    if (style === "tuple") return `${path}(${values.join(", ")})`;
    const fields = parts.map(({ name }, at) => `${name}: ${values[at]}`);
    return style === "named" ? `${path} { ${fields.join(", ")} }` : path;
  };
  const shown = parts.map(({ name, ty }) => ({ name: style === "named" ? name : "", ty }));
  return { name: path.split("::").at(-1) ?? path, parts: shown, write };
}

function quoted(text: string, quote: string): string {
  const escaped = text.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`);
  const visible = escaped.replace(/[\p{Cc}\p{Cf}]/gu, (it) => {
    return `\\u{${it.codePointAt(0)?.toString(16)}}`;
  });
  return quote + visible + quote;
}

/** In the order of the text. Whether a swap compiles is for the judge to say. */
function swapSites(source: string): ClickToSwapToken[] {
  const top = rustLanguage.parser.parse(source).topNode;
  const text = (node: TextRange | null) => (node ? source.slice(node.from, node.to) : "");
  const sites: ClickToSwapToken[] = [];
  const variants = enums(top, text);
  top.cursor().iterate(({ node }) => {
    if (/^(Attribute|UseDeclaration|EnumItem|.*Type|TypeArgList)$/.test(node.name)) return false;
    if (/^#\[(test|cfg\(test\))]/.test(text(node)) && node.name !== "SourceFile") return false;
    const range = /^Range(Expression|Pattern)$/.test(node.name) && dots(node, source);
    const span = range || node;
    const options = replacements(node, text(span), text, variants);
    const statement = deletable(node, source);
    const named = /Identifier$|^self$/.test(node.name);
    if ((options.length > 0 || (named && statement)) && mutable(node)) {
      const { from, to } = span;
      const swaps = options.map((insert) => ({ from, to, insert }));
      sites.push({ from, to, named, swaps, statement });
    }
    return true;
  });
  return sites.sort((a, b) => a.from - b.from);
}

type SyntaxNode = ReturnType<typeof rustLanguage.parser.parse>["topNode"];
type NodeTextGetter = (node: TextRange | null) => string;

function replacements(
  node: SyntaxNode,
  token: string,
  text: NodeTextGetter,
  variants: Map<string, string[]>,
) {
  const others = (all: string[] = []) => [...new Set(all)].filter((it) => it !== token);
  const parent = node.parent?.name;
  if (parent === "UnaryExpression" && /^[-!]$/.test(token)) return [""];
  if (/Op$|^Range|^(Boolean|break|continue)$/.test(node.name) && node.name !== "DerefOp") {
    return others(operatorFamily(OPERATOR_TABLES.rust, token));
  }
  if (node.name === "FieldIdentifier") return others(methodPair(OPERATOR_TABLES.rust, token));
  if (node.name === "Integer" || node.name === "Float") return others(numbers(token, node.name));
  if (node.name === "Char") return others(nearCharacters(token));
  if (node.name === "String" && parent !== "ParenthesizedTokens") return others(['""', '"x"']);
  if (node.name !== "Identifier") return [];
  if (parent === "ScopedIdentifier") {
    const owner = variants.get(text(node.prevSibling?.prevSibling ?? null));
    return owner?.includes(token) ? others(owner) : [];
  }
  return parent === "ShorthandFieldInitializer" ? [] : others(variables(node, text));
}

function numbers(token: string, kind: string): string[] {
  const [, digits = "", suffix = ""] =
    /^(.*?)([iu](?:\d+|size)|(?<!^0x.*)f\d+)?$/.exec(token) ?? [];
  const isFloat = kind === "Float" || suffix.startsWith("f");
  return nearNumbers(digits.replaceAll("_", ""), isFloat).map((number) => number + suffix);
}

/** The variables in scope at a use of one, but for those declared with another type. */
function variables(use: SyntaxNode, text: NodeTextGetter): string[] {
  const types = new Map<string, string>();
  const bind = (pattern: SyntaxNode) =>
    pattern.cursor().iterate(({ node }) => {
      const declared = node.nextSibling?.name === ":" ? text(node.nextSibling.nextSibling) : "";
      if (node.name === "BoundIdentifier" && !types.has(text(node))) {
        types.set(text(node), declared);
      }
      return !/Expression$|^Block$/.test(node.name);
    });
  for (let at: SyntaxNode | null = use; at && at.name !== "FunctionItem"; at = at.parent) {
    for (let before = at.prevSibling; before; before = before.prevSibling) {
      // A `let` does not see its own name, and a function's name is no variable.
      const own = before.parent?.name === "LetDeclaration" || before.prevSibling?.name === "fn";
      if (!own && /^(ParamList|LetDeclaration|BoundIdentifier)$|Pattern$/.test(before.name)) {
        bind(before);
      }
    }
  }
  const own = types.get(text(use));
  if (own === undefined) return [];
  // Nothing says what a `let` holds, but it is seldom a collection that was lent to the function.
  const lent = (type: string) => type.startsWith("&");
  const fits = (type: string) => (own && type ? own === type : lent(own) === lent(type));
  return [...types.keys()].filter((name) => fits(types.get(name) ?? "")).sort();
}

/** The variants without fields, by their enum. */
function enums(top: SyntaxNode, text: NodeTextGetter): Map<string, string[]> {
  const all = new Map<string, string[]>();
  top.cursor().iterate(({ node }) => {
    const variants = node.getChild("EnumVariantList")?.getChildren("EnumVariant");
    const plain = variants?.filter((it) => !/List$/.test(it.lastChild?.name ?? ""));
    const names = plain?.map((it) => text(it.getChild("Identifier")));
    if (names) all.set(text(node.getChild("TypeIdentifier")), names);
  });
  return all;
}

/** The dots of a range that has an end. The grammar gives `..=` no node. */
function dots({ firstChild, from: start, to }: SyntaxNode, source: string): TextRange | undefined {
  const from = source.startsWith("..", start) ? start : (firstChild?.to ?? start);
  const [found, gap = ""] = /^(\s*)\.\.=?(?=[^=])/.exec(source.slice(from, to)) ?? [];
  return found ? { from: from + gap.length, to: from + found.length } : undefined;
}

/** Whether a mutant may edit it: it is in a function's body or a constant's value. */
function mutable(node: SyntaxNode): boolean {
  for (let at = node; at.parent; at = at.parent) {
    if (at.parent.name === "FunctionItem") return at.name === "Block";
    if (/^(Const|Static)Item$/.test(at.parent.name)) return at.prevSibling?.name === "=";
  }
  return false;
}

function deletable(node: SyntaxNode, source: string): TextRange | undefined {
  let at: SyntaxNode | null = node;
  while (at && at.parent?.name !== "Block") at = at.parent;
  return at?.name === "ExpressionStatement" && source[at.to - 1] === ";"
    ? { from: at.from, to: at.to }
    : undefined;
}
