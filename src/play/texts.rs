//! Checks on the texts that people type, other than code.

use super::{Denial, FieldFault};
use crate::text;

const MAX_LINE: usize = 100;

/// One short line, tidied, or None for a blank.
pub fn one_line(field: &str, text: Option<String>) -> Result<Option<String>, Denial> {
    let text = text.as_deref().unwrap_or_default().trim();
    check_length(field, text, MAX_LINE)?;
    if text.contains(char::is_control) {
        return Err(Denial::bad_field(field, FieldFault::NotOneLine));
    }
    check_name(field, text)?;
    Ok((!text.is_empty()).then(|| text::tidy(text).into_owned()))
}

/// Refuses a name or title that is filled in but shows nothing, or that reverses the text.
pub fn check_name(field: &str, name: &str) -> Result<(), Denial> {
    if !name.is_empty() && text::is_deceptive_name(name) {
        return Err(Denial::HiddenCharacters { field: field.to_owned() });
    }
    Ok(())
}

pub fn check_length(field: &str, text: &str, limit: usize) -> Result<(), Denial> {
    let too_long = || Denial::TooLong { field: field.to_owned(), limit };
    (text.chars().count() <= limit).then_some(()).ok_or_else(too_long)
}
