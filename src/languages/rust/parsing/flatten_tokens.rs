//! Turns the lexer's trees of tokens into a flat list.

use std::ops::Range;

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use crate::mutation::tokens::Token;

/// Operators that count as one token. Any other run of punctuation, such as `=-`, is split, so that
/// spaces within it change nothing.
const OPERATORS: [&str; 23] = [
    "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "+=", "-=", "*=", "/=", "%=",
    "^=", "&=", "|=", "<<=", ">>=", "..", "..=",
];

/// Brackets become tokens of their own. Doc comments are comments, and are left out.
pub fn flatten(stream: &TokenStream, text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    append(stream.clone(), text, &mut tokens);
    tokens
}

fn append(stream: TokenStream, text: &str, tokens: &mut Vec<Token>) {
    let token = |range: Range<usize>| Token { text: text[range.clone()].to_owned(), range };
    let mut joint = false;
    for tree in stream {
        let range = tree.span().byte_range();
        let follows_punctuation = std::mem::take(&mut joint);
        // The lexer turns a doc comment into an attribute whose tokens all span the comment.
        if ["//", "/*"].iter().any(|opening| text[range.clone()].starts_with(opening)) {
            continue;
        }
        match tree {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                append(group.stream(), text, tokens);
            }
            TokenTree::Group(group) => {
                tokens.push(token(range.start..range.start + 1));
                append(group.stream(), text, tokens);
                tokens.push(token(range.end - 1..range.end));
            }
            TokenTree::Punct(punct) => {
                joint = punct.spacing() == Spacing::Joint;
                match tokens.last_mut().filter(|_| follows_punctuation) {
                    Some(last) if OPERATORS.contains(&&text[last.range.start..range.end]) => {
                        *last = token(last.range.start..range.end);
                    }
                    _ => tokens.push(token(range)),
                }
            }
            TokenTree::Ident(_) | TokenTree::Literal(_) => tokens.push(token(range)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str) -> Vec<String> {
        flatten(&text.parse().unwrap(), text).into_iter().map(|token| token.text).collect()
    }

    #[test]
    fn layout_and_comments_change_nothing() {
        let plain = texts("fn f() { x = -y <= z; }");
        assert_eq!(plain, ["fn", "f", "(", ")", "{", "x", "=", "-", "y", "<=", "z", ";", "}"]);
        assert_eq!(texts("//! é\n/// Doc\nfn f(){/** a */x=-y<=z;// no\n}"), plain);
    }

    #[test]
    fn a_space_inside_a_string_counts() {
        assert_ne!(texts(r#""a b""#), texts(r#""a  b""#));
    }
}
