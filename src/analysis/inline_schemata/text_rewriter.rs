//! Makes insertions and replacements in a stretch of text, and puts copies on one line, so that
//! every line of the file keeps its number.

use std::cmp::Reverse;
use std::ops::Range;

use proc_macro2::Literal;
use serde::{Deserialize, Serialize};
use syn::Lit;
use syn::visit::Visit;

use super::encloses;
use crate::languages::rust::parsing::compile_time_names::is_constant_name;
use crate::languages::rust::parsing::{ParsedFile, flatten, range};
use crate::mutation::Splice;
use crate::mutation::tokens::Token;
use EditOrder::{Close, Insert, Open, Replace};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct LineJoiningEdits {
    /// The edits that take out every line end and comment, in order.
    pub edits: Vec<Splice>,
    /// The names that may be uses of constants, in order.
    pub capitals: Vec<Range<usize>>,
}

impl LineJoiningEdits {
    pub fn for_file(source: &ParsedFile) -> Self {
        let mut flat = Self::for_tokens(&source.text, &source.tokens);
        flat.visit_file(&source.file);
        flat
    }

    pub fn for_fragment(text: &str) -> Self {
        let flat = |stream| Self::for_tokens(text, &flatten(&stream, text));
        text.parse().map(flat).unwrap_or_default()
    }

    fn for_tokens(text: &str, tokens: &[Token]) -> Self {
        let mut flat = Self::default();
        let mut done = 0;
        for token in tokens.iter().chain([&Token { text: String::new(), range: text.len()..0 }]) {
            let gap = done..token.range.start;
            if text[gap.clone()].contains(['\n', '/']) {
                flat.edits.push(Splice { range: gap, text: " ".into() });
            }
            if let Some(text) = token.text.contains('\n').then(|| escaped(&token.text)).flatten() {
                flat.edits.push(Splice { range: token.range.clone(), text });
            }
            flat.capitals.extend(is_constant_name(&token.text).then(|| token.range.clone()));
            done = token.range.end;
        }
        flat
    }
}

/// A name in a `use` item is no use of a constant.
impl Visit<'_> for LineJoiningEdits {
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        let bytes = range(import);
        self.capitals.retain(|name| !encloses(&bytes, name));
    }
}

fn escaped(literal: &str) -> Option<String> {
    let literal = match syn::parse_str(literal).ok()? {
        Lit::Str(it) => Literal::string(&it.value()),
        Lit::ByteStr(it) => Literal::byte_string(&it.value()),
        Lit::CStr(it) => Literal::c_string(&it.value()),
        _ => return None,
    };
    Some(literal.to_string())
}

/// The same edit on one line, without the white space at the ends of what it replaces.
pub(super) fn flat_edit(file: &str, splice: &Splice) -> Splice {
    let replaced = &file[splice.range.clone()];
    let start = splice.range.end - replaced.trim_start().len();
    let range = start..start + replaced.trim().len();
    let text = Splice::apply_all(&splice.text, &LineJoiningEdits::for_fragment(&splice.text).edits);
    Splice { text: if range == splice.range { text } else { format!(" {text} ") }, range }
}

/// Pieces of text, each with a tag by which to find it in the result.
pub(super) struct TextRewriter<T = ()>(Vec<PendingEdit<T>>);

struct PendingEdit<T> {
    replaced: Range<usize>,
    order: EditOrder,
    text: String,
    tag: Option<T>,
}

/// The order of pieces at one byte. Of two wraps around the same bytes, the first made is outside.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum EditOrder {
    Close(Reverse<(usize, usize)>),
    Insert,
    Open(Reverse<usize>),
    Replace(usize),
}

impl<T> Default for TextRewriter<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> TextRewriter<T> {
    pub fn insert(&mut self, at: usize, text: String, tag: Option<T>) {
        self.0.push(PendingEdit { replaced: at..at, order: Insert, text, tag });
    }

    pub fn replace(&mut self, replaced: Range<usize>, text: String, tag: Option<T>) {
        self.0.push(PendingEdit { order: Replace(replaced.end), replaced, text, tag });
    }

    pub fn wrap(&mut self, bytes: &Range<usize>, texts: [String; 2], tags: [Option<T>; 2]) {
        let (Range { start, end }, [open, close], [first, last]) = (bytes.clone(), texts, tags);
        let [opening, closing] = match bytes.is_empty() {
            true => [Insert, Insert],
            false => [Open(Reverse(end)), Close(Reverse((start, self.0.len())))],
        };
        self.0.push(PendingEdit { replaced: start..start, order: opening, text: open, tag: first });
        self.0.push(PendingEdit { replaced: end..end, order: closing, text: close, tag: last });
    }

    /// Tells `note` where each tagged piece ends up. A piece inside a replaced stretch is left out.
    pub fn finish(
        mut self,
        text: &str,
        bytes: Range<usize>,
        mut note: impl FnMut(T, Range<usize>),
    ) -> String {
        self.0.sort_by(|a, b| (a.replaced.start, &a.order).cmp(&(b.replaced.start, &b.order)));
        let (mut result, mut done) = (String::new(), bytes.start);
        for piece in self.0 {
            if piece.replaced.start < done {
                continue;
            }
            result.push_str(&text[done..piece.replaced.start]);
            if let Some(tag) = piece.tag {
                note(tag, result.len()..result.len() + piece.text.len());
            }
            result.push_str(&piece.text);
            done = piece.replaced.end;
        }
        result + &text[done..bytes.end]
    }
}
