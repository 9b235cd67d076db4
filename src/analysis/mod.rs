//! Mutation analysis of a Cargo project, on a copy and in the sandbox. Every call blocks.
//!
//! The project is built and tested once as it is. Then all its mutants are written into it behind
//! switches, and each is run in a fork with the tests that reach it. A *mark* is a call in the
//! rewritten code that counts its visits and reads the switch.

mod analysis_dir;
mod build_output;
mod cargo;
mod cargo_workspace;
mod changed_lines;
mod compare_optimised_code;
mod compile_error_causes;
mod const_dependencies;
mod coverage;
mod doctests;
mod error;
mod file_selection;
mod generated_code;
mod harness_protocol;
mod import;
mod inline_schemata;
mod module_tree;
mod mutant_runs;
mod mutant_tester;
mod options;
mod progress;
pub mod report;
mod rustc_libtest_check;
mod sampling;
mod schemata;
mod settings;
mod single_mutant_build;
mod sources;
mod test_budget;
mod test_suite;
mod verdict_journal;
mod working_copy;

use std::fs::{self, File};
use std::path::Path;
use std::time::{Instant, SystemTime};

use cargo_metadata::Package;

use crate::judge::Judge;
use crate::languages::rust::runtime::Rustc;
use crate::rules::Language;
use analysis_dir::AnalysisDir;
use build_output::BuildOutput;
use cargo::CargoRunner;
use cargo_workspace::{is_library, package_folder};
use error::Result;
pub use error::{AnalysisError, AnalysisFailure};
use file_selection::FileSelection;
pub use import::fetch_proxy::check_url;
pub use import::git_clone::is_url;
pub use inline_schemata::{PARSER_COMMAND, serve_parser};
use mutant_tester::MutantTester;
pub use options::{AllowedGitHosts, AnalysisLimits, AnalysisOptions, ProjectLocation};
pub use progress::{AnalysisMonitor, AnalysisProgress, AnalysisStage};
use report::{AnalysisNote, AnalysisReport, AnalysisSeconds};
use sources::ProjectSources;
use test_suite::ProjectTestSuite;
pub use verdict_journal::FILE as VERDICTS;
use verdict_journal::VerdictJournal;

/// Where Cargo has to be: beside the compiler that the judge uses.
pub fn cargo_program(judge: &Judge) -> Result<std::path::PathBuf> {
    Ok(Rustc::downcast(judge.runtime(Language::Rust)?).toolchain.cargo())
}

/// Writes its outputs into `out`, and goes on from the verdicts that it finds there.
pub fn analyze(
    judge: &Judge,
    origin: &ProjectLocation,
    options: &AnalysisOptions,
    out: &Path,
    monitor: &AnalysisMonitor,
) -> Result<AnalysisReport> {
    monitor.check_not_stopped()?;
    monitor.lock().stage = AnalysisStage::Fetching;
    let (out, _claim) = claim(out)?;
    let rustc = Rustc::downcast(judge.runtime(Language::Rust)?);
    rustc_libtest_check::check(rustc)?;
    let mut dir = AnalysisDir::open(rustc, options, monitor)?;
    let started = Instant::now();
    let copy = import::copy(&dir, origin, &out)?;
    dir.readable.extend(copy.in_place);
    let required_globs = &options.files;
    let options = &settings::apply(&dir, &copy.root)?;
    dir.options = options;
    let files = verdict_journal::fingerprint_files(dir.tree.path())?;
    let mut cargo = CargoRunner::open(&dir, copy.root)?;
    let selection = FileSelection::new(options, required_globs)?;
    add_tests(&mut cargo)?;
    cargo.fetch()?;
    let dependencies = started.elapsed().as_secs_f64();
    let mut seconds = AnalysisSeconds { dependencies, ..AnalysisSeconds::default() };

    monitor.lock().stage = AnalysisStage::Building;
    let build = build_as_it_is(&mut cargo, &mut seconds)?;
    monitor.lock().stage = AnalysisStage::Checking;
    let started = Instant::now();
    let mut sources = ProjectSources::find(&cargo, &build, &selection)?;
    sampling::join_and_sample(&mut sources, options, &Default::default());
    if options.only.is_some() && sources.mutants.is_empty() {
        let detail = "no mutant has one of the listed ids".to_owned();
        return Err(AnalysisError::NothingChosen { detail }.into());
    }
    seconds.build += started.elapsed().as_secs_f64();
    let mut notes = std::mem::take(&mut sources.notes);
    notes.extend(options.settings.note());
    notes.extend(dir.no_loopback.clone().map(|detail| AnalysisNote::NoLoopback { detail }));
    let suite = timed(&mut seconds.test, || ProjectTestSuite::find(&cargo, &build, &mut notes))?;

    let header = verdict_journal::JournalHeader::new(&cargo, &sources, &suite, &files);
    let journal = VerdictJournal::open(&out, &header, options.fresh, monitor)?;
    let builds = options.limits.builds.map_or(usize::MAX, |builds| builds as usize);
    let mut with_orphans = None;
    let mut tester =
        MutantTester { cargo, sources: &sources, suite, journal, seconds, notes, builds };
    judge_or_report_partly(&mut tester, &out)?;
    let orphans = sampling::untried_parts(&sources, &tester.journal.verdicts());
    if !orphans.is_empty() {
        sources.restore(&tester.cargo)?;
        let sources = with_orphans.insert(ProjectSources::find(&tester.cargo, &build, &selection)?);
        sampling::join_and_sample(sources, options, &orphans);
        tester.sources = sources;

        judge_or_report_partly(&mut tester, &out)?;
    }
    let sources = tester.sources;
    let mut report = report::assemble(&tester);
    report.write(&out, sources)?;
    if options.referee && !options.list {
        monitor.lock().stage = AnalysisStage::Triage;
        let started = Instant::now();
        tester.cargo.incremental = false;
        tester.cargo.limit_builds(100);
        let survivors = report.survivors();
        report.mark(&compare_optimised_code::compare(&tester.cargo, &build, sources, &survivors)?);
        report.summary.seconds.triage = started.elapsed().as_secs_f64();
        report.write_reports(&out)?;
    }
    Ok(report)
}

/// A run that ends early leaves a report of the verdicts that it has.
fn judge_or_report_partly(tester: &mut MutantTester, out: &Path) -> Result<()> {
    let Err(error) = tester.judge_all() else { return Ok(()) };
    let keeps_earlier = tester.cargo.dir.options.keep_whole_report
        && AnalysisReport::read(out).is_ok_and(|earlier| !earlier.summary.partial);
    if !keeps_earlier {
        let mut report = report::assemble(tester);
        report.summary.partial = true;
        if let Err(cause) = report.write(out, tester.sources) {
            tracing::warn!("the partial report could not be written: {cause}");
        }
    }
    Err(error)
}

/// Adds the time that the work takes to `seconds`.
fn timed<T>(seconds: &mut f64, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    *seconds += started.elapsed().as_secs_f64();
    result
}

/// Locks the output folder, since two analyses would overwrite each other's verdicts.
fn claim(out: &Path) -> Result<(std::path::PathBuf, File), AnalysisError> {
    let unusable = |cause: &dyn std::fmt::Display| AnalysisError::Unreadable {
        detail: format!("the results cannot be written to {}: {cause}", out.display()),
    };
    let folder =
        fs::create_dir_all(out).and_then(|()| File::open(out)).map_err(|it| unusable(&it))?;
    folder.try_lock().map_err(|_| unusable(&"another analysis is writing there"))?;
    Ok((out.canonicalize().map_err(|it| unusable(&it))?, folder))
}

/// Each added test becomes an integration test, whether or not the manifest discovers those.
fn add_tests(cargo: &mut CargoRunner) -> Result<()> {
    let tree = &cargo.dir.tree;
    for (number, text) in (1..).zip(&cargo.dir.options.added_tests) {
        let has_library = |it: &&Package| it.targets.iter().any(is_library);
        let file = cargo.dir.options.tests_beside.as_ref().map(|it| cargo.root.join(it));
        let holds_file =
            |it: &&Package| file.as_ref().is_some_and(|file| file.starts_with(package_folder(it)));
        let holder =
            cargo.packages().filter(holds_file).max_by_key(|it| package_folder(it).iter().count());
        let library = holder.into_iter().chain(cargo.packages()).find(has_library);
        let Some(package) = library.or(cargo.packages().next()) else { break };
        let (id, manifest, name) =
            (package.id.clone(), package.manifest_path.clone(), format!("added_{number}"));
        let folder = package_folder(package).join("tests");
        working_copy::create_folder(&folder)?;
        tree.write(&tree.resolve(&folder).unwrap_or(folder).join(format!("{name}.rs")), text)?;
        cargo.read_metadata()?;
        let mut targets = cargo.packages().filter(|it| it.id == id).flat_map(|it| &it.targets);
        if !targets.any(|target| target.name == name) {
            let entry = format!("\n[[test]]\nname = \"{name}\"\npath = \"tests/{name}.rs\"\n");
            tree.write(manifest.as_ref(), &(tree.read(manifest.as_ref())? + &entry))?;
        }
    }
    Ok(())
}

/// Builds without mutants. Time counts as the dependencies' until the last of their files is made.
fn build_as_it_is(cargo: &mut CargoRunner, seconds: &mut AnalysisSeconds) -> Result<BuildOutput> {
    let (started, clock) = (Instant::now(), SystemTime::now());
    let build = cargo.build_tests_or_refuse()?;
    let foreign = build.artifacts.iter().filter(|it| !cargo.chosen.contains(&it.package_id));
    let made = foreign.flat_map(|it| &it.filenames).flat_map(|it| it.metadata()?.modified());
    let dependencies = made.flat_map(|time| time.duration_since(clock)).max().unwrap_or_default();
    let whole = started.elapsed();
    seconds.dependencies += dependencies.min(whole).as_secs_f64();
    seconds.build += whole.saturating_sub(dependencies).as_secs_f64();
    cargo.first_build = whole;
    Ok(build)
}
