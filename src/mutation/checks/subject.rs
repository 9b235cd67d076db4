//! Whether a file can be played on.

use super::addresses;
use super::own::Own;
use super::player::{self, Role};
use crate::mutation::code::Code;
use crate::mutation::{Flaw, Rejection, Source, api, tokens};
use crate::rules::Fingerprint;

pub fn check_subject(subject: &Source) -> Result<Fingerprint, Rejection> {
    check_library(subject)?;
    let api = api(subject);
    if api.functions.is_empty() && api.traits.iter().all(|it| it.methods.is_empty()) {
        let code = Code::compiled(subject);
        let first_function = code.indices().find(|&index| code.word(index) == "fn");
        return code.refuse(first_function.unwrap_or(0), Flaw::NothingToPlay);
    }
    Ok(tokens::fingerprint(subject.tokens.iter().map(|token| token.text.as_str())))
}

/// The rules for all player code, as they apply to a subject or a mutant.
pub(super) fn check_library(source: &Source) -> Result<(), Rejection> {
    let own = Own::of(source);
    player::check(&Code::compiled(source), &own, Role::Subject)?;
    addresses::check_casts(source, &own)
}
