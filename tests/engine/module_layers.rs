//! The architecture, as far as the text of the source shows it.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

/// A module may import only those after it.
const LAYERS: &str = "cli web admin courses tournaments campaigns projects puzzles games subjects \
    accounts site store jobs analysis languages referee judge mutation sandbox rules consensus \
    reduction text";

/// What only one module may use.
const HOMES: [(&str, &str); 10] = [
    ("async_nats::", "jobs"),
    ("clap::", "cli"),
    ("actix_web::", "web"),
    ("actix_ws::", "web"),
    ("argon2::", "accounts"),
    ("diesel::", "store"),
    ("encoding_rs::", "text"),
    ("unicode_normalization::", "text"),
    ("process::Command", "sandbox"),
    ("allow(unsafe_code)", "sandbox"),
];

/// Words for the things of a module, which the errors of lower modules must not use.
const THINGS: [(&str, &str); 8] = [
    ("admin", "backup export"),
    ("courses", "assignment class grade lab roster student"),
    ("tournaments", "tournament"),
    ("campaigns", "campaign study"),
    ("projects", "analyses"),
    ("puzzles", "puzzle"),
    ("games", "lobby"),
    ("accounts", "password"),
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each module's name, with the path and the text, up to its tests, of each of its files.
fn sources() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let in_modules = files(&root).into_iter().filter(|path| path.parent() != Some(&root));
    let sources = in_modules
        .filter(|path| !path.iter().any(|part| part == "tests" || part == "tests.rs"))
        // It runs inside the sandbox, as part of a project's tests.
        .filter(|path| !path.starts_with(root.join("analysis/harness")))
        .map(|path| {
            let module = path
                .strip_prefix(&root)
                .unwrap()
                .iter()
                .next()
                .unwrap()
                .to_str()
                .unwrap()
                .to_owned();
            let text = fs::read_to_string(&path).unwrap();
            (module, path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
        });
    sources.collect()
}

fn modules_above(module: &str) -> Vec<&'static str> {
    assert!(LAYERS.split(' ').any(|layer| layer == module), "{module} has no layer");
    LAYERS.split(' ').take_while(|layer| *layer != module).collect()
}

/// The words of code and comments in lower case, with `snake_case` and `CamelCase` taken apart.
fn words(text: &str) -> Vec<String> {
    let word = Regex::new("[A-Z]?[a-z]+|[A-Z]+").unwrap();
    word.find_iter(text).map(|word| word.as_str().to_lowercase()).collect()
}

#[test]
fn only_the_rust_folder_and_the_analysis_know_syn_rustc_or_llvm() {
    for (module, path, text) in sources() {
        if module == "analysis" || path.to_str().unwrap().contains("src/languages/rust/") {
            continue;
        }
        // Stored records, the status route and an exported file have fields of these names.
        let text = text.replace(r#"rename = "rustc""#, "").replace("rustc_version", "");
        let known =
            words(&text).into_iter().find(|word| ["syn", "rustc", "llvm"].contains(&&**word));
        assert_eq!(known, None, "in {path:?}");
        for import in ["proc_macro2", "quote::", "cargo_metadata", "languages::rust"] {
            assert!(!text.contains(import), "{path:?} uses {import}");
        }
    }
}

#[test]
fn no_error_names_the_things_of_a_module_above_it() {
    let definition = r"(?s)(?:thiserror::Error[^{]*|module_error! \{[^{]*)\{(.*?)\n\}";
    let (definition, mut errors) = (Regex::new(definition).unwrap(), 0);
    let prose = Regex::new(r#"(?s)"(?:\\.|[^"\\])*"|//[^\n]*"#).unwrap();
    for (module, path, text) in sources() {
        let above = modules_above(&module);
        let things = THINGS.iter().filter(|(owner, _)| above.contains(owner));
        let mut things = Vec::from_iter(things.flat_map(|(_, words)| words.split(' ')));
        // There a class is one of Java's, not a course's.
        things.retain(|&word| word != "class" || !path.iter().any(|part| part == "java"));
        for error in definition.captures_iter(&prose.replace_all(&text, "")) {
            errors += 1;
            let named = words(&error[1]).into_iter().find(|word| things.contains(&word.as_str()));
            assert_eq!(named, None, "in an error of {path:?}");
        }
    }
    assert!(errors > 20, "only {errors} error types were found");
}

#[test]
fn imports_point_down() {
    for (module, path, text) in sources() {
        let above = modules_above(&module);
        let grouped = text
            .split("use crate::{")
            .skip(1)
            .flat_map(|rest| rest.split(';').next().unwrap().split(", "));
        for import in text.split("crate::").skip(1).chain(grouped) {
            let name = import.split(|it: char| !it.is_alphanumeric()).next().unwrap();
            assert!(!above.contains(&name), "{path:?} imports {name}");
        }
    }
}

#[test]
fn each_library_has_one_home() {
    for (module, path, text) in sources() {
        for (mark, home) in HOMES {
            assert!(module == home || !text.contains(mark), "{path:?} uses {mark}");
        }
    }
}

#[test]
fn the_pure_modules_have_no_clock_and_no_input_or_output() {
    let is_pure = |module: &str| ["rules", "consensus", "reduction"].contains(&module);
    for (_, path, text) in sources().into_iter().filter(|(module, ..)| is_pure(module)) {
        for mark in [
            "std::fs",
            "std::io",
            "std::net",
            "SystemTime",
            "Instant",
            "tokio",
            "::now()",
            "rand::rng",
        ] {
            assert!(!text.contains(mark), "{path:?} uses {mark}");
        }
    }
}
