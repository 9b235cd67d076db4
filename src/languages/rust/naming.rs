//! How Rust's subjects, tests and files of tests are named.

use crate::languages::NamingConventions;
use crate::mutation::SubjectSource;

pub const CONVENTIONS: NamingConventions = NamingConventions {
    test_noun: "#[test] function",
    file_stem: |_| None,
    test_name: |test| test.split_once("fn ")?.1.split('(').next(),
    suite_file,
};

/// A module for each test, since tests of different players often share a name. Its `use` comes
/// last, as a test may open with an inner attribute, and indenting would change its strings.
fn suite_file(stem: &str, _: &SubjectSource, tests: &[String]) -> (String, String) {
    let module = |(number, test): (usize, &String)| {
        format!("\nmod test_{number} {{\n{}\n\nuse super::*;\n}}\n", test.trim())
    };
    (format!("{stem}.rs"), (1..).zip(tests).map(module).collect())
}
