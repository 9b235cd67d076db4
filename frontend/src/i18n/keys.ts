// The types that make a missing text a compile error. English is the pattern for the others.

import type { Language } from "../net/protocol";

/** The dotted paths to a catalogue's texts, without the endings of plurals and of languages. */
export type CatalogueKey<Catalogue> = {
  [Name in keyof Catalogue & string]-?: NonNullable<Catalogue[Name]> extends string
    ? Without<Without<Name, "zero" | "one" | "other">, Language>
    : `${Name}.${CatalogueKey<Catalogue[Name]>}`;
}[keyof Catalogue & string];

type Without<Name, Ending extends string> = Name extends `${infer Stem}_${Ending}` ? Stem : Name;

/** A text for each of these names, and for any of them a variant in a language's own words. */
export type TextsFor<Name extends string> = Record<Name, string> &
  Partial<Record<`${Name}_${Language}`, string>>;
