//! What Java's literals stand for.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::mutation::tokens::has_word;

static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\(?:u+([0-9a-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|\n[ \t]*|(.))").unwrap()
});

/// The characters of a string, a text block or a character literal. A text block keeps its indents.
pub(super) fn text_value(literal: &str) -> String {
    let inside = match literal.strip_prefix("\"\"\"") {
        Some(block) => block.strip_suffix("\"\"\"").unwrap_or(block).trim_start(),
        None => &literal[1..literal.len() - 1],
    };
    let coded = |digits: &str, radix| {
        let letter = u32::from_str_radix(digits, radix).ok().and_then(char::from_u32);
        letter.unwrap_or(char::REPLACEMENT_CHARACTER).to_string()
    };
    let unescape = |escape: &Captures| match (escape.get(1), escape.get(2), escape.get(3)) {
        (Some(hex), ..) => coded(hex.as_str(), 16),
        (_, Some(octal), _) => coded(octal.as_str(), 8),
        (.., Some(letter)) => match letter.as_str() {
            "b" => "\u{8}",
            "f" => "\u{c}",
            "n" => "\n",
            "r" => "\r",
            "s" => " ",
            "t" => "\t",
            itself => itself,
        }
        .to_owned(),
        _ => String::new(),
    };
    ESCAPE.replace_all(inside, unescape).into_owned()
}

/// None for what is no number, and for a float in hexadecimal. Octal is read as decimal, which is
/// right below 8.
pub(super) fn number_value(literal: &str) -> Option<f64> {
    let written = literal.replace('_', "").to_lowercase();
    let whole = |digits: &str, radix| {
        u64::from_str_radix(digits.trim_end_matches('l'), radix).ok().map(|value| value as f64)
    };
    match written.split_at_checked(2) {
        Some(("0x", digits)) => whole(digits, 16),
        Some(("0b", digits)) => whole(digits, 2),
        _ => written.trim_end_matches(['l', 'f', 'd']).parse().ok(),
    }
}

/// Whether `owner.name` is a fixed whole number of the JDK, such as `Integer.MAX_VALUE`.
pub(super) fn is_limit(owner: &str, name: &str) -> bool {
    has_word("Byte Short Integer Long Character", owner)
        && has_word("MAX_VALUE MIN_VALUE SIZE BYTES", name)
}
