//! The operators, one file for each family.

mod arithmetic;
mod conditions;
mod default_values;
mod literals;
mod match_arms;
mod methods;
mod ranges;
mod statements;
mod unary;
mod variables;

pub use methods::overflow_variants;

use super::edit_collector::EditCollector;
use super::type_inference::{ExprRole, TypeTable, TypeVar, TypedBody, TypedExpr};

/// Each function that returns a `Result` is also made to fail with each of `errors`.
pub(super) fn propose(body: &TypedBody, errors: &[String], edits: &mut EditCollector) {
    arithmetic::propose(body, edits);
    match_arms::propose(body, edits);
    conditions::propose(body, edits);
    default_values::propose(body, edits);
    literals::propose(body, edits);
    methods::propose(body, edits);
    ranges::propose(body, edits);
    statements::propose(body, edits);
    unary::propose(body, edits);
    variables::propose(body, edits);
    default_values::replace_body(body, errors, edits);
}
