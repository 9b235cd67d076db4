//! The referee under the real compiler and sandbox, held against plain `rustc --test`.

mod command;
mod jobs;
mod kills;
mod panics;
// The engine's tests use the rest of these two.
#[allow(dead_code)]
#[path = "../engine/plain.rs"]
mod plain;
mod proofs;
mod random;
#[allow(dead_code)]
#[path = "../engine/rig.rs"]
mod rig;
mod study;
mod table;
mod traps;
