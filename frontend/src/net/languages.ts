// The programming languages that the site plays, and the one that the visitor plays in.

import { computed, signal } from "@preact/signals";
import { preference } from "../ui/browserStorage";
import { get } from "./http";
import type { Language, SiteLanguages } from "./protocol";
import { me } from "./session";

/** `extension` is that of its source files, with the dot. */
export const LANGUAGES: Record<Language, { name: string; extension: string }> = {
  java: { name: "Java", extension: ".java" },
  rust: { name: "Rust", extension: ".rs" },
};

export const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

export const siteLanguages = signal<SiteLanguages | undefined>(undefined);

const remembered = preference<Language | null>("programming-language", null);

/** The visitor's own choice. Without one, their class's language, or else the site's. */
export const chosenLanguage = computed((): Language => {
  const own = remembered.value;
  return own && isInstalled(own) ? own : (siteLanguages.value?.default ?? "rust");
});

export function chooseLanguage(language: Language) {
  remembered.value = language;
}

/** Until the server has said, every language counts as installed. */
export function isInstalled(language: Language): boolean {
  const known = siteLanguages.value?.languages;
  return known?.some((entry) => entry.language === language && entry.on) ?? language in LANGUAGES;
}

/** Where the server cannot be reached, nothing changes, and each page says so for itself. */
export async function loadSiteLanguages() {
  siteLanguages.value = await get<SiteLanguages>("/languages").catch(() => siteLanguages.peek());
}

/** The default depends on who asks, so it is fetched again when that changes. */
export function followSiteLanguages() {
  let account = me.peek()?.id;
  me.subscribe((person) => {
    if (person?.id !== account) loadSiteLanguages();
    account = person?.id;
  });
}
