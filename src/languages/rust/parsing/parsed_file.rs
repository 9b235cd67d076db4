//! A text that is known to be Rust, with its tokens and its syntax tree.

use std::ops::Range;

use proc_macro2::{LexError, TokenStream};
use syn::spanned::Spanned;

use super::flatten_tokens::flatten;
use super::{PlacedHelper, nesting_limit};
use crate::mutation::tokens::{self, Token};
use crate::mutation::{Position, SourceError, SourceErrorKind, SourceResult, normalise};
use crate::rules::Language;

/// Spans in `file` and `tokens` are byte offsets into `text`.
pub struct ParsedFile {
    pub text: String,
    pub tokens: Vec<Token>,
    pub file: syn::File,
    /// The limit under which it was parsed, for the texts that are made from it.
    pub max_nesting: u32,
    /// Only a subject has any.
    pub helpers: Vec<PlacedHelper>,
}

impl ParsedFile {
    pub fn parse(text: &str, max_nesting: u32) -> SourceResult<Self> {
        let text = normalise(text);
        let stream = lex(&text, max_nesting)?;
        let tokens = flatten(&stream, &text);
        let file = syn::parse2(stream).map_err(|error| syntax_error(&text, &error))?;
        Ok(Self { text, tokens, file, max_nesting, helpers: Vec::new() })
    }

    /// Parses another text under the same limit.
    pub fn parse_other(&self, text: &str) -> SourceResult<Self> {
        Self::parse(text, self.max_nesting)
    }

    pub fn tokens_within(&self, bytes: &Range<usize>) -> &[Token] {
        &self.tokens[tokens::indices_within(&self.tokens, bytes)]
    }

    pub fn slice(&self, node: &impl Spanned) -> &str {
        &self.text[range(node)]
    }
}

/// The bytes that a node covers. It walks the whole node, so prefer a token's own span in loops.
pub fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// Tokens that syn can parse without overflowing the stack.
pub fn lex(text: &str, max_nesting: u32) -> SourceResult<TokenStream> {
    let unbalanced = |error: LexError| SourceErrorKind::Unbalanced.at(error.span());
    let stream = text.parse().map_err(unbalanced)?;
    nesting_limit::check(&stream, max_nesting)?;
    Ok(stream)
}

fn syntax_error(text: &str, error: &syn::Error) -> SourceError {
    // An unexpected end of the file has no token to point at.
    let position = match error.span().source_text() {
        Some(_) => error.span().into(),
        None => Position::at_offset(text, text.trim_end().len()),
    };
    SourceErrorKind::Syntax { language: Language::Rust, detail: error.to_string() }.at(position)
}

impl From<proc_macro2::Span> for Position {
    fn from(span: proc_macro2::Span) -> Self {
        let start = span.start();
        Self { line: start.line as u32, column: start.column as u32 + 1 }
    }
}

/// Parses a text that a test knows to be Rust.
#[cfg(test)]
pub fn parse(text: &str) -> ParsedFile {
    ParsedFile::parse(text, 1000).unwrap_or_else(|error| panic!("{error}\n{text}"))
}
