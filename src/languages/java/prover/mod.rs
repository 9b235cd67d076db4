//! Compares compiled code.

use super::parsing::JavaFile;
use crate::mutation::*;

pub const PROVER: Option<crate::referee::prover::ProverFactory> = None;
pub fn entries(_: &JavaFile, _: TestAccess) -> Vec<ProverEntryPoint> {
    todo!()
}
pub fn footprint(_: &JavaFile, _: &JavaFile, _: TestAccess) -> Option<AffectedEntries> {
    todo!()
}
