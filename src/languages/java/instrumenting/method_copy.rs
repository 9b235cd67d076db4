//! A mutated method under a name of its own. Many of these can stand in the subject's class, so
//! javac reads the rest of the class only once.

use tree_sitter::Node;

use crate::languages::java::parsing::{BodyKind, EditableBody, JavaFile, children, descendants};
use crate::mutation::Splice;

/// Adds the copy to the subject, behind the original. None where the mutant's classes would differ
/// from the subject's in more than this method and its lambdas.
pub fn method_copy(
    original: &EditableBody,
    mutant: &JavaFile,
    mutated: &EditableBody,
    suffix: &str,
) -> Option<Splice> {
    let is_class =
        |node: Node| matches!(node.kind(), "class_body" | "enum_body" | "interface_body");
    let is_plain = |member: &EditableBody| {
        member.kind == BodyKind::Method && !descendants(member.body).any(is_class)
    };
    if !is_plain(original) || !is_plain(mutated) {
        return None;
    }
    let declaration = mutated.declaration;
    let within = |offset: usize| offset - declaration.start_byte();
    // The copy overrides nothing, and it later gets the original's annotations.
    let modifiers = children(declaration).into_iter().filter(|part| part.kind() == "modifiers");
    let annotations =
        modifiers.flat_map(children).filter(|part| part.kind().ends_with("annotation"));
    let removal = |node: Node| Splice {
        range: within(node.start_byte())..within(node.end_byte()),
        text: " ".to_owned(),
    };
    let name_end = within(declaration.child_by_field_name("name")?.end_byte());
    let renaming = Splice { range: name_end..name_end, text: suffix.to_owned() };
    let edits = Vec::from_iter(annotations.map(removal).chain([renaming]));
    let end = original.declaration.end_byte();
    Some(Splice { range: end..end, text: Splice::apply_all(mutant.text_of(declaration), &edits) })
}
