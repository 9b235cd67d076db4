//! LVR: a literal, or a variant without fields, becomes a value near it or a plain one.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use syn::{Expr, Lit, Pat, RangeLimits, UnOp};

use super::{EditCollector, ExprRole, TypeTable, TypedBody};
use crate::languages::rust::parsing::range;
use crate::mutation::Operator;

const ANY: RangeInclusive<i128> = i128::MIN..=i128::MAX;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    // The `5` of `-5` is no literal of its own. Sites come after their parts.
    let mut signed: HashSet<*const Expr> = HashSet::new();
    for site in body.sites.iter().rev() {
        if let Expr::Path(it) = site.expr {
            variant(body, &it.path, edits);
        }
        let Some((literal, is_negated)) = literal(site.expr) else { continue };
        if let Expr::Unary(it) = site.expr {
            signed.insert(&*it.expr);
        }
        if signed.contains(&std::ptr::from_ref(site.expr)) {
            continue;
        }
        let written = SignedLiteral { literal, is_negated, text: edits.text(range(literal)) };
        let may_be_zero = site.role != ExprRole::Divisor;
        for other in written.others(body.types.name(site.ty), |it| may_be_zero || it != 0) {
            edits.replace_by_value(Operator::Lvr, site, &other);
        }
    }
    for &(pattern, ty) in &body.patterns {
        let ty = body.types.name(body.types.peeled(ty));
        match pattern {
            Pat::Lit(it) => in_pattern(&it.lit, ty, ANY, edits),
            Pat::Range(it) => bounds(it, ty, edits),
            _ => {}
        }
    }
}

fn variant(body: &TypedBody, path: &syn::Path, edits: &mut EditCollector) {
    let (owner, name) = body.owner_and_name(path);
    let next = body.declared.next_variant(&owner, &name);
    if let (Some(next), Some(last)) = (next, path.segments.last()) {
        edits.splice(Operator::Lvr, range(&last.ident), &next.to_string());
    }
}

/// A range in a pattern must not become empty.
fn bounds(it: &syn::PatRange, ty: &str, edits: &mut EditCollector) {
    let gap = i128::from(matches!(it.limits, RangeLimits::HalfOpen(_)));
    let [start, end] = [&it.start, &it.end].map(|bound| bound.as_deref().and_then(ordinal));
    if let (Some(Expr::Lit(bound)), Some(_)) = (it.start.as_deref(), start) {
        let most = end.map_or(i128::MAX, |end| end.saturating_sub(gap));
        in_pattern(&bound.lit, ty, i128::MIN..=most, edits);
    }
    if let (Some(Expr::Lit(bound)), Some(_)) = (it.end.as_deref(), end) {
        let least = start.map_or(i128::MIN, |start| start.saturating_add(gap));
        in_pattern(&bound.lit, ty, least..=i128::MAX, edits);
    }
}

/// In a pattern, the sign is part of the literal.
fn in_pattern(literal: &Lit, ty: &str, allowed: RangeInclusive<i128>, edits: &mut EditCollector) {
    let bytes = range(literal);
    let written = SignedLiteral { literal, is_negated: false, text: edits.text(bytes.clone()) };
    for other in written.others(ty, |value| allowed.contains(&value)) {
        edits.splice(Operator::Lvr, bytes.clone(), &other);
    }
}

/// With whether a minus sign stands before it.
pub(super) fn literal(expr: &Expr) -> Option<(&Lit, bool)> {
    match expr {
        Expr::Lit(it) => Some((&it.lit, false)),
        Expr::Unary(syn::ExprUnary { op: UnOp::Neg(_), expr, .. }) => match &**expr {
            Expr::Lit(it) => Some((&it.lit, true)),
            _ => None,
        },
        _ => None,
    }
}

/// The value of an integer, a byte or a character.
pub(super) fn ordinal(expr: &Expr) -> Option<i128> {
    let (literal, is_negated) = literal(expr)?;
    SignedLiteral { literal, is_negated, text: "" }.ordinal()
}

struct SignedLiteral<'a> {
    literal: &'a Lit,
    is_negated: bool,
    text: &'a str,
}

impl SignedLiteral<'_> {
    fn ordinal(&self) -> Option<i128> {
        let value = match self.literal {
            Lit::Int(it) => it.base10_parse::<i128>().ok()?,
            Lit::Byte(it) => it.value().into(),
            Lit::Char(it) => u32::from(it.value()).into(),
            _ => return None,
        };
        Some(if self.is_negated { -value } else { value })
    }

    fn others(&self, ty: &str, allows: impl Fn(i128) -> bool) -> Vec<String> {
        let neighbours = |value: i128| [value.saturating_add(1), value.saturating_sub(1)];
        let beside = self.ordinal().into_iter().flat_map(neighbours).filter(|&it| allows(it));
        match self.literal {
            Lit::Bool(it) => vec![(!it.value).to_string()],
            Lit::Str(it) => vec![if it.value().is_empty() { r#""x""# } else { r#""""# }.to_owned()],
            Lit::Float(it) => self.floats(it.base10_parse().unwrap_or_default()),
            Lit::Int(it) if it.suffix().starts_with('f') => {
                self.floats(it.base10_parse().unwrap_or_default())
            }
            Lit::Int(_) => {
                let Some(old) = self.ordinal() else { return Vec::new() };
                let plain = [0, old.saturating_neg()].into_iter().filter(|&it| allows(it));
                let others = beside.chain(plain).filter(|&new| new != old && fits(old, new, ty));
                others.map(|it| self.integer(it)).collect()
            }
            Lit::Byte(_) => {
                let bytes = beside.filter_map(|it| u8::try_from(it).ok());
                bytes.map(|byte| format!("b'{}'", byte.escape_ascii())).collect()
            }
            Lit::Char(_) => {
                let letters = beside.filter_map(|it| char::from_u32(it.try_into().ok()?));
                letters.map(|letter| format!("{letter:?}")).collect()
            }
            _ => Vec::new(),
        }
    }

    /// In the same base, with the same suffix.
    fn integer(&self, value: i128) -> String {
        let (sign, size) = (if value < 0 { "-" } else { "" }, value.unsigned_abs());
        let digits = match self.text.trim_start_matches('-').get(..2) {
            Some("0x") => format!("{size:#x}"),
            Some("0o") => format!("{size:#o}"),
            Some("0b") => format!("{size:#b}"),
            _ => size.to_string(),
        };
        format!("{sign}{digits}{}", self.literal.suffix())
    }

    fn floats(&self, size: f64) -> Vec<String> {
        let old = if self.is_negated { -size } else { size };
        let others = [old + 1.0, old - 1.0, 0.0, -old].into_iter();
        let others = others.filter(|&new| new != old && new.is_finite());
        others.map(|new| format!("{new:?}{}", self.literal.suffix())).collect()
    }
}

/// Where the type is unknown, a value fits if every type that holds the old one holds it too.
fn fits(old: i128, new: i128, ty: &str) -> bool {
    let holds = |name: &str, value: i128| {
        let spare = 128 - name[1..].parse().unwrap_or(64);
        match name.starts_with('i') {
            true => (i128::MIN >> spare..=i128::MAX >> spare).contains(&value),
            false => value >= 0 && value.unsigned_abs() <= u128::MAX >> spare,
        }
    };
    if TypeTable::is_integer(ty) && TypeTable::is_settled(ty) {
        return holds(ty, new);
    }
    let all = ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64"];
    all.into_iter().all(|name| holds(name, new) || !holds(name, old))
}
