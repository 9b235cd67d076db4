//! Edits that record values.

use super::parsing::JavaFile;
use crate::mutation::*;

pub fn probes(_: &JavaFile, _: &[Splice]) -> Vec<Option<ProbeEdits>> {
    todo!()
}
pub fn infections(_: &JavaFile, _: &[Splice]) -> Vec<Vec<ProbeEdits>> {
    todo!()
}
pub fn watch(
    _: &JavaFile,
    _: &[Splice],
    _: &std::collections::BTreeSet<String>,
) -> WeakKillSubject {
    todo!()
}
