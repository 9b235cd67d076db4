//! METHOD: a method of `std` becomes its counterpart, or treats overflow in another way.

use syn::{Expr, ExprMethodCall};

use super::{EditCollector, TypedBody, TypedExpr};
use crate::languages::rust::operator_tables::TABLES;
use crate::languages::rust::parsing::range;
use crate::mutation::Operator;
use crate::mutation::tokens::has_word;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for site in &body.sites {
        match site.expr {
            Expr::MethodCall(call) => method(body, site, call, edits),
            // As `cmp::min(a, b)`. A bare `min` would need another import.
            Expr::Call(call) => {
                let Expr::Path(function) = &*call.func else { continue };
                let (owner, name) = body.owner_and_name(&function.path);
                let segments = &function.path.segments;
                if let Some(other) = counterpart(body, &owner, &name)
                    && (segments.len() > 1 || body.declared.function("", other).is_some())
                {
                    let last = &segments[segments.len() - 1];
                    edits.splice(Operator::Method, range(&last.ident), other);
                }
            }
            _ => {}
        }
    }
}

fn method(body: &TypedBody, site: &TypedExpr, call: &ExprMethodCall, edits: &mut EditCollector) {
    let (name, bytes) = (call.method.to_string(), range(&call.method));
    let owner = body.type_of(&call.receiver);
    // `Option::take` has no `skip`, and an iterator no `first`.
    let is_namesake = name == "take" && call.args.is_empty()
        || name == "last" && matches!(owner, "Iterator" | "Range");
    if let Some(other) = counterpart(body, owner, &name).filter(|_| !is_namesake) {
        edits.splice(Operator::Method, bytes.clone(), other);
    }
    if body.declared.is_own(owner) {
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
pub fn overflow_variants(name: &str) -> Vec<String> {
    const MODES: [&str; 3] = ["checked", "saturating", "wrapping"];
    let (mode, operation) = name.split_once('_').unwrap_or_default();
    if !MODES.contains(&mode) || !has_word("add sub mul pow neg abs", operation) {
        return Vec::new();
    }
    let others = MODES.into_iter().filter(|&other| other != mode);
    others.map(|other| format!("{other}_{operation}")).collect()
}

/// A function of this file has a counterpart only if the file declares that too.
fn counterpart(body: &TypedBody, owner: &str, name: &str) -> Option<&'static str> {
    let other = TABLES.counterpart(name)?;
    let declares = |name| body.declared.function(owner, name).is_some();
    (owner.is_empty() || !declares(name) || declares(other)).then_some(other)
}
