//! `mutaduel analyze` on small projects, with the real Cargo, git and sandbox, and no network.

mod compile_time_mutants;
mod doctests_and_sockets;
mod error_messages;
mod fail_under;
mod false_equivalence;
mod import;
mod mutants_toml;
mod options;
#[path = "../engine/plain_rustc.rs"]
mod plain;
mod project_layouts;
mod sampling;
mod test_project;
mod verdicts;
mod working_copy;
