//! What no name or title may hold.

use icu_properties::props::GeneralCategoryGroup;

use super::normal_form::{category, tidy};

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
}
