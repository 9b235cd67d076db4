// Texts in the reader's language. Whatever calls `t` is drawn again when the language changes.
//
// A text whose words depend on the programming language has a variant beside it, such as
// `panic_java` beside `panic`. `t` takes the variant for the page's language, if there is one.

import { type ReadonlySignal, signal } from "@preact/signals";
import i18next from "i18next";
import type { CampaignText, Language } from "../net/protocol";
import { preference } from "../ui/browserStorage";
import { pageLanguage } from "../ui/pageLanguage";
import type * as en from "./en";
import type { CatalogueKey } from "./keys";

/** The dotted name of a text in the catalogues. */
export type TextKey = CatalogueKey<typeof en>;

/** The stems of the keys that end in `Suffix`. */
export type KeyWithSuffix<
  Suffix extends string,
  Key = TextKey,
> = Key extends `${infer Stem}${Suffix}` ? Stem : never;

export function t(key: TextKey, values: Record<string, unknown> = {}): string {
  const count = typeof values.count === "number" ? values.count : undefined;
  // Under `replace`, a value can never be mistaken for one of i18next's options.
  const context = passageLanguage ?? pageLanguage.value;
  return i18next.t(key, { lng: locale.value, context, count, replace: values });
}

let passageLanguage: Language | undefined;

/** Words one text for a language that need not be the page's. */
export function inWordsOf(language: Language, word: () => string): string {
  passageLanguage = language;
  try {
    return word();
  } finally {
    passageLanguage = undefined;
  }
}

/** A text from the server, which has either one for everyone or one for each locale. */
export function localized(text: CampaignText): string {
  return typeof text === "string" ? text : text[locale.value];
}

/** Only the catalogue in use is fetched. */
const CATALOGUES = {
  en: () => import("./en"),
  "pt-BR": () => import("./pt-BR"),
} satisfies Record<string, () => Promise<typeof en>>;

type Locale = keyof typeof CATALOGUES;

const chosen = preference<Locale>("language", preferredLocale(globalThis.navigator?.languages));
const loaded = signal(chosen.peek());

export const locale: ReadonlySignal<Locale> = loaded;

/** Changes to a language once its texts are here. Nothing may call `t` before the first change. */
export async function setLocale(wanted = chosen.peek()) {
  i18next.addResourceBundle(wanted, "translation", { ...(await CATALOGUES[wanted]()) });
  chosen.value = wanted;
  loaded.value = wanted;
}

function preferredLocale(tags: readonly string[] = []): Locale {
  return tags.find((tag) => /^(en|pt)\b/.test(tag))?.startsWith("pt") ? "pt-BR" : "en";
}

// Preact never reads a text as markup.
i18next.init({ resources: {}, initAsync: false, interpolation: { escapeValue: false } });
