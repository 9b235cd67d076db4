//! Splits any piece of Java into tokens, also one that does not parse by itself.

use std::sync::LazyLock;

use regex::{Match, Regex};

use crate::mutation::tokens::Token;

/// A comment, a literal in quotes, a word, an operator, or any other symbol.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        r"//[^\n]*|/\*.*?\*/",
        r#""""(?:\\.|[^\\])*?"""|"(?:\\.|[^\\"])*"|'(?:\\.|[^\\'])*'"#,
        r"[0-9A-Za-z_$[^\x00-\x7f]]+",
        r"\+\+|--|&&|\|\||->|(?:<<|>>>|>>|[-+*/%&|^<>=!])=?",
        r"[!-~]",
    ];
    Regex::new(&format!("(?s){}", kinds.join("|"))).unwrap()
});

/// Without comments.
pub fn each_token(text: &str) -> impl Iterator<Item = Match<'_>> {
    let is_comment = |text: &str| text.starts_with("//") || text.starts_with("/*");
    TOKEN.find_iter(text).filter(move |found| !is_comment(found.as_str()))
}

pub fn tokens(text: &str) -> Vec<Token> {
    let token = |found: Match| Token { text: found.as_str().to_owned(), range: found.range() };
    each_token(text).map(token).collect()
}
