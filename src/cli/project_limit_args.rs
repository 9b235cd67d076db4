//! The flags of every command that analyses Cargo projects.

use clap::{Args, value_parser};

use crate::analysis::AnalysisLimits;

#[derive(Args)]
#[command(next_help_heading = "Limits on projects")]
pub struct ProjectLimitArgs {
    /// Largest zip file
    #[arg(long, env = "MUTADUEL_MAX_UPLOAD_MIB", value_name = "MIB", default_value_t = AnalysisLimits::default().upload_mib)]
    max_upload_mib: u32,
    /// Largest project from a zip file or a git URL, unpacked
    #[arg(long, env = "MUTADUEL_MAX_UNPACKED_MIB", value_name = "MIB", default_value_t = AnalysisLimits::default().unpacked_mib)]
    max_unpacked_mib: u32,
    /// Most files in a project from a zip file or a git URL
    #[arg(long, env = "MUTADUEL_MAX_FILES", value_name = "N", default_value_t = AnalysisLimits::default().files)]
    max_files: u32,
    /// Most further builds in one run, for mutants that need a build of their own [default: no limit]
    #[arg(long, env = "MUTADUEL_MAX_BUILDS", value_name = "N")]
    max_builds: Option<u32>,
    /// Time for one build
    #[arg(long, env = "MUTADUEL_MAX_BUILD_MINUTES", value_name = "N", default_value_t = AnalysisLimits::default().build_minutes)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_build_minutes: u32,
    /// Time for one test on the project as it is
    #[arg(long, env = "MUTADUEL_MAX_PROJECT_TEST_SECONDS", value_name = "S", default_value_t = AnalysisLimits::default().test_seconds)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_project_test_seconds: u32,
    /// Memory for one test of a project
    #[arg(long, env = "MUTADUEL_MAX_PROJECT_TEST_MIB", value_name = "MIB", default_value_t = AnalysisLimits::default().test_mib)]
    max_project_test_mib: u32,
}

impl ProjectLimitArgs {
    pub fn limits(&self) -> AnalysisLimits {
        AnalysisLimits {
            upload_mib: self.max_upload_mib,
            unpacked_mib: self.max_unpacked_mib,
            files: self.max_files,
            builds: self.max_builds,
            build_minutes: self.max_build_minutes,
            test_seconds: self.max_project_test_seconds,
            test_mib: self.max_project_test_mib,
        }
    }
}
