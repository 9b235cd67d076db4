//! Finds the one body that a mutant edits, and any change elsewhere.

use std::ops::{Deref, Range};

use crate::mutation::tokens::{Token, common_ends, has_word, overlapping_ends};
use crate::mutation::{IndexedTokens, SourceErrorKind, SourceResult};

/// The one body that a mutant changes. `Code` is a language's list of tokens.
pub struct BodyEdit<Code, Node> {
    pub before: BodyVersion<Code, Node>,
    pub after: BodyVersion<Code, Node>,
}

/// The edited body, in the subject or in the mutant.
pub struct BodyVersion<Code, Node> {
    pub code: Code,
    pub node: Node,
    /// From the first token that differs to the last. Empty where the other side only adds.
    pub changed: Range<usize>,
}

/// All tokens of a subject or a mutant, and the bytes of its bodies in their order.
pub struct FileBodies<'f> {
    pub code: &'f IndexedTokens<'f>,
    pub bodies: Vec<Range<usize>>,
}

impl FileBodies<'_> {
    /// The first token outside all bodies that differs: its index here, and in the mutant.
    pub fn change_outside_bodies(&self, mutant: &FileBodies) -> Option<(usize, usize)> {
        // Both frames end with the empty word past the last token, so a longer one differs there.
        let mut frames = self.frame().into_iter().zip(mutant.frame());
        frames.find(|(was, is)| was.1 != is.1).map(|((was, _), (is, _))| (was, is))
    }

    /// The index of the only body that differs. `name` gives the name of a body.
    pub fn only_edited_body(
        &self,
        mutant: &FileBodies,
        name: impl Fn(usize) -> String,
    ) -> SourceResult<usize> {
        let start = |body: &Range<usize>| mutant.code.within(body.clone()).start;
        let mut edited =
            (0..self.bodies.len()).filter(|&body| self.tokens_of(body) != mutant.tokens_of(body));
        let Some(first) = edited.next() else {
            let index = mutant.bodies.first().map_or(0, start);
            return mutant.code.refuse(index, SourceErrorKind::Unchanged);
        };
        let Some(second) = edited.next() else { return Ok(first) };
        let (shared, _) = overlapping_ends(self.tokens_of(second), mutant.tokens_of(second));
        let error = SourceErrorKind::SeveralBodies { first: name(first) };
        mutant.code.refuse(start(&mutant.bodies[second]) + shared, error)
    }

    fn tokens_of(&self, body: usize) -> &[&Token] {
        &self.code.tokens()[self.code.within(self.bodies[body].clone())]
    }

    /// The index and the word of each token outside bodies. A body has its first index and no word.
    fn frame(&self) -> Vec<(usize, Option<&str>)> {
        let token = |index| (index, Some(self.code.word(index)));
        let (mut frame, mut next) = (Vec::new(), 0);
        for body in &self.bodies {
            let inside = self.code.within(body.clone());
            frame.extend((next..inside.start).map(token));
            frame.push((inside.start, None));
            next = inside.end;
        }
        frame.extend((next..=self.code.indices().end).map(token));
        frame
    }
}

impl<'a, Code: Deref<Target = IndexedTokens<'a>>, Node> BodyEdit<Code, Node> {
    /// From the body in the subject and in the mutant.
    pub fn new(before: (Code, Node), after: (Code, Node)) -> Self {
        let (start, end) = common_ends(before.0.tokens(), after.0.tokens());
        let version = |(code, node): (Code, Node)| BodyVersion {
            changed: start..code.indices().end - end,
            code,
            node,
        };
        let mut edit = Self { before: version(before), after: version(after) };
        edit.align_with_statement();
        edit
    }

    pub fn refuse<T>(&self, kind: impl Into<SourceErrorKind>) -> SourceResult<T> {
        self.after.code.refuse(self.after.changed.start, kind)
    }

    /// The subject's first and last line that the edit touches.
    pub fn lines(&self) -> (u32, u32) {
        let BodyVersion { code, changed, .. } = &self.before;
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
        let BodyVersion { code, changed, .. } = longer;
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

fn starts_statement(code: &IndexedTokens, index: usize) -> bool {
    index == 0 || has_word("; { }", code.word_before(index, 1))
}
