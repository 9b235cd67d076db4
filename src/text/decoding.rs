//! Turns the bytes of a user's file into text. Every reader of such files starts here.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it sees only this many bytes after the first that is not ASCII.
const SAMPLE_BYTES: usize = 256 << 10;
/// The detector takes a country's domain as a hint. Without one, it reads a short list with
/// "Hélène" in it as Czech. This hint makes Windows-1252 the choice among the Latin encodings.
const WESTERN_DOMAIN: &[u8] = b"br";

/// A file whose bytes are not valid in the encoding that it starts in.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: This is not {encoding}, as the text before it is. Save the file as UTF-8.")]
pub struct TextEncodingError {
    pub line: usize,
    encoding: &'static str,
}

/// Takes UTF-8, UTF-16 with a byte-order mark, and legacy encodings such as Windows-1252. The mark
/// is dropped, and nothing else is changed.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextEncodingError> {
    let sample_end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], sample_end == bytes.len());
    let guess = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
    let (text, encoding, is_damaged) = guess.decode(bytes);
    if is_damaged {
        let readable = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(TextEncodingError {
            line: readable.split('\n').count(),
            encoding: encoding.name(),
        });
    }
    Ok(text)
}

/// Turns the line ends of Windows and of old Macs into line feeds.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_short_text_is_read_in_its_own_encoding() {
        let western = ["João", "Zoë", "Hélène", "Anaïs", "Loïc", "O’Brien", "1º"];
        let others =
            [(UTF_8, "Zoë 見本"), (WINDOWS_1251, "Иван Петров"), (SHIFT_JIS, "やまだ 太郎")];
        for (encoding, name) in western.map(|name| (WINDOWS_1252, name)).into_iter().chain(others) {
            let text = format!("Name\r\n{name}\r\n");
            assert_eq!(decode(&encoding.encode(&text).0).unwrap(), text);
        }
        assert_eq!(decode(b"\xff\xfeZ\0o\0\xeb\0").unwrap(), "Zoë");
        assert_eq!(decode(b"\xef\xbb\xbfZo\xc3\xab").unwrap(), "Zoë");
    }

    #[test]
    fn the_first_accent_may_come_late_and_the_sample_may_end_inside_a_letter() {
        let late = format!("{}Zoë", "Ana\n".repeat(SAMPLE_BYTES));
        assert_eq!(decode(&WINDOWS_1252.encode(&late).0).unwrap(), late);
        let long = "見".repeat(SAMPLE_BYTES);
        assert_eq!(decode(long.as_bytes()).unwrap(), long);
    }

    #[test]
    fn damaged_text_is_refused_with_its_line() {
        let error = decode(b"\xef\xbb\xbfName\nZo\xeb\n").unwrap_err().to_string();
        assert!(error.starts_with("line 2: This is not UTF-8"), "{error}");
    }
}
