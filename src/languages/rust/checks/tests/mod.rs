//! The move checks, as tables of short texts. A `§` marks where a refusal must point.

mod mutants;
mod player_code;
mod strictness;
mod subjects_and_tests;

use super::*;
use crate::languages::rust::parsing::parse;
use crate::mutation::{Position, SourceError, SourceResult};

const LEGAL: &str = "legal";

/// Runs every row, and compares its refusal's code and parameters, or `LEGAL`, and its position.
#[track_caller]
fn check<T>(rows: &[(&str, impl AsRef<str>)], judge: impl Fn(&ParsedFile) -> SourceResult<T>) {
    let mut faults = Vec::new();
    for (expected, marked) in rows {
        let marked = marked.as_ref();
        let mark = marked.find('§').map(|offset| Position::at_offset(marked, offset));
        let (verdict, position) = match judge(&parse(&marked.replace('§', ""))) {
            Ok(_) => (LEGAL.to_owned(), None),
            Err(error) => (summary(&error), error.position),
        };
        if (verdict.as_str(), position) != (*expected, mark) {
            faults.push(format!(
                "{marked}\n  wanted {expected} at {mark:?}\n  got {verdict} at {position:?}"
            ));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The code, then the values of the parameters in the order of their names.
fn summary(error: &SourceError) -> String {
    let serde_json::Value::Object(fields) = serde_json::to_value(&error.kind).unwrap() else {
        panic!("an error is an object");
    };
    let mut fields: Vec<_> = fields.into_iter().filter(|(name, _)| name != "message").collect();
    fields.sort_by_key(|(name, _)| (name != "code", name.clone()));
    let value = |(_, it): (_, serde_json::Value)| it.as_str().map_or(it.to_string(), str::to_owned);
    fields.into_iter().map(value).collect::<Vec<_>>().join(" ")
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
