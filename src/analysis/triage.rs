//! Compares the optimised code of surviving mutants with the original's and with each other's.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::Error;
use super::build::{Artifact, Build};
use super::cargo::Cargo;
use super::sources::Sources;
use crate::mutation::inline::{Place, Twins};
use crate::referee::Module;

pub(super) enum Finding {
    Equivalent,
    /// The same code as that mutant's.
    Duplicate(usize),
}

/// What every mutated file is called in the places of panics, which the comparison ignores.
const FILE: &str = "mutated.rs";
/// Builds of one target, between which the twins that do not compile are taken out.
const ATTEMPTS: usize = 4;
const BATCH: usize = 2000;

/// `build` is the first one, which the files' artifacts refer to.
pub(super) fn compare(
    cargo: &Cargo,
    build: &Build,
    sources: &Sources,
    survivors: &[usize],
) -> Result<HashMap<usize, Finding>, Error> {
    let mut by_target = BTreeMap::<usize, Vec<usize>>::new();
    // What runs while compiling acts through more than its own code.
    let runs_only_in_tests = |&&number: &&usize| {
        sources.mutants[number].place != Place::Alone
            && !sources.mutant(number).0.runs_while_building
    };
    for &number in survivors.iter().filter(runs_only_in_tests) {
        by_target.entry(sources.mutant(number).0.artifact).or_default().push(number);
    }
    let mut findings = HashMap::new();
    for (artifact, mutants) in by_target {
        for batch in mutants.chunks(BATCH) {
            sources.restore(cargo)?;
            compare_in(cargo, &build.artifacts[artifact], sources, batch.to_vec(), &mut findings)?;
        }
    }
    Ok(findings)
}

fn compare_in(
    cargo: &Cargo,
    artifact: &Artifact,
    sources: &Sources,
    mut mutants: Vec<usize>,
    findings: &mut HashMap<usize, Finding>,
) -> Result<(), Error> {
    let mut by_file = BTreeMap::<usize, Twins>::new();
    for _ in 0..ATTEMPTS {
        let files =
            mutants.iter().map(|&it| sources.mutants[it].file).chain(by_file.keys().copied());
        for file in BTreeSet::from_iter(files) {
            let own = mutants.iter().map(|&it| &sources.mutants[it]).filter(|it| it.file == file);
            let own: Vec<_> = own.map(|chosen| chosen.index).collect();
            let twins = sources.files[file].scheme.twins(&own, &format!("mutaduel_{file}_"));
            cargo.shop.tree.write(&sources.files[file].path, &twins.text)?;
            by_file.insert(file, twins);
        }
        if by_file.values().all(|it| it.twins.is_empty()) {
            return Ok(());
        }
        let (build, code) =
            optimise(cargo, artifact, by_file.keys().map(|&it| &*sources.files[it].path))?;
        if let Some(code) = code {
            read(&Module::read(&code, FILE), sources, &mutants, &by_file, findings);
            return Ok(());
        }
        tracing::debug!(failure = build.failure(), "twins do not compile");
        let mut broken = BTreeSet::new();
        for (name, bytes) in build.errors.iter().filter_map(|error| error.places().next()) {
            let path = cargo.locate(name);
            for (&file, twins) in
                by_file.iter().filter(|it| Some(&sources.files[*it.0].path) == path.as_ref())
            {
                let at = twins.twins.iter().filter(|twin| twin.bytes.contains(&bytes.start));
                broken.extend(at.map(|twin| (file, Some(twin.item))));
            }
        }
        if broken.is_empty() {
            break;
        }
        mutants
            .retain(|&it| !broken.contains(&(sources.mutants[it].file, sources.mutant(it).1.item)));
    }
    tracing::warn!("the survivors in {} could not be compiled for comparing", artifact.target.name);
    Ok(())
}

/// Gives the target's LLVM IR, if it compiles.
fn optimise<'a>(
    cargo: &Cargo,
    artifact: &Artifact,
    files: impl Iterator<Item = &'a std::path::Path>,
) -> Result<(Build, Option<String>), Error> {
    let (target, features) = (&artifact.target, artifact.features.join(","));
    let mut command = vec!["rustc", "--message-format=json-diagnostic-short"];
    command.extend([
        "--package",
        &artifact.package_id,
        "--no-default-features",
        "--features",
        &features,
    ]);
    command.extend(if target.is_library() { vec!["--lib"] } else { vec!["--bin", &target.name] });
    let folder = cargo.shop.job().join("optimised");
    cargo.shop.tree.renew(&folder)?;
    let output = folder.join("code.ll");
    let flags = "-Copt-level=3 -Ccodegen-units=1 -Cpanic=unwind";
    let mut flags: Vec<_> = flags.split(' ').map(str::to_owned).collect();
    // The code must be that which the tests ran, and the project's profile may turn these off.
    flags.push(format!("-Coverflow-checks={}", artifact.profile.overflow_checks));
    flags.push(format!("-Cdebug-assertions={}", artifact.profile.debug_assertions));
    flags.push(format!("--emit=llvm-ir={}", output.display()));
    flags.extend(target.is("bin").then(|| "-Clink-dead-code".to_owned()));
    let build = Build::read(&cargo.run(&command, &flags, &[])?);
    let renamed = |code: String, file: &std::path::Path| {
        let name = file.strip_prefix(&cargo.metadata.workspace_root).unwrap_or(file);
        code.replace(&format!("c\"{}\\00\"", name.display()), &format!("c\"{FILE}\\00\""))
    };
    Ok((build, cargo.shop.tree.read(&output).ok().map(|code| files.fold(code, renamed))))
}

fn read(
    module: &Module,
    sources: &Sources,
    mutants: &[usize],
    by_file: &BTreeMap<usize, Twins>,
    findings: &mut HashMap<usize, Finding>,
) {
    let chosen = mutants.iter().map(|&number| (&sources.mutants[number], number));
    let numbers: HashMap<_, _> = chosen.map(|(it, number)| ((it.file, it.index), number)).collect();
    for (&file, twins) in by_file {
        // The original's twin comes first in its item.
        let mut first_with = HashMap::new();
        for twin in &twins.twins {
            let Ok(digest) = module.digest(&[&format!("@{}", twin.symbol)]) else { continue };
            let number = twin.mutant.map(|index| numbers[&(file, index)]);
            match (number, *first_with.entry((twin.item, digest)).or_insert(number)) {
                (Some(number), None) => findings.insert(number, Finding::Equivalent),
                (Some(number), Some(first)) if first != number => {
                    findings.insert(number, Finding::Duplicate(first))
                }
                _ => None,
            };
        }
    }
}
