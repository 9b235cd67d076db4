// The programming language whose words a page uses: that of its code, or else the visitor's choice.

import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { chosenLanguage } from "../net/languages";
import type { Language } from "../net/protocol";

/** One entry for each part of the page that has named a language. */
const named = signal<{ language: Language }[]>([]);

export const pageLanguage = computed(() => named.value.at(-1)?.language ?? chosenLanguage.value);

/** Gives the page the words of this language, for as long as the caller is on it. */
export function useWordsOf(language: Language | undefined) {
  useLayoutEffect(() => {
    if (!language) return undefined;
    const entry = { language };
    named.value = [...named.peek(), entry];
    return () => {
      named.value = named.peek().filter((other) => other !== entry);
    };
  }, [language]);
}
