//! `mutaduel analyze` on small projects, with the real Cargo, git and sandbox, and no network.

mod copy;
mod fewer;
mod intake;
mod layouts;
mod options;
#[path = "../engine/plain.rs"]
mod plain;
mod proofs;
mod refusals;
mod rig;
mod settings;
mod verdicts;
