//! Finds the one body that a mutant edits, and refuses any change to a declaration.

use tree_sitter::Node;

use super::body_tokens::BodyTokens;
use crate::languages::java::JavaSourceError;
use crate::languages::java::parsing::{
    BodyKind, EditableBody, JavaFile, descendants, editable_bodies, is_type_declaration,
};
use crate::mutation::edit_checks::{BodyEdit, BodyVersion, FileBodies};
use crate::mutation::tokens::has_word;
use crate::mutation::{SourceErrorKind, SourceResult};

pub(super) type JavaBodyEdit<'a> = BodyEdit<BodyTokens<'a>, Node<'a>>;
pub(super) type JavaBodyVersion<'a> = BodyVersion<BodyTokens<'a>, Node<'a>>;

const MEMBERS: &str = "method_declaration constructor_declaration field_declaration \
    compact_constructor_declaration constant_declaration enum_constant static_initializer";

pub(super) fn find<'a>(
    subject: &'a JavaFile,
    mutant: &'a JavaFile,
) -> SourceResult<JavaBodyEdit<'a>> {
    let [old, new] = [subject, mutant].map(|file| BodyTokens::new(file, file.root()));
    let [old_bodies, new_bodies] = [subject, mutant].map(editable_bodies);
    let bytes =
        |bodies: &[EditableBody]| Vec::from_iter(bodies.iter().map(|one| one.body.byte_range()));
    let old_file = FileBodies { code: &old, bodies: bytes(&old_bodies) };
    let new_file = FileBodies { code: &new, bodies: bytes(&new_bodies) };
    if let Some((was, is)) = old_file.change_outside_bodies(&new_file) {
        let headed = |member: &&EditableBody| {
            let head = member.declaration.start_byte()..member.body.start_byte() + 1;
            matches!(member.kind, BodyKind::Method | BodyKind::Constructor)
                && old.within(head).contains(&was)
        };
        let [old_count, new_count] =
            [subject, mutant].map(|file| declarations(file.root()).count());
        let error = match old_bodies.iter().find(headed) {
            _ if new_count > old_count => JavaSourceError::AddsMember.into(),
            Some(member) if new_count == old_count => {
                SourceErrorKind::SignatureChanged { name: written_name(member) }
            }
            _ => SourceErrorKind::OutsideBody,
        };
        return new.refuse(is, error);
    }
    let edited = old_file.only_edited_body(&new_file, |body| written_name(&old_bodies[body]))?;
    let version = |file: &'a JavaFile, body: Node<'a>| (BodyTokens::new(file, body), body);
    let edit = BodyEdit::new(
        version(subject, old_bodies[edited].body),
        version(mutant, new_bodies[edited].body),
    );
    check_inner_declarations(&edit)?;
    Ok(edit)
}

/// A constructor or an initialiser goes by the name of its class.
fn written_name(member: &EditableBody) -> String {
    match (member.kind, member.owners.last()) {
        (BodyKind::Constructor | BodyKind::Initialiser, Some(class)) => (*class).to_owned(),
        _ => member.name.to_owned(),
    }
}

/// The classes within a node, also local and anonymous ones, and their members.
fn declarations(node: Node) -> impl Iterator<Item = Node> {
    descendants(node).filter(|&inner| {
        let is_anonymous = inner.kind() == "class_body"
            && inner.parent().is_some_and(|outer| outer.kind() == "object_creation_expression");
        is_anonymous || is_type_declaration(inner) || has_word(MEMBERS, inner.kind())
    })
}

/// Classes inside the edited body: none may be added, and those that stay keep their signatures.
fn check_inner_declarations(edit: &JavaBodyEdit) -> SourceResult {
    let (old, new) = (&edit.before.code, &edit.after.code);
    let mut unmatched = Vec::from_iter(declarations(edit.before.node));
    let mut added = Vec::new();
    for declaration in declarations(edit.after.node) {
        match unmatched.iter().position(|&was| head(old, was) == head(new, declaration)) {
            Some(index) => _ = unmatched.swap_remove(index),
            None => added.push(declaration),
        }
    }
    let Some(&first) = added.first() else { return Ok(()) };
    let name = new.file.name_of(first);
    let error = match !name.is_empty() && unmatched.iter().any(|&was| old.file.name_of(was) == name)
    {
        true => SourceErrorKind::SignatureChanged { name: name.to_owned() },
        false => JavaSourceError::AddsMember.into(),
    };
    new.refuse(new.index_of(first), error)
}

/// The words of a declaration up to its body or its value.
fn head<'a>(code: &BodyTokens<'a>, declaration: Node) -> Vec<&'a str> {
    let words = code.words(code.within(declaration.byte_range())).iter().copied();
    words.take_while(|word| !matches!(*word, "{" | "=")).collect()
}
