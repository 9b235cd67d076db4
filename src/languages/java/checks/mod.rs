//! Which subjects, tests and mutants a game accepts, judged from their text alone.
//!
//! These rules keep a game fair. What code may call is checked later, on its compiled classes.

mod authored_mutant;
mod body_edit;
mod body_tokens;
mod computed_numbers;
mod construct_counts;
mod forbidden_code;
mod new_names;
mod single_operator;
mod submitted_test;
#[cfg(test)]
mod tests;

use tree_sitter::Node;

use super::JavaSourceError;
use super::operator_tables::TABLES;
use super::parsing::{
    BodyKind, JavaFile, ancestors, children, editable_bodies, is_type_declaration,
};
use crate::mutation::edit_checks::{
    check_construct_counts, check_single_operator, check_size_and_literals,
};
use crate::mutation::{CheckedMutant, Position, SourceResult, tokens};
use crate::rules::EditStrictness;
pub use authored_mutant::check_authored_mutant;
pub use submitted_test::check_test;

/// Whether a file can be played on.
pub fn check_subject(subject: &JavaFile) -> SourceResult {
    check_class_file(subject)?;
    for helper in &subject.helpers {
        check_class_file(helper).map_err(|error| error.in_helper(&helper.file_name))?;
    }
    let is_private = |node: Node| subject.has_modifier(node, "private");
    let has_callable = editable_bodies(subject).iter().any(|member| {
        matches!(member.kind, BodyKind::Method | BodyKind::Constructor)
            && !is_private(member.declaration)
            && !ancestors(member.declaration).any(is_private)
    });
    if has_callable {
        return Ok(());
    }
    let class = children(subject.root()).into_iter().find(|item| is_type_declaration(*item));
    let position = class.map_or(Position { line: 1, column: 1 }, |class| subject.position(class));
    Err(JavaSourceError::NothingToCall.at(position))
}

/// The rules for all player code, as they apply to a subject, a helper or a mutant.
fn check_class_file(file: &JavaFile) -> SourceResult {
    let belongs = |item: &Node| {
        is_type_declaration(*item)
            || matches!(item.kind(), "package_declaration" | "import_declaration")
    };
    match children(file.root()).into_iter().find(|item| !belongs(item)) {
        Some(stray) => Err(JavaSourceError::OutsideClass.at(file.position(stray))),
        None => forbidden_code::check(file),
    }
}

/// Whether a text is a legal mutant of a subject.
pub fn check_mutant(
    subject: &JavaFile,
    mutant: &JavaFile,
    strictness: EditStrictness,
) -> SourceResult<CheckedMutant> {
    check_class_file(mutant)?;
    let edit = body_edit::find(subject, mutant)?;
    match strictness {
        EditStrictness::Free => {}
        EditStrictness::Fair => {
            check_construct_counts(&edit, construct_counts::constructs)?;
            check_size_and_literals(&edit, computed_numbers::find(mutant, edit.after.node))?;
            new_names::check(subject, &edit)?;
        }
        EditStrictness::Operator => {
            check_single_operator(&edit, &TABLES, single_operator::replaceable_parts)?;
        }
    }
    let (line, last_line) = edit.lines();
    let fingerprint = tokens::mutant_fingerprint(subject, mutant);
    Ok(CheckedMutant { fingerprint, line, last_line })
}
