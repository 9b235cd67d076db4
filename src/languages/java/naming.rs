//! How Java's subjects, tests and files of tests are named.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::test_files;
use crate::languages::NamingConventions;
use crate::mutation::SubjectSource;

pub const CONVENTIONS: NamingConventions =
    NamingConventions { test_noun: "@Test method", file_stem: main_type, test_name, suite_file };

/// A comment, a literal, a mark that gives structure, or a word.
static LEXEME: LazyLock<Regex> = LazyLock::new(|| {
    let literal = r#""""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;
    Regex::new(&format!(r"(?s)/\*.*?\*/|//[^\n]*|{literal}|[{{}}();.]|[\w$]+")).unwrap()
});

/// The name of the public top-level type, or else of the first.
fn main_type(source: &str) -> Option<&str> {
    let mut first = None;
    let mut is_public = false;
    let mut depth = 0;
    for (word, next) in words(source).tuple_windows() {
        match word {
            "{" | "(" => depth += 1,
            "}" | ")" => depth -= 1,
            _ if depth > 0 => {}
            "public" => is_public = true,
            "class" | "enum" | "interface" | "record" if is_public => return Some(next),
            "class" | "enum" | "interface" | "record" if next != ";" && next != "." => {
                first.get_or_insert(next);
            }
            _ => {}
        }
    }
    first
}

fn test_name(test: &str) -> Option<&str> {
    words(test).skip_while(|&word| word != "Test").skip_while(|&word| word != "void").nth(1)
}

/// A class in the subject's package, so that it can be put into the subject's own project.
fn suite_file(stem: &str, subject: &SubjectSource, tests: &[String]) -> (String, String) {
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
    let class: String = stem.split(['_', '-']).chain(["test"]).map(capitalise).collect();
    let package = package(subject.text());
    (format!("{class}.java"), test_files::join_in_class(tests, &class, package))
}

fn package(source: &str) -> Option<String> {
    let mut words = words(source);
    (words.next()? == "package").then(|| words.take_while(|&word| word != ";").collect())
}

/// Without comments.
fn words(source: &str) -> impl Iterator<Item = &str> {
    LEXEME.find_iter(source).map(|found| found.as_str()).filter(|word| !word.starts_with('/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subject_is_named_after_its_main_type() {
        for source in [
            "class A {} class B {}",
            "/** class B */ package x.record; import record.Z; class A {}",
            "@Deprecated(since = \"{\") enum A {}",
            "class B { public class C { char c = '}'; } } public record A(int x) {}",
            "// class B {}\ninterface /* no */ A {}",
        ] {
            assert_eq!(main_type(source), Some("A"), "{source}");
        }
    }

    #[test]
    fn a_test_is_named_after_its_method() {
        assert_eq!(test_name("@Test\nvoid adds() { }"), Some("adds"));
        let whole = "import org.junit.jupiter.api.Test;\nclass T { @Test void adds() { } }";
        assert_eq!(test_name(whole), Some("adds"));
    }
}
