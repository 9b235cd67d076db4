//! Runs tests on mutants: level by level, the likeliest and cheapest first, to the first kill.

use std::collections::{HashMap, VecDeque};

use super::Error;
use super::coverage::{Coverage, Visits};
use super::journal::Verdict;
use super::report::{Ending, Level, Status};
use super::runner::Run;
use super::suite::Suite;
use super::workshop::Workshop;

pub(super) struct Trial {
    pub mutant: usize,
    pub switch: (u32, u32),
    /// The tests to run, the cheapest first.
    pub tests: Vec<usize>,
    pub kills: Vec<(usize, Ending)>,
    /// How the tests that passed changed their coverage.
    pub change: Visits,
}

/// Every so many mutants, one goes ahead to find the tests that kill in its neighbourhood.
const SCOUT: usize = 5;

impl Trial {
    pub fn new(mutant: usize, switch: (u32, u32), tests: Vec<usize>) -> Self {
        Self { mutant, switch, tests, kills: Vec::new(), change: Visits::new() }
    }

    pub fn verdict(&self) -> Verdict {
        let status = match &self.kills[..] {
            [] if self.tests.is_empty() => Status::NotReached,
            [] => Status::Survived,
            kills if kills.iter().all(|(_, ending)| ending.is_timeout()) => Status::Timeout,
            _ => Status::Killed,
        };
        Verdict {
            kills: self.kills.iter().map(|&(test, ending)| (test as u32, ending)).collect(),
            reached_by: self.tests.iter().map(|&test| test as u32).collect(),
            ..Verdict::of(status)
        }
    }

    /// A kill by a unit test does not spare it the system tests, since each level has a score.
    fn is_settled(&self, suite: &Suite, level: Level) -> bool {
        self.kills.iter().any(|&(test, _)| level == Level::Doc || suite.level(test) == level)
    }
}

/// The trials should be neighbours in the source.
pub(super) fn hold(
    shop: &Workshop,
    suite: &Suite,
    coverage: Option<&Coverage>,
    trials: &mut [Trial],
) -> Result<(), Error> {
    let full_matrix = shop.options.full_matrix;
    for (program, level) in suite.programs.iter().map(|program| program.level).enumerate() {
        let mut kills = HashMap::<usize, usize>::new();
        for are_scouts in [true, false] {
            let mut queues = Vec::new();
            for (index, trial) in trials.iter().enumerate() {
                let own = trial.tests.iter().filter(|&&test| suite.tests[test].program == program);
                let mut tests: Vec<_> = own.copied().collect();
                if tests.is_empty() || (index % SCOUT == 0) != are_scouts {
                    continue;
                }
                tests.sort_by_key(|test| std::cmp::Reverse(kills.get(test)));
                if full_matrix {
                    queues.extend(
                        tests.into_iter().map(|test| (index, VecDeque::from([vec![test]]))),
                    );
                } else if !trial.is_settled(suite, level) {
                    queues.push((index, VecDeque::from([tests])));
                }
            }
            drain(shop, suite, coverage, trials, queues)?;
            for (test, _) in trials.iter().flat_map(|trial| &trial.kills) {
                *kills.entry(*test).or_default() += 1;
            }
        }
    }
    Ok(())
}

/// Each queue holds the runs that are left for one trial, unless one of them kills it.
fn drain(
    shop: &Workshop,
    suite: &Suite,
    coverage: Option<&Coverage>,
    trials: &mut [Trial],
    mut queues: Vec<(usize, VecDeque<Vec<usize>>)>,
) -> Result<(), Error> {
    let marks = coverage.map_or(0, |coverage| coverage.marks.len());
    while !queues.is_empty() {
        let next = |(index, queue): &mut (usize, VecDeque<_>)| Run {
            switch: trials[*index].switch,
            tests: queue.pop_front().unwrap_or_default(),
        };
        let runs: Vec<_> = queues.iter_mut().map(next).collect();
        for (((index, queue), run), ran) in
            queues.iter_mut().zip(&runs).zip(suite.run(shop, &runs, marks)?)
        {
            let trial = &mut trials[*index];
            match (ran.failure, run.tests.split_at(ran.passed.min(run.tests.len()))) {
                (Some(ending), (passed, [test, ..]))
                    if passed.is_empty() || ending.is_timeout() =>
                {
                    trial.kills.push((*test, ending));
                    queue.clear();
                }
                // The tests before it may be the cause. It must fail in a process of its own.
                (Some(_), (_, [test, rest @ ..])) => {
                    queue.extend(
                        [vec![*test], rest.to_vec()].into_iter().filter(|it| !it.is_empty()),
                    );
                }
                _ => coverage
                    .into_iter()
                    .for_each(|it| it.add_change(&mut trial.change, &run.tests, &ran)),
            }
        }
        queues.retain(|(_, queue)| !queue.is_empty());
    }
    Ok(())
}
