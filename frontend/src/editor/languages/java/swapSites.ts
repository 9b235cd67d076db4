// The tokens of a Java subject that a player can click, with what each can be swapped for.

import { OPERATOR_TABLES } from "../../../net/protocol";
import type { TextRange } from "../../tokenDiff";
import {
  type ClickToSwapToken,
  methodPair,
  nearCharacters,
  nearNumbers,
  operatorFamily,
} from "../../tokenSwaps";
import { grammar, type SyntaxNode } from "./grammar";

/** A subject's text, and the constants of each of its enums. */
type ParsedSubject = { text: (node: TextRange | null) => string; enums: Map<string, string[]> };

/** In the order of the text. Whether a swap compiles is for the judge to say. */
export function swapSites(source: string): ClickToSwapToken[] {
  const top = grammar.parser.parse(source).topNode;
  const text = (node: TextRange | null) => (node ? source.slice(node.from, node.to) : "");
  const subject = { text, enums: enumConstants(top, text) };
  const sites: ClickToSwapToken[] = [];
  top.cursor().iterate(({ node }) => {
    if (/Annotation$|^(Modifiers|TypeArguments)$/.test(node.name)) return false;
    if (node.firstChild || !isMutable(node)) return true;
    const { from, to } = node;
    const options = new Set(replacements(node, subject));
    options.delete(text(node));
    const swaps = [...options].map((insert) => ({ from, to, insert }));
    const statement = deletableStatement(node);
    const named = /^(Identifier|this)$/.test(node.name);
    if (swaps.length > 0 || (named && statement)) sites.push({ from, to, named, swaps, statement });
    return true;
  });
  return sites;
}

function replacements(node: SyntaxNode, subject: ParsedSubject): string[] {
  const token = subject.text(node);
  const parent = node.parent?.name;
  if (parent === "UnaryExpression" && /Op$/.test(node.name)) return [""];
  // Most of what is assigned is no number, or has no value yet.
  if (token === "=") return [];
  if (node.name === "ArithOp" && joinsTexts(node.parent)) return [];
  if (/Op$|^(BooleanLiteral|break|continue)$/.test(node.name)) {
    return operatorFamily(OPERATOR_TABLES.java, token);
  }
  if (/^(Integer|FloatingPoint)Literal$/.test(node.name)) return numbers(token, node.name);
  if (node.name === "CharacterLiteral") return nearCharacters(token);
  if (node.name === "StringLiteral") return ['""', '"x"'];
  if (node.name !== "Identifier") return [];
  if (parent === "MethodName") return methodPair(OPERATOR_TABLES.java, token);
  if (node.prevSibling?.name !== ".") return variablesLike(node, subject);
  const owner = subject.text(node.prevSibling.prevSibling).replace(/.*\./, "");
  const constants = subject.enums.get(owner);
  return constants?.includes(token) ? constants : [];
}

function joinsTexts(expression: SyntaxNode | null): boolean {
  if (expression?.name !== "BinaryExpression") return false;
  return !!expression.getChild("StringLiteral") || joinsTexts(expression.firstChild);
}

function numbers(token: string, kind: string): string[] {
  const isFloat = kind === "FloatingPointLiteral";
  if (isFloat && /^0x/i.test(token)) return [];
  const [suffix = ""] = (isFloat ? /[fd]$/i : /l$/i).exec(token) ?? [];
  const digits = token.slice(0, token.length - suffix.length).replaceAll("_", "");
  const near = nearNumbers(isFloat ? digits : digits.replace(/^0(?=\d)/, "0o"), isFloat);
  const limit = suffix ? 2n ** 63n : 2n ** 31n;
  return near
    .filter((number) => isFloat || BigInt(number) < limit)
    .map((number) => number + suffix);
}

const DECLARATION = /^((LocalVariable|Field|Constant)Declaration|(Formal|Spread)Parameter)$/;

/** The parameters, local variables and fields in scope that are declared with the same type. */
function variablesLike(use: SyntaxNode, { text }: ParsedSubject): string[] {
  const types = new Map<string, string>();
  const declare = (declaration: SyntaxNode) => {
    const type = declaration.getChild("Modifiers")?.nextSibling ?? declaration.firstChild;
    const typeText = text(type?.name === "(" ? type.nextSibling : type);
    const declarators = declaration.getChildren("VariableDeclarator");
    for (const declarator of declarators.length > 0 ? declarators : [declaration]) {
      const name = text(declarator.getChild("Definition"));
      const isArray = declaration.name === "SpreadParameter" || declarator.getChild("Dimension");
      if (name && !types.has(name)) types.set(name, isArray ? `${typeText}[]` : typeText);
    }
  };
  const declareAllIn = (node: SyntaxNode) => {
    if (DECLARATION.test(node.name)) declare(node);
    if (node.name === "ForSpec" && node.getChild("Definition")) declare(node);
    if (!/^(FormalParameters|ForSpec)$/.test(node.name)) return;
    for (let child = node.firstChild; child; child = child.nextSibling) declareAllIn(child);
  };
  for (let at: SyntaxNode | null = use; at; at = at.parent) {
    // A method also sees the fields that are declared after it.
    const isMember = /^(Method|Constructor)Declaration$/.test(at.name);
    let other = isMember ? (at.parent?.lastChild ?? null) : at.prevSibling;
    for (; other; other = other.prevSibling) declareAllIn(other);
  }
  const own = types.get(text(use));
  return [...types.keys()].filter((name) => own && types.get(name) === own).sort();
}

function enumConstants(top: SyntaxNode, text: ParsedSubject["text"]): Map<string, string[]> {
  const all = new Map<string, string[]>();
  top.cursor().iterate(({ node }) => {
    const constants = node.getChild("EnumBody")?.getChildren("EnumConstant");
    const names = constants?.map((constant) => text(constant.getChild("Definition")));
    if (names) all.set(text(node.getChild("Definition")), names);
  });
  return all;
}

/** Whether a mutant may edit it: it is in a method, a constructor, an initialiser or a field's value. */
function isMutable(node: SyntaxNode): boolean {
  for (let at: SyntaxNode | null = node.parent; at; at = at.parent) {
    if (/^(Block|ConstructorBody|VariableDeclarator|ArgumentList)$/.test(at.name)) return true;
  }
  return false;
}

function deletableStatement(node: SyntaxNode): TextRange | undefined {
  let at: SyntaxNode | null = node;
  while (at && !/^(Block|ConstructorBody|SwitchBlock)$/.test(at.parent?.name ?? "")) at = at.parent;
  return at && /^(Expression|Break|Continue|Throw)Statement$/.test(at.name)
    ? { from: at.from, to: at.to }
    : undefined;
}
