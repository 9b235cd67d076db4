//! The flags of every command that compiles or runs outside code.

use std::env;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use tempfile::TempDir;

use crate::judge::{Judge, JudgeConfig, JudgeFault, JudgeLimits};
use crate::languages;

#[derive(Args, Clone)]
#[command(next_help_heading = "Judge")]
pub struct EngineArgs {
    /// Folder for compiled code [default: the data folder for `serve`, else ~/.cache/mutaduel]
    #[arg(long, env = "MUTADUEL_CACHE", value_name = "DIR")]
    cache: Option<PathBuf>,
    /// Folder with the jars of JUnit and Java's other test libraries [default: Debian's]
    #[arg(long, env = "MUTADUEL_JAVA_LIBS", value_name = "DIR")]
    pub java_libs: Option<PathBuf>,
    /// Run outside code without the sandbox. It can then do all that you can
    #[arg(long, env = "MUTADUEL_UNSAFE_NO_SANDBOX")]
    pub unsafe_no_sandbox: bool,
    /// Largest subject or mutant
    #[arg(long, env = "MUTADUEL_MAX_SOURCE_KIB", value_name = "KIB", default_value_t = JudgeLimits::default().source_kib)]
    max_source_kib: u32,
    /// Largest test in a game
    #[arg(long, env = "MUTADUEL_MAX_TEST_KIB", value_name = "KIB", default_value_t = JudgeLimits::default().test_kib)]
    max_test_kib: u32,
    /// Most open brackets and chained operators
    #[arg(long, env = "MUTADUEL_MAX_NESTING", value_name = "N", default_value_t = JudgeLimits::default().nesting)]
    max_nesting: u32,
    #[arg(long, env = "MUTADUEL_MAX_STEPS", value_name = "N")]
    #[arg(help = format!("Most loop rounds and calls in a test's run on the subject [default: {}]", JudgeLimits::default().steps))]
    max_steps: Option<u64>,
    #[arg(long, env = "MUTADUEL_MAX_RUN_MIB", value_name = "MIB")]
    #[arg(help = format!("Memory for one run [default: {}]", JudgeLimits::default().run_memory_mib))]
    max_run_mib: Option<u32>,
    #[arg(long, env = "MUTADUEL_MAX_RUN_SECONDS", value_name = "S")]
    #[arg(help = format!("CPU time for one run [default: {}]", JudgeLimits::default().run_seconds))]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_run_seconds: Option<u32>,
    /// Output of one run
    #[arg(long, env = "MUTADUEL_MAX_OUTPUT_KIB", value_name = "KIB", default_value_t = JudgeLimits::default().output_kib)]
    max_output_kib: u32,
    /// Memory for one compilation
    #[arg(long, env = "MUTADUEL_MAX_COMPILE_MIB", value_name = "MIB", default_value_t = JudgeLimits::default().compile_memory_mib)]
    max_compile_mib: u32,
    /// CPU time for one compilation
    #[arg(long, env = "MUTADUEL_MAX_COMPILE_SECONDS", value_name = "S", default_value_t = JudgeLimits::default().compile_seconds)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_compile_seconds: u32,
    /// Disk for compiled subjects and mutants
    #[arg(long, env = "MUTADUEL_MAX_CACHE_MIB", value_name = "MIB", default_value_t = JudgeLimits::default().cache_mib)]
    max_cache_mib: u32,
}

/// A judge for the length of one command.
pub struct CliJudge {
    pub judge: Judge,
    pub _temporary_cache: Option<TempDir>,
}

impl EngineArgs {
    /// `cache` is used unless the flag names another.
    pub fn open(&self, cache: &Path) -> Result<Judge, JudgeFault> {
        let config = JudgeConfig::new(self.cache.as_deref().unwrap_or(cache))?;
        if self.unsafe_no_sandbox {
            tracing::warn!("there is no sandbox: outside code can do all that this user can");
        }
        let sandboxed = !self.unsafe_no_sandbox;
        let java_libraries = self.java_libs.clone();
        languages::open_judge(JudgeConfig {
            limits: self.limits(),
            sandboxed,
            java_libraries,
            ..config
        })
    }

    /// With the user's cache. One who has none, such as a service account, compiles the harness
    /// afresh each time.
    pub fn engine(&self) -> Result<CliJudge, JudgeFault> {
        let caches = env::var_os("XDG_CACHE_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cache")));
        match caches.map(|caches| self.open(&caches.join("mutaduel"))) {
            None | Some(Err(JudgeFault::Cache { .. })) => {
                let cache = TempDir::with_prefix("mutaduel-")?;
                let judge = self.open(cache.path())?;
                Ok(CliJudge { judge, _temporary_cache: Some(cache) })
            }
            Some(opened) => Ok(CliJudge { judge: opened?, _temporary_cache: None }),
        }
    }

    /// With more room for a run, in each limit that the user has not set.
    pub fn widened(&self) -> Self {
        let usual = JudgeLimits::default();
        Self {
            max_steps: self.max_steps.or(Some(10 * usual.steps)),
            max_run_mib: self.max_run_mib.or(Some(4 * usual.run_memory_mib)),
            max_run_seconds: self.max_run_seconds.or(Some(4 * usual.run_seconds)),
            ..self.clone()
        }
    }

    pub fn limits(&self) -> JudgeLimits {
        let usual = JudgeLimits::default();
        JudgeLimits {
            source_kib: self.max_source_kib,
            test_kib: self.max_test_kib,
            nesting: self.max_nesting,
            steps: self.max_steps.unwrap_or(usual.steps),
            run_memory_mib: self.max_run_mib.unwrap_or(usual.run_memory_mib),
            run_seconds: self.max_run_seconds.unwrap_or(usual.run_seconds),
            output_kib: self.max_output_kib,
            compile_memory_mib: self.max_compile_mib,
            compile_seconds: self.max_compile_seconds,
            cache_mib: self.max_cache_mib,
        }
    }
}
