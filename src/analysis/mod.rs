//! Mutation analysis of a Cargo project, on a copy and in the sandbox. Every call blocks.
//!
//! The project is built and tested once as it is. Then all its mutants are written into it behind
//! switches, and each is run in a fork with the tests that reach it.

mod blame;
mod budget;
mod build;
mod cargo;
mod changes;
mod constants;
mod coverage;
mod doctests;
mod entry_point;
mod error;
mod fewer;
mod generated;
mod intake;
mod journal;
mod options;
mod own_build;
mod packages;
mod progress;
pub mod report;
mod runner;
mod schemata;
mod selection;
mod settings;
mod sources;
mod suite;
mod tree;
mod triage;
mod trial;
mod verdicts;
mod workshop;

use std::fs::{self, File};
use std::path::Path;
use std::time::{Instant, SystemTime};

use crate::judge::Judge;
use build::Build;
use cargo::Cargo;
pub use error::{Error, Obstacle};
pub use intake::git::is_url;
pub use intake::network::check_url;
pub use journal::FILE as VERDICTS;
use journal::Journal;
pub use options::{Hosts, Limits, Options, Origin};
pub use progress::{AnalysisStage, Progress, Watch};
use report::{Note, Report, Seconds};
use selection::Selection;
use sources::Sources;
use suite::Suite;
use verdicts::Court;
use workshop::Workshop;

/// Writes its outputs into `out`, and goes on from the verdicts that it finds there.
pub fn analyze(
    judge: &Judge,
    origin: &Origin,
    options: &Options,
    out: &Path,
    watch: &Watch,
) -> Result<Report, Error> {
    watch.go_on()?;
    watch.lock().stage = AnalysisStage::Fetching;
    let (out, _claim) = claim(out)?;
    entry_point::check(judge)?;
    let mut shop = Workshop::open(judge, options, watch)?;
    let started = Instant::now();
    let copy = intake::copy(&shop, origin, &out)?;
    shop.readable.extend(copy.in_place);
    let required_globs = &options.files;
    let options = &settings::apply(&shop, &copy.root)?;
    shop.options = options;
    let files = journal::fingerprint_files(shop.tree.path())?;
    let mut cargo = Cargo::open(&shop, copy.root)?;
    let selection = Selection::of(&cargo, required_globs)?;
    add_tests(&mut cargo)?;
    cargo.fetch()?;
    let mut seconds =
        Seconds { dependencies: started.elapsed().as_secs_f64(), ..Seconds::default() };

    watch.lock().stage = AnalysisStage::Building;
    let build = build_as_it_is(&mut cargo, &mut seconds)?;
    watch.lock().stage = AnalysisStage::Checking;
    let started = Instant::now();
    let mut sources = Sources::find(&cargo, &build, &selection)?;
    sources.thin(options, &Default::default());
    if options.only.is_some() && sources.mutants.is_empty() {
        let detail = "no mutant has one of the listed ids".to_owned();
        return Err(Obstacle::NothingChosen { detail }.into());
    }
    seconds.build += started.elapsed().as_secs_f64();
    let (started, mut notes) = (Instant::now(), std::mem::take(&mut sources.notes));
    notes.extend(options.settings.note());
    notes.extend(shop.no_loopback.clone().map(|detail| Note::NoLoopback { detail }));
    let suite = Suite::find(&cargo, &build, &mut notes)?;
    seconds.test += started.elapsed().as_secs_f64();

    let journal = Journal::open(&out, &cargo, (&sources, &suite), &files)?;
    let builds = options.limits.builds.map_or(usize::MAX, |builds| builds as usize);
    let mut with_orphans = None;
    let mut court = Court { cargo, sources: &sources, suite, journal, seconds, notes, builds };
    judge_or_report_partly(&mut court, &out)?;
    let orphans = sources.orphans(&court.journal.verdicts());
    if !orphans.is_empty() {
        sources.restore(&court.cargo)?;
        let sources = with_orphans.insert(Sources::find(&court.cargo, &build, &selection)?);
        sources.thin(options, &orphans);
        court.sources = sources;
        court.journal.turn_to(court.sources);
        judge_or_report_partly(&mut court, &out)?;
    }
    let sources = court.sources;
    let mut report = Report::of(&court);
    report.write(&out, sources)?;
    if options.referee && !options.list {
        watch.lock().stage = AnalysisStage::Triage;
        let started = Instant::now();
        court.cargo.incremental = false;
        court.cargo.limit_builds(100);
        report.mark(&triage::compare(&court.cargo, &build, sources, &report.survivors())?);
        report.summary.seconds.triage = started.elapsed().as_secs_f64();
        report.write_reports(&out)?;
    }
    Ok(report)
}

/// A run that ends early leaves a report of the verdicts that it has.
fn judge_or_report_partly(court: &mut Court, out: &Path) -> Result<(), Error> {
    let Err(error) = court.judge_all() else { return Ok(()) };
    let keeps_earlier = court.cargo.shop.options.keep_whole_report
        && Report::read(out).is_ok_and(|earlier| !earlier.summary.partial);
    if !keeps_earlier {
        let mut report = Report::of(court);
        report.summary.partial = true;
        if let Err(cause) = report.write(out, court.sources) {
            tracing::warn!("the partial report could not be written: {cause}");
        }
    }
    Err(error)
}

/// Two analyses would write over each other's verdicts. The lock ends with the process.
fn claim(out: &Path) -> Result<(std::path::PathBuf, File), Obstacle> {
    let unusable = |cause: &dyn std::fmt::Display| Obstacle::Unreadable {
        detail: format!("the results cannot be written to {}: {cause}", out.display()),
    };
    let folder =
        fs::create_dir_all(out).and_then(|()| File::open(out)).map_err(|it| unusable(&it))?;
    folder.try_lock().map_err(|_| unusable(&"another analysis is writing there"))?;
    Ok((out.canonicalize().map_err(|it| unusable(&it))?, folder))
}

/// Each becomes an integration test, whether or not the manifest finds those by itself.
fn add_tests(cargo: &mut Cargo) -> Result<(), Error> {
    let tree = &cargo.shop.tree;
    for (number, text) in (1..).zip(&cargo.shop.options.added_tests) {
        let has_library = |it: &&packages::Package| it.targets.iter().any(|it| it.is_library());
        let file = cargo.shop.options.tests_beside.as_ref().map(|it| cargo.root.join(it));
        let holds_file = |it: &&packages::Package| {
            file.as_ref().is_some_and(|file| file.starts_with(it.folder()))
        };
        let holder =
            cargo.packages().filter(holds_file).max_by_key(|it| it.folder().iter().count());
        let package = (holder.filter(has_library))
            .or(cargo.packages().find(has_library))
            .or(cargo.packages().next());
        let Some(package) = package else { break };
        let (id, manifest, name) =
            (package.id.clone(), package.manifest_path.clone(), format!("added_{number}"));
        let folder = package.folder().join("tests");
        tree::create_folder(&folder)?;
        tree.write(&tree.resolve(&folder).unwrap_or(folder).join(format!("{name}.rs")), text)?;
        cargo.read_metadata()?;
        if !cargo
            .metadata
            .package(&id)
            .is_some_and(|it| it.targets.iter().any(|it| it.name == name))
        {
            let entry = format!("\n[[test]]\nname = \"{name}\"\npath = \"tests/{name}.rs\"\n");
            tree.write(&manifest, &(tree.read(&manifest)? + &entry))?;
        }
    }
    Ok(())
}

/// The time up to the last file of a package that is not chosen counts as that of dependencies.
fn build_as_it_is(cargo: &mut Cargo, seconds: &mut Seconds) -> Result<Build, Error> {
    let (started, clock) = (Instant::now(), SystemTime::now());
    let build = cargo.build_tests(false)?;
    if !build.succeeded {
        return Err(Obstacle::DoesNotBuild { detail: cargo.tidy(&build.failure()) }.into());
    }
    let foreign = build.artifacts.iter().filter(|it| !cargo.chosen.contains(&it.package_id));
    let made = foreign.flat_map(|it| &it.filenames).flat_map(|it| it.metadata()?.modified());
    let dependencies = made.flat_map(|time| time.duration_since(clock)).max().unwrap_or_default();
    let whole = started.elapsed();
    seconds.dependencies += dependencies.min(whole).as_secs_f64();
    seconds.build += whole.saturating_sub(dependencies).as_secs_f64();
    cargo.first_build = whole;
    Ok(build)
}
