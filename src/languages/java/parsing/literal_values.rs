//! The values of literals.

use tree_sitter::Node;

use super::JavaFile;
use crate::mutation::SourceLiteral::{self, Number, Text};

/// Nothing for a node that is no number, character or string.
pub fn literal_value(file: &JavaFile, node: Node) -> Option<SourceLiteral> {
    let text = file.text_of(node);
    let integer = |prefix: usize, radix| {
        let digits = text[prefix..].trim_end_matches(['l', 'L']).replace('_', "");
        Some(Number(u128::from_str_radix(&digits, radix).ok()?.to_string()))
    };
    match node.kind() {
        "decimal_integer_literal" => integer(0, 10),
        "hex_integer_literal" => integer(2, 16),
        "binary_integer_literal" => integer(2, 2),
        "octal_integer_literal" => integer(1, 8),
        "decimal_floating_point_literal" => {
            let digits = text.trim_end_matches(['f', 'F', 'd', 'D']).replace('_', "");
            Some(Number(format!("{:?}", digits.parse::<f64>().ok()?)))
        }
        "character_literal" | "string_literal" => Some(Text(text_value(text))),
        _ => None,
    }
}

/// The characters of a string, a character literal or a text block, which keeps its later indents.
pub fn text_value(literal: &str) -> String {
    unescape(match literal.strip_prefix("\"\"\"") {
        Some(block) => block.strip_suffix("\"\"\"").unwrap_or(block).trim_start(),
        None => &literal[1..literal.len() - 1],
    })
}

fn unescape(text: &str) -> String {
    let mut units = Vec::new();
    let mut rest = text;
    while let Some((plain, escaped)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (digits, radix, most) = match escaped.strip_prefix('u') {
            Some(digits) => (digits.trim_start_matches('u'), 16, 4),
            None => (escaped, 8, if escaped < "4" { 3 } else { 2 }),
        };
        let length = digits.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
        if let Ok(unit) = u16::from_str_radix(&digits[..length], radix) {
            units.push(unit);
            rest = &digits[length..];
            continue;
        }
        if let Some(next_line) = escaped.strip_prefix('\n') {
            rest = next_line.trim_start_matches([' ', '\t']);
            continue;
        }
        let mut letters = escaped.chars();
        units.extend(letters.next().map(|letter| match "btnfrs".find(letter) {
            Some(index) => u16::from(b"\x08\t\n\x0c\r "[index]),
            None => letter as u16,
        }));
        rest = letters.as_str();
    }
    units.extend(rest.encode_utf16());
    String::from_utf16_lossy(&units)
}
