//! Tells apart people who have the same name.

use std::collections::HashMap;

use super::caseless_key;

/// The names to show for these people, in the same order. The first person with a name keeps it,
/// and later ones become `Ana (2)` and `Ana (3)`. Letter case and normal form make no difference.
///
/// A name depends only on those before it, so it stays the same when more people are added.
pub fn distinct_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    // For each name that is in use, the last number that was tried after it.
    let mut last_numbers = HashMap::<String, usize>::new();
    let distinct = |name: &str| {
        let mut shown = name.to_owned();
        while last_numbers.contains_key(&caseless_key(&shown)) {
            let number = last_numbers.entry(caseless_key(name)).or_insert(1);
            *number += 1;
            shown = format!("{name} ({number})");
        }
        last_numbers.insert(caseless_key(&shown), 1);
        shown
    };
    names.into_iter().map(distinct).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_namesakes_are_numbered() {
        for (names, expected) in [
            (["Ana", "Bob", "Ana", "Ana"], ["Ana", "Bob", "Ana (2)", "Ana (3)"]),
            (["Zoë", "ZOË", "Zoe\u{308}", "Zoe"], ["Zoë", "ZOË (2)", "Zoe\u{308} (3)", "Zoe"]),
            (["Ana (2)", "Ana", "Ana", "Ana"], ["Ana (2)", "Ana", "Ana (3)", "Ana (4)"]),
            (["Ana", "Ana", "ana (2)", "Ana"], ["Ana", "Ana (2)", "ana (2) (2)", "Ana (3)"]),
        ] {
            assert_eq!(distinct_names(names), expected);
            assert_eq!(distinct_names(expected), expected, "distinct names stay as they are");
        }
    }
}
