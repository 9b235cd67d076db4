import { expect, test } from "vitest";
import { setLocale, t } from ".";
import * as en from "./en";
import * as ptBR from "./pt-BR";

/** Each text's key, with the values that it asks for. */
function placeholders(catalogue: object, prefix = ""): [string, string[]][] {
  return Object.entries(catalogue).flatMap(([name, text]) =>
    typeof text === "string"
      ? [[prefix + name, [...new Set(text.match(/{{.*?}}/g))].sort()]]
      : placeholders(text, `${prefix}${name}.`),
  );
}

test("both languages have the same texts, with the same values in them", () => {
  expect(Object.fromEntries(placeholders(ptBR))).toEqual(Object.fromEntries(placeholders(en)));
});

test("a player's name stays text", async () => {
  await setLocale("en");
  const name = "<b>{{count}}</b> $t(site.play)";
  expect(t("result.winner", { name })).toBe(`${name} wins`);
});
