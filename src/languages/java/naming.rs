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
    let words = LEXEME.find_iter(source).map(|found| found.as_str());
    for (word, next) in words.filter(|word| !word.starts_with('/')).tuple_windows() {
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
    let words = LEXEME.find_iter(test).map(|found| found.as_str());
    words.skip_while(|&word| word != "Test").skip_while(|&word| word != "void").nth(1)
}

fn suite_file(stem: &str, _: &SubjectSource, tests: &[String]) -> (String, String) {
    (format!("{stem}.java"), test_files::join_tests(tests))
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
