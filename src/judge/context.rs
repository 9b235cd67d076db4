//! What the judge and every language's runtime share: limits, the sandbox, folders and caches.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::cache::ContentCache;
use super::parser_process::{self, ParserRequest};
use super::scratch_dir::ScratchDir;
use super::{
    BaselineRun, CompiledBuild, JobThreadsAndStop, JudgeFault, JudgeLimits, Result, each_flat,
};
use crate::mutation::{
    EnabledOperators, InstrumentedMutant, InstrumentedTestCode, OperatorMutant, Splice,
    SubjectSource,
};
use crate::sandbox::{CargoLaunchOptions, ProcessOutput, ProcessSpec, Sandbox};

/// The limits, sandbox, folders and caches of one judge.
pub struct JudgeContext {
    pub config: JudgeConfig,
    pub sandbox: Sandbox,
    pub(super) tests: ContentCache<Arc<InstrumentedTestCode>>,
    pub(super) mutants: ContentCache<Arc<InstrumentedMutant>>,
    pub(super) generated: ContentCache<Arc<[OperatorMutant]>>,
    pub(super) baselines: ContentCache<Arc<[BaselineRun]>>,
    pub(super) builds: ContentCache<Arc<CompiledBuild>>,
    /// Last, so that the folders in it go first.
    pub scratch: ScratchDir,
}

/// How a judge is set up.
#[derive(Clone)]
pub struct JudgeConfig {
    /// Holds the compiled harness, and a folder for each running judge.
    pub cache: PathBuf,
    /// The `mutaduel` binary, which parses outside text in a child process.
    pub parser: PathBuf,
    pub limits: JudgeLimits,
    pub sandboxed: bool,
    /// A folder with the jars of Java's test libraries, in place of the system's.
    pub java_libraries: Option<PathBuf>,
}

/// The bytes of memory for each cache of parsed text: room for about 3,000 tests, which is more
/// than a large class has in play.
const TEXT_CACHE: usize = 8 << 20;

/// The same for the results of those tests on their subjects.
const RESULT_CACHE: usize = 2 << 20;

impl JudgeConfig {
    pub fn new(cache: &Path) -> Result<Self, JudgeFault> {
        let parser = std::env::current_exe()?;
        let limits = JudgeLimits::default();
        Ok(Self { cache: cache.to_owned(), parser, limits, sandboxed: true, java_libraries: None })
    }
}

impl JudgeContext {
    pub fn open(config: JudgeConfig) -> Result<Self, JudgeFault> {
        let disk = (config.limits.cache_mib as usize) << 20;
        Ok(Self {
            sandbox: if config.sandboxed { Sandbox::new()? } else { Sandbox::unconfined() },
            tests: ContentCache::new(TEXT_CACHE),
            mutants: ContentCache::new(TEXT_CACHE),
            generated: ContentCache::new(TEXT_CACHE),
            baselines: ContentCache::new(RESULT_CACHE),
            builds: ContentCache::new(disk - config.limits.subject_cache_bytes()),
            scratch: ScratchDir::open(&config.cache)?,
            config,
        })
    }

    pub fn limits(&self) -> &JudgeLimits {
        &self.config.limits
    }

    /// Runs a process of the current job in the sandbox.
    /// A stopped process gives a fault, so that it is never taken for a verdict or cached.
    pub fn launch(&self, process: &ProcessSpec) -> Result<ProcessOutput, JudgeFault> {
        let job = JobThreadsAndStop::current();
        job.check_not_stopped()?;
        let options =
            CargoLaunchOptions { stop: job.stop.as_deref(), ..CargoLaunchOptions::default() };
        let finished = self.sandbox.run_in(process, &options)?;
        job.check_not_stopped().map(|()| finished)
    }

    /// Asks the parser process about a text.
    pub fn parse<T: DeserializeOwned>(
        &self,
        source: &SubjectSource,
        request: &ParserRequest,
    ) -> Result<T> {
        parser_process::ask(self, parser_process::COMMAND, &(source, request))
    }

    /// All mutants that the operators make, whether or not they compile.
    pub fn offered_mutants(
        &self,
        source: &SubjectSource,
        set: &EnabledOperators,
    ) -> Result<Vec<OperatorMutant>> {
        self.parse(source, &ParserRequest::Generate { operators: set.clone() })
    }

    /// Asks about each share of mutants in a process of its own. Gives one answer for each mutant.
    pub fn parse_edits<'e, T: DeserializeOwned + Send>(
        &self,
        source: &SubjectSource,
        shares: impl IntoIterator<Item = &'e [Splice]>,
        request: impl Fn(Vec<Splice>) -> ParserRequest + Sync,
    ) -> Result<Vec<T>> {
        each_flat(&Vec::from_iter(shares), |edits| self.parse(source, &request(edits.to_vec())))
    }
}
