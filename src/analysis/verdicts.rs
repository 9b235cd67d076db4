//! Gives every mutant a verdict: in builds of schemata where it can, and else in a build of its own.

use std::collections::{BTreeSet, HashMap};
use std::time::Instant;

use super::budget::Budget;
use super::cargo::{Cargo, Watched};
use super::coverage::Coverage;
use super::journal::{Journal, Verdict};
use super::own_build::OwnBuild;
use super::report::{Note, Seconds, Status};
use super::runner::NO_MUTANT;
use super::schemata::{Round, Schemata, Switch};
use super::sources::Sources;
use super::suite::Suite;
use super::trial::{self, Trial};
use super::{AnalysisStage, Error, doctests};
use crate::judge;
use crate::mutation::Operator;
use crate::mutation::inline::Place;

pub(super) struct Court<'a> {
    pub cargo: Cargo<'a>,
    pub sources: &'a Sources,
    pub suite: Suite,
    pub journal: Journal<'a>,
    pub seconds: Seconds,
    pub notes: Vec<Note>,
    /// What is left of the limit on builds of single mutants.
    pub builds: usize,
}

/// What macros and build scripts ran while the tests of a round were built, with no mutant on.
#[derive(Default)]
struct BuildRun {
    marks: BTreeSet<u32>,
    steps: u64,
    /// The build failed for the switches alone, so the marks are not known.
    is_disturbed: bool,
}

/// For so many builds of single mutants, the limit also allows a further round of schemata.
const BUILDS_FOR_A_ROUND: usize = 10;
/// Mutants are tried in batches of about this many, or this many microseconds of tests.
const BATCH: (usize, u64) = (40, 4_000_000);

impl Court<'_> {
    pub fn judge_all(&mut self) -> Result<(), Error> {
        let (mut switchable, mut alone) = (Vec::new(), Vec::new());
        for number in self.journal.open_mutants() {
            match self.sources.mutants[number].place {
                Place::Inactive => {
                    self.journal.record([(number, Verdict::of(Status::Inactive))])?
                }
                _ if self.cargo.shop.options.list => {}
                Place::Alone => alone.push(number),
                Place::Site(_) | Place::Whole => switchable.push(number),
            }
        }
        let budgets: Vec<_> = self.suite.tests.iter().map(|test| test.budget).collect();
        let mut rounds = 0..self.builds / BUILDS_FOR_A_ROUND;
        let mut schemata = Schemata::new(self.sources);
        let mut coverage = None;
        while !switchable.is_empty() {
            self.cargo.shop.watch.lock().stage = AnalysisStage::Mutating;
            self.cargo.limit_builds(40);
            let building = switchable.iter().filter(|&&number| self.runs_while_building(number));
            self.expect_builds(building.count());
            let started = Instant::now();
            let mut round = schemata.build(&self.cargo, switchable)?;
            self.seconds.build += started.elapsed().as_secs_f64();
            let invalid =
                round.invalid.drain(..).map(|(number, why)| (number, Verdict::invalid(why)));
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
        schemata: &Schemata,
        round: &Round,
        alone: &mut Vec<usize>,
    ) -> Result<Coverage, Error> {
        let (shop, started) = (self.cargo.shop, Instant::now());
        let build_run = self.finish_build(round)?;
        self.seconds.build += started.elapsed().as_secs_f64();

        let started = Instant::now();
        shop.watch.lock().stage = AnalysisStage::Testing;
        let coverage = Coverage::measure(shop, &mut self.suite, round.marks.clone())?;
        let disturbed = self.suite.tests.iter().enumerate().filter(|(it, _)| !coverage.passes(*it));
        let notes = Vec::from_iter(
            disturbed.map(|(_, test)| Note::TestDisturbed { detail: test.key.clone() }),
        );
        let is_disturbed = build_run.is_disturbed || !notes.is_empty();
        self.notes
            .extend(Vec::from_iter(notes.into_iter().filter(|note| !self.notes.contains(note))));

        let (in_build, in_tests): (Vec<_>, Vec<_>) =
            round.switches.iter().partition(|&(&number, switch)| {
                build_run.is_disturbed && self.runs_while_building(number)
                    || switch.marks.iter().any(|mark| build_run.marks.contains(mark))
            });
        let jobs = coverage.jobs(shop);
        let size = BATCH.0.min(in_tests.len().div_ceil(jobs));
        let (mut batches, mut cost) = (Vec::<Vec<_>>::new(), u64::MAX);
        for (&number, switch) in in_tests {
            if cost > BATCH.1 || batches.last().is_some_and(|batch| batch.len() >= size) {
                batches.push(Vec::new());
                cost = 0;
            }
            cost += coverage
                .reaching(&switch.marks)
                .iter()
                .map(|&test| coverage.micros(test))
                .sum::<u64>();
            batches.last_mut().into_iter().for_each(|batch| batch.push((number, switch)));
        }
        let unsettled =
            judge::each_on(jobs, &batches, |batch| self.try_batch(schemata, &coverage, batch))?;
        alone.extend(unsettled.concat());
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
    fn finish_build(&mut self, round: &Round) -> Result<BuildRun, Error> {
        self.suite.follow(&self.cargo, &round.build);
        if !self.outdate_users(round)? {
            doctests::rebuild(&self.cargo, &mut self.suite)?;
            return Ok(BuildRun::default());
        }
        self.cargo.watched =
            Some(Watched { switch: NO_MUTANT, steps: u64::MAX, marks: round.marks.len() });
        let build = self.cargo.build_tests(true)?;
        let examples = doctests::rebuild(&self.cargo, &mut self.suite)?;
        self.cargo.watched = None;
        let is_disturbed = !build.succeeded || build.ran.is_none() || !examples.broken.is_empty();
        let runs = build.ran.iter().chain(&examples.ran);
        Ok(BuildRun {
            marks: runs.clone().flat_map(|ran| &ran.visits).map(|&(mark, _)| mark).collect(),
            steps: runs.map(|ran| ran.steps).sum(),
            is_disturbed,
        })
    }

    /// Makes Cargo build again whatever may have run a switch of this round while it was built.
    /// Gives whether there is such a switch.
    fn outdate_users(&self, round: &Round) -> Result<bool, Error> {
        let files = round.switches.keys().map(|&number| self.sources.mutant(number).0);
        let crates = BTreeSet::from_iter(
            files.filter(|file| file.runs_while_building).map(|file| &file.crate_root),
        );
        for artifact in crates.iter().flat_map(|root| round.build.of_crate(root)) {
            artifact.filenames.iter().try_for_each(|path| self.cargo.shop.tree.touch(path))?;
        }
        Ok(!crates.is_empty())
    }

    fn try_batch(
        &self,
        schemata: &Schemata,
        coverage: &Coverage,
        batch: &[(usize, &Switch)],
    ) -> Result<Vec<usize>, Error> {
        let mut with_disturbed_test = BTreeSet::new();
        let trial = |&(number, switch): &(usize, &Switch)| {
            let (usable, disturbed): (Vec<_>, Vec<_>) = coverage
                .reaching(&switch.marks)
                .into_iter()
                .partition(|&test| coverage.passes(test));
            with_disturbed_test.extend(disturbed.first().map(|_| number));
            Trial::new(number, switch.setting, usable)
        };
        let mut trials: Vec<_> = batch.iter().map(trial).collect();
        trial::hold(self.cargo.shop, &self.suite, Some(coverage), &mut trials)?;
        let (settled, unsettled): (Vec<_>, Vec<_>) = trials.into_iter().partition(|trial| {
            !trial.kills.is_empty() || !with_disturbed_test.contains(&trial.mutant)
        });
        self.journal.record(settled.iter().map(|trial| {
            let (file, copied) =
                (self.sources.mutants[trial.mutant].file, schemata.copied(trial.mutant));
            let mut verdict = trial.verdict();
            verdict.impact = (verdict.status == Status::Survived)
                .then(|| coverage.impact(&trial.change, file, &copied));
            (trial.mutant, verdict)
        }))?;
        Ok(unsettled.iter().map(|trial| trial.mutant).collect())
    }

    /// The macro stays as it is built. For each mutant, only its users are built again.
    fn try_in_builds(
        &mut self,
        round: &Round,
        mutants: Vec<usize>,
        steps: u64,
    ) -> Result<(), Error> {
        self.cargo.limit_builds(3);
        let steps = Budget::steps_of_build(steps, self.cargo.shop);
        for number in self.grant_builds(mutants) {
            let switch = round.switches[&number].setting;
            self.outdate_users(round)?;
            self.cargo.watched = Some(Watched { switch, steps, marks: 0 });
            let verdict = self.try_own_build(number, switch)?;
            self.journal.record([(number, verdict)])?;
        }
        self.cargo.watched = None;
        self.outdate_users(round).map(drop)
    }

    /// With nothing but the mutant in the source, and so with every test and no step budget.
    fn try_alone(&mut self, number: usize, coverage: Option<&Coverage>) -> Result<(), Error> {
        let shop = self.cargo.shop;
        shop.watch.lock().stage = AnalysisStage::Testing;
        let (own, mutant) = self.sources.mutant(number);
        let mutated = mutant.generated.splice.apply(&own.scheme.text);
        for file in &self.sources.files {
            shop.tree
                .write(&file.path, if file.path == own.path { &mutated } else { &file.saved })?;
        }
        let mut verdict = self.try_own_build(number, NO_MUTANT)?;
        // Code that the compiler never runs is reached only by the tests that enter its function.
        let function = mutant.item.map(|item| &own.scheme.items[item]);
        if verdict.status == Status::Survived
            && let Some(function) =
                function.filter(|item| !item.is_constant && !own.runs_while_building)
            && let Some(coverage) = coverage
            && let Some(tests) =
                coverage.reaching_within(self.sources.mutants[number].file, &function.body)
        {
            verdict = Trial::new(number, NO_MUTANT, tests).verdict();
        }
        Ok(self.journal.record([(number, verdict)])?)
    }

    fn try_own_build(&mut self, number: usize, switch: (u32, u32)) -> Result<Verdict, Error> {
        let Self { cargo, suite, seconds, sources, .. } = self;
        let own_build = OwnBuild { cargo, suite, seconds, file: sources.mutant(number).0 };
        own_build.judge(Trial::new(number, switch, Vec::new()))
    }

    fn runs_while_building(&self, number: usize) -> bool {
        self.sources.mutant(number).0.runs_while_building
    }

    /// The first incremental build costs more than a plain one.
    fn expect_builds(&mut self, count: usize) {
        self.cargo.incremental |= count.min(self.builds) > 3;
    }

    /// Gives those that the limit on builds allows, and counts them against it.
    fn grant_builds(&mut self, mutants: Vec<usize>) -> Vec<usize> {
        let mut mutants = self.in_turn(mutants);
        mutants.truncate(self.builds);
        self.builds -= mutants.len();
        mutants
    }

    /// Items take turns, so that one large table cannot use up the builds. Literals come last.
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
