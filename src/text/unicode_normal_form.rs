//! The forms in which short texts are shown and compared, so that those that look the same are equal.

use std::borrow::Cow;

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_compatible;

/// The form to show and store: one line with single spaces, accents composed with their letters,
/// and no invisible characters but those that shape an emoji or a script such as Persian.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if is_plain(text) {
        return text.into();
    }
    let mut tidied = String::with_capacity(text.len());
    for word in text.split(is_space) {
        let mut previous = None;
        for character in word.chars() {
            let may_be_shaped = previous.is_some_and(|previous: char| !previous.is_ascii());
            if is_invisible(character) && !(may_be_shaped && is_shaping(character)) {
                continue;
            }
            if previous.is_none() && !tidied.is_empty() {
                tidied.push(' ');
            }
            tidied.push(character);
            previous = Some(character);
        }
    }
    tidied.nfc().collect::<String>().into()
}

/// The form to compare. Beyond [`tidy`], it drops all invisible characters, and replaces full-width
/// letters, ligatures, curly quotes and dashes with the plain ones.
pub fn key(text: &str) -> Cow<'_, str> {
    if is_plain(text) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        // `m²` does not look like `m2`.
        if category(character) == GeneralCategory::OtherNumber {
            plain.push(character);
        } else {
            decompose_compatible(character, |part| plain.push(plain_punctuation(part)));
        }
    }
    tidy(&plain).into_owned().into()
}

/// The form to compare where letter case does not count.
pub fn caseless_key(text: &str) -> String {
    key(text).to_lowercase()
}

/// Whether the text shows nothing.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|character| is_space(character) || is_invisible(character))
}

pub(super) fn category(character: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(character)
}

/// Whether the text is its own normal form, as most cells of a large table are.
fn is_plain(text: &str) -> bool {
    text.split(' ').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic()))
}

/// The blank pattern of Braille is drawn as a space, though Unicode calls it a symbol.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character.is_control() || character == '\u{2800}'
}

fn is_invisible(character: char) -> bool {
    !character.is_ascii()
        && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// Joiners, variation selectors and the tags of flags change how the character before them is drawn.
fn is_shaping(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e01ef}')
}

fn plain_punctuation(character: char) -> char {
    match character {
        '‘' | '’' | 'ʼ' => '\'',
        '“' | '”' => '"',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_that_look_the_same_have_one_key() {
        for (one, other) in [
            ("João", "Joa\u{303}o"),
            ("João", "Joa\u{200d}\u{303}o"),
            ("Ana Lima", " Ana\u{a0}\u{200b} Lima\0"),
            ("Ana", "\u{feff}A\u{ad}na\u{200e}"),
            ("yes 1", "ｙｅｓ\u{3000}１"),
            ("O'Brien-Lima", "O’Brien‑Lima"),
            ("fim", "ﬁm"),
        ] {
            assert_eq!(key(other), one);
        }
        for (one, other) in [("m2", "m²"), ("Joao", "João"), ("a b", "ab"), ("ana", "Ana")] {
            assert_ne!(key(one), key(other));
        }
    }

    #[test]
    fn tidying_keeps_all_that_is_seen() {
        for text in ["👨\u{200d}🎨 ✅", "❤\u{fe0f}", "می\u{200c}خواهم", "32 ℃ m²", "O’Brien", ""]
        {
            assert_eq!(tidy(text), text);
        }
        assert_eq!(tidy(" Zoe\u{308}\t\u{200b} \u{202e}Li\u{200d}ma "), "Zoë Lima");
    }
}
