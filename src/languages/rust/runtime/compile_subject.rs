//! Compiles a subject, schemata or a lone mutant into a library that tests are compiled against.

use std::collections::{BTreeSet, HashMap};
use std::fs;

use super::cache::CacheKey;
use super::wire::CopySwitch;
use super::{
    BuildDir, CompileOutcome, CompiledSubject, JudgeFault, Rustc, TestBuildPlacement, error_places,
    test_program,
};
use crate::judge::{BuildOptions, CompiledBuild, CompiledCode, JudgeSchemataBuilds};
use crate::languages::rust::schemata::{
    CrateFiles, MutantSchemata, SchemataErrorOrigin, SchemataOutline,
};
use crate::mutation::{InstrumentedTestCode, MutatedBody};

/// Small libraries count as this, which bounds how many folders there are.
const LEAST_SIZE: usize = 128 << 10;

/// Leaves out the copies that errors point at and tries again. Where they point at none, it
/// tries each half.
pub fn schemata(
    rustc: &Rustc,
    subject: &CompiledSubject,
    mut copies: Vec<&MutatedBody>,
    built: &mut JudgeSchemataBuilds,
) -> Result<(), JudgeFault> {
    let outline = SchemataOutline::decode(&subject.instrumented);
    while !copies.is_empty() {
        let schemata = MutantSchemata::new(&outline, &copies);
        let errors = match library(rustc, &schemata.text, &outline.helpers, &subject.options, true)?
        {
            Ok(library) => {
                let switch = |(index, copy): (u32, &&MutatedBody)| {
                    (
                        CacheKey::new(copy),
                        CopySwitch { function: copy.function as u32, copy: index },
                    )
                };
                let switches = (0..).zip(&copies).map(switch).collect();
                let subject = Some(subject.key);
                built.builds.push(CompiledBuild { subject, switches, ..library });
                return Ok(());
            }
            Err(CompileOutcome::Refused(errors)) => errors,
            Err(_) => Vec::new(),
        };
        let blamed = errors.iter().map(|error| {
            let file = subject_file(&subject.options.tests);
            let mut places = error_places(error).filter(|(name, _)| *name == file);
            places.find_map(|(_, bytes)| schemata.blame(bytes.start))
        });
        let origins: BTreeSet<SchemataErrorOrigin> = blamed.flatten().collect();
        if origins.is_empty() {
            if copies.len() == 1 {
                return Ok(());
            }
            let half = copies.split_off(copies.len() / 2);
            self::schemata(rustc, subject, half, built)?;
            continue;
        }
        for (index, copy) in std::mem::take(&mut copies).into_iter().enumerate() {
            if origins.contains(&SchemataErrorOrigin::Scaffold(copy.function)) {
                continue;
            }
            match origins.contains(&SchemataErrorOrigin::Copy(index)) {
                true => built.faulty.push(CacheKey::new(copy)),
                false => copies.push(copy),
            }
        }
    }
    Ok(())
}

/// The inner error is how rustc refused the text.
pub fn library(
    rustc: &Rustc,
    text: &str,
    helpers: &CrateFiles,
    options: &BuildOptions,
    counts_steps: bool,
) -> Result<Result<CompiledBuild, CompileOutcome>, JudgeFault> {
    let dir = rustc.build_dir()?;
    let mut arguments = write_crate(&dir, &options.tests, text, helpers, counts_steps, |suite| {
        if counts_steps { &suite.marked } else { &suite.unmarked }
    })?;
    arguments.push("--crate-type=rlib");
    let compilation = dir.rustc(options.edition, &arguments)?;
    let CompileOutcome::Done = compilation else { return Ok(Err(compilation)) };
    let compiled = fs::metadata(dir.path().join("libsubject.rlib"))?.len() as usize;
    let size = LEAST_SIZE.max(compiled + text.len());
    let switches = HashMap::new();
    Ok(Ok(CompiledBuild {
        code: CompiledCode::new(dir.folder),
        size,
        counts_steps,
        subject: None,
        switches,
    }))
}

/// The file of the first module of tests. A panic in it is not the subject's by its place alone.
pub const TEST_FILE: &str = "__md_0.rs";

pub fn subject_file(place: &TestBuildPlacement) -> &'static str {
    if matches!(place, TestBuildPlacement::Own) { TEST_FILE } else { "subject.rs" }
}

/// Writes the files of the subject's crate, and gives the arguments for rustc.
pub fn write_crate(
    dir: &BuildDir,
    place: &TestBuildPlacement,
    subject: &str,
    helpers: &CrateFiles,
    counts_steps: bool,
    tests_text: impl Fn(&InstrumentedTestCode) -> &String,
) -> Result<Vec<&'static str>, JudgeFault> {
    let mut root = subject.to_owned();
    if let TestBuildPlacement::Inside(tests) = place {
        root += "\nextern crate self as subject; ";
        root += &test_program::write_module(dir, 0, tests_text(tests))?;
    }
    let start = dir.write_subject(subject_file(place), &root, helpers, counts_steps)?;
    let mut arguments = vec![start, "--crate-name=subject"];
    arguments.extend((!matches!(place, TestBuildPlacement::Outside)).then_some("--cfg=test"));
    Ok(arguments)
}
