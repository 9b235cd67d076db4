//! Reads how a test failed, from what it threw and from its text.

use std::sync::LazyLock;

use regex::Regex;

use crate::judge::wire::RunCounters;
use crate::languages::java::instrumenting::RENAMED;
use crate::languages::java::parsing::lexer;
use crate::rules::{ComparedValues, FailedAssertion, FailedTestRun, FailureCause};

/// How the libraries word a failed comparison, and whether the values should have differed.
static COMPARISONS: LazyLock<[(Regex, bool); 8]> = LazyLock::new(|| {
    [
        // JUnit 5, and JUnit 4.
        (r"(?<heading>.*?)(?: ==> |, )?expected: ?(?:[\w.$]+(?:@\w+)?)?<(?<left>.*)> but was: ?(?:[\w.$]+(?:@\w+)?)?<(?<right>.*)>", false),
        (r"(?<heading>.*?)(?: ==> )?expected: not equal but was: <(?<right>.*)>", true),
        (r"(?<heading>.*?)(?:Values should be different)?\. Actual: (?<right>.*)", true),
        (r"(?<heading>.*?)expected (?<left>null), but was:<(?<right>.*)>", false),
        // AssertJ, before and since its version 3.19.
        (r"(?<heading>.*?)Expecting:\s+<(?<right>.*)>\s+to be equal to:\s+<(?<left>.*)>\s+but was not\.", false),
        (r"(?<heading>.*?)expected: (?<left>.*)\n but was: (?<right>.*)", false),
        // Hamcrest.
        (r"(?<heading>.*?)Expected: (?:is )?<(?<left>.*)>\s+but: was <(?<right>.*)>", false),
        (r#"(?<heading>.*?)Expected: (?:is )?(?<left>".*")\s+but: was (?<right>".*")"#, false),
    ]
    .map(|(pattern, negated)| (Regex::new(&format!(r"(?s)^{pattern}\s*$")).unwrap(), negated))
});

static SUFFIX: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!("{RENAMED}[0-9a-f]{{16}}")).unwrap());

/// Whether the message of a failed assertion says that nothing was thrown.
pub fn lacks_exception(message: &str) -> bool {
    let message = message.trim();
    message.ends_with("to be thrown, but nothing was thrown.")
        || message.ends_with("to be thrown, but nothing was thrown")
        || message.ends_with("Expecting code to raise a throwable.")
        || message.starts_with("Expected exception: ")
        || message.starts_with("Expected test to throw ")
}

pub fn read(tally: &RunCounters, cause: FailureCause, tests: &str) -> FailedTestRun {
    let plain = |text: &str| SUFFIX.replace_all(text, "").into_owned();
    let test_line = Some(tally.panic_line as u32).filter(|&line| line > 0);
    let mut failure = FailedTestRun {
        cause,
        message: plain(tally.panic_message.trim()),
        test_line,
        compared: None,
        row: Some(plain(&tally.row)).filter(|row| !row.is_empty()),
    };
    if cause != FailureCause::WrongValue {
        return failure;
    }
    let message = failure.message.clone();
    let mut patterns = COMPARISONS.iter();
    let worded =
        patterns.find_map(|(pattern, negated)| Some((pattern.captures(&message)?, *negated)));
    let negated = worded.as_ref().is_some_and(|(_, negated)| *negated);
    let [left, right] = match (&tally.compared[..], &worded) {
        ([left, right], _) if !negated => [plain(left), plain(right)],
        (_, Some((parts, _))) => {
            let left = parts.name("left").map_or(&parts["right"], |left| left.as_str());
            [left.to_owned(), parts["right"].to_owned()]
        }
        _ => return failure,
    };
    if let Some((parts, _)) = &worded {
        failure.message = parts["heading"].trim().trim_end_matches(';').to_owned();
    }
    let from_line = test_line.and_then(|line| tests.splitn(line as usize, '\n').last());
    let assertion = from_line.and_then(assertion_span);
    let assertion =
        assertion.map(|characters| FailedAssertion { characters, expects_left: true, negated });
    failure.compared = Some(ComparedValues { left, right, assertion });
    failure
}

/// The assertion that starts on the first line of the text, up to the end of its statement.
fn assertion_span(text: &str) -> Option<[u32; 2]> {
    let line_end = text.find('\n').unwrap_or(text.len());
    let mut tokens = lexer::each_token(text);
    let mut on_line = tokens.by_ref().take_while(|token| token.start() < line_end);
    let name = on_line.find(|token| token.as_str().starts_with("assert"))?;
    let (mut depth, mut end) = (0, name.end());
    for token in tokens {
        match token.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" | ";" | "," if depth == 0 => break,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        end = token.end();
    }
    Some([name.start(), end].map(|offset| text[..offset].chars().count() as u32))
}
