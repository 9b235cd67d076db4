//! The programming languages that a subject can be in.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// The programming language of a subject, its mutants and its tests.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Display,
    Serialize,
    Deserialize,
    TS,
    ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    Rust,
    Java,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Rust, Self::Java];
}
