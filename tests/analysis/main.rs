//! `mutaduel analyze` on small projects, with the real Cargo, git and sandbox, and no network.

mod compile_time;
mod copy;
mod fewer;
mod gates;
mod intake;
mod layouts;
mod options;
#[path = "../engine/plain.rs"]
mod plain;
mod proofs;
mod refusals;
mod rig;
mod settings;
mod surroundings;
mod verdicts;
