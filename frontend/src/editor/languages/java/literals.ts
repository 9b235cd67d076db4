// Java's numbers, characters and strings as code.

import type { FormNumberType } from "../../form/numberLiterals";

const NUMBERS: Record<string, { box: string; bits: number; write: (digits: string) => string }> = {
  // A call does not narrow an `int` by itself.
  byte: { box: "Byte", bits: 8, write: (digits) => `(byte) ${digits}` },
  short: { box: "Short", bits: 16, write: (digits) => `(short) ${digits}` },
  int: { box: "Integer", bits: 32, write: String },
  long: { box: "Long", bits: 64, write: (digits) => `${digits}L` },
  float: { box: "Float", bits: 32, write: (digits) => `${digits}f` },
  double: { box: "Double", bits: 64, write: String },
};

export function numberType(name: string, isBoxed: boolean): FormNumberType {
  const { box = "Integer", bits = 32, write = String } = NUMBERS[name] ?? {};
  const isFloat = name === "float" || name === "double";
  const constants = new Map([
    // A float's `MIN_VALUE` is its smallest positive value.
    ["min", isFloat ? `-${box}.MAX_VALUE` : `${box}.MIN_VALUE`],
    ["max", `${box}.MAX_VALUE`],
  ]);
  if (isFloat) {
    constants.set("nan", `${box}.NaN`);
    constants.set("inf", `${box}.POSITIVE_INFINITY`).set("-inf", `${box}.NEGATIVE_INFINITY`);
  }
  if (isBoxed) constants.set("null", "null");
  const literal = (digits: string) => write(digits.replace(/_+$/, ""));
  return { name, kind: isFloat ? "float" : "signed", bits, constants, literal };
}

/** Nothing, for a character that takes two `char`s. */
export function characterLiteral(character: string): string | undefined {
  return character.length === 1 ? quoted(character, "'") : undefined;
}

export function stringLiteral(text: string): string {
  return quoted(text, '"');
}

/** The compiler reads `\u000a` as a real line break, so those two need their own escapes. */
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function quoted(text: string, quote: string): string {
  const unicodeEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const visible = text
    .replaceAll("\\", "\\\\")
    .replaceAll(quote, `\\${quote}`)
    .replace(
      /[\p{Cc}\p{Cf}\p{Cs}]/gu,
      (hidden) => ESCAPES[hidden] ?? hidden.split("").map(unicodeEscape).join(""),
    );
  return quote + visible + quote;
}
