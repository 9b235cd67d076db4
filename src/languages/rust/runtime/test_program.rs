//! Compiles tests against a library into a program, and runs that program on a plan.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use tempfile::TempDir;

use super::wire::{HarnessRunReport, RunPlan, WireFormat};
use super::{BuildDir, CompileOutcome, CompiledSubject, JudgeFault, Rustc, TestBuildPlacement};
use crate::judge::{CompiledBuild, CompiledCode, NumberedSuite, TestProgram};
use crate::languages::rust::schemata::SchemataOutline;
use crate::mutation::InstrumentedTestCode;
use crate::sandbox::{ProcessExit, ProcessSpec, SandboxProfile};

pub const NAME: &str = "tests";
/// At the end of a file, so that its lines and its inner attributes stay where they are.
const SCOPE: &str = "\nuse super::*;\n";

/// The name under which a test's untouched text is compiled.
pub const PLAYERS_FILE: &str = "test.rs";

/// One program with all these files of tests, each in the form that `text` picks.
pub fn program(
    rustc: &Rustc,
    subject: &CompiledSubject,
    library: &CompiledBuild,
    suites: &[NumberedSuite],
    text: fn(&InstrumentedTestCode) -> &String,
) -> Result<Result<TestProgram, CompileOutcome>, JudgeFault> {
    let mut dir = rustc.build_dir()?;
    dir.library_dir = Some(library.code.get::<TempDir>().path().to_owned());
    let mut root = "#![no_main] extern crate __md; pub use subject::*;\n".to_owned();
    if let TestBuildPlacement::Outside = subject.options.tests {
        for &(number, suite) in suites {
            root += &write_module(&dir, number, text(suite))?;
        }
    }
    dir.write("tests.rs", &root)?;
    let arguments = ["tests.rs", "--cfg=test", "-Cprefer-dynamic"];
    let compilation = dir.rustc(subject.options.edition, &arguments)?;
    let CompileOutcome::Done = compilation else { return Ok(Err(compilation)) };
    // A linker that sets the mode afterwards is not allowed to.
    fs::set_permissions(dir.path().join(NAME), Permissions::from_mode(0o755))?;
    let files = suites.iter().map(|&(number, _)| number).collect();
    Ok(Ok(TestProgram { code: CompiledCode::new(dir.folder), files }))
}

/// Compiles the untouched text against the untouched subject, in a folder with nothing else, so
/// that the errors are at the player's own lines and can quote nothing hidden.
pub fn compile_untouched(
    rustc: &Rustc,
    subject: &CompiledSubject,
    test: &str,
    flags: &[&str],
) -> Result<CompileOutcome, JudgeFault> {
    let dir = rustc.build_dir()?;
    let helpers = SchemataOutline::decode(&subject.instrumented).helpers;
    let start = dir.write_subject("subject.rs", subject.text(), &helpers, false)?;
    dir.write(PLAYERS_FILE, &[test, SCOPE].concat())?;
    dir.write("root.rs", "pub use subject::*; #[path = \"test.rs\"] mod __md_test;")?;
    dir.rustc(subject.options.edition, &[start, "--crate-name=subject", "--crate-type=rlib"])?;
    let arguments = ["root.rs", "--test", "--emit=obj", "--extern=subject=libsubject.rlib", "-L."];
    dir.rustc(subject.options.edition, &[&arguments, flags].concat())
}

pub fn run(
    rustc: &Rustc,
    program: &TestProgram,
    plan: &RunPlan,
) -> Result<Vec<HarnessRunReport>, JudgeFault> {
    let libraries = &rustc.toolchain.libraries;
    let output = rustc.context.launch(&ProcessSpec {
        program: &program.code.get::<TempDir>().path().join(NAME),
        arguments: Vec::new(),
        // Binding every symbol at the start spares each fork from doing it again.
        environment: vec![("LD_LIBRARY_PATH", libraries.into()), ("LD_BIND_NOW", "1".into())],
        input: &plan.encoded(),
        folder: program.code.get::<TempDir>().path(),
        readable: vec![libraries.clone()],
        profile: SandboxProfile::Program,
        limits: rustc.context.limits().for_test_program(),
    })?;
    // The runner writes the count of its reports last, since exit status 0 proves nothing.
    let reports = Vec::<HarnessRunReport>::take(&mut output.stdout.as_slice());
    reports.filter(|_| output.ending == ProcessExit::Exited(0)).ok_or_else(|| {
        let printed = String::from_utf8_lossy(&output.stderr);
        JudgeFault::Runner(format!("{:?}: {printed}", output.ending))
    })
}

/// Writes a file of tests, and gives the line that declares it as a module.
pub fn write_module(dir: &BuildDir, suite: usize, text: &str) -> Result<String, JudgeFault> {
    let module = module(suite);
    dir.write(&format!("{module}.rs"), &[text, SCOPE].concat())?;
    Ok(format!("mod {module};\n"))
}

pub fn module(suite: usize) -> String {
    format!("__md_{suite}")
}
