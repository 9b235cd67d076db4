//! The verdicts of `mutaduel analyze` beside those that plain `cargo test` gives the same diffs.
//!
//! `cargo bench --bench cargo_test -- FOLDER OUT [FLAG]…` analyses the project with those flags,
//! unless `OUT` holds a whole report already, and checks 30 seeded mutants. Plain `cargo test` has
//! no sandbox, so give it only a project that you trust.

mod fixtures;

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;

use mutaduel::analysis::report::{AnalysisReport, PATCHES, ProjectMutantStatus, percent};
use mutaduel::mutation::sampling::{SampleSize, SamplingOptions};
use tempfile::TempDir;

const CHECKED: usize = 30;
const BUILD_TESTS: &[&str] = &["test", "--workspace", "--no-run"];
const TEST: &[&str] = &["test", "--workspace"];
const FIRST_LIMIT: Duration = Duration::from_secs(3600);

#[derive(Debug, PartialEq)]
enum Verdict {
    Invalid,
    Killed,
    Alive,
    NotJudged,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [project, out, flags @ ..] = &arguments[..] else {
        println!("Give a project's folder, a folder for the results, and any flags of `analyze`.");
        return ExitCode::SUCCESS;
    };
    let (project, out) = (Path::new(project), std::path::absolute(out).unwrap());
    let report = analysis(project, &out, flags);
    let summary = &report.summary;
    println!("{}; score {}", summary.counts, percent(summary.counts.score));

    let copy = TempDir::new().unwrap();
    assert!(succeeds(Command::new("cp").arg("-rT").arg(project).arg(copy.path())));
    let plain = PlainCargo::measure(copy.path());

    let built =
        report.mutants.iter().filter(|mutant| mutant.status != ProjectMutantStatus::Inactive);
    let sample =
        SamplingOptions { sample: Some(SampleSize::Count(CHECKED)), ..SamplingOptions::default() };
    let checked = sample.sampled(built.collect());
    let mut agreements = 0;
    for mutant in &checked {
        let theirs =
            plain.verdict(&out.join(PATCHES).join(format!("{}.diff", mutant.id)), &mutant.file);
        let ours = match mutant.status {
            ProjectMutantStatus::Invalid => Verdict::Invalid,
            ProjectMutantStatus::Killed | ProjectMutantStatus::Timeout => Verdict::Killed,
            ProjectMutantStatus::Survived
            | ProjectMutantStatus::NotReached
            | ProjectMutantStatus::Equivalent => Verdict::Alive,
            ProjectMutantStatus::Inactive | ProjectMutantStatus::Skipped => Verdict::NotJudged,
        };
        agreements += usize::from(ours == theirs);
        let sign = if ours == theirs { "" } else { "   DIFFERS" };
        println!("  {}: {theirs:?} there, {:?} here{sign}", mutant.id, mutant.status);
    }
    println!("{}: the same verdict for {agreements} of {}", project.display(), checked.len());
    ExitCode::from(u8::from(agreements < checked.len() || checked.is_empty()))
}

fn analysis(project: &Path, out: &Path, flags: &[String]) -> AnalysisReport {
    if let Ok(report) = AnalysisReport::read(out)
        && !report.summary.partial
    {
        return report;
    }
    let mut analyze = Command::new(fixtures::BINARY);
    analyze.arg("analyze").arg(project).arg("--out").arg(out).args(flags);
    assert!(analyze.env("MUTADUEL_CACHE", fixtures::cache()).status().unwrap().success());
    AnalysisReport::read(out).unwrap()
}

struct PlainCargo<'a> {
    folder: &'a Path,
    /// A build or a run of the tests that takes longer has failed.
    build_limit: Duration,
    test_limit: Duration,
}

impl<'a> PlainCargo<'a> {
    /// Takes the limits from a build and a run without a mutant.
    fn measure(folder: &'a Path) -> Self {
        let limit = |arguments| {
            let (time, passes) = fixtures::timed(|| cargo(folder, folder, arguments, FIRST_LIMIT));
            assert!(passes, "cargo {arguments:?} fails without a mutant");
            time * 2 + Duration::from_secs(20)
        };
        Self { folder, build_limit: limit(BUILD_TESTS), test_limit: limit(TEST) }
    }

    /// A mutant is invalid where its own package does not compile.
    fn verdict(&self, patch: &Path, file: &str) -> Verdict {
        let file = self.folder.join(file);
        let package = file.ancestors().find(|folder| folder.join("Cargo.toml").exists()).unwrap();
        self.apply(patch, &[]);
        let verdict = if !cargo(self.folder, package, &["build"], self.build_limit) {
            Verdict::Invalid
        } else if cargo(self.folder, self.folder, BUILD_TESTS, self.build_limit)
            && cargo(self.folder, self.folder, TEST, self.test_limit)
        {
            Verdict::Alive
        } else {
            Verdict::Killed
        };
        self.apply(patch, &["--reverse"]);
        verdict
    }

    fn apply(&self, patch: &Path, flags: &[&str]) {
        let mut git = Command::new("git");
        git.arg("apply").args(flags).arg(patch).current_dir(self.folder);
        assert!(succeeds(&mut git), "{}", patch.display());
    }
}

/// Lints are capped, as in an analysis. The limit on memory ends a mutant that only allocates.
fn cargo(project: &Path, directory: &Path, arguments: &[&str], limit: Duration) -> bool {
    // What one mutant leaves in a temporary folder could fail the tests of the next.
    let temporary = TempDir::new().unwrap();
    let mut cargo = Command::new("timeout");
    cargo.env("TMPDIR", temporary.path());
    cargo.args(["--signal=KILL", &limit.as_secs().to_string()]);
    cargo.args(["prlimit", "--data=4294967296", "cargo"]).args(arguments);
    cargo.env("RUSTFLAGS", "--cap-lints=allow").env("CARGO_TARGET_DIR", project.join("target"));
    succeeds(cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").current_dir(directory))
}

fn succeeds(command: &mut Command) -> bool {
    command.output().unwrap_or_else(|error| panic!("{command:?}: {error}")).status.success()
}
