//! A finished game as a zipped Cargo project: the subject, every test, and the mutants.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::judge::{Edition, SKIP_ATTRIBUTE};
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

/// Takes a view, so that it holds nothing that its caller may not see.
pub fn cargo_project(game: &GameView, edition: Edition) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files(game, edition) {
        zip.start_file(format!("mutaduel-{}/{path}", game.id), SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn files(game: &GameView, edition: Edition) -> Vec<(String, String)> {
    let year = edition.flag().trim_start_matches("--edition=");
    // The subject's own tests are no part of the game, and may need crates that are not here.
    let mut manifest = format!(
        "[package]\nname = \"subject\"\nversion = \"0.1.0\"\nedition = \"{year}\"\n\n\
         [lib]\ntest = false\ndoctest = false\n\n[workspace]\n"
    );
    let mut files = vec![
        (".cargo/config.toml".to_owned(), CONFIG.to_owned()),
        ("README.md".to_owned(), README.to_owned()),
        ("src/lib.rs".to_owned(), game.subject.source.clone()),
    ];
    let mutants = game.mutants.iter().filter_map(|mutant| mutant.source.as_ref());
    if mutants.chain([&game.subject.source]).any(|source| source.contains("mutants")) {
        manifest += "\n[dependencies]\nmutants = { path = \"skip-attribute\" }\n";
        files.push(("skip-attribute/Cargo.toml".to_owned(), ATTRIBUTE_MANIFEST.to_owned()));
        files.push(("skip-attribute/lib.rs".to_owned(), SKIP_ATTRIBUTE.to_owned()));
    }
    files.push(("Cargo.toml".to_owned(), manifest));
    // A module each, since tests of different players often share a name.
    let mut root = "pub use subject::*;\n\n".to_owned();
    for (id, source) in
        game.tests.iter().filter_map(|test| Some((test.id.0, test.source.as_ref()?)))
    {
        root += &format!("mod test_{id};\n");
        files.push((
            format!("tests/game/test_{id}.rs"),
            format!("{}\n\nuse super::*;\n", source.trim_end()),
        ));
    }
    files.push(("tests/game/main.rs".to_owned(), root));
    for mutant in &game.mutants {
        files.extend(
            mutant.source.clone().map(|source| (format!("mutants/{}.rs", mutant.id.0), source)),
        );
    }
    files
}
