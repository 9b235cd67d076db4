//! Java's side of the trait `LanguageRuntime`: the real javac and JUnit, in warm, confined JVMs.
//!
//! Classes never touch the disk. They are kept in memory here, and sent along with each request.

mod class_set;
mod compile_method_copies;
mod compile_mutants;
mod compile_subject;
mod compile_tests;
mod harness_files;
mod javac;
mod jvm;
mod jvm_launcher;
mod jvm_pool;
mod linked_tests;
mod read_test_failure;
mod region_lines;
mod toolchain;

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::bytecode::Class;
use super::instrumenting::{MutantEdit, SubjectTexts};
use crate::judge::cache::{CacheKey, ContentCache};
use crate::judge::wire::{CopySwitch, HarnessRunReport, RunPlan};
use crate::judge::*;
use crate::mutation::{InstrumentedSubject, MutatedBody, SourceError, SourceErrorKind, Splice};
use crate::rules::{FailedTestRun, FailureCause};
use crate::sandbox;
use compile_mutants::{CompiledMutant, MutantClasses};
use compile_subject::SubjectClasses;
use compile_tests::TestClasses;
use jvm_launcher::{JvmLauncher, JvmRole};
use jvm_pool::{JvmPool, PoolOptions};
use linked_tests::LinkedTests;
pub use toolchain::Toolchain;

/// The installed JDK, with its JVMs and what they have compiled.
pub struct Jdk {
    compilers: JvmPool,
    /// For moves, and for all work of a lower priority.
    runners: [JvmPool; 2],
    /// By subject, for as long as a job uses them.
    private_runners: Mutex<HashMap<CacheKey, Weak<JvmPool>>>,
    mutants: ContentCache<CompiledMutant>,
    tests: ContentCache<Arc<TestClasses>>,
    editions: &'static [&'static str],
    launcher: Arc<JvmLauncher>,
}

/// What a `CompiledBuild` holds in Java. A switch's copy is an index into the mutants.
#[derive(Clone)]
struct JavaBuild {
    subject: Arc<SubjectClasses>,
    mutants: Arc<[Arc<MutantClasses>]>,
}

/// The bytes of memory for each cache of classes: room for some thousands.
const CLASS_CACHE: usize = 16 << 20;
/// The judge's cache of builds is sized for the disk, and these are in memory.
const MEMORY_WEIGHT: usize = 4;
/// About as many as one JVM tries while another would start.
const MUTANTS_PER_RUNNER: usize = 50;

impl Jdk {
    /// Starts no process.
    pub fn open(context: Arc<JudgeContext>) -> Result<Self, JudgeFault> {
        let toolchain = Toolchain::find(context.config.java_libraries.as_deref())?;
        let editions = vec![&*toolchain.release.to_string().leak()].leak();
        let launcher = Arc::new(JvmLauncher::new(context, toolchain));
        let pool = |role, size, nice| JvmPool::new(&launcher, PoolOptions { role, size, nice });
        Ok(Self {
            compilers: pool(JvmRole::Compile, cores().div_ceil(2), 0),
            runners: [0, 10].map(|nice| pool(JvmRole::Run, cores(), nice)),
            private_runners: Mutex::default(),
            mutants: ContentCache::new(CLASS_CACHE),
            tests: ContentCache::new(CLASS_CACHE),
            editions,
            launcher,
        })
    }

    /// The classes of the subject's own file, or of a mutant's, as javac writes them.
    pub(super) fn plain_classes(
        subject: &CompiledSubject,
        edit: Option<&Splice>,
    ) -> Result<Vec<Class>> {
        let jdk = (&*subject.runtime as &dyn Any).downcast_ref().expect("it is Java's runtime");
        let text =
            edit.map_or_else(|| subject.text().to_owned(), |edit| edit.apply(subject.text()));
        compile_mutants::plain_classes(jdk, Self::classes_of(subject), &text)
    }

    fn classes_of(subject: &CompiledSubject) -> &Arc<SubjectClasses> {
        &subject.build.code.get::<JavaBuild>().subject
    }

    fn shared_runners(&self) -> &JvmPool {
        &self.runners[usize::from(sandbox::priority_rank() > 0)]
    }

    /// JVMs that run nothing of any other subject.
    fn private_runners(&self, subject: CacheKey) -> Arc<JvmPool> {
        let mut pools = self.private_runners.lock().unwrap_or_else(PoisonError::into_inner);
        pools.retain(|_, pool| pool.strong_count() > 0);
        pools.get(&subject).and_then(Weak::upgrade).unwrap_or_else(|| {
            let nice = sandbox::priority_rank().min(10) as i32;
            let options = PoolOptions { role: JvmRole::Run, size: cores(), nice };
            let pool = Arc::new(JvmPool::new(&self.launcher, options));
            pools.insert(subject, Arc::downgrade(&pool));
            pool
        })
    }
}

impl LanguageRuntime for Jdk {
    fn version(&self) -> &str {
        &self.launcher.toolchain.version
    }

    fn editions(&self) -> &'static [&'static str] {
        self.editions
    }

    fn build(
        &self,
        text: &InstrumentedSubject,
        _: &BuildOptions,
        _: bool,
    ) -> Result<CompiledBuild> {
        self.shared_runners().warm_up(1);
        let subject = Arc::new(SubjectClasses::compile(self, SubjectTexts::decode(text))?);
        Ok(CompiledBuild {
            size: subject.size() * MEMORY_WEIGHT,
            code: CompiledCode::new(JavaBuild { subject, mutants: Arc::default() }),
            counts_steps: true,
            subject: None,
            switches: HashMap::new(),
        })
    }

    fn link(
        &self,
        subject: &CompiledSubject,
        build: &CompiledBuild,
        files: &[NumberedSuite],
    ) -> Result<Vec<TestProgram>> {
        self.shared_runners().warm_up(1);
        let build = build.code.get::<JavaBuild>();
        let (numbers, tests): (Vec<_>, Vec<_>) = files.iter().copied().unzip();
        let compiled =
            match split_rejection(TestClasses::compile_all(self, &build.subject, &tests))? {
                Ok(compiled) => compiled,
                // Errors against a mutant could quote it, so only those against the subject are shown.
                Err(_) => {
                    TestClasses::compile_all(self, Self::classes_of(subject), &tests)?;
                    return Err(SourceErrorKind::BreaksTests.into());
                }
            };
        let linked =
            LinkedTests::new(subject.key, build.clone(), numbers.iter().copied().zip(compiled));
        Ok(vec![TestProgram { code: CompiledCode::new(linked), files: numbers }])
    }

    fn shares_compiled_tests(&self) -> bool {
        true
    }

    fn run(
        &self,
        program: &TestProgram,
        plan: &RunPlan,
    ) -> Result<Vec<HarnessRunReport>, JudgeFault> {
        program.code.get::<LinkedTests>().run(self, plan)
    }

    fn test_path(&self, _: &TestBuildPlacement, file: usize, name: &str) -> String {
        linked_tests::test_path(file, name)
    }

    fn read_failure(
        &self,
        report: &HarnessRunReport,
        cause: FailureCause,
        (_, tests): NumberedSuite,
    ) -> FailedTestRun {
        read_test_failure::read(&report.tally, cause, &tests.text)
    }

    fn reword_syntax_error(&self, text: &str, error: SourceError) -> SourceError {
        let is_of_syntax = matches!(error.kind, SourceErrorKind::Syntax { .. });
        let reworded = is_of_syntax.then(|| javac::syntax_error(self, text));
        reworded.flatten().unwrap_or(error)
    }

    fn check_compiled(&self, subject: &CompiledSubject, code: PlayerCode) -> Result<()> {
        let original = Self::classes_of(subject);
        let refusal = match code {
            PlayerCode::Subject => original.refusal(),
            PlayerCode::Mutant(edit) => {
                MutantClasses::compile(self, subject, edit)??.own.refusal.clone()
            }
            PlayerCode::Test(test) => {
                let compiled = TestClasses::compile(self, original, test)?;
                let is_empty = compiled.tests.is_empty();
                let unfound = is_empty.then(|| super::JavaSourceError::TestNeverRuns.into());
                compiled.classes.refusal.clone().or(unfound)
            }
        };
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    /// Each mutant has classes of its own. What they share is the compiled tests.
    fn build_schemata(
        &self,
        subject: &CompiledSubject,
        copies: Vec<&MutatedBody>,
    ) -> Result<JudgeSchemataBuilds, JudgeFault> {
        self.shared_runners().warm_up(copies.len() / MUTANTS_PER_RUNNER + 1);
        let (mut mutants, mut switches, mut faulty) = (Vec::new(), HashMap::new(), Vec::new());
        let edits: Vec<_> = copies.iter().map(|copy| MutantEdit::decode(copy)).collect();
        for (copy, compiled) in
            copies.into_iter().zip(MutantClasses::compile_all(self, subject, &edits)?)
        {
            match compiled {
                Ok(mutant) if mutant.keeps_interface => {
                    let switch = CopySwitch { function: 0, copy: mutants.len() as u32 };
                    switches.insert(CacheKey::new(copy), switch);
                    mutants.push(mutant);
                }
                Ok(_) => {}
                Err(_) => faulty.push(CacheKey::new(copy)),
            }
        }
        let original = Arc::clone(Self::classes_of(subject));
        let build = CompiledBuild {
            size: mutants.iter().map(|mutant| mutant.size * MEMORY_WEIGHT).sum(),
            code: CompiledCode::new(JavaBuild { subject: original, mutants: mutants.into() }),
            counts_steps: true,
            subject: Some(subject.key),
            switches,
        };
        let builds = Vec::from_iter((!build.switches.is_empty()).then_some(build));
        Ok(JudgeSchemataBuilds { builds, faulty })
    }
}
