//! Our end of the talk with a test program. The harness's `runner.rs` has the other, and the format.

use std::collections::HashMap;
use std::fmt::Write;

use super::Error;
use super::report::Ending;
use super::suite::{Program, Suite, Task};
use super::workshop::{Start, Workshop, complaint};
use crate::judge::Fault;
use crate::sandbox::Finished;

/// Some tests of one program, in one process, until one fails.
#[derive(Clone)]
pub(super) struct Run {
    pub switch: (u32, u32),
    pub tests: Vec<usize>,
}

pub(super) const NO_MUTANT: (u32, u32) = (u32::MAX, 0);

#[derive(Default)]
pub(super) struct Ran {
    /// How many tests passed.
    pub passed: usize,
    /// How the next one ended, if there was one.
    pub failure: Option<Ending>,
    pub message: String,
    pub steps: u64,
    pub is_threaded: bool,
    pub micros: u64,
    /// The part of that time for which it used a processor.
    pub busy_micros: u64,
    /// How often each mark was visited. Empty for a mutant's run that failed.
    pub visits: Vec<(u32, u32)>,
}

/// A test's name, file and line.
pub(super) type Listed = (String, String, u32);

/// Gives nothing for a program with a harness of its own.
pub(super) fn list(shop: &Workshop, program: &Program) -> Result<Option<Vec<Listed>>, Error> {
    let finished = shop.test(&start(program, &program.path, "list\n", false))?;
    let printed = String::from_utf8_lossy(&finished.stdout);
    let test = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        ["test", name, file, line] => Some((name.to_owned(), file.to_owned(), line.parse().ok()?)),
        _ => None,
    };
    Ok(reports(&printed).map(|lines| lines.filter_map(test).collect()))
}

/// Gives nothing for a build that was not watched.
pub(super) fn build_report(finished: &Finished) -> Option<Ran> {
    ran(reports(&String::from_utf8_lossy(&finished.stdout))?.next()?)
}

impl Suite {
    /// The runs are all of one program, which has this many marks.
    pub fn run(&self, shop: &Workshop, runs: &[Run], marks: usize) -> Result<Vec<Ran>, Error> {
        let writes = |run: &Run| run.tests.iter().any(|&test| self.tests[test].writes);
        let mut results = Vec::new();
        while let rest @ [first, ..] = &runs[results.len()..] {
            let count =
                if writes(first) { 1 } else { rest.iter().take_while(|it| !writes(it)).count() };
            let (plan, test) = (self.plan(&rest[..count], marks), &self.tests[first.tests[0]]);
            let (program, launcher) = (&self.programs[test.program], shop.harness.join("launcher"));
            let path = if matches!(test.task, Task::Function) { &program.path } else { &launcher };
            let finished = shop.test(&start(program, path, &plan, writes(first)))?;
            let printed = String::from_utf8_lossy(&finished.stdout);
            let before = results.len();
            results.extend(reports(&printed).into_iter().flatten().map_while(ran).take(count));
            if results.len() == before {
                // A mutant that is built alone can break the program before its first test.
                if reports(&printed).is_some() && !finished.stderr.is_empty() {
                    return Err(Fault::Runner(complaint(&finished)).into());
                }
                let message = complaint(&finished);
                results.push(Ran { failure: Some(Ending::Crashed), message, ..Ran::default() });
            }
        }
        Ok(results)
    }

    fn plan(&self, runs: &[Run], marks: usize) -> String {
        let (mut plan, mut entries) = (format!("marks\t{marks}\n"), HashMap::new());
        for Run { switch: (mark, copy), tests } in runs {
            let mut chosen = Vec::new();
            for &number in tests {
                let count = entries.len();
                chosen.push(entries.entry(number).or_insert(count).to_string());
                if entries.len() > count {
                    let test = &self.tests[number];
                    let (kind, name) = match &test.task {
                        Task::Function => ("test", test.name.as_str().into()),
                        Task::Program { path, succeeds: true } => {
                            ("program", path.to_string_lossy())
                        }
                        Task::Program { path, .. } => ("failing-program", path.to_string_lossy()),
                    };
                    let (steps, time) = (test.budget.steps, test.budget.time.as_millis());
                    let idle = time + 3000;
                    let _ = writeln!(plan, "{kind}\t{name}\t{steps}\t{time}\t{idle}");
                }
            }
            let _ = writeln!(plan, "run\t{mark}\t{copy}\t{}", chosen.join(","));
        }
        plan
    }
}

fn start<'a>(
    of: &'a Program,
    program: &'a std::path::Path,
    plan: &'a str,
    may_write: bool,
) -> Start<'a> {
    Start { program, directory: &of.directory, variables: &of.variables, plan, may_write }
}

fn reports(printed: &str) -> Option<std::str::Lines<'_>> {
    Some(printed.split_once("\nmutaduel\n")?.1.lines())
}

fn ran(line: &str) -> Option<Ran> {
    let ["ran", passed, end, steps, threaded, micros, busy, visits, message] =
        line.split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let failure = match end {
        "passed" => None,
        "failed" => Some(Ending::Failed),
        "steps" => Some(Ending::Steps),
        "time" => Some(Ending::Time),
        _ => Some(Ending::Crashed),
    };
    let visit = |text: &str| {
        let (mark, count) = text.split_once(':')?;
        Some((mark.parse().ok()?, count.parse().ok()?))
    };
    Some(Ran {
        passed: passed.parse().ok()?,
        failure,
        message: message.to_owned(),
        steps: steps.parse().ok()?,
        is_threaded: threaded == "true",
        micros: micros.parse().ok()?,
        busy_micros: busy.parse().ok()?,
        visits: visits.split(',').filter_map(visit).collect(),
    })
}
