//! Compares the optimised code of surviving mutants with the original's and with each other's.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use cargo_metadata::Artifact;
use itertools::Itertools;

use super::Result;
use super::build_output::BuildOutput;
use super::cargo::CargoRunner;
use super::cargo_workspace::is_library;
use super::sources::ProjectSources;
use crate::analysis::inline_schemata::{FileWithCopies, SwitchPlacement};
use crate::languages::rust::prover::llvm::IrModule;
use crate::languages::rust::runtime::error_places;
use crate::referee::prover::instructions::ProverIrModule;

pub(super) enum SameCodeVerdict {
    Equivalent,
    /// The same code as that mutant's.
    Duplicate(usize),
}

/// By the number of the mutant.
type SameCodeByMutant = HashMap<usize, SameCodeVerdict>;

/// The name that every mutated file gets in panic locations, which the comparison ignores.
const FILE: &str = "mutated.rs";
/// How often one target is built. Each failure removes the copies that do not compile.
const ATTEMPTS: usize = 4;
const BATCH: usize = 2000;

/// `build` is the first one, which the files' artifacts refer to.
pub(super) fn compare(
    cargo: &CargoRunner,
    build: &BuildOutput,
    sources: &ProjectSources,
    survivors: &[usize],
) -> Result<SameCodeByMutant> {
    // Code that runs while compiling affects more than its own machine code.
    let runs_only_in_tests = |&&number: &&usize| {
        sources.mutants[number].place != SwitchPlacement::Alone
            && !sources.mutant(number).0.runs_while_building
    };
    let comparable = survivors.iter().filter(runs_only_in_tests).copied();
    let by_target = comparable.into_group_map_by(|&number| sources.mutant(number).0.artifact);
    let mut findings = HashMap::new();
    for (artifact, mutants) in by_target.into_iter().sorted() {
        for batch in mutants.chunks(BATCH) {
            sources.restore(cargo)?;
            let artifact = &build.artifacts[artifact];
            findings.extend(compare_in(cargo, artifact, sources, batch.to_vec())?);
        }
    }
    Ok(findings)
}

fn compare_in(
    cargo: &CargoRunner,
    artifact: &Artifact,
    sources: &ProjectSources,
    mut mutants: Vec<usize>,
) -> Result<SameCodeByMutant> {
    let mut by_file = BTreeMap::<usize, FileWithCopies>::new();
    for _ in 0..ATTEMPTS {
        let files =
            mutants.iter().map(|&it| sources.mutants[it].file).chain(by_file.keys().copied());
        for file in BTreeSet::from_iter(files) {
            let own = mutants.iter().map(|&it| &sources.mutants[it]).filter(|it| it.file == file);
            let own: Vec<_> = own.map(|chosen| chosen.index).collect();
            let copied =
                sources.files[file].scheme.with_exported_copies(&own, &format!("mutaduel_{file}_"));
            cargo.dir.tree.write(&sources.files[file].path, &copied.text)?;
            by_file.insert(file, copied);
        }
        if by_file.values().all(|it| it.copies.is_empty()) {
            return Ok(SameCodeByMutant::new());
        }
        let (build, code) =
            optimise(cargo, artifact, by_file.keys().map(|&it| &*sources.files[it].path))?;
        if let Some(code) = code {
            return Ok(find_same_code(&code, &sources.numbers_by_index(&mutants), &by_file));
        }
        tracing::debug!(failure = build.failure(), "the copies do not compile");
        let mut broken = BTreeSet::new();
        for (name, bytes) in build.errors.iter().filter_map(|error| error_places(error).next()) {
            let path = cargo.locate(name);
            let is_named = |file: usize| Some(&sources.files[file].path) == path.as_ref();
            for (&file, copied) in by_file.iter().filter(|it| is_named(*it.0)) {
                let at = copied.copies.iter().filter(|copy| copy.bytes.contains(&bytes.start));
                broken.extend(at.map(|copy| (file, Some(copy.item))));
            }
        }
        if broken.is_empty() {
            break;
        }
        mutants
            .retain(|&it| !broken.contains(&(sources.mutants[it].file, sources.mutant(it).1.item)));
    }
    tracing::warn!("the survivors in {} could not be compiled for comparing", artifact.target.name);
    Ok(SameCodeByMutant::new())
}

/// Gives the target's LLVM IR, if it compiles.
fn optimise<'a>(
    cargo: &CargoRunner,
    artifact: &Artifact,
    files: impl Iterator<Item = &'a Path>,
) -> Result<(BuildOutput, Option<String>)> {
    let (target, features) = (&artifact.target, artifact.features.join(","));
    let mut command = vec!["rustc", "--message-format=json-diagnostic-short"];
    command.extend(["--package", &artifact.package_id.repr]);
    command.extend(["--no-default-features", "--features", &features]);
    command.extend(if is_library(target) { vec!["--lib"] } else { vec!["--bin", &target.name] });
    let folder = cargo.dir.job().join("optimised");
    cargo.dir.tree.renew(&folder)?;
    let output = folder.join("code.ll");
    let flags = "-Copt-level=3 -Ccodegen-units=1 -Cpanic=unwind";
    let mut flags: Vec<_> = flags.split(' ').map(str::to_owned).collect();
    // The code must be that which the tests ran, and the project's profile may turn these off.
    flags.push(format!("-Coverflow-checks={}", artifact.profile.overflow_checks));
    flags.push(format!("-Cdebug-assertions={}", artifact.profile.debug_assertions));
    flags.push(format!("--emit=llvm-ir={}", output.display()));
    flags.extend(target.is_bin().then(|| "-Clink-dead-code".to_owned()));
    let build = BuildOutput::read(&cargo.run(&command, &flags, &[])?);
    let renamed = |code: String, file: &Path| {
        let name = file.strip_prefix(&cargo.workspace.root).unwrap_or(file);
        code.replace(&format!("c\"{}\\00\"", name.display()), &format!("c\"{FILE}\\00\""))
    };
    Ok((build, cargo.dir.tree.read(&output).ok().map(|code| files.fold(code, renamed))))
}

fn find_same_code(
    code: &str,
    numbers: &HashMap<(usize, usize), usize>,
    by_file: &BTreeMap<usize, FileWithCopies>,
) -> SameCodeByMutant {
    let (module, mut findings) = (IrModule::read(code, FILE), SameCodeByMutant::new());
    for (&file, copied) in by_file {
        // The original's copy comes first in its item.
        let mut first_with = HashMap::new();
        for copy in &copied.copies {
            let Ok(digest) = module.digest(&format!("@{}", copy.symbol)) else { continue };
            let number = copy.mutant.map(|index| numbers[&(file, index)]);
            let first = *first_with.entry((copy.item, digest)).or_insert(number);
            if let Some(number) = number.filter(|_| first != number) {
                findings.insert(
                    number,
                    first.map_or(SameCodeVerdict::Equivalent, SameCodeVerdict::Duplicate),
                );
            }
        }
    }
    findings
}
