//! The move checks, as tables of short texts. A `§` marks where a refusal must point.

mod mutants;
mod player_code;
mod strictness;
mod subjects_and_tests;

use super::*;
use crate::languages::rust::parsing::parse;
use crate::mutation::SourceResult;
use crate::mutation::refusal_tables::{LEGAL, check_rows};

#[track_caller]
fn check<T>(rows: &[(&str, impl AsRef<str>)], judge: impl Fn(&ParsedFile) -> SourceResult<T>) {
    check_rows(rows, |text| judge(&parse(text)));
}

/// Rows of the verdict, a body, and the body as the mutant has it.
#[track_caller]
fn check_edits(strictness: EditStrictness, rows: &[(&str, &str, &str)]) {
    for (expected, before, after) in rows {
        let file = |body| format!("pub fn f(x: i32, y: i32, s: &str) -> i32 {{ {body} }}");
        let subject = parse(&file(before));
        check(&[(*expected, file(after))], |mutant| check_mutant(&subject, mutant, strictness));
    }
}
