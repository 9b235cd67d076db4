//! Puts an outline and copies together as one library, and traces compile errors back to them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::SchemataOutline;
use super::subject_outline::OutlineFunction;
use crate::mutation::{MutatedBody, Splice};

/// The text of a library that holds a subject and the copies of its mutants.
pub struct MutantSchemata {
    pub text: String,
    /// In the order of the text.
    parts: Vec<(Range<usize>, SchemataErrorOrigin)>,
}

/// Whom to blame for an error in some part of the schemata.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SchemataErrorOrigin {
    /// The copy at this index.
    Copy(usize),
    /// What was built around this function, which says nothing about its mutants.
    Scaffold(usize),
}

impl MutantSchemata {
    /// A copy is switched on by its function's number and its index in `copies`.
    pub fn new(outline: &SchemataOutline, copies: &[&MutatedBody]) -> Self {
        let mut by_function = BTreeMap::<usize, Vec<usize>>::new();
        for (index, copy) in copies.iter().enumerate() {
            by_function.entry(copy.function).or_default().push(index);
        }
        let mut added = Vec::new();
        for (&function, members) in &by_function {
            add(&mut added, outline, function, members, copies);
        }
        let mut parts = Vec::new();
        let marks = outline.marks.iter().map(|mark| (mark, None));
        let added = added.iter().map(|(edit, origin)| (edit, Some((edit.text.len(), *origin))));
        let text = Splice::apply_noting(&outline.text, marks.chain(added), |part, start| {
            parts.extend(part.map(|(length, origin)| (start..start + length, origin)));
        });
        Self { text, parts }
    }

    pub fn blame(&self, byte: usize) -> Option<SchemataErrorOrigin> {
        let (bytes, origin) =
            self.parts.get(self.parts.partition_point(|(bytes, _)| bytes.end <= byte))?;
        bytes.contains(&byte).then_some(*origin)
    }
}

fn add(
    added: &mut Vec<(Splice, SchemataErrorOrigin)>,
    outline: &SchemataOutline,
    function: usize,
    members: &[usize],
    copies: &[&MutatedBody],
) {
    let OutlineFunction { siblings, body, .. } = &outline.functions[function];
    let Some(template) = siblings else { return };
    let scaffold = SchemataErrorOrigin::Scaffold(function);
    added.extend(template.renames.iter().map(|rename| (rename.clone(), scaffold)));
    let mut insert =
        |at: usize, text: String, origin| added.push((Splice { range: at..at, text }, origin));
    insert(template.switch_at, template.switch(members), scaffold);

    let at = template.copies_at;
    if let Some(extension) = &template.extension {
        // Not every body can move to another trait. An unchanged copy shows whether this one can.
        let control = copies.len();
        let all = members.iter().chain([&control]);
        let declarations: String = all.map(|&copy| template.declaration(copy, extension)).collect();
        let original = template.definition(control, &outline.text[body.clone()]);
        let (declare, implement) = (&extension.trait_opening, &extension.impl_opening);
        insert(at, format!("\n{declare}{declarations}}}\n{implement}{original}"), scaffold);
    }
    for &copy in members {
        insert(at, template.definition(copy, &copies[copy].body), SchemataErrorOrigin::Copy(copy));
    }
    if template.extension.is_some() {
        insert(at, "}};\n".to_owned(), scaffold);
    }
}
