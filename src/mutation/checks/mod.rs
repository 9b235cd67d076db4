//! Which subjects, tests and mutants a game accepts, judged from their text alone.
//!
//! These rules keep a game fair. They are no defence of the machine, which is the sandbox's job.

mod addresses;
mod computed;
mod constructs;
mod edit;
mod fair;
pub(super) mod library;
mod memory;
mod mutant;
mod nested;
mod new_names;
mod own;
mod player;
mod single;
mod subject;
mod subject_use;
mod test;
#[cfg(test)]
mod tests;

pub use mutant::{CheckedMutant, check_mutant, mutant_fingerprint};
pub use subject::check_subject;
pub use test::{CheckedTest, check_test};
