//! A finished game as a Cargo project: the subject, every test, and the mutants.

use crate::rules::GameView;

/// As the judge does, this caps lints and gives each test 16 MiB of stack.
const CONFIG: &str =
    "[build]\nrustflags = [\"--cap-lints=allow\"]\n\n[env]\nRUST_MIN_STACK = \"16777216\"\n";
const ATTRIBUTE_MANIFEST: &str = "\
[package]
name = \"mutants\"
version = \"0.1.0\"
edition = \"2024\"

[lib]
proc-macro = true
path = \"lib.rs\"
";
const README: &str = "\
# A game of Mutaduel

`src/lib.rs` is the subject, and `cargo test` runs the game's tests on it.

Each file in `mutants/` is the whole subject with one edit. To see which tests kill one, copy it
over `src/lib.rs` and run them again. A mutant that loops for ever will not stop by itself here.
";

/// The source of the crate that stands in for `mutants`.
const SKIP_ATTRIBUTE: &str = include_str!("harness/skip_attribute.rs");

pub fn cargo_project(game: &GameView, edition: &str) -> Vec<(String, String)> {
    // The subject's own tests are no part of the game, and may need crates that are not here.
    let mut manifest = format!(
        "[package]\nname = \"subject\"\nversion = \"0.1.0\"\nedition = \"{edition}\"\n\n\
         [lib]\ntest = false\ndoctest = false\n\n[workspace]\n"
    );
    let mut files = Vec::new();
    let mut add = |path: &str, text: &str| files.push((path.to_owned(), text.to_owned()));
    add(".cargo/config.toml", CONFIG);
    add("README.md", README);
    add("src/lib.rs", &game.subject.source);
    let mutants = game.mutants.iter().filter_map(|mutant| mutant.source.as_ref());
    if mutants.chain([&game.subject.source]).any(|source| source.contains("mutants")) {
        manifest += "\n[dependencies]\nmutants = { path = \"skip-attribute\" }\n";
        add("skip-attribute/Cargo.toml", ATTRIBUTE_MANIFEST);
        add("skip-attribute/lib.rs", SKIP_ATTRIBUTE);
    }
    add("Cargo.toml", &manifest);
    // A module each, since tests of different players often share a name.
    let mut root = "pub use subject::*;\n\n".to_owned();
    for test in &game.tests {
        let (id, Some(source)) = (test.id.0, &test.source) else { continue };
        root += &format!("mod test_{id};\n");
        let text = format!("{}\n\nuse super::*;\n", source.trim_end());
        add(&format!("tests/game/test_{id}.rs"), &text);
    }
    add("tests/game/main.rs", &root);
    for mutant in &game.mutants {
        let Some(source) = &mutant.source else { continue };
        add(&format!("mutants/{}.rs", mutant.id.0), source);
    }
    files
}
