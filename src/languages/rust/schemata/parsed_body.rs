//! Finds the one function body that a mutant edits, and parses that body alone, so that the work
//! for a mutant does not grow with the file.

use std::ops::Range;

use super::SchemataOutline;
use crate::languages::rust::parsing::{ParsedFile, flatten, lex};
use crate::mutation::Splice;
use crate::mutation::tokens::{self, Token};

/// Offsets count from the opening brace.
pub(super) struct SchemataFnBody {
    pub text: String,
    pub tokens: Vec<Token>,
    pub block: syn::Block,
}

impl SchemataFnBody {
    pub fn parse(text: String, max_nesting: u32) -> Option<Self> {
        let stream = lex(&text, max_nesting).ok()?;
        let tokens = flatten(&stream, &text);
        // Were the last brace commented out, so would be the rest of its line in the file.
        if tokens.last()?.range.end != text.len() {
            return None;
        }
        let block = syn::parse2::<syn::ExprBlock>(stream).ok()?.block;
        Some(Self { text, tokens, block })
    }
}

/// The function that the edit stays within, and its new body.
pub(super) fn edited(
    subject: &ParsedFile,
    outline: &SchemataOutline,
    edit: &Splice,
) -> Option<(usize, SchemataFnBody)> {
    let function = outline.function_around(&edit.range)?;
    let body = &outline.functions[function].body;
    let (before, after) = (body.start..edit.range.start, edit.range.end..body.end);
    let text = [&subject.text[before], &edit.text, &subject.text[after]].concat();
    Some((function, SchemataFnBody::parse(text, subject.max_nesting)?))
}

/// The same mutant, without what it changes in layout and comments around the changed tokens.
pub(super) fn narrowed(subject: &ParsedFile, mutant: &ParsedFile) -> Splice {
    let (start, end) = tokens::common_ends(&subject.tokens, &mutant.tokens);
    let (new, old) = (between(mutant, start, end), between(subject, start, end));
    Splice { range: old, text: mutant.text[new].to_owned() }
}

/// The bytes that lie after the first `start` tokens and before the last `end`.
fn between(source: &ParsedFile, start: usize, end: usize) -> Range<usize> {
    let from = source.tokens[..start].last().map_or(0, |token| token.range.end);
    let rest = &source.tokens[source.tokens.len() - end..];
    from..rest.first().map_or(source.text.len(), |token| token.range.start)
}
