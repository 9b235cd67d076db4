//! Compiles subjects, mutants and tests with their language's real compiler, runs them in the
//! sandbox, and reports facts. It knows nothing of points, players or the database. Every call blocks.

mod baseline_run;
mod build_plan;
pub(crate) mod cache;
mod compiled_subject;
mod context;
mod error;
mod explain_misses;
mod generate_mutants;
mod job_threads_and_stop;
mod lazy_runtime;
mod limits;
mod linked_driver;
mod outcome_matrix;
mod parallel;
pub mod parser_process;
mod player_moves;
mod runtime;
mod sampling;
mod scratch_dir;
mod seed_tests;
mod technique_costs;
pub mod test_placement;
mod weak_kills;
// Each side of the wire uses half of it.
#[allow(dead_code)]
pub(crate) mod wire;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::mutation::{InstrumentedSubject, SourceErrorKind, SubjectSource};
use crate::rules::Language;
pub use baseline_run::BaselineRun;
pub use build_plan::precompile_mutants;
use cache::{CacheKey, ContentCache};
pub use compiled_subject::CompiledSubject;
pub use context::{JudgeConfig, JudgeContext};
pub use error::{JudgeError, JudgeFault, Result, error_lines, split_rejection};
pub use explain_misses::explain_misses;
pub use generate_mutants::{generate, generate_at_most};
pub use job_threads_and_stop::JobThreadsAndStop;
use lazy_runtime::LazyRuntime;
pub use limits::JudgeLimits;
pub(crate) use limits::check_size;
pub use linked_driver::{DriverRun, LinkedDriver};
pub use outcome_matrix::{OutcomeMatrix, OutcomeMatrixRow};
pub use parallel::{cores, each_flat, parallel_map, parallel_map_on};
use parser_process::ParserRequest;
pub use player_moves::*;
pub use runtime::*;
pub use sampling::generate_sampled;
pub use seed_tests::{JudgedSeedTest, JudgedSeedTests, offer_tests};
pub use technique_costs::{SubjectTechniqueCosts, compare_techniques};
pub use test_placement::TestBuildPlacement;
pub use weak_kills::{KillStrength, KillStrengthMatrix, weak_kills};

/// The runtime of each language, and the subjects that they have compiled. `languages::open_judge`
/// makes one.
pub struct Judge {
    runtimes: HashMap<Language, LazyRuntime>,
    open_runtime: RuntimeOpener,
    subjects: ContentCache<Arc<CompiledSubject>>,
    pub context: Arc<JudgeContext>,
}

type RuntimeOpener =
    fn(Language, Arc<JudgeContext>) -> Result<Arc<dyn LanguageRuntime>, JudgeFault>;

impl Judge {
    pub fn new(context: Arc<JudgeContext>, open_runtime: RuntimeOpener) -> Self {
        let subjects = ContentCache::new(context.limits().subject_cache_bytes());
        let runtimes = Language::ALL.map(|language| (language, LazyRuntime::default())).into();
        Self { runtimes, open_runtime, subjects, context }
    }

    pub fn limits(&self) -> &JudgeLimits {
        self.context.limits()
    }

    /// It fails for a language that is off, because its toolchain is missing or does not work.
    pub fn runtime(&self, language: Language) -> Result<&Arc<dyn LanguageRuntime>, JudgeFault> {
        let open = || (self.open_runtime)(language, Arc::clone(&self.context));
        self.runtimes[&language].get_or_open(open)
    }

    /// The version of the compiler of each language that is on.
    pub fn toolchain_versions(&self) -> BTreeMap<Language, String> {
        let version =
            |language| Some((language, self.runtime(language).ok()?.version().to_owned()));
        Language::ALL.into_iter().filter_map(version).collect()
    }

    /// Applies none of the game's rules.
    pub fn compile(&self, source: &SubjectSource) -> Result<Arc<CompiledSubject>> {
        self.compile_in(
            source,
            self.runtime(source.language)?.editions(),
            &TestBuildPlacement::Outside,
        )
    }

    /// Takes the first edition that compiles it, or gives the errors of the very first.
    pub fn compile_in(
        &self,
        source: &SubjectSource,
        editions: &[&'static str],
        tests: &TestBuildPlacement,
    ) -> Result<Arc<CompiledSubject>> {
        check_size(source.text(), self.limits().source_kib)?;
        let request =
            ParserRequest::Instrument { with_own_tests: matches!(tests, TestBuildPlacement::Own) };
        self.compile_parsed(source, editions, tests, || {
            self.parse_new(source, source.text(), &request)
        })
    }

    /// Asks the parser about a request in which `text` is what has not been parsed before.
    fn parse_new<T: DeserializeOwned>(
        &self,
        source: &SubjectSource,
        text: &str,
        request: &ParserRequest,
    ) -> Result<T> {
        match split_rejection(self.context.parse(source, request))? {
            Ok(answer) => Ok(answer),
            Err(error) => {
                Err(self.runtime(source.language)?.reword_syntax_error(text, error).into())
            }
        }
    }

    /// Calls `parse` only for a subject that is not in the cache.
    fn compile_parsed(
        &self,
        source: &SubjectSource,
        editions: &[&'static str],
        tests: &TestBuildPlacement,
        parse: impl FnOnce() -> Result<InstrumentedSubject>,
    ) -> Result<Arc<CompiledSubject>> {
        let key = CacheKey::new((source, editions, tests));
        if let Some(subject) = self.subjects.get(key) {
            return Ok(subject);
        }
        let instrumented = parse()?;
        let runtime = Arc::clone(self.runtime(source.language)?);
        let mut first_error = None;
        for &edition in editions {
            let options = BuildOptions { edition, tests: tests.clone() };
            match split_rejection(runtime.build(&instrumented, &options, true))? {
                Ok(build) => {
                    let size = build.size;
                    let subject = Arc::new(CompiledSubject {
                        key: CacheKey::new((source, &options)),
                        source: source.clone(),
                        instrumented,
                        options,
                        build: Arc::new(build),
                        runtime,
                        context: Arc::clone(&self.context),
                    });
                    self.subjects.put(key, Arc::clone(&subject), size);
                    return Ok(subject);
                }
                Err(error) if matches!(error.kind, SourceErrorKind::CompileLimit { .. }) => {
                    return Err(error.into());
                }
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        Err(first_error.expect("at least one edition is tried").into())
    }
}
