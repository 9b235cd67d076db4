import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { chooseLanguage } from "../net/languages";
import { setLocale, type TextKey, t } from ".";
import * as en from "./en";
import * as enProjects from "./en/projects";
import * as ptBR from "./pt-BR";
import { RUST_WORDS } from "./rustWords";

vi.stubGlobal("localStorage", { setItem() {} });

/** Each text by its key. */
function texts(catalogue: object, prefix = ""): [string, string][] {
  return Object.entries(catalogue).flatMap(([name, text]): [string, string][] =>
    typeof text === "string" ? [[prefix + name, text]] : texts(text, `${prefix}${name}.`),
  );
}

/** Each text's key, with the values that it asks for. */
function placeholders(catalogue: object): [string, string[]][] {
  return texts(catalogue).map(([key, text]) => [key, [...new Set(text.match(/{{.*?}}/g))].sort()]);
}

test("both languages have the same texts, with the same values in them", () => {
  expect(Object.fromEntries(placeholders(ptBR))).toEqual(Object.fromEntries(placeholders(en)));
});

test("a player's name stays text", async () => {
  await setLocale("en");
  const name = "<b>{{count}}</b> $t(site.play)";
  expect(t("result.winner", { name })).toBe(`${name} wins`);
});

const protocol = readFileSync(new URL("../net/protocol.ts", import.meta.url), "utf8");
const rustRefusals = /type RustSourceError = [^;]*/.exec(protocol)?.[0] ?? "";

/** The texts that are only ever shown beside Rust code. */
function isOnlyForRust(key: string): boolean {
  const [section, name] = key.split(".");
  if (section === "refusal") return rustRefusals.includes(`"code": "${name}"`);
  const isRustHabit = /^code\.habits\.(junit|method|declaration|bang|increment|null)$/.test(key);
  const isOfProjects = Object.hasOwn(enProjects, section ?? "");
  return isRustHabit || isOfProjects || ["form.after_panic", "construct.macro_calls"].includes(key);
}

test.each(["en", "pt-BR"] as const)("a Java player meets no word of Rust in %s", async (name) => {
  await setLocale(name);
  const keys = texts(en)
    .map(([key]) => key.replace(/(_java)?(_zero|_one|_other)?$/, "") as TextKey)
    .filter((key) => !isOnlyForRust(key));
  const withRustWords = () =>
    keys.filter((key) => [0, 1, 2].some((count) => RUST_WORDS.test(t(key, { count }))));
  chooseLanguage("rust");
  expect(withRustWords()).toContain("outcomes.cause.panic");
  chooseLanguage("java");
  expect(withRustWords()).toEqual([]);
});
