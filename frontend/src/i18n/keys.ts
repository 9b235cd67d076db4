// The types that make a missing text a compile error. English is the pattern for the others.

/** The dotted paths to a catalogue's texts, without i18next's plural endings. */
export type CatalogueKey<Catalogue> = {
  [Name in keyof Catalogue & string]: Catalogue[Name] extends string
    ? Name extends `${infer Stem}_${"zero" | "one" | "other"}`
      ? Stem
      : Name
    : `${Name}.${CatalogueKey<Catalogue[Name]>}`;
}[keyof Catalogue & string];
