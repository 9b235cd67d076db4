//! Sends plans to a test program and reads its reports. `harness/runner.rs` describes the format.

use std::fmt::Write;

use indexmap::IndexSet;
use itertools::Itertools;

use super::Result;
use super::analysis_dir::{AnalysisDir, TestLaunch, error_output};
use super::report::ProjectTestFailure;
use super::test_suite::{ProjectTestKind, ProjectTestSuite, TestBinary};
use crate::judge::JudgeFault;
use crate::sandbox::ProcessOutput;

/// Some tests of one program, in one process, until one fails.
#[derive(Clone)]
pub(super) struct ProjectTestRunRequest {
    /// A mark, and the number of the copy that runs there.
    pub switch: (u32, u32),
    pub tests: Vec<usize>,
}

pub(super) const NO_MUTANT: (u32, u32) = (u32::MAX, 0);

/// What the harness reports about one run.
#[derive(Default)]
pub(super) struct ProjectRunReport {
    /// How many tests passed.
    pub passed: usize,
    /// How the next one ended, if there was one.
    pub failure: Option<ProjectTestFailure>,
    pub message: String,
    pub steps: u64,
    pub is_threaded: bool,
    pub micros: u64,
    /// The part of that time for which it used a processor.
    pub busy_micros: u64,
    /// How often each mark was visited. Empty for a mutant's run that failed.
    pub visits: Vec<(u32, u32)>,
}

/// A test as its program, or rustdoc, lists it.
pub(super) struct ListedTest {
    pub name: String,
    pub file: String,
    pub line: u32,
    pub task: ProjectTestKind,
}

/// Gives nothing for a program with a harness of its own.
pub(super) fn list(dir: &AnalysisDir, program: &TestBinary) -> Result<Option<Vec<ListedTest>>> {
    let finished = dir.test(&program.launch("list\n"))?;
    let printed = String::from_utf8_lossy(&finished.stdout);
    let test = |line: &str| {
        let ("test", name, file, line) = line.split('\t').collect_tuple()? else { return None };
        let (line, task) = (line.parse().ok()?, ProjectTestKind::Function);
        Some(ListedTest { name: name.to_owned(), file: file.to_owned(), line, task })
    };
    Ok(reports(&printed).map(|lines| lines.filter_map(test).collect()))
}

/// Gives nothing for a build that was not watched.
pub(super) fn build_report(finished: &ProcessOutput) -> Option<ProjectRunReport> {
    parse_report(reports(&String::from_utf8_lossy(&finished.stdout))?.next()?)
}

/// Performs runs that all belong to one program. `marks` is how many marks the code has.
pub(super) fn run(
    suite: &ProjectTestSuite,
    dir: &AnalysisDir,
    runs: &[ProjectTestRunRequest],
    marks: usize,
) -> Result<Vec<ProjectRunReport>> {
    let writes =
        |run: &ProjectTestRunRequest| run.tests.iter().any(|&test| suite.tests[test].writes);
    let (launcher, mut results) = (dir.harness.join("launcher"), Vec::new());
    while let rest @ [first, ..] = &runs[results.len()..] {
        let count =
            if writes(first) { 1 } else { rest.iter().take_while(|it| !writes(it)).count() };
        let (plan, test) = (&plan(suite, &rest[..count], marks), &suite.tests[first.tests[0]]);
        let launch = suite.programs[test.program].launch(plan);
        let program =
            if let ProjectTestKind::Function = test.task { launch.program } else { &launcher };
        let finished = dir.test(&TestLaunch { program, may_write: writes(first), ..launch })?;
        let printed = String::from_utf8_lossy(&finished.stdout);
        let before = results.len();
        results.extend(reports(&printed).into_iter().flatten().map_while(parse_report).take(count));
        if results.len() == before {
            let message = error_output(&finished);
            // A mutant that is built alone can break the program before its first test.
            if reports(&printed).is_some() && !finished.stderr.is_empty() {
                return Err(JudgeFault::Runner(message).into());
            }
            let failure = Some(ProjectTestFailure::Crashed);
            results.push(ProjectRunReport { failure, message, ..ProjectRunReport::default() });
        }
    }
    Ok(results)
}

fn plan(suite: &ProjectTestSuite, runs: &[ProjectTestRunRequest], marks: usize) -> String {
    let (mut plan, mut entries) = (format!("marks\t{marks}\n"), IndexSet::new());
    for ProjectTestRunRequest { switch: (mark, copy), tests } in runs {
        for &number in tests.iter().filter(|&&number| entries.insert(number)) {
            let test = &suite.tests[number];
            let (kind, name) = match &test.task {
                ProjectTestKind::Function => ("test", test.name.as_str().into()),
                ProjectTestKind::Program { path, succeeds: true } => {
                    ("program", path.to_string_lossy())
                }
                ProjectTestKind::Program { path, .. } => {
                    ("failing-program", path.to_string_lossy())
                }
            };
            let (steps, time) = (test.budget.steps, test.budget.time.as_millis());
            let idle = time + 3000;
            let _ = writeln!(plan, "{kind}\t{name}\t{steps}\t{time}\t{idle}");
        }
        let chosen = tests.iter().filter_map(|number| entries.get_index_of(number)).join(",");
        let _ = writeln!(plan, "run\t{mark}\t{copy}\t{chosen}");
    }
    plan
}

fn reports(printed: &str) -> Option<std::str::Lines<'_>> {
    Some(printed.split_once("\nmutaduel\n")?.1.lines())
}

fn parse_report(line: &str) -> Option<ProjectRunReport> {
    let ["ran", passed, end, steps, threaded, micros, busy, visits, message] =
        line.split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let failure = match end {
        "passed" => None,
        "failed" => Some(ProjectTestFailure::Failed),
        "steps" => Some(ProjectTestFailure::Steps),
        "time" => Some(ProjectTestFailure::Time),
        _ => Some(ProjectTestFailure::Crashed),
    };
    let visit = |text: &str| {
        let (mark, count) = text.split_once(':')?;
        Some((mark.parse().ok()?, count.parse().ok()?))
    };
    Some(ProjectRunReport {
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
