//! The engine under the real compiler and sandbox, and the commands that drive it.

mod agreement;
mod arena;
mod commands;
mod computer;
mod consensus;
mod fewer;
mod guards;
mod kinds;
mod layers;
mod misses;
mod moves;
mod plain;
mod project_guards;
mod puzzles;
mod queue;
mod real_files;
mod reduce;
mod rig;
mod roster;
mod schemata;
mod verdicts;
