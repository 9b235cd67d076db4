// The programming languages of subjects. Each is one file here, fetched when a page first needs it.

import type { CompletionSource } from "@codemirror/autocomplete";
import type { LRLanguage } from "@codemirror/language";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { TextKey } from "../../i18n";
import type { Language, PublicApi } from "../../net/protocol";
import { useWordsOf } from "../../ui/pageLanguage";
import { Loaded, useLoaded } from "../../ui/requests";
import type { TestFormSyntax } from "../form/valueInputs";
import type { DiffToken } from "../tokenDiff";
import type { ClickToSwapToken } from "../tokenSwaps";

const LOADERS: Record<Language, () => Promise<EditorLanguage>> = {
  rust: async () => (await import("./rust")).rust,
  java: async () => (await import("./java")).java,
};

/** All that the front end knows about one programming language. */
export type EditorLanguage = {
  id: Language;
  /** Parses code, for its colours and its indentation. */
  grammar: LRLanguage;
  /** Splits code into tokens, without its comments. */
  tokens(source: string): DiffToken[];
  /** The code that the editor for a pasted subject starts with. */
  sampleSubject: string;
  hasTests(source: string): boolean;
  emptyTest(name: string): string;
  testSpelling: TestFormSyntax;
  /** Completes the subject's public items, and the language's assertions. */
  completion(api: PublicApi): CompletionSource;
  /** The tokens that a player can click to make a mutant, with their replacements. */
  swapSites(source: string): ClickToSwapToken[];

  /** The arguments of a test's first assertion. */
  firstAssertion(test: string): string | undefined;
  /** Advice on a refused line that is written as in another language. */
  syntaxHint(line: string): TextKey | undefined;
};

const loaded = new Map<Language, EditorLanguage>();

export async function loadLanguage(language: Language): Promise<EditorLanguage> {
  const support = await LOADERS[language]();
  loaded.set(language, support);
  return support;
}

/** For a language that `loadLanguage` has given before. */
export function loadedLanguage(language: Language): EditorLanguage {
  const support = loaded.get(language);
  if (!support) throw new Error(`The language ${language} has not been loaded.`);
  return support;
}

const LanguageContext = createContext<EditorLanguage | undefined>(undefined);

type Props = { language: Language; children: ComponentChildren };

/**
 * Stands around whatever shows code, and draws it once its language has been fetched. The page
 * then has the words of that language.
 */
export function WithLanguage({ language, children }: Props) {
  useWordsOf(language);
  const loading = useLoaded(() => loadLanguage(language), [language]);
  return (
    <Loaded from={{ ...loading, value: loaded.get(language) }}>
      {(support) => (
        <LanguageContext.Provider key={language} value={support}>
          {children}
        </LanguageContext.Provider>
      )}
    </Loaded>
  );
}

export function useLanguage(): EditorLanguage {
  const support = useContext(LanguageContext);
  if (!support) throw new Error("Code can only be shown inside WithLanguage.");
  return support;
}
