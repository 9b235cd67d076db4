//! Splits any piece of Java into tokens, also one that does not parse by itself.

use std::sync::LazyLock;

use regex::Regex;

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
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let is_comment = |text: &str| text.starts_with("//") || text.starts_with("/*");
    let code = TOKEN.find_iter(text).filter(|found| !is_comment(found.as_str()));
    code.map(|found| Token { text: found.as_str().to_owned(), range: found.range() }).collect()
}
