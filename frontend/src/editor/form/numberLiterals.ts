// Typed numbers as code. A number that its type would wrap, round or lose gives nothing.

/** A language's type of numbers. */
export type FormNumberType = {
  name: string;
  kind: "signed" | "unsigned" | "float";
  bits: number;
  /** The code for each word that can be typed instead of digits, such as `max`. */
  constants: Map<string, string>;
  /** Gives digits this type, where the language does not infer it. */
  literal?: (digits: string) => string;
};

export function writeNumber(text: string, type: FormNumberType): string | undefined {
  const plain = text.trim().replace("−", "-").replace(/^\+/, "").toLowerCase();
  const named = [...type.constants].find(([word, code]) =>
    [word, code.toLowerCase()].includes(plain),
  );
  if (named) return named[1];
  const digits = (type.kind === "float" ? float : integer)(plain, type);
  return digits && (type.literal?.(digits) ?? digits);
}

function integer(plain: string, type: FormNumberType): string | undefined {
  // Zeros in front are most often the thousands of a list's "1,000".
  if (!/^(0|-?[1-9][\d_]*)$/.test(plain)) return undefined;
  const [least, most] = rangeOf(type);
  const value = BigInt(plain.replaceAll("_", ""));
  return least <= value && value <= most ? plain : undefined;
}

export function rangeOf(type: FormNumberType): [least: bigint, most: bigint] {
  const bits = BigInt(type.bits);
  if (type.kind === "unsigned") return [0n, 2n ** bits - 1n];
  return [-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n];
}

function float(plain: string, type: FormNumberType): string | undefined {
  // "1,500" is one and a half to some people, and fifteen hundred to others.
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(plain)) return undefined;
  const [, sign, whole = "", part = "", power = ""] =
    /^(-?)(\d*)[.,]?(\d*)(e[+-]?\d+)?$/.exec(plain) ?? [];
  if (!whole && !part) return undefined;
  const literal = `${sign}${whole || 0}.${part || 0}${power}`;
  const held = type.bits === 32 ? Math.fround(Number(literal)) : Number(literal);
  return hasDigits(held, whole + part) ? literal : undefined;
}

/** Whether a float gives back these digits, so that it has neither overflowed nor dropped some. */
function hasDigits(value: number, digits: string): boolean {
  const significant = digits.replace(/^0+|0+$/g, "");
  if (!significant) return true;
  if (significant.length > 100) return false;
  const [mantissa = ""] = Math.abs(value)
    .toExponential(significant.length - 1)
    .split("e");
  return mantissa.replace(".", "") === significant;
}
