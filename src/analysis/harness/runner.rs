//! Replaces the crate `test`. It keeps all of libtest but its entry point, where a test program
//! instead reads a plan and forks once for each run.
//!
//! Plan and reports are lines of fields with tabs between them:
//!
//! ```text
//! list                                        ->  test NAME FILE LINE
//! marks COUNT
//! test NAME STEPS CPU_MS IDLE_MS              (or `program PATH …`, `failing-program PATH …`)
//! run MARK COPY TEST,TEST,…                   ->  ran PASSED END STEPS THREADED MICROS BUSY VISITS MESSAGE
//! ```

#![feature(test)]

extern crate test as libtest;

mod forked_run;
mod supervisor;

use std::io::{self, Write};
use std::time::Duration;

pub use libtest::*;

/// Set for the runner alone, so that a test that starts its own program again gets libtest.
const PLAN_VARIABLE: &str = "MUTADUEL_PLAN";

struct HarnessTest {
    name: &'static str,
    body: HarnessTestKind,
    steps: u64,
    cpu: Duration,
    idle: Duration,
}

enum HarnessTestKind {
    Test(fn() -> Result<(), String>, ShouldPanic),
    Program { succeeds: bool },
}

/// The entry point up to Rust 1.100.
pub fn test_main_static(tests: &[&TestDescAndFn]) {
    follow_plan_if_any(tests);
    libtest_entry::run_static(tests)
}

/// The entry point from Rust 1.101 on.
pub fn test_main_env_args(tests: &[&TestDescAndFn]) -> std::process::ExitCode {
    follow_plan_if_any(tests);
    libtest_entry::run_env_args(tests)
}

/// Calls libtest's own entry points, of which a toolchain has only one. The import inside each
/// function hides the placeholder where libtest has that name, and rustc never calls the other.
#[allow(dead_code, unused_imports)]
mod libtest_entry {
    use std::process::ExitCode;

    use crate::libtest::TestDescAndFn;

    pub fn run_static(tests: &[&TestDescAndFn]) {
        use crate::libtest::*;
        test_main_static(tests)
    }

    pub fn run_env_args(tests: &[&TestDescAndFn]) -> ExitCode {
        use crate::libtest::*;
        test_main_env_args(tests)
    }

    fn test_main_static(_: &[&TestDescAndFn]) {
        panic!("this libtest has no `test_main_static`")
    }

    fn test_main_env_args(_: &[&TestDescAndFn]) -> ExitCode {
        panic!("this libtest has no `test_main_env_args`")
    }
}

/// Returns only where there is no plan.
fn follow_plan_if_any(tests: &[&TestDescAndFn]) {
    if std::env::var_os(PLAN_VARIABLE).is_none() {
        return;
    }
    unsafe { std::env::remove_var(PLAN_VARIABLE) };
    if let Err(error) = follow_plan(tests) {
        eprintln!("{error}");
        __md::_exit(1);
    }
    __md::_exit(0)
}

/// Stops early after a run that left a process behind. The sandbox then ends them all.
fn follow_plan(tests: &[&TestDescAndFn]) -> io::Result<()> {
    let plan = io::read_to_string(io::stdin())?.leak();
    let mut out = supervisor::take_standard_output()?;
    out.write_all(b"\nmutaduel\n")?;
    let supervisor = supervisor::ForkSupervisor::share()?;
    std::panic::set_hook(Box::new(forked_run::record_panic));
    let runs_ignored = std::env::var_os("MUTADUEL_INCLUDE_IGNORED").is_some();
    let mut tests: Vec<_> = tests.iter().filter(|test| runs_ignored || !test.desc.ignore).collect();
    tests.sort_by_key(|test| test.desc.name.as_slice());
    let (mut entries, mut marks) = (Vec::new(), 0);
    for line in plan.lines() {
        match line.split('\t').collect::<Vec<_>>()[..] {
            ["list"] => {
                for TestDescAndFn { desc, testfn } in &tests {
                    if let StaticTestFn(_) = testfn {
                        let (name, file, line) = (&desc.name, desc.source_file, desc.start_line);
                        out.write_all(format!("test\t{name}\t{file}\t{line}\n").as_bytes())?;
                    }
                }
            }
            ["marks", count] => marks = number(count)?,
            ["run", mark, copy, chosen] => {
                let chosen = chosen.split(',').map(|index| Ok(&entries[number::<usize>(index)?]));
                let chosen: Vec<&HarnessTest> = chosen.collect::<io::Result<_>>()?;
                let (report, is_clean) =
                    supervisor.run((number(mark)?, number(copy)?), &chosen, marks)?;
                out.write_all(report.as_bytes())?;
                if !is_clean {
                    break;
                }
            }
            [kind, name, steps, cpu, idle] => {
                let found = tests.binary_search_by_key(&name, |test| test.desc.name.as_slice());
                let body = match (kind, found.map(|index| tests[index])) {
                    ("test", Ok(TestDescAndFn { desc, testfn: StaticTestFn(run) })) => {
                        HarnessTestKind::Test(*run, desc.should_panic)
                    }
                    ("test", _) => {
                        return Err(io::Error::other(format!("there is no test {name}")));
                    }
                    _ => HarnessTestKind::Program { succeeds: kind == "program" },
                };
                let [cpu, idle] = [number(cpu)?, number(idle)?].map(Duration::from_millis);
                entries.push(HarnessTest { name, body, steps: number(steps)?, cpu, idle });
            }
            _ => return Err(io::ErrorKind::InvalidData.into()),
        }
    }
    Ok(())
}

/// Takes `MARKS MARK COPY STEPS PROGRAM ARGUMENT…`, and runs that build with the mutant switched on.
/// Prints the report after all that the build printed, and gives the build's exit status.
pub fn run_watched_build(arguments: &[std::ffi::OsString]) -> io::Result<i32> {
    let (numbers, command) = arguments.split_at(4);
    let [marks, mark, copy, steps] = [0, 1, 2, 3].map(|index| numbers[index].to_string_lossy());
    let switch = (number(&mark)?, number(&copy)?);
    let supervisor = supervisor::ForkSupervisor::share()?;
    let (status, report) =
        supervisor.run_build(switch, number(&steps)?, command, number(&marks)?)?;
    print!("\nmutaduel\n{report}");
    Ok(status)
}

fn number<T: std::str::FromStr>(field: &str) -> io::Result<T> {
    field.parse().map_err(|_| io::ErrorKind::InvalidData.into())
}
