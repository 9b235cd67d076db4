//! ARM and GUARD: a case of a `match` is forgotten, mixed up with the next, or wrongly guarded.

use syn::{Arm, Expr, Pat};

use super::{EditCollector, ExprRole, TypedBody};
use crate::languages::rust::operators::precedence::extent;
use crate::languages::rust::operators::type_inference::{binds_nothing, is_catch_all};
use crate::languages::rust::parsing::{has_let, is_block_like, range};
use crate::mutation::Operator;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for site in &body.sites {
        if let Expr::Match(it) = site.expr {
            arms(&it.arms, edits);
        }
        let is_guard = site.role == ExprRole::Guard;
        if is_guard && !has_let(site.expr) && !matches!(site.expr, Expr::Paren(_)) {
            edits.replace_by_value(Operator::Guard, site, "true");
            edits.replace_by_value(Operator::Guard, site, "false");
        }
    }
    for (pattern, _) in &body.patterns {
        let Pat::Or(it) = pattern else { continue };
        let cases: Vec<_> = it.cases.iter().map(range).collect();
        for (index, pair) in cases.windows(2).enumerate() {
            if index == 0 {
                edits.splice(Operator::Arm, pair[0].start..pair[1].start, "");
            }
            let bar = edits.text(pair[0].end..pair[1].start).trim_start().len();
            edits.splice(Operator::Arm, pair[1].start - bar..pair[1].end, "");
        }
    }
}

/// An arm can go only where another takes its values. Elsewhere it gets the next one's result.
fn arms(arms: &[Arm], edits: &mut EditCollector) {
    let has_fallback = arms.iter().any(|arm| is_catch_all(&arm.pat));
    for (arm, next) in arms.iter().zip(arms.iter().cycle().skip(1)) {
        if matches!(arm.pat, Pat::Guard(_)) || has_fallback && !is_catch_all(&arm.pat) {
            edits.splice(Operator::Arm, range(arm), "");
        } else if !has_fallback
            && binds_nothing(&next.pat)
            && !is_block_like(&arm.body)
            && !is_block_like(&next.body)
        {
            let result = edits.text(extent(&next.body));
            if !result.contains('\n') {
                edits.splice(Operator::Arm, extent(&arm.body), result);
            }
        }
    }
}
