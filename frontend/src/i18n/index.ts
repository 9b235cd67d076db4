// Texts in the reader's language. Whatever calls `t` is drawn again when the language changes.

import { type ReadonlySignal, signal } from "@preact/signals";
import i18next from "i18next";
import { preference } from "../ui/stored";
import type { en } from "./en";
import type { Key } from "./shape";

export type TextKey = Key<typeof en>;

export function t(key: TextKey, values: Record<string, unknown> = {}): string {
  const count = typeof values.count === "number" ? values.count : undefined;
  // Under `replace`, a value can never be mistaken for one of i18next's options.
  return i18next.t(key, { lng: language.value, count, replace: values });
}

/** Only the catalogue in use is fetched. */
const CATALOGUES = {
  en: async () => (await import("./en")).en,
  "pt-BR": async () => (await import("./pt-BR")).ptBR,
};

type Language = keyof typeof CATALOGUES;

const chosen = preference<Language>("language", preferred(globalThis.navigator?.languages));
const loaded = signal(chosen.peek());

export const language: ReadonlySignal<Language> = loaded;

/** Changes to a language once its texts are here. Nothing may call `t` before the first change. */
export async function speak(wanted = chosen.peek()) {
  i18next.addResourceBundle(wanted, "translation", await CATALOGUES[wanted]());
  chosen.value = wanted;
  loaded.value = wanted;
}

function preferred(wishes: readonly string[] = []): Language {
  return wishes.find((wish) => /^(en|pt)\b/.test(wish))?.startsWith("pt") ? "pt-BR" : "en";
}

// Preact never reads a text as markup.
i18next.init({ resources: {}, initAsync: false, interpolation: { escapeValue: false } });
