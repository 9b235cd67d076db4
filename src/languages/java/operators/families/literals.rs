//! LVR: a literal, or an enum's constant, becomes a value near it or a plain one.

use tree_sitter::Node;

use super::{EditCollector, ExprRole, TypedBody, TypedExpr};
use crate::languages::java::parsing::{children, operator_symbol, part, switch_arms};
use crate::mutation::Operator;

/// Constants of the JDK that are each other's counterpart.
const CONSTANT_PAIRS: [(&str, &str); 4] = [
    ("MAX_VALUE", "MIN_VALUE"),
    ("POSITIVE_INFINITY", "NEGATIVE_INFINITY"),
    ("ZERO", "ONE"),
    ("TRUE", "FALSE"),
];

pub(super) fn propose(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    // The `5` of `-5` is no literal of its own.
    if site.parent.kind() == "unary_expression" && number(body, site.parent).is_some() {
        return;
    }
    let (literal, _) = without_sign(site.node);
    let text = body.text(literal);
    let others = match literal.kind() {
        "true" => vec!["false".to_owned()],
        "false" => vec!["true".to_owned()],
        "string_literal" if site.role == ExprRole::Label => Vec::new(),
        "string_literal" => vec![if text == r#""""# { r#""x""# } else { r#""""# }.to_owned()],
        "decimal_floating_point_literal" => floats(body, site, text),
        "identifier" | "field_access" if site.role != ExprRole::Label => {
            return constant(body, site, edits);
        }
        _ => integers(body, site, text),
    };
    others.iter().for_each(|other| edits.replace_by_value(Operator::Lvr, site, other));
}

fn constant(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    let last = site.node.child_by_field_name("field").unwrap_or(site.node);
    let name = body.text(last);
    let other = match body.declared.class(&site.ty.name) {
        Some(class) if last != site.node || body.target.owners.contains(&&*site.ty.name) => {
            let all = &class.enum_constants;
            let index = all.iter().position(|constant| constant == name);
            index.map(|index| all[(index + 1) % all.len()].as_str())
        }
        None if site.ty.is_known() && site.owner.is_known() => {
            let mut both_ways = CONSTANT_PAIRS.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
            let pair = both_ways.find(|(one, _)| *one == name);
            pair.filter(|_| body.declared.class(&site.owner.name).is_none()).map(|(_, other)| other)
        }
        _ => None,
    };
    other.into_iter().for_each(|other| edits.splice(Operator::Lvr, last.byte_range(), other));
}

/// With whether a minus sign stands before it.
fn without_sign(node: Node) -> (Node, bool) {
    let is_negated = node.kind() == "unary_expression"
        && operator_symbol(node) == "-"
        && part(node, "operand").kind().ends_with("_literal");
    (if is_negated { part(node, "operand") } else { node }, is_negated)
}

/// The value of a number or a character that is written as a literal, with or without a sign.
pub(super) fn number(body: &TypedBody, node: Node) -> Option<f64> {
    let (literal, is_negated) = without_sign(node);
    if literal.kind() != "decimal_floating_point_literal" {
        return ordinal(body, node).map(|value| value as f64);
    }
    let digits = body.text(literal).replace('_', "");
    let size: f64 = digits.trim_end_matches(['f', 'F', 'd', 'D']).parse().ok()?;
    Some(if is_negated { -size } else { size })
}

/// The value of an integer or a character.
fn ordinal(body: &TypedBody, node: Node) -> Option<i128> {
    let (literal, is_negated) = without_sign(node);
    let size = match literal.kind() {
        "character_literal" => code_unit(body.text(literal))?.into(),
        kind if kind.ends_with("integer_literal") => {
            let digits = body.text(literal).replace('_', "").to_lowercase();
            let digits = digits.trim_end_matches('l');
            let (digits, radix) = match digits.split_at_checked(2) {
                Some(("0x", rest)) => (rest, 16),
                Some(("0b", rest)) => (rest, 2),
                _ => (digits, if digits.starts_with('0') { 8 } else { 10 }),
            };
            i128::from_str_radix(digits, radix).ok()?
        }
        _ => return None,
    };
    Some(if is_negated { -size } else { size })
}

fn code_unit(literal: &str) -> Option<u32> {
    let inner = &literal[1..literal.len() - 1];
    let Some(escape) = inner.strip_prefix('\\') else { return inner.chars().next().map(u32::from) };
    match "btnfrs\"'\\".find(escape) {
        Some(index) => Some(b"\x08\t\n\x0c\r \"'\\"[index].into()),
        None if escape.starts_with('u') => {
            u32::from_str_radix(escape.trim_start_matches('u'), 16).ok()
        }
        None => u32::from_str_radix(escape, 8).ok(),
    }
}

fn character(code: i128) -> String {
    match u8::try_from(code) {
        Ok(byte @ (b'\'' | b'\\' | b'\t' | b'\n' | b'\r')) => format!("'{}'", byte.escape_ascii()),
        Ok(byte @ b' '..=b'~') => format!("'{}'", char::from(byte)),
        _ => format!("'\\u{code:04x}'"),
    }
}

fn integers(body: &TypedBody, site: &TypedExpr, text: &str) -> Vec<String> {
    let Some(old) = ordinal(body, site.node) else { return Vec::new() };
    let is_character = text.starts_with('\'');
    let prefix = text.get(..2).unwrap_or_default().to_lowercase();
    let suffix = if text.ends_with(['l', 'L']) { "L" } else { "" };
    let bits = match site.expected.unboxed() {
        "byte" => 8,
        "short" => 16,
        _ if suffix.is_empty() => 32,
        _ => 64,
    };
    // `0xFFFFFFFF` is an `int`, and `4294967295` is none.
    let has_all_bits = bits >= 32 && matches!(&*prefix, "0x" | "0b");
    let fits = |new: i128| match site.expected.unboxed() {
        _ if is_character && bits >= 32 => (0..1 << 16).contains(&new),
        "char" => (0..1 << 16).contains(&new),
        _ => (-(1 << (bits - 1))..1 << (bits - i32::from(!has_all_bits))).contains(&new),
    };
    // These would only throw, whatever the test.
    let suits_role = |new: i128| match site.role {
        ExprRole::Divisor => new != 0,
        ExprRole::Index => new >= 0,
        ExprRole::Label => is_free_label(body, site.node, new),
        _ => true,
    };
    let write = |new: i128| {
        let (sign, size) = (if new < 0 { "-" } else { "" }, new.unsigned_abs());
        match &*prefix {
            _ if is_character => character(new),
            "0x" => format!("{sign}{size:#x}{suffix}"),
            "0b" => format!("{sign}{size:#b}{suffix}"),
            _ => format!("{new}{suffix}"),
        }
    };
    let others = [old + 1, old - 1, 0, -old].into_iter().take(if is_character { 2 } else { 4 });
    others.filter(|&new| new != old && fits(new) && suits_role(new)).map(write).collect()
}

/// Whether no label of the same `switch` has this value, or may have it.
fn is_free_label(body: &TypedBody, case: Node, value: i128) -> bool {
    let mut around = body.switches.iter().map(|&(switch, _)| switch);
    let switch = around.rfind(|switch| switch.byte_range().contains(&case.start_byte()));
    let labels = switch.into_iter().flat_map(switch_arms).flat_map(|arm| arm.labels);
    labels.flat_map(children).all(|other| ordinal(body, other).is_some_and(|taken| taken != value))
}

fn floats(body: &TypedBody, site: &TypedExpr, text: &str) -> Vec<String> {
    let Some(old) = number(body, site.node) else { return Vec::new() };
    let write = |new: f64| match text.ends_with(['f', 'F']) {
        true => format!("{:?}f", new as f32),
        false => format!("{new:?}"),
    };
    let others = [old + 1.0, old - 1.0, 0.0, -old].into_iter().filter(|&new| new != old);
    others.map(write).filter(|new| *new != write(old)).collect()
}
