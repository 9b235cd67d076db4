//! RANGE: a range takes in its end, or leaves it out.

use syn::{Expr, Pat, RangeLimits};

use super::literals::ordinal;
use super::{EditCollector, ExprRole, TypedBody};
use crate::languages::rust::parsing::range;
use crate::mutation::Operator;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    // The two kinds are two types, so a range that is returned or assigned has to stay as it is.
    let values = body.sites.iter().filter_map(|site| match site.expr {
        Expr::Range(it) if site.role != ExprRole::Result => Some(it),
        _ => None,
    });
    let patterns = body.patterns.iter().filter_map(|(pattern, _)| match pattern {
        Pat::Range(it) if !holds_one_value(it) => Some(it),
        _ => None,
    });
    for it in values.chain(patterns).filter(|it| it.end.is_some()) {
        let other = if matches!(it.limits, RangeLimits::HalfOpen(_)) { "..=" } else { ".." };
        edits.splice(Operator::Range, range(&it.limits), other);
    }
}

/// An empty range is no pattern.
fn holds_one_value(it: &syn::PatRange) -> bool {
    let [start, end] = [&it.start, &it.end].map(|bound| bound.as_deref().and_then(ordinal));
    start.is_some() && start == end
}
