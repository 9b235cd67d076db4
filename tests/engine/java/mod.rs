//! The engine on Java, under the real javac, JUnit and sandbox.

mod allowed_members;
mod code_defenders;
mod commands;
mod guards;
mod kill_matrix;
mod miss_explanations;
mod operators;
mod shared_work;
mod short_cases;
mod test_files;
mod traps;
mod verdicts;
mod weak_kills;
