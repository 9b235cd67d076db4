//! Makes one name, with the given name first, out of a row's cells.

use crate::text;

/// What may follow a name after a comma. They are in small letters, without full stops.
const SUFFIXES: [&str; 8] = ["jr", "sr", "ii", "iii", "iv", "phd", "md", "esq"];

/// `named` is the cell under a header such as `Name`. Beside a column for only one part of the
/// name, it may hold the whole name or the other part.
pub(super) fn full_name(
    named: Option<String>,
    first: Option<String>,
    last: Option<String>,
) -> Option<String> {
    let named = named.map(|name| given_name_first(&name));
    match (named, first, last) {
        (_, Some(first), Some(last)) => Some(format!("{first} {last}")),
        (Some(name), None, Some(last)) if !has_part(&name, &last) => Some(format!("{name} {last}")),
        (Some(name), Some(first), None) if !has_part(&name, &first) => {
            Some(format!("{first} {name}"))
        }
        (named, first, last) => named.or(first).or(last),
    }
}

/// The words of a name, in the form in which they are compared.
pub(super) fn words(name: &str) -> Vec<String> {
    let key = text::caseless_key(name);
    let words = key.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Turns `Sample, John` into `John Sample`, and `Sample, Jr., John` into `John Sample, Jr.`.
fn given_name_first(name: &str) -> String {
    let mut parts = name.split(',').map(str::trim).filter(|part| !part.is_empty());
    let surname = parts.next();
    let is_suffix = |part: &&str| SUFFIXES.contains(&&*part.to_lowercase().replace('.', ""));
    let (suffixes, mut given): (Vec<_>, Vec<_>) = parts.partition(is_suffix);
    given.extend(surname);
    [vec![&*given.join(" ")], suffixes].concat().join(", ")
}

/// Whether the name has all the words of the part, and more. Wei Wei's given name is only a part.
fn has_part(name: &str, part: &str) -> bool {
    let name = words(name);
    let part = words(part);
    name.len() > part.len() && part.iter().all(|word| name.contains(word))
}
