//! What to analyse, and how.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::mutation::Operators;
use crate::mutation::fewer::Fewer;

#[derive(Clone, Debug)]
pub enum Origin {
    Folder(PathBuf),
    Zip(PathBuf),
    /// A URL, with `#branch` or `#tag` at its end where one is wanted.
    Git(String),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Options {
    pub operators: Operators,
    pub fewer: Fewer,
    /// With none, every package in the folder.
    pub packages: Vec<String>,
    pub features: Vec<String>,
    pub all_features: bool,
    pub no_default_features: bool,
    /// Globs, as cargo-mutants reads them. `files` replaces its `examine_globs`.
    pub files: Vec<String>,
    pub exclude: Vec<String>,
    /// A unified diff. Only the mutants on lines that it changes are made.
    pub diff: Option<String>,
    pub only: Option<BTreeSet<String>>,
    /// The texts of further integration tests, for the first package with a library.
    pub added_tests: Vec<String>,
    /// A source file. Where its package has a library, the added tests go there.
    pub tests_beside: Option<String>,
    pub no_doctests: bool,
    /// Also mutates the files that a program wrote.
    pub mutate_generated: bool,
    pub full_matrix: bool,
    pub referee: bool,
    /// Goes on without the tests that fail on the project as it is.
    pub skip_failing: bool,
    /// Ignores the verdicts of earlier runs.
    pub fresh: bool,
    /// A run that ends early writes no partial report over a whole one.
    pub keep_whole_report: bool,
    /// Writes the mutants and judges none.
    pub list: bool,
    pub jobs: Option<usize>,
    pub hosts: Hosts,
    pub limits: Limits,
    /// The analysis fills these in, from the project's `.cargo/mutants.toml`.
    #[serde(skip)]
    pub settings: Settings,
}

/// Where git URLs may point, the project's own and those of its dependencies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Hosts {
    #[default]
    Any,
    Https,
    PublicHttps,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub upload_mib: u32,
    pub unpacked_mib: u32,
    pub files: u32,
    /// For the mutants that no switch can stand for. By default, as many as they need.
    pub builds: Option<u32>,
    pub build_minutes: u32,
    /// For one test on the project as it is. Runs on mutants are budgeted from that run.
    pub test_seconds: u32,
    pub test_mib: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            upload_mib: 100,
            unpacked_mib: 500,
            files: 20_000,
            builds: None,
            build_minutes: 60,
            test_seconds: 300,
            test_mib: 4096,
        }
    }
}
