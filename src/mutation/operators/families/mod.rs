//! The operators, one file for each family.

mod arithmetic;
mod arms;
mod conditions;
mod defaults;
mod literals;
mod methods;
mod ranges;
mod statements;
mod unary;
mod variables;

pub(in crate::mutation) use methods::{METHOD_PAIRS, overflow_variants};

use super::edits::Edits;
use super::survey::Survey;

pub(super) fn propose(survey: &Survey, edits: &mut Edits) {
    for family in [
        arithmetic::propose,
        arms::propose,
        conditions::propose,
        defaults::propose,
        literals::propose,
        methods::propose,
        ranges::propose,
        statements::propose,
        unary::propose,
        variables::propose,
    ] {
        family(survey, edits);
    }
}
