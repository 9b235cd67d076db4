//! The project's tests: finds them, and sees that each passes before any mutation.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::mem::replace;
use std::path::PathBuf;

use cargo_metadata::{Package, Target};
use itertools::Itertools;

use super::analysis_dir::{AnalysisDir, TestLaunch};
use super::build_output::BuildOutput;
use super::cargo::CargoRunner;
use super::cargo_workspace::{is_code, package_folder};
use super::doctests::DoctestId;
use super::harness_protocol::{
    self, ListedTest, NO_MUTANT, ProjectRunReport, ProjectTestRunRequest,
};
use super::report::{AnalysisNote, TestLevel};
use super::test_budget::TestBudget;
use super::{AnalysisError, Result, doctests};
use crate::judge;

#[derive(Default)]
pub(super) struct ProjectTestSuite {
    /// The programs of unit tests come first.
    pub programs: Vec<TestBinary>,
    pub tests: Vec<RunnableProjectTest>,
    /// The names of the doctests, also of those that are only compiled.
    pub examples: BTreeMap<DoctestId, String>,
    /// The keys of all tests before any mutation, also of those that were left out.
    listed: HashSet<String>,
}

/// A compiled test target, or the doctests of one package.
#[derive(Clone)]
pub(super) struct TestBinary {
    /// Its root file, which is the same in every build.
    pub root: PathBuf,
    pub level: TestLevel,
    pub path: PathBuf,
    pub directory: PathBuf,
    pub variables: Vec<(String, OsString)>,
}

/// One test or doctest, with what is needed to run it.
pub(super) struct RunnableProjectTest {
    pub program: usize,
    pub name: String,
    /// Its program's root file and its name, which together are unique.
    pub key: String,
    pub file: String,
    pub line: u32,
    pub task: ProjectTestKind,
    /// Whether it passes only if it can write in the copy.
    pub writes: bool,
    pub budget: TestBudget,
}

/// Whether a test is a function that the harness calls, or a program of its own.
pub(super) enum ProjectTestKind {
    Function,
    Program { path: PathBuf, succeeds: bool },
}

impl ProjectTestSuite {
    pub fn find(
        cargo: &CargoRunner,
        build: &BuildOutput,
        notes: &mut Vec<AnalysisNote>,
    ) -> Result<Self> {
        let mut suite = Self::default();
        for (target, program) in test_programs(cargo, build).sorted_by_key(|it| it.1.level) {
            let tests = harness_protocol::list(cargo.dir, &program)?.unwrap_or_else(|| {
                let (name, file) = (target.name.clone(), program.root.display().to_string());
                let task = ProjectTestKind::Program { path: program.path.clone(), succeeds: true };
                vec![ListedTest { name, file, line: 1, task }]
            });
            suite.add(cargo, program, tests);
        }
        notes.extend(doctests::find(cargo, build, &mut suite)?);
        suite.listed = suite.tests.iter().map(|test| test.key.clone()).collect();
        notes.extend(suite.check(cargo)?);
        if suite.tests.is_empty() { Err(AnalysisError::NoTests.into()) } else { Ok(suite) }
    }

    pub fn add(&mut self, cargo: &CargoRunner, program: TestBinary, tests: Vec<ListedTest>) {
        self.programs.push(program);
        let choice = &cargo.dir.options.settings.tests;
        for listed in tests.into_iter().filter(|test| choice.takes_name(&test.name)) {
            self.tests.push(self.entry(cargo, self.programs.len() - 1, listed));
        }
    }

    pub fn level(&self, test: usize) -> TestLevel {
        self.programs[self.tests[test].program].level
    }

    pub fn by_program<'a>(&self, tests: &'a [usize]) -> impl Iterator<Item = &'a [usize]> {
        tests.chunk_by(|&a, &b| self.tests[a].program == self.tests[b].program)
    }

    /// Gives the tests that the programs hold now, without the doctests. Those with new names are
    /// added to the suite, with the largest budget in their program.
    pub fn list_again(&mut self, cargo: &CargoRunner) -> Result<Vec<usize>> {
        let mut present = Vec::new();
        for program in self.programs.iter().positions(|it| it.level != TestLevel::Doc) {
            let own = self.tests.iter().positions(|test| test.program == program).collect_vec();
            let listed = match own.first().map(|&test| &self.tests[test].task) {
                Some(ProjectTestKind::Program { .. }) => None,
                _ => harness_protocol::list(cargo.dir, &self.programs[program])?,
            };
            let Some(listed) = listed else {
                present.extend(own);
                continue;
            };
            let budgets = own.iter().map(|&test| self.tests[test].budget);
            let largest = budgets.max_by_key(|budget| budget.time);
            let known: HashMap<_, _> =
                own.iter().map(|&test| (self.tests[test].name.clone(), test)).collect();
            for listed in listed {
                if let Some(&test) = known.get(&listed.name) {
                    present.push(test);
                    continue;
                }
                let test = self.entry(cargo, program, listed);
                let is_chosen = cargo.dir.options.settings.tests.takes_name(&test.name);
                if is_chosen && !self.listed.contains(&test.key) {
                    present.push(self.tests.len());
                    let budget = largest.unwrap_or(test.budget);
                    self.tests.push(RunnableProjectTest { budget, writes: true, ..test });
                }
            }
        }
        Ok(present)
    }

    fn entry(
        &self,
        cargo: &CargoRunner,
        program: usize,
        listed: ListedTest,
    ) -> RunnableProjectTest {
        let ListedTest { name, file, line, task } = listed;
        let root = cargo.tidy(&self.programs[program].root.to_string_lossy());
        RunnableProjectTest {
            key: format!("{root}::{name}"),
            file: cargo.locate(file).map_or(root, |file| cargo.tidy(&file.to_string_lossy())),
            writes: false,
            budget: TestBudget::first(cargo.dir),
            program,
            name,
            line,
            task,
        }
    }

    /// Switches to the programs of a new build. Doctests are built separately.
    pub fn follow(&mut self, cargo: &CargoRunner, build: &BuildOutput) {
        let mut moved = HashMap::new();
        for (_, new) in test_programs(cargo, build) {
            let is_same = |old: &&mut TestBinary| old.root == new.root && old.level == new.level;
            for program in self.programs.iter_mut().filter(is_same) {
                moved.insert(replace(program, new.clone()).path, new.path.clone());
            }
        }
        for test in &mut self.tests {
            if let ProjectTestKind::Program { path, .. } = &mut test.task {
                *path = moved.get(path).unwrap_or(path).clone();
            }
        }
    }

    /// Runs each of these tests without a mutant, in a process of its own.
    pub fn run_each(
        &self,
        dir: &AnalysisDir,
        tests: &[usize],
        marks: usize,
    ) -> Result<Vec<ProjectRunReport>> {
        let size = tests.len().div_ceil(dir.jobs() * 4).max(1);
        let parts: Vec<_> = self.by_program(tests).flat_map(|tests| tests.chunks(size)).collect();
        let results = judge::parallel_map_on(dir.jobs(), &parts, |tests| {
            let runs = tests
                .iter()
                .map(|&test| ProjectTestRunRequest { switch: NO_MUTANT, tests: vec![test] });
            harness_protocol::run(self, dir, &Vec::from_iter(runs), marks)
        });
        Ok(results?.into_iter().flatten().collect())
    }

    /// A test that fails gets a second try, alone and with the right to write.
    fn check(&mut self, cargo: &CargoRunner) -> Result<Vec<AnalysisNote>> {
        let dir = cargo.dir;
        let mut results = self.run_each(dir, &Vec::from_iter(0..self.tests.len()), 0)?;
        let has_failed =
            |ran: &ProjectRunReport| ran.failure.is_some_and(|ending| !ending.is_timeout());
        let again = results.iter().positions(has_failed).collect_vec();
        again.iter().for_each(|&test| self.tests[test].writes = true);
        for (&test, ran) in again.iter().zip(self.run_each(dir, &again, 0)?) {
            results[test] = ran;
        }
        let (mut failing, mut results) = (Vec::new(), results.into_iter());
        self.tests.retain_mut(|test| {
            let ran = results.next().unwrap_or_default();
            test.budget = TestBudget::after(&ran, dir);
            let Some(ending) = ran.failure else { return true };
            let how =
                if ran.message.is_empty() { ending.to_string() } else { cargo.tidy(&ran.message) };
            failing.push(format!("{}: {how}", test.key));
            false
        });
        refuse_or_note(cargo, failing)
    }
}

/// Each of `failing` is a test's name, and how it failed.
pub fn refuse_or_note(cargo: &CargoRunner, mut failing: Vec<String>) -> Result<Vec<AnalysisNote>> {
    const SHOWN: usize = 10;
    if failing.is_empty() || cargo.dir.options.skip_failing {
        let note = |detail| AnalysisNote::TestLeftOut { detail };
        return Ok(failing.into_iter().map(note).collect());
    }
    if failing.len() > SHOWN {
        let more = format!("… (+{})", failing.len() - SHOWN);
        failing.splice(SHOWN.., [more]);
    }
    Err(AnalysisError::FailingTests { detail: failing.join("\n") }.into())
}

impl TestBinary {
    /// How to start the program with a plan, and no right to write.
    pub fn launch<'a>(&'a self, plan: &'a str) -> TestLaunch<'a> {
        let Self { path, directory, variables, .. } = self;
        TestLaunch { program: path, directory, variables, plan, may_write: false }
    }

    /// A program with the environment that `cargo test` would give it, and no path yet.
    pub fn new(
        cargo: &CargoRunner,
        build: &BuildOutput,
        package: &Package,
        target: &Target,
        level: TestLevel,
    ) -> Self {
        let (mut variables, dir) = (cargo.workspace.variables(package), cargo.dir);
        let mut set = |name: &str, value: OsString| variables.push((name.to_owned(), value));
        let settings = &dir.options.settings;
        if settings.tests.include_ignored {
            set("MUTADUEL_INCLUDE_IGNORED", "1".into());
        }
        let products = dir.job().join("target").join(settings.profile_folder());
        let libraries = [products.join("deps"), dir.rustc.toolchain.libraries.clone()];
        set("LD_LIBRARY_PATH", std::env::join_paths(libraries).unwrap_or_default());
        set("CARGO", cargo.program().into());
        set("CARGO_NET_OFFLINE", "true".into());
        set("MUTADUEL_PLAN", "1".into());
        // This is eight times libtest's stack, since the copies in a function make its frame larger.
        set("RUST_MIN_STACK", (16 << 20).to_string().into());
        if let Some(script) = build.scripts.get(&package.id) {
            set("OUT_DIR", script.out_dir.clone().into());
            script.env.iter().for_each(|(name, value)| set(name, value.into()));
        }
        for built in build.of_package(&package.id) {
            if let (Some(path), false) = (&built.executable, built.profile.test) {
                set(&format!("CARGO_BIN_EXE_{}", built.target.name), path.into());
            }
        }
        let (root, directory) =
            (target.src_path.clone().into(), package_folder(package).to_owned());
        Self { root, level, path: PathBuf::new(), directory, variables }
    }
}

/// The chosen test targets of a build, each with its program.
fn test_programs<'a>(
    cargo: &'a CargoRunner,
    build: &'a BuildOutput,
) -> impl Iterator<Item = (&'a Target, TestBinary)> {
    let choice = &cargo.dir.options.settings.tests;
    build.artifacts.iter().filter(|it| it.profile.test).filter_map(|artifact| {
        let (path, target) = (artifact.executable.clone()?.into(), &artifact.target);
        let package = cargo.packages().find(|package| package.id == artifact.package_id)?;
        let level = if is_code(target) { TestLevel::Unit } else { TestLevel::System };
        let program = TestBinary { path, ..TestBinary::new(cargo, build, package, target, level) };
        (choice.takes_package(package) && choice.takes_target(target)).then_some((target, program))
    })
}
