//! Runs tests on mutants: level by level, the likeliest and cheapest first, to the first kill.

use std::collections::{HashMap, VecDeque};

use super::Result;
use super::analysis_dir::AnalysisDir;
use super::coverage::{ProjectCoverage, VisitCounts};
use super::harness_protocol::{self, ProjectTestRunRequest};
use super::report::{ProjectMutantStatus, ProjectTestFailure, TestLevel};
use super::test_suite::ProjectTestSuite;
use super::verdict_journal::ProjectMutantResult;

/// One mutant's tests, and their results so far.
pub(super) struct ProjectMutantRun {
    pub mutant: usize,
    pub switch: (u32, u32),
    /// The tests to run, the cheapest first.
    pub tests: Vec<usize>,
    pub kills: Vec<(usize, ProjectTestFailure)>,
    /// How the tests that passed changed their coverage.
    pub change: VisitCounts,
}

/// One in this many mutants runs first, to find the tests that are likely to kill its neighbours.
const SCOUT: usize = 5;

impl ProjectMutantRun {
    pub fn new(mutant: usize, switch: (u32, u32), tests: Vec<usize>) -> Self {
        Self { mutant, switch, tests, kills: Vec::new(), change: VisitCounts::new() }
    }

    pub fn verdict(&self) -> ProjectMutantResult {
        use ProjectMutantStatus::*;
        let status = match &self.kills[..] {
            [] if self.tests.is_empty() => NotReached,
            [] => Survived,
            kills if kills.iter().all(|(_, ending)| ending.is_timeout()) => Timeout,
            _ => Killed,
        };
        ProjectMutantResult {
            kills: self.kills.iter().map(|&(test, ending)| (test as u32, ending)).collect(),
            reached_by: self.tests.iter().map(|&test| test as u32).collect(),
            ..ProjectMutantResult::with_status(status)
        }
    }

    /// After a kill by a unit test the integration tests still run, since each level has a score.
    fn is_settled(&self, suite: &ProjectTestSuite, level: TestLevel) -> bool {
        self.kills.iter().any(|&(test, _)| level == TestLevel::Doc || suite.level(test) == level)
    }
}

/// Runs the tests of these mutants, which should be close to each other in the source.
pub(super) fn run_tests(
    dir: &AnalysisDir,
    suite: &ProjectTestSuite,
    coverage: Option<&ProjectCoverage>,
    mutants: &mut [ProjectMutantRun],
) -> Result<()> {
    let full_matrix = dir.options.full_matrix;
    for (program, level) in suite.programs.iter().map(|program| program.level).enumerate() {
        let mut kills = HashMap::<usize, usize>::new();
        for are_scouts in [true, false] {
            let mut queues = Vec::new();
            for (index, mutant) in mutants.iter().enumerate() {
                let own = mutant.tests.iter().filter(|&&test| suite.tests[test].program == program);
                let mut tests: Vec<_> = own.copied().collect();
                if tests.is_empty() || (index % SCOUT == 0) != are_scouts {
                    continue;
                }
                tests.sort_by_key(|test| std::cmp::Reverse(kills.get(test)));
                if full_matrix {
                    queues.extend(tests.iter().map(|&test| (index, [vec![test]].into())));
                } else if !mutant.is_settled(suite, level) {
                    queues.push((index, VecDeque::from([tests])));
                }
            }
            drain(dir, suite, coverage, mutants, queues)?;
            for (test, _) in mutants.iter().flat_map(|mutant| &mutant.kills) {
                *kills.entry(*test).or_default() += 1;
            }
        }
    }
    Ok(())
}

/// Each queue holds the runs that are left for one mutant, unless one of them kills it.
fn drain(
    dir: &AnalysisDir,
    suite: &ProjectTestSuite,
    coverage: Option<&ProjectCoverage>,
    mutants: &mut [ProjectMutantRun],
    mut queues: Vec<(usize, VecDeque<Vec<usize>>)>,
) -> Result<()> {
    let marks = coverage.map_or(0, |coverage| coverage.marks.len());
    while !queues.is_empty() {
        let next = |(index, queue): &mut (usize, VecDeque<_>)| ProjectTestRunRequest {
            switch: mutants[*index].switch,
            tests: queue.pop_front().unwrap_or_default(),
        };
        let requests: Vec<_> = queues.iter_mut().map(next).collect();
        let results = harness_protocol::run(suite, dir, &requests, marks)?;
        for (((index, queue), request), ran) in queues.iter_mut().zip(&requests).zip(results) {
            let mutant = &mut mutants[*index];
            let (Some(ending), Some([test, rest @ ..])) =
                (ran.failure, request.tests.get(ran.passed..))
            else {
                coverage.inspect(|it| it.add_change(&mut mutant.change, &request.tests, &ran));
                continue;
            };
            if ran.passed == 0 || ending.is_timeout() {
                mutant.kills.push((*test, ending));
                queue.clear();
            } else {
                // An earlier test may be the cause, so this one must also fail when run alone.
                queue.push_back(vec![*test]);
                queue.extend((!rest.is_empty()).then(|| rest.to_vec()));
            }
        }
        queues.retain(|(_, queue)| !queue.is_empty());
    }
    Ok(())
}
