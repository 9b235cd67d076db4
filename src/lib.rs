//! Mutaduel: a game that teaches testing, and the engine behind it.
//!
//! The product is the binary and its HTTP API. This library exists for `main`, the tests and the
//! benchmarks, and is no interface for other programs.

mod accounts;
mod admin;
pub mod analysis;
mod campaigns;
pub mod cli;
pub mod consensus;
mod courses;
pub mod games;
pub mod jobs;
pub mod judge;
pub mod languages;
pub mod mutation;
mod projects;
mod puzzles;
pub mod reduction;
pub mod referee;
pub mod rules;
pub mod sandbox;
pub mod site;
pub mod store;
pub mod subjects;
pub mod text;
mod tournaments;
mod web;
