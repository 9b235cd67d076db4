//! Makes a whole compilation unit of a test, which may be a lone method.

use super::unique_names::{class_name_ends, renaming, suffix_for};
use crate::languages::java::parsing::{JavaFile, children, is_type_declaration};
use crate::mutation::{InstrumentedTestCode, Splice};

/// What a lone method can use without importing it. An import of its own takes precedence.
pub const USUAL_IMPORTS: [&str; 11] = [
    "java.util.*",
    "org.junit.jupiter.api.*",
    "org.junit.jupiter.params.*",
    "org.junit.jupiter.params.provider.*",
    "static org.junit.jupiter.api.Assertions.*",
    "static org.junit.jupiter.api.Assumptions.*",
    "static org.junit.jupiter.params.provider.Arguments.arguments",
    "static org.assertj.core.api.Assertions.assertThat",
    "static org.assertj.core.api.Assertions.assertThatThrownBy",
    "static org.assertj.core.api.Assertions.within",
    "static org.mockito.Mockito.*",
];

/// The class that a lone method is put in.
pub const SUPPLIED_CLASS: &str = "MyTest";

/// `unmarked` is the whole unit. In `marked`, its classes have names that no other file has, so
/// that many files can be compiled at once. The two are equal where renaming is not safe.
pub fn instrument_tests(subject: &JavaFile, tests: &JavaFile) -> InstrumentedTestCode {
    let package = subject.package();
    let suffix = suffix_for(&tests.text);
    let names: Vec<_> = tests.top_level_names().filter(|_| !is_lone(tests)).collect();
    let name_ends = if names.is_empty() { Vec::new() } else { class_name_ends(tests) };
    let mut renaming = renaming(&name_ends, &suffix);
    renaming.extend(completion(tests, &package, &format!("{SUPPLIED_CLASS}{suffix}")));

    let strings = tests.tokens.iter().filter(|token| token.text.starts_with('"'));
    let is_named_in_text =
        { strings }.any(|text| names.iter().any(|name| text.text.contains(name)));
    let unmarked = as_class(tests, &package, SUPPLIED_CLASS);
    InstrumentedTestCode {
        text: tests.text.clone(),
        marked: match is_named_in_text {
            true => unmarked.clone(),
            false => Splice::apply_all(&tests.text, &renaming),
        },
        unmarked,
        words: tests.tokens.iter().map(|token| token.text.clone()).collect(),
    }
}

/// The text with what it lacks: the package, and for a lone method the imports and a class of this
/// name. Every line keeps its number.
pub fn as_class(tests: &JavaFile, package: &str, class: &str) -> String {
    Splice::apply_all(&tests.text, &completion(tests, package, class))
}

/// Whether methods or fields stand outside any class.
pub fn is_lone(tests: &JavaFile) -> bool {
    children(tests.root()).into_iter().any(|item| {
        !is_type_declaration(item)
            && !matches!(item.kind(), "package_declaration" | "import_declaration")
    })
}

/// The usual imports, less those that would clash with the file's own.
pub fn supplied_imports(tests: &JavaFile) -> Vec<&'static str> {
    let items = children(tests.root()).into_iter();
    let own: Vec<String> = (items.filter(|item| item.kind() == "import_declaration"))
        .map(|import| tests.text_of(import).split_whitespace().collect())
        .collect();
    let imports = |part: &str| own.iter().any(|import| import.contains(part));
    let is_junit_4 =
        ["org.junit.*", "org.junit.Test", "org.junit.Assert."].into_iter().any(imports);
    let clashes = |usual: &str| {
        is_junit_4 && usual.contains("jupiter")
            || imports("org.hamcrest") && usual.ends_with(".assertThat")
    };
    USUAL_IMPORTS.into_iter().filter(|usual| !clashes(usual)).collect()
}

fn completion(tests: &JavaFile, package: &str, class: &str) -> Vec<Splice> {
    let items = children(tests.root());
    let mut edits = Vec::new();
    if !package.is_empty() && items.first().is_none_or(|item| item.kind() != "package_declaration")
    {
        edits.push(insertion(0, &format!("package {package}; ")));
    }
    let is_heading = |kind| matches!(kind, "package_declaration" | "import_declaration");
    if let Some(first) = items.iter().find(|item| !is_heading(item.kind()))
        && is_lone(tests)
    {
        let imports: String =
            supplied_imports(tests).iter().map(|import| format!("import {import}; ")).collect();
        edits.push(insertion(first.start_byte(), &format!("{imports}public class {class} {{ ")));
        edits.push(insertion(tests.text.len(), "\n}\n"));
    }
    edits
}

fn insertion(offset: usize, text: &str) -> Splice {
    Splice { range: offset..offset, text: text.to_owned() }
}
