//! Gives every mutant a verdict: in builds of schemata where it can, and else in a build of its own.

use std::collections::{BTreeSet, HashMap};
use std::time::Instant;

use super::cargo::{BuildHarnessSettings, CargoRunner};
use super::coverage::ProjectCoverage;
use super::harness_protocol::NO_MUTANT;
use super::mutant_runs::{self, ProjectMutantRun};
use super::report::{AnalysisNote, AnalysisSeconds, ProjectMutantStatus};
use super::schemata::{MutantSwitch, SchemataBuild, SchemataBuilder};
use super::single_mutant_build::SingleMutantBuild;
use super::sources::ProjectSources;
use super::test_budget::TestBudget;
use super::test_suite::ProjectTestSuite;
use super::verdict_journal::{ProjectMutantResult, VerdictJournal};
use super::{AnalysisStage, Result, doctests, timed};
use crate::analysis::inline_schemata::SwitchPlacement;
use crate::judge;
use crate::mutation::Operator;

/// The state of an analysis while it gives its mutants their verdicts.
pub(super) struct MutantTester<'a> {
    pub cargo: CargoRunner<'a>,
    pub sources: &'a ProjectSources,
    pub suite: ProjectTestSuite,
    pub journal: VerdictJournal<'a>,
    pub seconds: AnalysisSeconds,
    pub notes: Vec<AnalysisNote>,
    /// What is left of the limit on builds of single mutants.
    pub builds: usize,
}

/// What macros and build scripts ran while the tests of a round were built, with no mutant on.
#[derive(Default)]
struct BuildTimeCoverage {
    marks: BTreeSet<u32>,
    steps: u64,
    /// The build failed for the switches alone, so the marks are not known.
    is_disturbed: bool,
}

/// The limit allows one further build of schemata for each this many builds of single mutants.
const BUILDS_FOR_A_ROUND: usize = 10;
/// Mutants are tried in batches of about this many, or this many microseconds of tests.
const BATCH: (usize, u64) = (40, 4_000_000);

impl MutantTester<'_> {
    pub fn judge_all(&mut self) -> Result<()> {
        self.journal.choose_mutants(self.sources);
        let inactive = ProjectMutantResult::with_status(ProjectMutantStatus::Inactive);
        let (mut switchable, mut alone) = (Vec::new(), Vec::new());
        for number in self.journal.open_mutants() {
            match self.sources.mutants[number].place {
                SwitchPlacement::Inactive => self.journal.record([(number, inactive.clone())])?,
                _ if self.cargo.dir.options.list => {}
                SwitchPlacement::Alone => alone.push(number),
                SwitchPlacement::Site(_) | SwitchPlacement::Whole => switchable.push(number),
            }
        }
        let budgets: Vec<_> = self.suite.tests.iter().map(|test| test.budget).collect();
        let mut rounds = 0..self.builds / BUILDS_FOR_A_ROUND;
        let mut schemata = SchemataBuilder::new(self.sources);
        let mut coverage = None;
        while !switchable.is_empty() {
            self.cargo.dir.monitor.lock().stage = AnalysisStage::Mutating;
            self.cargo.limit_builds(40);
            let building = switchable.iter().filter(|&&number| self.runs_while_building(number));
            self.expect_builds(building.count());
            let mut round =
                timed(&mut self.seconds.build, || schemata.build(&self.cargo, switchable))?;
            let invalid = round
                .invalid
                .drain(..)
                .map(|(number, why)| (number, ProjectMutantResult::invalid(why)));
            self.journal.record(invalid)?;
            alone.append(&mut round.alone);
            switchable = std::mem::take(&mut round.later);
            if !round.without_room.is_empty() && rounds.next().is_some() {
                switchable.append(&mut round.without_room);
            }
            switchable.sort_unstable();
            if !round.switches.is_empty() {
                coverage = Some(self.try_round(&schemata, &round, &mut alone)?);
            }
        }
        self.suite.tests.iter_mut().zip(budgets).for_each(|(test, budget)| test.budget = budget);
        tracing::debug!(count = alone.len(), "mutants need builds of their own");
        self.cargo.limit_builds(3);
        self.expect_builds(alone.len());
        let alone = self.grant_builds(alone);
        alone.into_iter().try_for_each(|number| self.try_alone(number, coverage.as_ref()))
    }

    /// Adds to `alone` the mutants that only a build without switches can settle.
    fn try_round(
        &mut self,
        schemata: &SchemataBuilder,
        round: &SchemataBuild,
        alone: &mut Vec<usize>,
    ) -> Result<ProjectCoverage> {
        let (dir, started) = (self.cargo.dir, Instant::now());
        let build_run = self.finish_build(round)?;
        self.seconds.build += started.elapsed().as_secs_f64();

        let started = Instant::now();
        dir.monitor.lock().stage = AnalysisStage::Testing;
        let coverage = ProjectCoverage::measure(dir, &mut self.suite, round.marks.clone())?;
        let disturbed = (0..self.suite.tests.len()).filter(|&test| !coverage.passes(test));
        let keys = disturbed.map(|test| self.suite.tests[test].key.clone());
        let mut notes = Vec::from_iter(keys.map(|detail| AnalysisNote::TestDisturbed { detail }));
        let is_disturbed = build_run.is_disturbed || !notes.is_empty();
        notes.retain(|note| !self.notes.contains(note));
        self.notes.extend(notes);

        let (in_build, in_tests): (Vec<_>, Vec<_>) =
            round.switches.iter().partition(|&(&number, switch)| {
                build_run.is_disturbed && self.runs_while_building(number)
                    || switch.marks.iter().any(|mark| build_run.marks.contains(mark))
            });
        let jobs = coverage.jobs(dir);
        let size = BATCH.0.min(in_tests.len().div_ceil(jobs));
        let (mut batches, mut cost) = (Vec::<Vec<_>>::new(), u64::MAX);
        for (&number, switch) in in_tests {
            if cost > BATCH.1 || batches.last().is_some_and(|batch| batch.len() >= size) {
                batches.push(Vec::new());
                cost = 0;
            }
            cost += coverage.micros_of_tests_reaching(&switch.marks);
            batches.last_mut().into_iter().for_each(|batch| batch.push((number, switch)));
        }
        let run = |batch: &Vec<_>| self.try_batch(schemata, &coverage, batch);
        alone.extend(judge::parallel_map_on(jobs, &batches, run)?.concat());
        self.seconds.test += started.elapsed().as_secs_f64();

        let in_build = Vec::from_iter(in_build.into_iter().map(|(&number, _)| number));
        if is_disturbed {
            alone.extend(in_build);
        } else {
            self.try_in_builds(round, in_build, build_run.steps)?;
        }
        Ok(coverage)
    }

    /// Builds the doctests. Where macros or build scripts have switches, builds again what uses
    /// them, to learn what they reach.
    fn finish_build(&mut self, round: &SchemataBuild) -> Result<BuildTimeCoverage> {
        self.suite.follow(&self.cargo, &round.build);
        if !self.outdate_users(round)? {
            doctests::rebuild(&self.cargo, &mut self.suite)?;
            return Ok(BuildTimeCoverage::default());
        }
        self.cargo.watched = Some(BuildHarnessSettings {
            switch: NO_MUTANT,
            steps: u64::MAX,
            marks: round.marks.len(),
        });
        let build = self.cargo.build_tests()?;
        let examples = doctests::rebuild(&self.cargo, &mut self.suite)?;
        self.cargo.watched = None;
        let is_disturbed = !build.succeeded || build.ran.is_none() || !examples.broken.is_empty();
        let runs = build.ran.iter().chain(&examples.ran);
        Ok(BuildTimeCoverage {
            marks: runs.clone().flat_map(|ran| &ran.visits).map(|&(mark, _)| mark).collect(),
            steps: runs.map(|ran| ran.steps).sum(),
            is_disturbed,
        })
    }

    /// Makes Cargo build again whatever may have run a switch of this round while it was built.
    /// Gives whether there is such a switch.
    fn outdate_users(&self, round: &SchemataBuild) -> Result<bool> {
        let files = round.switches.keys().map(|&number| self.sources.mutant(number).0);
        let files = files.filter(|file| file.runs_while_building);
        let crates = BTreeSet::from_iter(files.map(|file| &file.crate_root));
        let artifacts = crates.iter().flat_map(|root| round.build.of_crate(root));
        for path in artifacts.flat_map(|artifact| &artifact.filenames) {
            self.cargo.dir.tree.touch(path.as_ref())?;
        }
        Ok(!crates.is_empty())
    }

    fn try_batch(
        &self,
        schemata: &SchemataBuilder,
        coverage: &ProjectCoverage,
        batch: &[(usize, &MutantSwitch)],
    ) -> Result<Vec<usize>> {
        let mut with_disturbed_test = BTreeSet::new();
        let run = |&(number, switch): &(usize, &MutantSwitch)| {
            let tests = coverage.reaching(&switch.marks).into_iter();
            let (usable, disturbed): (Vec<_>, Vec<_>) = tests.partition(|&it| coverage.passes(it));
            with_disturbed_test.extend(disturbed.first().map(|_| number));
            ProjectMutantRun::new(number, switch.setting, usable)
        };
        let mut runs: Vec<_> = batch.iter().map(run).collect();
        mutant_runs::run_tests(self.cargo.dir, &self.suite, Some(coverage), &mut runs)?;
        let is_open = |it: &mut ProjectMutantRun| {
            it.kills.is_empty() && with_disturbed_test.contains(&it.mutant)
        };
        let unsettled = runs.extract_if(.., is_open).map(|run| run.mutant).collect();
        self.journal.record(runs.iter().map(|run| {
            let (file, copied) =
                (self.sources.mutants[run.mutant].file, schemata.copied(run.mutant));
            let mut verdict = run.verdict();
            verdict.impact = (verdict.status == ProjectMutantStatus::Survived)
                .then(|| coverage.impact(&run.change, file, &copied));
            (run.mutant, verdict)
        }))?;
        Ok(unsettled)
    }

    /// The macro stays as it is built. For each mutant, only its users are built again.
    fn try_in_builds(
        &mut self,
        round: &SchemataBuild,
        mutants: Vec<usize>,
        steps: u64,
    ) -> Result<()> {
        self.cargo.limit_builds(3);
        let steps = TestBudget::steps_after(steps, false, self.cargo.dir);
        for number in self.grant_builds(mutants) {
            let switch = round.switches[&number].setting;
            self.outdate_users(round)?;
            self.cargo.watched = Some(BuildHarnessSettings { switch, steps, marks: 0 });
            let verdict = self.try_own_build(number, switch)?;
            self.journal.record([(number, verdict)])?;
        }
        self.cargo.watched = None;
        self.outdate_users(round).map(drop)
    }

    /// Tests a mutant that is the only change in the source, with every test and no step budget.
    fn try_alone(&mut self, number: usize, coverage: Option<&ProjectCoverage>) -> Result<()> {
        let dir = self.cargo.dir;
        dir.monitor.lock().stage = AnalysisStage::Testing;
        let (own, mutant) = self.sources.mutant(number);
        let mutated = mutant.generated.splice.apply(&own.scheme.text);
        for file in &self.sources.files {
            let text = if file.path == own.path { &mutated } else { &file.saved };
            dir.tree.write(&file.path, text)?;
        }
        let mut verdict = self.try_own_build(number, NO_MUTANT)?;
        // Code that the compiler never runs is reached only by the tests that enter its function.
        let function = mutant.item.map(|item| &own.scheme.items[item]);
        if verdict.status == ProjectMutantStatus::Survived
            && let Some(function) =
                function.filter(|item| !item.is_constant && !own.runs_while_building)
            && let Some(coverage) = coverage
            && let Some(tests) =
                coverage.reaching_within(self.sources.mutants[number].file, &function.body)
        {
            verdict = ProjectMutantRun::new(number, NO_MUTANT, tests).verdict();
        }
        Ok(self.journal.record([(number, verdict)])?)
    }

    fn try_own_build(&mut self, number: usize, switch: (u32, u32)) -> Result<ProjectMutantResult> {
        let Self { cargo, suite, seconds, sources, .. } = self;
        let own_build = SingleMutantBuild { cargo, suite, seconds, file: sources.mutant(number).0 };
        own_build.judge(ProjectMutantRun::new(number, switch, Vec::new()))
    }

    fn runs_while_building(&self, number: usize) -> bool {
        self.sources.mutant(number).0.runs_while_building
    }

    /// The first incremental build costs more than a plain one.
    fn expect_builds(&mut self, count: usize) {
        self.cargo.incremental |= count.min(self.builds) > 3;
    }

    /// Gives the mutants that the limit on builds allows, and counts them against it.
    fn grant_builds(&mut self, mutants: Vec<usize>) -> Vec<usize> {
        let mut mutants = self.in_turn(mutants);
        mutants.truncate(self.builds);
        self.builds -= mutants.len();
        mutants
    }

    /// Orders mutants so that items take turns, and one large table cannot use up the builds.
    /// Literals come last.
    fn in_turn(&self, mutants: Vec<usize>) -> Vec<usize> {
        let mut counts = HashMap::<_, usize>::new();
        let turns = BTreeSet::from_iter(mutants).into_iter().map(|number| {
            let (file, mutant) = self.sources.mutant(number);
            let is_literal = mutant.generated.operator == Operator::Lvr;
            let count = counts.entry((&file.path, mutant.item, is_literal)).or_default();
            *count += 1;
            (is_literal, *count, number)
        });
        BTreeSet::from_iter(turns).into_iter().map(|(.., number)| number).collect()
    }
}
