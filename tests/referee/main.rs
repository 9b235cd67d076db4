//! The referee under the real compiler and sandbox, held against plain `rustc --test`.

mod command;
mod jobs;
mod killing_test_search;
mod state_after_panic;
// The engine's tests use the rest of these two.
mod example_study_proofs;
mod false_equivalence;
mod mutant_notation;
#[allow(dead_code)]
#[path = "../engine/plain_rustc.rs"]
mod plain;
mod proofs;
mod random_functions;
#[allow(dead_code)]
#[path = "../engine/fixtures.rs"]
mod rig;
