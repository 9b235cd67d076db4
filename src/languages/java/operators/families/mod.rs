//! The operators, one file for each family.

mod arithmetic;
mod conditions;
mod default_values;
mod literals;
mod methods;
mod statements;
mod switch_cases;
mod unary;
mod variables;

use super::edit_collector::EditCollector;
use super::precedence::Precedence;
use super::type_inference::{ExprRole, JavaType, TypedBody, TypedExpr};

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for site in &body.sites {
        arithmetic::propose(body, site, edits);
        conditions::propose(body, site, edits);
        default_values::propose(body, site, edits);
        literals::propose(body, site, edits);
        methods::propose(body, site, edits);
        unary::propose(body, site, edits);
        variables::propose(body, site, edits);
    }
    statements::propose(body, edits);
    switch_cases::propose(body, edits);
    default_values::replace_body(body, edits);
}
