//! Generates mutants.

use super::parsing::JavaFile;
use crate::mutation::*;

pub fn generate(_: &JavaFile, _: &EnabledOperators) -> Vec<OperatorMutant> {
    todo!()
}
