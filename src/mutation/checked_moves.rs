//! What the move checks tell about a text that they accept.

use serde::{Deserialize, Serialize};

use crate::rules::Fingerprint;

/// A mutant that a player may submit, judging by its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckedMutant {
    pub fingerprint: Fingerprint,
    /// The first and last line of the subject that the edit touches.
    pub line: u32,
    pub last_line: u32,
}

/// A test that a player may submit, judging by its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckedTest {
    pub name: String,
    /// The same for two tests that differ only in their names.
    pub fingerprint: Fingerprint,
    /// The text for a game to compile and to keep.
    pub source: String,
    /// Whether it uses the subject in a way that is no call, as by reading a constant.
    pub uses_without_call: bool,
}

/// One test of a file, as a file of its own.
#[derive(Serialize, Deserialize)]
pub struct SingleTest {
    pub name: String,
    pub text: String,
}
