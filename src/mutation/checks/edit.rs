//! Finds the one body that a mutant edits, and refuses any change elsewhere.

use std::ops::Range;

use syn::visit::{self, Visit};

use crate::mutation::bodies::{Bodies, Body, Node};
use crate::mutation::code::Code;
use crate::mutation::tokens::{common_ends, lists};
use crate::mutation::{Flaw, Rejection, Source};

pub(super) struct Edit<'a> {
    pub before: Side<'a>,
    pub after: Side<'a>,
}

/// The edited body, in the subject or in the mutant.
pub(super) struct Side<'a> {
    pub code: Code<'a>,
    pub node: Node<'a>,
    /// From the first token that differs to the last. Empty where the other side only adds.
    pub changed: Range<usize>,
}

impl<'a> Edit<'a> {
    pub fn find(subject: &'a Source, mutant: &'a Source) -> Result<Self, Rejection> {
        let (old, new) = (Code::whole(subject), Code::whole(mutant));
        let (old_bodies, new_bodies) =
            (Bodies::of(&subject.file.items), Bodies::of(&mutant.file.items));
        let frames = [frame(&old, &old_bodies), frame(&new, &new_bodies)];
        if let Some((was, is)) = first_difference(&old, &new, &frames) {
            let headed = |body: &&Body| old.within(body.head..body.bytes.start + 1).contains(&was);
            let flaw = match old_bodies.all.iter().find(headed) {
                _ if count_items(mutant) > count_items(subject) => Flaw::AddsItem,
                Some(body) if count_items(mutant) == count_items(subject) => {
                    Flaw::SignatureChanged { name: body.name.to_string() }
                }
                _ => Flaw::OutsideBody,
            };
            return new.refuse(is, flaw);
        }
        let tokens = |source: &'a Source, code: &Code, body: &Body| {
            &source.tokens[code.within(body.bytes.clone())]
        };
        let mut edited = (old_bodies.all.iter().zip(&new_bodies.all))
            .map(|(was, is)| (was, is, tokens(subject, &old, was), tokens(mutant, &new, is)))
            .filter(|(_, _, before, after)| before != after);
        let Some((was, is, before, after)) = edited.next() else {
            let first = new_bodies.all.first().map(|body| new.within(body.bytes.clone()).start);
            return new.refuse(first.unwrap_or(0), Flaw::Unchanged);
        };
        if let Some((_, second, before, after)) = edited.next() {
            let index = new.within(second.bytes.clone()).start + common_ends(before, after).0;
            return new.refuse(index, Flaw::SeveralBodies { first: was.name.to_string() });
        }
        let (start, end) = common_ends(before, after);
        let side = |code: Code<'a>, body: &Body<'a>| Side {
            changed: start..code.indices().end - end,
            code,
            node: body.node,
        };
        let mut edit = Self {
            before: side(Code::of(subject, before), was),
            after: side(Code::of(mutant, after), is),
        };
        edit.align_with_statement();
        if was.is_constant && old_bodies.shaping_types().contains(&was.name.to_string()) {
            return edit.refuse(Flaw::ConstantInType { name: was.name.to_string() });
        }
        Ok(edit)
    }

    pub fn refuse<T>(&self, flaw: Flaw) -> Result<T, Rejection> {
        self.after.code.refuse(self.after.changed.start, flaw)
    }

    /// The subject's first and last line that the edit touches.
    pub fn lines(&self) -> (u32, u32) {
        let Side { code, changed, .. } = &self.before;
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
        let Side { code, changed, .. } = longer;
        let slides =
            |&by: &usize| by == 0 || code.back(changed.start, by) == code.back(changed.end, by);
        let mut possible = (0..=changed.start).take_while(slides);
        let Some(by) = possible.find(|by| starts_statement(code, changed.start - by)) else {
            return;
        };
        for side in [&mut self.before, &mut self.after] {
            side.changed = side.changed.start - by..side.changed.end - by;
        }
    }
}

fn starts_statement(code: &Code, index: usize) -> bool {
    index == 0 || lists("; { }", code.back(index, 1))
}

/// The tokens outside bodies, with each body's first token standing for it.
fn frame(code: &Code, bodies: &Bodies) -> Vec<(usize, bool)> {
    let (mut frame, mut next) = (Vec::new(), 0);
    for body in &bodies.all {
        let inside = code.within(body.bytes.clone());
        frame.extend((next..inside.start).map(|index| (index, false)));
        frame.push((inside.start, true));
        next = inside.end;
    }
    frame.extend((next..=code.indices().end).map(|index| (index, false)));
    frame
}

/// Both frames end with the empty word past the last token, so a longer one differs there.
fn first_difference(
    old: &Code,
    new: &Code,
    frames: &[Vec<(usize, bool)>; 2],
) -> Option<(usize, usize)> {
    frames[0].iter().zip(&frames[1]).find_map(|(&(was, was_body), &(is, is_body))| {
        let same = was_body == is_body && (is_body || old.word(was) == new.word(is));
        (!same).then_some((was, is))
    })
}

fn count_items(source: &Source) -> usize {
    struct Count(usize);
    impl Visit<'_> for Count {
        fn visit_item(&mut self, item: &syn::Item) {
            self.0 += match item {
                syn::Item::Impl(block) => 1 + block.items.len(),
                syn::Item::Trait(declared) => 1 + declared.items.len(),
                _ => 1,
            };
            visit::visit_item(self, item);
        }
    }
    let mut count = Count(0);
    count.visit_file(&source.file);
    count.0
}
