//! A finished game as a Cargo project: the subject, every test, and the mutants.

use super::parsing::ParsedFile;
use super::schemata::CrateFiles;
use crate::rules::{GameView, Subject};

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

`SUBJECT` is the subject, and `cargo test` runs the game's tests on it.

Each file in `mutants/` is the whole subject with one edit. To see which tests kill one, copy it
over `SUBJECT` and run them again. A mutant that loops for ever will not stop by itself here.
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
    let helpers = helper_files(&game.subject);
    let has_other_root = helpers.iter().any(|(path, _)| path == "src/lib.rs");
    let subject_path = if has_other_root { "src/subject.rs" } else { "src/lib.rs" };
    add("README.md", &README.replace("SUBJECT", subject_path));
    add(subject_path, &game.subject.source);
    helpers.iter().for_each(|(path, text)| add(path, text));
    let mutants = game.mutants.iter().filter_map(|mutant| mutant.source.as_ref());
    let helper_texts = helpers.iter().map(|(_, text)| text);
    if mutants
        .chain([&game.subject.source])
        .chain(helper_texts)
        .any(|source| source.contains("mutants"))
    {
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

/// Each helper where the judge has it. The parser's process has accepted these texts, so only its
/// large stack is needed here. The lexer's table of texts ends with the thread.
fn helper_files(subject: &Subject) -> Vec<(String, String)> {
    if subject.helpers.is_empty() {
        return Vec::new();
    }
    let place = || {
        let file = ParsedFile::parse(&subject.source, u32::MAX).ok()?;
        let files = CrateFiles::new(&file.with_helpers(&subject.helpers).ok()?);
        let texts = files.texts("subject.rs", false).into_iter();
        Some(texts.map(|(path, text)| (format!("src/{path}"), text)).collect())
    };
    let placed = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(256 << 20).spawn_scoped(scope, place);
        thread.ok()?.join().ok()?
    });
    let as_given = subject
        .helpers
        .iter()
        .map(|helper| (format!("src/{}", helper.name), helper.source.clone()));
    placed.unwrap_or_else(|| as_given.collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Fingerprint, HelperFile, Language};

    #[test]
    fn helpers_are_where_the_compiler_looks_for_them() {
        let files = |source: &str| {
            let helper =
                |name: &str, source: &str| HelperFile { name: name.into(), source: source.into() };
            helper_files(&Subject {
                id: None,
                language: Language::Rust,
                title: String::new(),
                source: source.to_owned(),
                helpers: vec![helper("b.rs", ""), helper("a/mod.rs", "mod b;")],
                fingerprint: Fingerprint(String::new()),
                code_lines: Vec::new(),
            })
        };
        let file = |path: &str, text: &str| (path.to_owned(), text.to_owned());
        let modules = [file("src/a/b.rs", ""), file("src/a.rs", "mod b;")];
        assert_eq!(files("mod a;"), modules);
        let root = "\npub mod a;\npub use self::subject_file::*;\n#[path = \"subject.rs\"]\npub mod subject_file;\n";
        assert_eq!(files("use crate::a::*;"), [&modules[..], &[file("src/lib.rs", root)]].concat());
    }
}
