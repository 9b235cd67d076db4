//! What to analyse, and how.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::settings::ProjectSettings;
use crate::mutation::EnabledOperators;
use crate::mutation::sampling::SamplingOptions;

/// Where the project to analyse comes from.
#[derive(Clone, Debug)]
pub enum ProjectLocation {
    Folder(PathBuf),
    Zip(PathBuf),
    /// A URL, with `#branch` or `#tag` at its end where one is wanted.
    Git(String),
}

/// All that the caller chooses about one analysis.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AnalysisOptions {
    pub operators: EnabledOperators,
    #[serde(rename = "fewer")]
    pub sampling: SamplingOptions,
    /// The packages to mutate. If this is empty, every package in the folder is.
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
    pub hosts: AllowedGitHosts,
    pub limits: AnalysisLimits,
    /// The analysis fills these in, from the project's `.cargo/mutants.toml`.
    #[serde(skip)]
    pub settings: ProjectSettings,
}

/// Where git URLs may point, the project's own and those of its dependencies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum AllowedGitHosts {
    #[default]
    Any,
    Https,
    PublicHttps,
}

/// How large a project may be, and what its builds and tests may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct AnalysisLimits {
    pub upload_mib: u32,
    pub unpacked_mib: u32,
    pub files: u32,
    /// How many mutants may get a build of their own. By default, all that need one.
    pub builds: Option<u32>,
    pub build_minutes: u32,
    /// The time for one test without a mutant. The budgets for mutants follow from that run.
    pub test_seconds: u32,
    pub test_mib: u32,
}

impl Default for AnalysisLimits {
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
