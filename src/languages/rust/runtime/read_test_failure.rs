//! Reads how a test failed, from its panic and from its text.

use std::sync::LazyLock;

use regex::Regex;

use super::test_program;
use crate::judge::NumberedSuite;
use crate::judge::wire::HarnessRunReport;
use crate::mutation::api::ApiType;
use crate::mutation::tokens::has_word;
use crate::rules::{ComparedValues, FailedAssertion, FailedTestRun, FailureCause};

/// A string, a character, a word, `::`, or any other symbol.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?s)"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[0-9A-Za-z_]+|::|[!-~]"#).unwrap()
});

/// Words in lower case that can be part of an expected value.
const CONSTANT_WORDS: &str =
    "true false vec from into to_string to_owned new f32 f64 expected want";

pub fn read(
    report: &HarnessRunReport,
    cause: FailureCause,
    (file, tests): NumberedSuite,
) -> FailedTestRun {
    let tally = &report.tally;
    let in_test = tally.panic_file == format!("{}.rs", test_program::module(file));
    let test_line = in_test.then_some(tally.panic_line as u32);
    let mut failure = FailedTestRun {
        cause,
        message: tally.panic_message.clone(),
        test_line,
        compared: None,
        row: None,
    };
    if failure.message.starts_with("assertion failed: ") && failure.message.contains("__md") {
        // `assert!` quotes its condition, with whatever marks were written into it.
        failure.message = "assertion failed".to_owned();
    } else if failure.message.starts_with("assertion `left ")
        && let Some((heading, sides)) = tally.panic_message.split_once("\n  left: ")
    {
        let (left, right) = sides.split_once("\n right: ").unwrap_or((sides, "…"));
        let from_line = test_line.and_then(|line| tests.text.splitn(line as usize, '\n').last());
        let assertion = from_line.and_then(assertion);
        failure.message = heading.to_owned();
        failure.compared =
            Some(ComparedValues { left: left.into(), right: right.into(), assertion });
    }
    failure
}

/// The `assert_eq!` or `assert_ne!` that starts on the first line of the text.
fn assertion(text: &str) -> Option<FailedAssertion> {
    let line_end = text.find('\n').unwrap_or(text.len());
    let mut tokens = TOKEN.find_iter(text).peekable();
    let name = (tokens.by_ref().take_while(|token| token.start() < line_end)).find(|token| {
        ["assert_eq", "assert_ne"].iter().any(|name| token.as_str().ends_with(name))
    })?;
    let (mut depth, mut is_constant) = (0, vec![true]);
    while let Some(token) = tokens.next() {
        match token.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth > 1 => depth -= 1,
            ")" | "]" | "}" => {
                return Some(FailedAssertion {
                    characters: [name.start(), token.end()]
                        .map(|end| text[..end].chars().count() as u32),
                    // Rust has no fixed order, so a side that is written as a constant is expected.
                    expects_left: is_constant.starts_with(&[true, false]),
                    negated: name.as_str().ends_with("ne"),
                });
            }
            "," if depth == 1 => is_constant.push(true),
            word if word.starts_with(|first: char| first.is_ascii_lowercase() || first == '_') => {
                let names_field = tokens.peek().is_some_and(|next| next.as_str() == ":");
                *is_constant.last_mut()? &=
                    names_field || has_word(CONSTANT_WORDS, word) || ApiType::is_integer(word);
            }
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_side_that_is_a_constant_is_the_expected_one() {
        for (text, expects_left) in [
            ("assert_eq!(sum(1, 2), 3);", false),
            ("assert_eq!(3, sum(1, 2));", true),
            ("assert_eq!(vec![1, 2], items);", true),
            ("assert_eq!(items, [1, 2]);", false),
            (r#"assert_eq!("a, (b", encode("x"), "note");"#, true),
            ("assert_eq!(Some(Point { x: 1 }), find(','));", true),
            ("assert_eq!(i32::MAX, clamp(9));", true),
            ("assert_eq!(expected, actual);", true),
            ("assert_eq!(one(), other());", false),
        ] {
            assert_eq!(assertion(text).unwrap().expects_left, expects_left, "{text}");
        }
    }

    #[test]
    fn an_assertion_starts_on_the_first_line_and_may_end_on_another() {
        let whole = FailedAssertion { characters: [8, 32], expects_left: false, negated: true };
        assert_eq!(assertion("/* é */ assert_ne!(\n  f(1),\n 2\n); g();"), Some(whole));
        assert_eq!(assertion("f(1).unwrap();\nassert_eq!(1, 2);"), None);
    }
}
