//! Finds the one body that a mutant edits, and refuses any change elsewhere.

use std::ops::Range;

use syn::visit::Visit;

use crate::languages::rust::RustSourceError;
use crate::languages::rust::parsing::{
    EditableBody, FnOrConstBody, ItemCollector, ParsedFile, TokenList, constants_in_types,
    editable_bodies,
};
use crate::mutation::tokens::{common_ends, has_word};
use crate::mutation::{SourceErrorKind, SourceResult};

/// The one body that a mutant changes.
pub(super) struct CheckedBodyEdit<'a> {
    pub before: CheckedBodyVersion<'a>,
    pub after: CheckedBodyVersion<'a>,
}

/// The edited body, in the subject or in the mutant.
pub(super) struct CheckedBodyVersion<'a> {
    pub code: TokenList<'a>,
    pub node: FnOrConstBody<'a>,
    /// From the first token that differs to the last. Empty where the other side only adds.
    pub changed: Range<usize>,
}

impl<'a> CheckedBodyEdit<'a> {
    pub fn find(subject: &'a ParsedFile, mutant: &'a ParsedFile) -> SourceResult<Self> {
        let (old, new) = (TokenList::whole(subject), TokenList::whole(mutant));
        let [old_bodies, new_bodies] = [subject, mutant].map(|it| editable_bodies(&it.file.items));
        // Both frames end with the empty word past the last token, so a longer one differs there.
        let mut frames = frame(&old, &old_bodies).into_iter().zip(frame(&new, &new_bodies));
        if let Some(((was, _), (is, _))) = frames.find(|(was, is)| was.1 != is.1) {
            let headed =
                |body: &&EditableBody| old.within(body.head()..body.bytes.start + 1).contains(&was);
            let error = match old_bodies.iter().find(headed) {
                _ if count_items(mutant) > count_items(subject) => RustSourceError::AddsItem.into(),
                Some(body) if count_items(mutant) == count_items(subject) => {
                    SourceErrorKind::SignatureChanged { name: body.item.name.to_string() }
                }
                _ => SourceErrorKind::OutsideBody,
            };
            return new.refuse(is, error);
        }
        let mut edited = (old_bodies.iter().zip(&new_bodies))
            .map(|(was, is)| {
                (was.item, is, subject.tokens_within(&was.bytes), mutant.tokens_within(&is.bytes))
            })
            .filter(|(_, _, before, after)| before != after);
        let Some((was, is, before, after)) = edited.next() else {
            let first = new_bodies.first().map(|body| new.within(body.bytes.clone()).start);
            return new.refuse(first.unwrap_or(0), SourceErrorKind::Unchanged);
        };
        let name = was.name.to_string();
        if let Some((_, second, before, after)) = edited.next() {
            let index = new.within(second.bytes.clone()).start + common_ends(before, after).0;
            return new.refuse(index, SourceErrorKind::SeveralBodies { first: name });
        }
        let (start, end) = common_ends(before, after);
        let side = |code: TokenList<'a>, node| CheckedBodyVersion {
            changed: start..code.indices().end - end,
            code,
            node,
        };
        let mut edit = Self {
            before: side(TokenList::new(subject, before), was.code),
            after: side(TokenList::new(mutant, after), is.item.code),
        };
        edit.align_with_statement();
        if was.is_constant() && constants_in_types(&subject.file, &old_bodies).contains(&name) {
            return edit.refuse(RustSourceError::ConstantInType { name });
        }
        Ok(edit)
    }

    pub fn refuse<T>(&self, kind: impl Into<SourceErrorKind>) -> SourceResult<T> {
        self.after.code.refuse(self.after.changed.start, kind)
    }

    /// The subject's first and last line that the edit touches.
    pub fn lines(&self) -> (u32, u32) {
        let CheckedBodyVersion { code, changed, .. } = &self.before;
        if !changed.is_empty() {
            return (code.position(changed.start).line, code.position(changed.end - 1).line);
        }
        // A new statement belongs with the one that it precedes, and other tokens with their left.
        let is_statement = starts_statement(code, changed.start) && code.word(changed.start) != "}";
        let line = code.position(changed.start - usize::from(!is_statement)).line;
        (line, line)
    }

    /// Deleting `a += 1;` before `a += 2;` could as well be deleting `1; a +=`. Prefer the former.
    fn align_with_statement(&mut self) {
        let longer = match (self.before.changed.is_empty(), self.after.changed.is_empty()) {
            (true, _) => &self.after,
            (_, true) => &self.before,
            _ => return,
        };
        let CheckedBodyVersion { code, changed, .. } = longer;
        let slides = |&by: &usize| {
            by == 0 || code.word_before(changed.start, by) == code.word_before(changed.end, by)
        };
        let mut possible = (0..=changed.start).take_while(slides);
        let Some(by) = possible.find(|by| starts_statement(code, changed.start - by)) else {
            return;
        };
        for side in [&mut self.before, &mut self.after] {
            side.changed = side.changed.start - by..side.changed.end - by;
        }
    }
}

fn starts_statement(code: &TokenList, index: usize) -> bool {
    index == 0 || has_word("; { }", code.word_before(index, 1))
}

/// The index and the word of each token outside bodies. A body has its first index and no word.
fn frame<'a>(code: &TokenList<'a>, bodies: &[EditableBody]) -> Vec<(usize, Option<&'a str>)> {
    let token = |index| (index, Some(code.word(index)));
    let (mut frame, mut next) = (Vec::new(), 0);
    for body in bodies {
        let inside = code.within(body.bytes.clone());
        frame.extend((next..inside.start).map(token));
        frame.push((inside.start, None));
        next = inside.end;
    }
    frame.extend((next..=code.indices().end).map(token));
    frame
}

fn count_items(source: &ParsedFile) -> usize {
    let mut items = ItemCollector::default();
    items.visit_file(&source.file);
    let with_members = |item: &syn::Item| match item {
        syn::Item::Impl(block) => 1 + block.items.len(),
        syn::Item::Trait(declared) => 1 + declared.items.len(),
        _ => 1,
    };
    items.0.into_iter().map(with_members).sum()
}
