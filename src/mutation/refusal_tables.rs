//! Runs the tests of the move checks, which are tables of short texts. A `§` marks where a refusal
//! must point.

use super::{Position, SourceError, SourceResult};

pub const LEGAL: &str = "legal";

/// Runs every row, and compares its refusal's code and parameters, or `LEGAL`, and its position.
#[track_caller]
pub fn check_rows<T>(rows: &[(&str, impl AsRef<str>)], judge: impl Fn(&str) -> SourceResult<T>) {
    let mut faults = Vec::new();
    for (expected, marked) in rows {
        let marked = marked.as_ref();
        let mark = marked.find('§').map(|offset| Position::at_offset(marked, offset));
        let (verdict, position) = match judge(&marked.replace('§', "")) {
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
pub fn summary(error: &SourceError) -> String {
    let serde_json::Value::Object(fields) = serde_json::to_value(&error.kind).unwrap() else {
        panic!("an error is an object");
    };
    let mut fields: Vec<_> = fields.into_iter().filter(|(name, _)| name != "message").collect();
    fields.sort_by_key(|(name, _)| (name != "code", name.clone()));
    let value = |(_, value): (_, serde_json::Value)| {
        value.as_str().map_or(value.to_string(), str::to_owned)
    };
    fields.into_iter().map(value).collect::<Vec<_>>().join(" ")
}
