//! Mutaduel: a game that teaches testing, and the engine behind it.
//!
//! The product is the binary and its HTTP API. This library exists for `main`, the tests and the
//! benchmarks, and is no interface for other programs.

mod accounts;
pub mod analysis;
pub mod cli;
pub mod consensus;
mod courses;
pub mod jobs;
pub mod judge;
mod lab;
pub mod mutation;
pub mod play;
pub mod reduction;
pub mod referee;
pub mod rules;
pub mod sandbox;
pub mod store;
pub mod text;
mod web;
