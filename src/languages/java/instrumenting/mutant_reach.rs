//! Which tests reach a mutant, and which must be run on it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::method_copy::method_copy;
use super::regions::SubjectRegions;
use super::unique_names::{class_name_ends, suffix_for};
use crate::languages::java::parsing::{BodyKind, EditableBody, JavaFile, editable_bodies};
use crate::mutation::tokens::{Token, changed_bytes, indices_within};
use crate::mutation::{
    InstrumentedMutant, MutantReach, MutatedBody, Position, SourceResult, Splice,
};

/// What a mutant's `MutatedBody` holds.
#[derive(Serialize, Deserialize)]
pub struct MutantEdit {
    pub edit: Splice,
    /// In the mutant's text.
    pub class_name_ends: Vec<usize>,
    /// Its name ends with `suffix_for(edit)`.
    pub method_copy: Option<Splice>,
}

impl MutantEdit {
    pub fn decode(copy: &MutatedBody) -> Self {
        serde_json::from_str(&copy.body).expect("`instrument_mutants` wrote it")
    }
}

pub fn instrument_mutants(
    subject: &JavaFile,
    edits: &[Splice],
) -> Vec<SourceResult<InstrumentedMutant>> {
    let regions = SubjectRegions::find(subject);
    let instrument = |edit: &Splice| {
        let mutant = subject.parse_other(&edit.apply(&subject.text))?;
        let changed = changed_bytes(&subject.tokens, &mutant.tokens);
        let new_bodies = editable_bodies(&mutant);
        let edited = edited_body(subject, &regions, &mutant, &new_bodies);
        let mut reach = MutantReach { everywhere: edited.is_none(), ..MutantReach::default() };
        if let Some((body, member)) = edited.map(|index| &regions.bodies[index]) {
            let inner = regions.around(&changed);
            reach.regions.insert(inner.unwrap_or(*member));
            match body.kind {
                BodyKind::Method | BodyKind::Constructor => reach.gate = Some(*member),
                BodyKind::FieldValue => add_readers(subject, &regions, body, &mut reach),
                BodyKind::Initialiser => {}
            }
        }
        let method_copy = edited.and_then(|index| {
            method_copy(&regions.bodies[index].0, &mutant, &new_bodies[index], &suffix_for(edit))
        });
        let class_name_ends = class_name_ends(&mutant);
        let edit = MutantEdit { edit: edit.clone(), class_name_ends, method_copy };
        let body = serde_json::to_string(&edit).expect("it is plain data");
        let copy = Some(MutatedBody { function: edited.unwrap_or(usize::MAX), body });
        let line = Position::at_offset(&subject.text, changed.start).line;
        Ok(InstrumentedMutant { copy, reach, line })
    };
    edits.iter().map(instrument).collect()
}

/// The index of the one body outside which the mutant has the subject's tokens.
fn edited_body(
    subject: &JavaFile,
    regions: &SubjectRegions,
    mutant: &JavaFile,
    new_bodies: &[EditableBody],
) -> Option<usize> {
    fn around<'f>(file: &'f JavaFile, body: &EditableBody) -> (&'f [Token], &'f [Token]) {
        let inside = indices_within(&file.tokens, &body.body.byte_range());
        (&file.tokens[..inside.start], &file.tokens[inside.end..])
    }
    let changed = changed_bytes(&subject.tokens, &mutant.tokens);
    let index =
        regions.bodies.iter().position(|(body, _)| changed.start <= body.body.end_byte())?;
    (around(subject, &regions.bodies[index].0) == around(mutant, new_bodies.get(index)?))
        .then_some(index)
}

/// javac copies a constant to where it is read, so reading it is what reaches it.
fn add_readers(
    subject: &JavaFile,
    regions: &SubjectRegions,
    field: &EditableBody,
    reach: &mut MutantReach,
) {
    let is_final = |body: &EditableBody| {
        body.declaration.kind() == "constant_declaration"
            || body.kind == BodyKind::FieldValue && subject.has_modifier(body.declaration, "final")
    };
    let mut waiting = Vec::from_iter(is_final(field).then_some(field.name));
    let mut names = BTreeSet::from_iter(waiting.clone());
    while let Some(name) = waiting.pop() {
        for token in subject.tokens.iter().filter(|token| token.text == name) {
            reach.regions.extend(regions.around(&token.range));
            let bodies = regions.bodies.iter().map(|(body, _)| body);
            let readers = bodies.filter(|body| body.body.byte_range().contains(&token.range.start));
            let constants = readers.filter(|body| is_final(body)).map(|body| body.name);
            waiting.extend(constants.filter(|constant| names.insert(constant)));
        }
    }
    reach.names = names.into_iter().map(str::to_owned).collect();
}
