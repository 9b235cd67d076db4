// The words that the tests of the catalogues and of the screens keep away from a Java player.

export const RUST_WORDS =
  /\b(rustc?|cargo|crates?|panic\w*|pânicos?|functions?|funç(ão|ões)|macros?|structs?|traits?|impl|fn|unsafe|is_some|assert_eq)\b|[` ]std[`.:]|#\[|\.rs\b|\w!\(/i;
