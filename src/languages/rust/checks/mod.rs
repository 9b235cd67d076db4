//! Which subjects, tests and mutants a game accepts, judged from their text alone.
//!
//! These rules keep a game fair. They are no defence of the machine, which is the sandbox's job.

mod body_edit;
mod capacity_in_tests;
mod construct_counts;
mod declared_names;
mod fair_mutants;
mod forbidden_code;
mod memory_addresses;
mod mutant_hidden_numbers;
mod nested_items;
mod new_names;
mod single_operator;
pub(super) mod std_allowlist;
mod submitted_test;
#[cfg(test)]
mod tests;
mod uses_without_call;

use super::RustSourceError;
use super::parsing::{ParsedFile, PlacedHelper, TokenList, WholeCrate};
use super::signatures::api;
use crate::mutation::{CheckedMutant, SourceResult, tokens};
use crate::rules::EditStrictness;
use declared_names::DeclaredNames;
pub use submitted_test::check_test;

/// Whether a file can be played on.
pub fn check_subject(subject: &ParsedFile) -> SourceResult {
    check_subject_code(subject, &subject.helpers)?;
    let api = api(subject);
    let methods = api.traits.iter().flat_map(|declared| &declared.methods);
    if !api.functions.iter().chain(methods).any(|function| function.line > 0) {
        let code = TokenList::compiled(subject);
        return code.refuse(code.find("fn").unwrap_or(0), RustSourceError::NothingToPlay);
    }
    Ok(())
}

/// The rules for all player code, as they apply to a subject or a mutant, and to its helpers.
pub fn check_subject_code(source: &ParsedFile, helpers: &[PlacedHelper]) -> SourceResult {
    if let Some(whole) = WholeCrate::new(source, helpers)? {
        return check_subject_code(&whole.file, &[]).map_err(|error| whole.in_own_file(error));
    }
    let own = DeclaredNames::in_subject(source);
    forbidden_code::check(&TokenList::compiled(source), &own)?;
    memory_addresses::check_casts(source, &own)
}

/// Whether a text is a legal mutant of a subject.
pub fn check_mutant(
    subject: &ParsedFile,
    mutant: &ParsedFile,
    strictness: EditStrictness,
) -> SourceResult<CheckedMutant> {
    check_subject_code(mutant, &subject.helpers)?;
    let edit = body_edit::find(subject, mutant)?;
    nested_items::check(subject, &edit)?;
    match strictness {
        EditStrictness::Free => {}
        EditStrictness::Fair => {
            construct_counts::check(&edit)?;
            fair_mutants::check(&edit)?;
            new_names::check(subject, &edit)?;
        }
        EditStrictness::Operator => single_operator::check(&edit)?,
    }
    let (line, last_line) = edit.lines();
    let fingerprint = tokens::mutant_fingerprint(subject, mutant);
    Ok(CheckedMutant { fingerprint, line, last_line })
}
