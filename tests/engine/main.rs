//! The engine under the real compiler and sandbox, and the commands that drive it.

mod agreement;
mod commands;
mod computer_players;
mod consensus;
mod fixtures;
mod java;
mod job_queue;
mod miss_explanations;
mod module_layers;
mod moves;
mod plain_javac;
mod plain_rustc;
mod project_sandbox_guards;
mod puzzles;
mod reduce_command;
mod roster;
mod rust_helper_files;
mod sampling;
mod sandbox_guards;
mod schemata;
mod simulated_games;
mod unedited_subjects;
mod verdicts;
mod weak_kills;
