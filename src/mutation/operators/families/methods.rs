//! METHOD: a method of `std` becomes its counterpart, or treats overflow in another way.

use syn::{Expr, ExprMethodCall};

use crate::mutation::Operator;
use crate::mutation::operators::edits::Edits;
use crate::mutation::operators::survey::{Site, Survey};
use crate::mutation::source::range;
use crate::mutation::tokens::lists;

pub(in crate::mutation) const METHOD_PAIRS: [(&str, &str); 31] = [
    ("min", "max"),
    ("min_by", "max_by"),
    ("min_by_key", "max_by_key"),
    ("any", "all"),
    ("is_some", "is_none"),
    ("is_some_and", "is_none_or"),
    ("is_ok", "is_err"),
    ("is_positive", "is_negative"),
    ("is_uppercase", "is_lowercase"),
    ("is_ascii_uppercase", "is_ascii_lowercase"),
    ("to_uppercase", "to_lowercase"),
    ("to_ascii_uppercase", "to_ascii_lowercase"),
    ("starts_with", "ends_with"),
    ("strip_prefix", "strip_suffix"),
    ("trim_start", "trim_end"),
    ("split_once", "rsplit_once"),
    ("first", "last"),
    ("front", "back"),
    ("push_front", "push_back"),
    ("pop_front", "pop_back"),
    ("take", "skip"),
    ("take_while", "skip_while"),
    ("sum", "product"),
    ("floor", "ceil"),
    ("rotate_left", "rotate_right"),
    ("leading_zeros", "trailing_zeros"),
    ("count_ones", "count_zeros"),
    ("checked_add", "checked_sub"),
    ("checked_mul", "checked_div"),
    ("wrapping_add", "wrapping_sub"),
    ("saturating_add", "saturating_sub"),
];

pub(super) fn propose(survey: &Survey, edits: &mut Edits) {
    for site in &survey.sites {
        match site.expr {
            Expr::MethodCall(call) => method(survey, site, call, edits),
            // As `cmp::min(a, b)`. A bare `min` would need another import.
            Expr::Call(call) => {
                let Expr::Path(function) = &*call.func else { continue };
                let (owner, name) = survey.split(&function.path);
                let segments = &function.path.segments;
                if let Some(other) = counterpart(survey, &owner, &name)
                    && (segments.len() > 1 || survey.declared.function("", other).is_some())
                {
                    edits.splice(
                        Operator::Method,
                        range(&segments[segments.len() - 1].ident),
                        other,
                    );
                }
            }
            _ => {}
        }
    }
}

fn method(survey: &Survey, site: &Site, call: &ExprMethodCall, edits: &mut Edits) {
    let (name, bytes) = (call.method.to_string(), range(&call.method));
    let owner = survey.type_of(&call.receiver);
    // `Option::take` has no `skip`, and an iterator no `first`.
    let is_namesake = name == "take" && call.args.is_empty()
        || name == "last" && matches!(owner, "Iterator" | "Range");
    if let Some(other) = counterpart(survey, owner, &name).filter(|_| !is_namesake) {
        edits.splice(Operator::Method, bytes.clone(), other);
    }
    if survey.declared.is_own(owner) {
        return;
    }
    let whole = &site.bytes;
    let (head, tail) = (edits.text(whole.start..bytes.start), edits.text(bytes.end..whole.end));
    for renamed in overflow_variants(&name) {
        if name.starts_with("checked") {
            let call = format!("Some({head}{renamed}{tail})");
            edits.replace_by_value(Operator::Method, site, &call);
        } else if renamed.starts_with("checked") {
            let call = format!("{renamed}{tail}.unwrap()");
            edits.splice(Operator::Method, bytes.start..whole.end, &call);
        } else {
            edits.splice(Operator::Method, bytes.clone(), &renamed);
        }
    }
}

/// The methods that do the same sum as this one, and treat overflow in another way.
pub(in crate::mutation) fn overflow_variants(name: &str) -> Vec<String> {
    const MODES: [&str; 3] = ["checked", "saturating", "wrapping"];
    let (mode, operation) = name.split_once('_').unwrap_or_default();
    if !MODES.contains(&mode) || !lists("add sub mul pow neg abs", operation) {
        return Vec::new();
    }
    let others = MODES.into_iter().filter(|&other| other != mode);
    others.map(|other| format!("{other}_{operation}")).collect()
}

/// A function of this file has a counterpart only if the file declares that too.
fn counterpart(survey: &Survey, owner: &str, name: &str) -> Option<&'static str> {
    let mut both_ways = METHOD_PAIRS.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    let (_, other) = both_ways.find(|(one, _)| *one == name)?;
    let declares = |name| survey.declared.function(owner, name).is_some();
    (owner.is_empty() || !declares(name) || declares(other)).then_some(other)
}
