//! Checks the names that people type, and tells apart people with the same name.

use std::collections::HashMap;

use icu_properties::props::GeneralCategoryGroup;

use super::unicode_normal_form::{caseless_key, category, tidy};

/// Whether a name that someone typed shows nothing, or could rearrange the text around it.
pub fn is_deceptive_name(name: &str) -> bool {
    let rearranges =
        |character| matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let needs_a_letter = GeneralCategoryGroup::Mark.union(GeneralCategoryGroup::Format);
    let is_seen = |character| character != ' ' && !needs_a_letter.contains(category(character));
    name.contains(rearranges) || !tidy(name).contains(is_seen)
}

/// Whether the text is shown in another order than it has once it is tidied. Programs put harmless
/// left-to-right marks around the text that they copy, and those do not count.
pub fn reverses_direction(text: &str) -> bool {
    text.contains(['\u{202b}', '\u{202d}', '\u{202e}', '\u{2067}'])
}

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
    fn a_name_must_be_seen_and_keep_its_direction() {
        let invisible =
            ["\u{200b}", "\u{3164}", "\u{2800}", "\u{301} \u{301}", "\u{fff9}", "\u{e0041}"];
        for name in invisible.into_iter().chain(["Ana\u{202e}amiL", "\u{2067}Ana", "A\u{2028}B"]) {
            assert!(is_deceptive_name(name), "{name:?}");
        }
        for name in ["Ana", "محمد", "שרה", "太郎", "👨\u{200d}🎨", "?", "Ana\u{200b}"]
        {
            assert!(!is_deceptive_name(name), "{name:?}");
        }
    }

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
