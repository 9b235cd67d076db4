//! Tells from the text which bodies a mutant has edited. The proof itself reads all compiled code.

use itertools::Itertools;

use crate::languages::java::parsing::{BodyKind, EditableBody, JavaFile, editable_bodies};
use crate::languages::java::signatures::vocabulary;
use crate::mutation::tokens::{Token, indices_within};
use crate::mutation::{AffectedEntries, ProverEntryPoint, TestAccess};

/// One for each body, also a private one, so the tests' access makes no difference.
pub fn entries(file: &JavaFile, _: TestAccess) -> Vec<ProverEntryPoint> {
    let bodies = editable_bodies(file);
    let place = |body: &EditableBody| {
        let is_callable = matches!(body.kind, BodyKind::Method | BodyKind::Constructor);
        let name = body.declaration.child_by_field_name("name").filter(|_| is_callable);
        (body.name.to_owned(), name.map(|name| name.start_position().row as u32 + 1))
    };
    let counts = bodies.iter().map(place).counts();
    let entry = |body: &EditableBody| {
        let (name, line) = place(body);
        let line = line.filter(|_| counts[&place(body)] == 1);
        ProverEntryPoint { name, line, head: body.declaration.start_byte() }
    };
    bodies.iter().map(entry).collect()
}

/// Nothing for an edit outside the bodies, which can change how a test compiles.
pub fn footprint(
    subject: &JavaFile,
    mutant: &JavaFile,
    access: TestAccess,
) -> Option<AffectedEntries> {
    let [(outside, before), (mutant_outside, after)] = [subject, mutant].map(split_at_bodies);
    (outside == mutant_outside).then(|| AffectedEntries {
        entries: entries(mutant, access),
        affected: before.iter().zip(after).positions(|(old, new)| *old != new).collect(),
        vocabulary: vocabulary(mutant),
    })
}

/// The tokens between the bodies, and those of each body.
fn split_at_bodies(file: &JavaFile) -> (Vec<&[Token]>, Vec<&[Token]>) {
    let (mut outside, mut inside, mut done) = (Vec::new(), Vec::new(), 0);
    for body in editable_bodies(file) {
        let range = indices_within(&file.tokens, &body.body.byte_range());
        outside.push(file.tokens.get(done..range.start).unwrap_or_default());
        done = range.end;
        inside.push(&file.tokens[range]);
    }
    outside.push(&file.tokens[done..]);
    (outside, inside)
}
