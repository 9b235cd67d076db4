//! Numbers, characters and strings as Java expressions.

use itertools::Itertools;

use crate::languages::java::catalog::type_names::{boxed, java_type};
use crate::mutation::api::ApiType;
use crate::referee::TestValue;
use crate::referee::test_wording::{RUN, stretches};

/// An expression of exactly this primitive type.
pub fn primitive(ty: &ApiType, value: &TestValue) -> String {
    let constant = |name: &str| format!("{}.{name}", java_type(&boxed(ty)));
    match (ty, value) {
        (ApiType::Bool, TestValue::Number(number)) => (*number != 0).to_string(),
        (ApiType::Char, TestValue::Number(code)) => format!("'{}'", escaped(*code as u16, '\'')),
        (ApiType::Int { name }, TestValue::Number(number)) => {
            let (most, suffix) = match name.as_str() {
                "int" => (i128::from(i32::MAX), ""),
                "long" => (i128::from(i64::MAX), "L"),
                _ => return format!("({name}) {number}"),
            };
            match *number {
                number if number == most => constant("MAX_VALUE"),
                number if number == most - 1 => constant("MAX_VALUE - 1"),
                number if number == -most - 1 => constant("MIN_VALUE"),
                number if number == -most => constant("MIN_VALUE + 1"),
                number => format!("{number}{suffix}"),
            }
        }
        (ApiType::Float { name }, TestValue::Float(bits)) => match f64::from_bits(*bits) {
            float if float.is_nan() => constant("NaN"),
            f64::INFINITY => constant("POSITIVE_INFINITY"),
            f64::NEG_INFINITY => constant("NEGATIVE_INFINITY"),
            f64::MAX => constant("MAX_VALUE"),
            float if name == "float" => format!("{:?}f", float as f32),
            float => format!("{float:?}"),
        },
        _ => "null".to_owned(),
    }
}

/// The `char`s of a string. One with half of a surrogate pair comes as a list.
pub fn units(text: &TestValue) -> Vec<u16> {
    let unit = |part: &TestValue| if let TestValue::Number(n) = part { *n as u16 } else { 0 };
    match text {
        TestValue::Text(text) => text.encode_utf16().collect(),
        _ => text.parts().iter().map(unit).collect(),
    }
}

pub fn string(units: &[u16]) -> String {
    let quoted = |part: &[u16]| format!("\"{}\"", part.iter().map(|&u| escaped(u, '"')).join(""));
    let Some(parts) = stretches(units).filter(|_| units.len() > 2 * RUN) else {
        return quoted(units);
    };
    let write = |(part, is_run): (&[u16], bool)| match is_run {
        true => format!("{}.repeat({})", quoted(&part[..1]), part.len()),
        false => quoted(part),
    };
    parts.into_iter().map(write).join(" + ")
}

/// Only ASCII, so that the file's encoding does not matter.
fn escaped(unit: u16, quote: char) -> String {
    match u8::try_from(unit).map(char::from) {
        Ok('\n') => "\\n".to_owned(),
        Ok('\r') => "\\r".to_owned(),
        Ok('\t') => "\\t".to_owned(),
        Ok(letter) if letter == quote || letter == '\\' => format!("\\{letter}"),
        Ok(letter @ ' '..='~') => letter.to_string(),
        _ => format!("\\u{unit:04x}"),
    }
}
