//! The referee under the real compiler and sandbox, held against the plain compilers.

mod command;
mod java_deciders;
mod java_proofs;
mod java_random_functions;
mod java_search;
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
#[allow(dead_code)]
#[path = "../engine/plain_javac.rs"]
mod plain_javac;
mod proofs;
mod random_functions;
#[allow(dead_code)]
#[path = "../engine/fixtures.rs"]
mod rig;
