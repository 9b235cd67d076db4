//! The architecture, as far as the text of the source shows it.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import only those after it.
const LAYERS: [&str; 17] = [
    "cli",
    "web",
    "courses",
    "lab",
    "play",
    "accounts",
    "store",
    "jobs",
    "analysis",
    "referee",
    "judge",
    "mutation",
    "sandbox",
    "rules",
    "consensus",
    "reduction",
    "text",
];

/// What only one module may use.
const HOMES: [(&str, &str); 13] = [
    ("async_nats::", "jobs"),
    ("clap::", "cli"),
    ("actix_web::", "web"),
    ("actix_ws::", "web"),
    ("argon2::", "accounts"),
    ("diesel::", "store"),
    ("syn::", "mutation"),
    ("proc_macro2::", "mutation"),
    ("similar::", "mutation"),
    ("encoding_rs::", "text"),
    ("unicode_normalization::", "text"),
    ("process::Command", "sandbox"),
    ("allow(unsafe_code)", "sandbox"),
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

#[test]
fn imports_point_down() {
    for (module, path, text) in sources() {
        let level = LAYERS
            .iter()
            .position(|layer| *layer == module)
            .unwrap_or_else(|| panic!("{module} has no layer"));
        let grouped = text
            .split("use crate::{")
            .skip(1)
            .flat_map(|rest| rest.split(';').next().unwrap().split(", "));
        for import in text.split("crate::").skip(1).chain(grouped) {
            let name = import.split(|it: char| !it.is_alphanumeric()).next().unwrap();
            assert!(!LAYERS[..level].contains(&name), "{path:?} imports {name}");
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
