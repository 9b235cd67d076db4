//! Reads a `.properties` file as `java.util.Properties` does.

use std::collections::HashMap;

const BLANKS: [char; 3] = [' ', '\t', '\u{c}'];

/// A key's value, and the line on which the key stands.
pub(super) struct Property {
    pub value: String,
    pub line: u32,
}

/// `text` has plain line ends. The error is the line of a `\u` without its four digits.
pub(super) fn parse(text: &str) -> Result<HashMap<String, Property>, u32> {
    let mut lines = (1..).zip(text.split('\n').map(|line| line.trim_start_matches(BLANKS)));
    let mut properties = HashMap::new();
    while let Some((line, mut last)) = lines.next() {
        if last.is_empty() || last.starts_with(['#', '!']) {
            continue;
        }
        let mut whole = last.to_owned();
        while ends_in_lone_backslash(last) {
            whole.pop();
            last = lines.next().map_or("", |(_, next)| next);
            whole.push_str(last);
        }
        let (key, value) = split(&whole);
        let value = unescape(value).ok_or(line)?;
        properties.insert(unescape(key).ok_or(line)?, Property { value, line });
    }
    Ok(properties)
}

fn ends_in_lone_backslash(line: &str) -> bool {
    (line.len() - line.trim_end_matches('\\').len()) % 2 == 1
}

/// The key ends at the first `=`, `:` or blank that has no backslash before it.
fn split(line: &str) -> (&str, &str) {
    let mut is_escaped = false;
    let end = line.find(|character: char| {
        let is_end = !is_escaped && (BLANKS.contains(&character) || "=:".contains(character));
        is_escaped = !is_escaped && character == '\\';
        is_end
    });
    let (key, rest) = line.split_at(end.unwrap_or(line.len()));
    let rest = rest.trim_start_matches(BLANKS);
    (key, rest.strip_prefix(['=', ':']).unwrap_or(rest).trim_start_matches(BLANKS))
}

/// It goes through UTF-16, because a character beyond 16 bits is written as two escapes.
fn unescape(text: &str) -> Option<String> {
    let mut units = Vec::new();
    let mut characters = text.chars();
    while let Some(mut character) = characters.next() {
        if character == '\\' {
            character = match characters.next() {
                Some('t') => '\t',
                Some('n') => '\n',
                Some('r') => '\r',
                Some('f') => '\u{c}',
                Some('u') => {
                    let mut add_digit =
                        |unit: u32, _| Some(unit * 16 + characters.next()?.to_digit(16)?);
                    units.push((0..4).try_fold(0, &mut add_digit)? as u16);
                    continue;
                }
                Some(other) => other,
                None => break,
            };
        }
        units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
    }
    Some(String::from_utf16_lossy(&units))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_as_java_reads_them() {
        let rows = [
            ("title=One", "One"),
            ("  title = One ", "One "),
            ("title:One", "One"),
            ("title One", "One"),
            ("title\t = = One: two", "= One: two"),
            ("title", ""),
            ("title=One\ntitle=Two", "Two"),
            ("# title=No\\\ntitle=One\n! title=No", "One"),
            ("title=One \\\n    # two \\\n\nother=x", "One # two "),
            ("title=One\\", "One"),
            ("title=C:\\\\\nother=x", "C:\\"),
            ("title=Li\\u00e7\\u00E3o \\ud83d\\ude00", "Lição 😀"),
            ("title=\\ a\\tb\\nc\\#\\=\\q", " a\tb\nc#=q"),
            ("ti\\tle=No\ntitle\\ x=No\nt\\itle=Lição", "Lição"),
        ];
        for (text, title) in rows {
            assert_eq!(parse(text).unwrap()["title"].value, title, "{text}");
        }
    }

    #[test]
    fn a_broken_escape_is_refused_with_its_line() {
        for text in ["a=1\nb=C:\\users", "a=1\nb=\\u12", "a=1\n\\u+123=b"] {
            assert_eq!(parse(text).err(), Some(2), "{text}");
        }
    }
}
