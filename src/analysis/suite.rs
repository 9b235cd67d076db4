//! The project's tests: finds them, and sees that each passes before any mutation.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::path::PathBuf;

use super::budget::Budget;
use super::build::{Artifact, Build};
use super::cargo::Cargo;
use super::doctests::ExampleId;
use super::packages::Package;
use super::report::{Level, Note};
use super::runner::{self, Listed, NO_MUTANT, Ran, Run};
use super::workshop::Workshop;
use super::{Error, Obstacle, doctests};
use crate::judge;

#[derive(Default)]
pub(super) struct Suite {
    /// Unit tests first.
    pub programs: Vec<Program>,
    pub tests: Vec<Test>,
    /// The names of the doctests, also of those that are only compiled.
    pub examples: BTreeMap<ExampleId, String>,
    /// The keys of all tests before any mutation, also of those that were left out.
    listed: HashSet<String>,
}

pub(super) struct Program {
    /// Its root file, which is the same in every build.
    pub root: PathBuf,
    pub level: Level,
    pub path: PathBuf,
    pub directory: PathBuf,
    pub variables: Vec<(String, OsString)>,
}

pub(super) struct Test {
    pub program: usize,
    pub name: String,
    /// Its name after its program's root, which no other test has.
    pub key: String,
    pub file: String,
    pub line: u32,
    pub task: Task,
    /// It passes only where it can write in the copy.
    pub writes: bool,
    pub budget: Budget,
}

pub(super) enum Task {
    Function,
    Program { path: PathBuf, succeeds: bool },
}

impl Suite {
    pub fn find(cargo: &Cargo, build: &Build, notes: &mut Vec<Note>) -> Result<Self, Error> {
        let mut suite = Self::default();
        let mut artifacts: Vec<_> = test_artifacts(cargo, build).collect();
        artifacts.sort_by_key(|(artifact, _)| level(artifact));
        for (artifact, package) in artifacts {
            let program =
                Program::new(cargo, build, package, &artifact.target.src_path, level(artifact));
            let program =
                Program { path: artifact.executable.clone().unwrap_or_default(), ..program };
            let tests = match runner::list(cargo.shop, &program)? {
                Some(listed) => listed.into_iter().map(|it| (it, Task::Function)).collect(),
                None => {
                    let (name, root) =
                        (artifact.target.name.clone(), program.root.display().to_string());
                    vec![(
                        (name, root, 1),
                        Task::Program { path: program.path.clone(), succeeds: true },
                    )]
                }
            };
            suite.add(cargo, program, tests);
        }
        doctests::find(cargo, build, &mut suite, notes)?;
        suite.listed = suite.tests.iter().map(|test| test.key.clone()).collect();
        suite.check(cargo, notes)?;
        if suite.tests.is_empty() { Err(Obstacle::NoTests.into()) } else { Ok(suite) }
    }

    pub fn add(&mut self, cargo: &Cargo, program: Program, tests: Vec<(Listed, Task)>) {
        self.programs.push(program);
        let choice = &cargo.shop.options.settings.tests;
        for (listed, task) in tests.into_iter().filter(|((name, ..), _)| choice.takes_name(name)) {
            self.tests.push(self.test(cargo, self.programs.len() - 1, listed, task));
        }
    }

    pub fn level(&self, test: usize) -> Level {
        self.programs[self.tests[test].program].level
    }

    /// Gives the tests that the programs hold now, without the doctests. Those with new names are
    /// added to the suite, with the largest budget in their program.
    pub fn list_again(&mut self, cargo: &Cargo) -> Result<Vec<usize>, Error> {
        let mut present = Vec::new();
        for program in
            (0..self.programs.len()).filter(|&program| self.programs[program].level != Level::Doc)
        {
            let own = Vec::from_iter(
                (0..self.tests.len()).filter(|&test| self.tests[test].program == program),
            );
            let listed = match own.first().map(|&test| &self.tests[test].task) {
                Some(Task::Program { .. }) => None,
                _ => runner::list(cargo.shop, &self.programs[program])?,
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
                if let Some(&test) = known.get(&listed.0) {
                    present.push(test);
                    continue;
                }
                let test = self.test(cargo, program, listed, Task::Function);
                if !self.listed.contains(&test.key)
                    && cargo.shop.options.settings.tests.takes_name(&test.name)
                {
                    present.push(self.tests.len());
                    self.tests.push(Test {
                        budget: largest.unwrap_or(test.budget),
                        writes: true,
                        ..test
                    });
                }
            }
        }
        Ok(present)
    }

    fn test(&self, cargo: &Cargo, program: usize, (name, file, line): Listed, task: Task) -> Test {
        let root = cargo.tidy(&self.programs[program].root.to_string_lossy());
        Test {
            key: format!("{root}::{name}"),
            file: cargo.locate(file).map_or(root, |file| cargo.tidy(&file.to_string_lossy())),
            writes: false,
            budget: Budget::first(cargo.shop),
            program,
            name,
            line,
            task,
        }
    }

    /// Points at the programs of a new build. Doctests are built apart.
    pub fn follow(&mut self, cargo: &Cargo, build: &Build) {
        let mut moved = HashMap::new();
        for (artifact, package) in test_artifacts(cargo, build) {
            let (root, level) = (&artifact.target.src_path, level(artifact));
            for program in
                self.programs.iter_mut().filter(|it| it.root == *root && it.level == level)
            {
                let path = artifact.executable.clone().unwrap_or_default();
                moved.insert(program.path.clone(), path.clone());
                *program = Program { path, ..Program::new(cargo, build, package, root, level) };
            }
        }
        for test in &mut self.tests {
            if let Task::Program { path, .. } = &mut test.task {
                *path = moved.get(path).unwrap_or(path).clone();
            }
        }
    }

    /// Runs each of these tests without a mutant, in a process of its own.
    pub fn run_each(
        &self,
        shop: &Workshop,
        tests: &[usize],
        marks: usize,
    ) -> Result<Vec<Ran>, Error> {
        let size = tests.len().div_ceil(shop.jobs() * 4).max(1);
        let programs = tests.chunk_by(|&a, &b| self.tests[a].program == self.tests[b].program);
        let parts: Vec<_> = programs.flat_map(|tests| tests.chunks(size)).collect();
        let results = judge::each_on(shop.jobs(), &parts, |tests| {
            let runs = tests.iter().map(|&test| Run { switch: NO_MUTANT, tests: vec![test] });
            self.run(shop, &Vec::from_iter(runs), marks)
        });
        Ok(results?.into_iter().flatten().collect())
    }

    /// A test that fails gets a second try, alone and with the right to write.
    fn check(&mut self, cargo: &Cargo, notes: &mut Vec<Note>) -> Result<(), Error> {
        let shop = cargo.shop;
        let mut results = self.run_each(shop, &Vec::from_iter(0..self.tests.len()), 0)?;
        let again: Vec<_> = (0..results.len())
            .filter(|&test| results[test].failure.is_some_and(|ending| !ending.is_timeout()))
            .collect();
        again.iter().for_each(|&test| self.tests[test].writes = true);
        for (&test, ran) in again.iter().zip(self.run_each(shop, &again, 0)?) {
            results[test] = ran;
        }
        let (mut failing, mut results) = (Vec::new(), results.into_iter());
        self.tests.retain_mut(|test| {
            let ran = results.next().unwrap_or_default();
            test.budget = Budget::after(&ran, shop);
            match ran.failure {
                None => return true,
                Some(ending) if ran.message.is_empty() => {
                    failing.push(format!("{}: {ending}", test.key))
                }
                _ => failing.push(format!("{}: {}", test.key, cargo.tidy(&ran.message))),
            }
            false
        });
        refuse_or_note(cargo, failing, notes)
    }
}

/// Each of `failing` is a test's name, and how it failed.
pub(super) fn refuse_or_note(
    cargo: &Cargo,
    mut failing: Vec<String>,
    notes: &mut Vec<Note>,
) -> Result<(), Error> {
    const SHOWN: usize = 10;
    if failing.is_empty() || cargo.shop.options.skip_failing {
        notes.extend(failing.into_iter().map(|detail| Note::TestLeftOut { detail }));
        return Ok(());
    }
    if failing.len() > SHOWN {
        let more = format!("… (+{})", failing.len() - SHOWN);
        failing.splice(SHOWN.., [more]);
    }
    Err(Obstacle::FailingTests { detail: failing.join("\n") }.into())
}

impl Program {
    /// With the environment that `cargo test` would give it, and no path yet.
    pub fn new(
        cargo: &Cargo,
        build: &Build,
        package: &Package,
        root: &std::path::Path,
        level: Level,
    ) -> Self {
        let (mut variables, shop) = (package.variables(), cargo.shop);
        let mut set = |name: &str, value: OsString| variables.push((name.to_owned(), value));
        let settings = &shop.options.settings;
        if settings.tests.include_ignored {
            set("MUTADUEL_INCLUDE_IGNORED", "1".into());
        }
        let libraries = [
            shop.job().join("target").join(settings.profile_folder()).join("deps"),
            shop.judge.toolchain().libraries.clone(),
        ];
        set("LD_LIBRARY_PATH", std::env::join_paths(libraries).unwrap_or_default());
        set("CARGO", cargo.program().into());
        set("CARGO_NET_OFFLINE", "true".into());
        set("MUTADUEL_PLAN", "1".into());
        // Eight times libtest's, since the copies in a function make its frame larger.
        set("RUST_MIN_STACK", (16 << 20).to_string().into());
        if let Some(script) = build.scripts.get(&package.id) {
            set("OUT_DIR", script.out_dir.clone().into());
            script.env.iter().for_each(|(name, value)| set(name, value.into()));
        }
        for built in
            build.artifacts.iter().filter(|it| it.package_id == package.id && !it.profile.test)
        {
            if let Some(path) = &built.executable {
                set(&format!("CARGO_BIN_EXE_{}", built.target.name), path.into());
            }
        }
        let (root, directory) = (root.to_owned(), package.folder().to_owned());
        Self { root, level, path: PathBuf::new(), directory, variables }
    }
}

fn test_artifacts<'a>(
    cargo: &'a Cargo,
    build: &'a Build,
) -> impl Iterator<Item = (&'a Artifact, &'a Package)> {
    let tests = build.artifacts.iter().filter(|it| it.profile.test && it.executable.is_some());
    let choice = &cargo.shop.options.settings.tests;
    tests
        .filter_map(|it| Some((it, cargo.packages().find(|package| package.id == it.package_id)?)))
        .filter(|(artifact, package)| {
            choice.takes_package(package) && choice.takes_target(&artifact.target)
        })
}

fn level(artifact: &Artifact) -> Level {
    if artifact.target.is_library() || artifact.target.is("bin") {
        Level::Unit
    } else {
        Level::System
    }
}
