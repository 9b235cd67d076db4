//! Whether a text is a legal mutant of a subject.

use serde::{Deserialize, Serialize};

use super::edit::Edit;
use super::subject::check_library;
use super::{constructs, fair, nested, new_names, single};
use crate::mutation::{Rejection, Source, tokens};
use crate::rules::{Fingerprint, Strictness};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckedMutant {
    pub fingerprint: Fingerprint,
    /// The first and last line of the subject that the edit touches.
    pub line: u32,
    pub last_line: u32,
}

pub fn check_mutant(
    subject: &Source,
    mutant: &Source,
    strictness: Strictness,
) -> Result<CheckedMutant, Rejection> {
    check_library(mutant)?;
    let edit = Edit::find(subject, mutant)?;
    nested::check(subject, &edit)?;
    match strictness {
        Strictness::Free => {}
        Strictness::Fair => {
            constructs::check(&edit)?;
            fair::check(&edit)?;
            new_names::check(subject, &edit)?;
        }
        Strictness::Operator => single::check(&edit)?,
    }
    let (line, last_line) = edit.lines();
    Ok(CheckedMutant { fingerprint: mutant_fingerprint(subject, mutant), line, last_line })
}

/// Names a mutant across games, by the tokens of both texts.
pub fn mutant_fingerprint(subject: &Source, mutant: &Source) -> Fingerprint {
    let [subject, mutant] = [subject, mutant].map(|it| it.tokens.iter().map(|it| it.text.as_str()));
    tokens::fingerprint(subject.chain([""]).chain(mutant))
}
