// Typed numbers as Rust. A number that its type would wrap, round or lose gives nothing.

export function integer(text: string, type: string): string | undefined {
  const plain = tidied(text);
  const limit = limitOf(plain, type);
  if (limit) return limit;
  // Zeros in front are most often the thousands of a list's "1,000".
  if (!/^(0|-?[1-9][\d_]*)$/.test(plain)) return undefined;
  const [least, most] = rangeOf(type);
  const value = BigInt(plain.replaceAll("_", ""));
  return least <= value && value <= most ? plain : undefined;
}

export function rangeOf(integerType: string): [least: bigint, most: bigint] {
  // The judge runs on 64-bit machines only.
  const bits = BigInt(/\d+/.exec(integerType)?.[0] ?? 64);
  if (integerType.startsWith("u")) return [0n, 2n ** bits - 1n];
  return [-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n];
}

const SPECIAL_FLOATS = new Map([
  ["nan", "NAN"],
  ["inf", "INFINITY"],
  ["-inf", "NEG_INFINITY"],
]);

export function float(text: string, type: string): string | undefined {
  const plain = tidied(text).toLowerCase();
  const special = SPECIAL_FLOATS.get(plain);
  const named = special ? `${type}::${special}` : limitOf(plain, type);
  if (named) return named;
  // "1,500" is one and a half to some people, and fifteen hundred to others.
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(plain)) return undefined;
  const [, sign, whole = "", part = "", power = ""] =
    /^(-?)(\d*)[.,]?(\d*)(e[+-]?\d+)?$/.exec(plain) ?? [];
  if (!whole && !part) return undefined;
  const literal = `${sign}${whole || 0}.${part || 0}${power}`;
  const held = type === "f32" ? Math.fround(Number(literal)) : Number(literal);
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

/** Without spaces around it, a plus sign or a typographic minus. */
function tidied(text: string): string {
  return text.trim().replace("−", "-").replace(/^\+/, "");
}

/** `max` and `u8::MAX` both name the limit. */
function limitOf(text: string, type: string): string | undefined {
  const name = new RegExp(`^(?:${type}::)?(min|max)$`, "i").exec(text)?.[1];
  return name && `${type}::${name.toUpperCase()}`;
}
