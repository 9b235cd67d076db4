//! Checks on the texts that people type, other than code.

use std::ops::RangeInclusive;

use super::common_error::{CommonError, FieldErrorKind};
use crate::mutation::EnabledOperators;
use crate::text;

const MAX_LINE: usize = 100;

/// One short line, tidied, or None for a blank.
pub fn one_line(field: &str, text: Option<String>) -> Result<Option<String>, CommonError> {
    let text = text.as_deref().unwrap_or_default().trim();
    check_length(field, text, MAX_LINE)?;
    if text.contains(char::is_control) {
        return Err(CommonError::bad_field(field, FieldErrorKind::NotOneLine));
    }
    check_name(field, text)?;
    Ok((!text.is_empty()).then(|| text::tidy(text).into_owned()))
}

/// Refuses a name or title that is filled in but shows nothing, or that reverses the text.
pub fn check_name(field: &str, name: &str) -> Result<(), CommonError> {
    if !name.is_empty() && text::is_deceptive_name(name) {
        return Err(CommonError::HiddenCharacters { field: field.to_owned() });
    }
    Ok(())
}

pub fn check_length(field: &str, text: &str, limit: usize) -> Result<(), CommonError> {
    let too_long = || CommonError::TooLong { field: field.to_owned(), limit };
    (text.chars().count() <= limit).then_some(()).ok_or_else(too_long)
}

/// Gives the value back if it is in the range.
pub fn require_in_range(
    field: &str,
    value: u32,
    range: RangeInclusive<u32>,
) -> Result<u32, CommonError> {
    let (min, max) = (*range.start(), *range.end());
    let out_of_range = || CommonError::OutOfRange { field: field.to_owned(), min, max };
    range.contains(&value).then_some(value).ok_or_else(out_of_range)
}

/// Checks the key by which a client's repeat of a move is recognised.
pub fn check_key(key: &str) -> Result<(), CommonError> {
    const MAX_KEY: usize = 200;
    if key.is_empty() || key.contains(char::is_control) {
        return Err(CommonError::bad_request("`key` must be printable text"));
    }
    check_length("key", key, MAX_KEY)
}

/// The name of a class, an assignment or the like.
pub fn required_line(field: &str, typed: &str) -> Result<String, CommonError> {
    let missing = || CommonError::bad_field(field, FieldErrorKind::Empty);
    one_line(field, Some(typed.to_owned()))?.ok_or_else(missing)
}

/// Refuses one more of something of which there are `count` already.
pub fn require_below(count: usize, limit: usize) -> Result<(), CommonError> {
    (count < limit).then_some(()).ok_or(CommonError::TooMany { limit })
}

/// Reads the names of operators and of their sets, with commas between them.
pub fn parse_operator_names(names: &str) -> Result<EnabledOperators, CommonError> {
    let parsed = names.parse::<EnabledOperators>();
    parsed.map_err(|cause| CommonError::bad_request(cause.to_string().trim_end_matches('.')))
}
