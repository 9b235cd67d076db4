//! Compiles subjects, mutants and tests with the real rustc, runs them in the sandbox, and reports
//! facts. It knows nothing of points, players or the database. Every call blocks.

mod allotment;
mod cache;
mod error;
mod experiment;
mod explain;
mod fewer;
mod generate;
mod kinds;
mod library;
mod limits;
mod lineup;
mod linker;
mod matrix;
mod moves;
mod offers;
mod parallel;
mod parser;
mod program;
mod rustc;
mod scratch;
mod subject;
mod test_place;
mod toolchain;
mod verdict;
// Each side of the wire uses half of it.
#[allow(dead_code)]
#[path = "harness/wire.rs"]
mod wire;
mod workspace;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::mutation::Generated;
use crate::mutation::schemata::{Suite, Variant};
use crate::sandbox::{Finished, Launch, Sandbox};
pub use allotment::Allotment;
use cache::Cache;
pub use error::{Error, Fault, split};
pub use experiment::{Experiment, Observation, Trial};
pub use kinds::{KillKind, Kinds};
use library::Library;
pub use limits::Limits;
pub use matrix::{Matrix, Row};
pub use moves::{MutantFacts, NOT_A_MOVE, SubjectFacts, TestFacts};
pub use offers::{OfferedTest, OfferedTests};
pub use parallel::{cores, each, each_on};
pub use parser::{PARSER_COMMAND, Request, serve_parser};
pub use rustc::{Compilation, Edition, Message};
use scratch::Scratch;
pub use subject::Subject;
use test_place::TestPlace;
pub use toolchain::{SKIP_ATTRIBUTE, Toolchain};
pub use verdict::Baseline;
pub use workspace::Workspace;

pub struct Judge {
    config: Config,
    sandbox: Sandbox,
    toolchain: Toolchain,
    /// The folder with the compiled harness.
    harness: PathBuf,
    subjects: Cache<Arc<Subject>>,
    suites: Cache<Arc<Suite>>,
    variants: Cache<Arc<Variant>>,
    generated: Cache<Arc<[Generated]>>,
    baselines: Cache<Arc<[Baseline]>>,
    libraries: Cache<Arc<Library>>,
    /// Last, so that the folders in it go first.
    scratch: Scratch,
}

#[derive(Clone)]
pub struct Config {
    /// Holds the compiled harness, and a folder for each running judge.
    pub cache: PathBuf,
    /// The `mutaduel` binary, which parses outside text in a child process.
    pub parser: PathBuf,
    pub limits: Limits,
    pub sandboxed: bool,
}

/// The bytes of memory for each cache of parsed text: room for about 3,000 tests, which is more
/// than a full hall has in play.
const TEXT_CACHE: usize = 8 << 20;
/// The same for the results of those tests on their subjects.
const RESULT_CACHE: usize = 2 << 20;

impl Config {
    pub fn new(cache: &Path) -> Result<Self, Fault> {
        let parser = std::env::current_exe()?;
        Ok(Self { cache: cache.to_owned(), parser, limits: Limits::default(), sandboxed: true })
    }
}

impl Judge {
    pub fn open(config: Config) -> Result<Self, Fault> {
        let disk = (config.limits.cache_mib as usize) << 20;
        let mut judge = Self {
            sandbox: if config.sandboxed { Sandbox::new()? } else { Sandbox::unconfined() },
            toolchain: Toolchain::find()?,
            harness: PathBuf::new(),
            subjects: Cache::new(disk / 8),
            suites: Cache::new(TEXT_CACHE),
            variants: Cache::new(TEXT_CACHE),
            generated: Cache::new(TEXT_CACHE),
            baselines: Cache::new(RESULT_CACHE),
            libraries: Cache::new(disk - disk / 8),
            scratch: Scratch::open(&config.cache)?,
            config,
        };
        judge.toolchain.linker_flags = judge.probe_linker_flags()?;
        judge.harness = judge.compile_harness()?;
        Ok(judge)
    }

    pub fn limits(&self) -> &Limits {
        &self.config.limits
    }

    pub fn cache(&self) -> &Path {
        &self.config.cache
    }

    pub fn toolchain(&self) -> &Toolchain {
        &self.toolchain
    }

    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    /// A new folder that confined processes can write in, and cannot move.
    pub fn folder(&self) -> std::io::Result<tempfile::TempDir> {
        self.scratch.folder()
    }

    pub fn rustc_version(&self) -> &str {
        &self.toolchain.version
    }

    /// Runs a process of the current job.
    fn launch(&self, launch: &Launch) -> Result<Finished, Fault> {
        Allotment::current().run(&self.sandbox, launch)
    }
}
