//! Compiles tests against a library into a program, and runs that program on a plan.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::sync::Arc;

use tempfile::TempDir;

use super::cache::Key;
use super::library::Library;
use super::parallel::{each, shares};
use super::wire::{Plan, Report, Run, Wire};
use super::{Compilation, Error, Fault, Judge, Request, Subject, TestPlace, Workspace};
use crate::mutation::schemata::Suite;
use crate::mutation::{Flaw, Rejection};
use crate::sandbox::{Ending, Launch, Profile};

pub(super) struct Program {
    folder: TempDir,
    /// The numbers of the files of tests in it.
    pub suites: Vec<usize>,
}

/// A file of tests, with its number in the job.
pub(super) type Numbered<'a> = (usize, &'a Suite);

pub(super) const NAME: &str = "tests";
/// At the end of a file, so that its lines and its inner attributes stay where they are.
const SCOPE: &str = "\nuse super::*;\n";

/// The name under which a test's untouched text is compiled.
const PLAYERS_FILE: &str = "test.rs";

impl Judge {
    pub(super) fn suites(
        &self,
        subject: &Subject,
        texts: &[String],
    ) -> Result<Vec<Arc<Suite>>, Error> {
        let key = |text: &String| Key::of((subject.key, text));
        let known: Vec<_> = texts.iter().map(|text| self.suites.get(key(text))).collect();
        let new: Vec<_> = texts
            .iter()
            .zip(&known)
            .filter(|(_, known)| known.is_none())
            .map(|(text, _)| text.clone())
            .collect();
        let parsed: Vec<Suite> = if new.is_empty() {
            Vec::new()
        } else {
            self.parse(&Request::Suites { subject: subject.text().to_owned(), texts: new.clone() })?
        };
        let mut parsed = parsed.into_iter().zip(&new).map(|(suite, text)| {
            let suite = Arc::new(suite);
            self.suites.put(key(text), suite.clone(), suite.size());
            suite
        });
        Ok(known.into_iter().filter_map(|known| known.or_else(|| parsed.next())).collect())
    }

    /// Usually one program. Files that do not compile together are compiled apart, so that none is
    /// refused for another's sake.
    pub(super) fn programs(
        &self,
        subject: &Subject,
        library: &Library,
        suites: &[Numbered],
    ) -> Result<Vec<Program>, Error> {
        let failed = match self.program(subject, library, suites, |suite| &suite.marked)? {
            Ok(program) => return Ok(vec![program]),
            Err(failed) => failed,
        };
        let &[(_, suite)] = suites else {
            let (first, second) = suites.split_at(suites.len() / 2);
            let mut programs = self.programs(subject, library, first)?;
            programs.extend(self.programs(subject, library, second)?);
            return Ok(programs);
        };
        if matches!(failed, Compilation::TooCostly) {
            return Err(self.limits().past_compile_limit().into());
        }
        match self.compile_untouched(subject, &suite.text, &[])? {
            Compilation::Done => {}
            failed => return Err(failed.rejection(PLAYERS_FILE, self.limits()).into()),
        }
        let program = self.program(subject, library, suites, |suite| &suite.unmarked)?;
        Ok(vec![program.map_err(|_| Flaw::BreaksTests)?])
    }

    fn program(
        &self,
        subject: &Subject,
        library: &Library,
        suites: &[Numbered],
        text: fn(&Suite) -> &String,
    ) -> Result<Result<Program, Compilation>, Fault> {
        let workspace = self.workspace()?.against(library.folder.path());
        let mut root = "#![no_main] extern crate __md; pub use subject::*;\n".to_owned();
        if let TestPlace::Outside = subject.tests {
            for &(number, suite) in suites {
                root += &write_module(&workspace, number, text(suite))?;
            }
        }
        workspace.write("tests.rs", &root)?;
        Ok(
            match workspace
                .rustc(subject.edition, &["tests.rs", "--cfg=test", "-Cprefer-dynamic"])?
            {
                Compilation::Done => {
                    // A linker that sets the mode afterwards is not allowed to.
                    fs::set_permissions(
                        workspace.path().join(NAME),
                        Permissions::from_mode(0o755),
                    )?;
                    Ok(Program {
                        folder: workspace.keep(),
                        suites: suites.iter().map(|&(number, _)| number).collect(),
                    })
                }
                failed => Err(failed),
            },
        )
    }

    /// The numbers in a test that do not fit their types. The judge compiles with lints off, and
    /// the compiler then wraps such a number in silence.
    pub(super) fn overflowing_literals(
        &self,
        subject: &Subject,
        test: &str,
    ) -> Result<Option<Rejection>, Fault> {
        // Any number that overflows has three digits in a row, is in hexadecimal, or has an exponent.
        let digits = test.replace('_', "").into_bytes();
        let is_long = |three: &[u8]| {
            three[0].is_ascii_digit()
                && (b"xeE".contains(&three[1]) || three.iter().all(u8::is_ascii_digit))
        };
        if !digits.windows(3).any(is_long) {
            return Ok(None);
        }
        // Of several `--cap-lints`, rustc obeys the first.
        let Compilation::Refused(mut errors) =
            self.compile_untouched(subject, test, &["--cap-lints=deny"])?
        else {
            return Ok(None);
        };
        errors.retain(|error| error.code() == "overflowing_literals");
        let has_any = !errors.is_empty();
        Ok(has_any.then(|| Compilation::Refused(errors).rejection(PLAYERS_FILE, self.limits())))
    }

    /// Compiles the untouched text against the untouched subject, in a folder with nothing else, so
    /// that the errors are at the player's own lines and can quote nothing hidden.
    fn compile_untouched(
        &self,
        subject: &Subject,
        test: &str,
        flags: &[&str],
    ) -> Result<Compilation, Fault> {
        let workspace = self.workspace()?;
        workspace.write("subject.rs", subject.text())?;
        workspace.write(PLAYERS_FILE, &[test, SCOPE].concat())?;
        workspace.write("root.rs", "pub use subject::*; #[path = \"test.rs\"] mod __md_test;")?;
        workspace.rustc(subject.edition, &["subject.rs", "--crate-type=rlib"])?;
        let arguments =
            ["root.rs", "--test", "--emit=obj", "--extern=subject=libsubject.rlib", "-L."];
        workspace.rustc(subject.edition, &[&arguments, flags].concat())
    }

    /// Gives the reports in the order of the runs.
    pub(super) fn run(
        &self,
        subject: &Subject,
        program: &Program,
        runs: &[Run],
    ) -> Result<Vec<Report>, Fault> {
        let reports = each(&shares(runs, 32, 2000), |runs| self.run_share(subject, program, runs))?;
        Ok(reports.into_iter().flatten().collect())
    }

    fn run_share(
        &self,
        subject: &Subject,
        program: &Program,
        runs: &[Run],
    ) -> Result<Vec<Report>, Fault> {
        let limits = self.limits();
        let plan = Plan {
            cpu_seconds: limits.run_seconds.into(),
            output_bytes: u64::from(limits.output_kib) << 10,
            regions: subject.outline.region_count() as u64,
            runs: runs.to_vec(),
        };
        let libraries = &self.toolchain.libraries;
        let finished = self.launch(&Launch {
            program: &program.folder.path().join(NAME),
            arguments: Vec::new(),
            // Binding every symbol at the start spares each fork from doing it again.
            environment: vec![("LD_LIBRARY_PATH", libraries.into()), ("LD_BIND_NOW", "1".into())],
            input: &plan.encoded(),
            folder: program.folder.path(),
            readable: vec![libraries.clone()],
            profile: Profile::Program,
            limits: limits.for_test_program(),
        })?;
        // The runner writes the count of its reports last, since exit status 0 proves nothing.
        let reports = Vec::<Report>::take(&mut finished.stdout.as_slice());
        reports.filter(|_| finished.ending == Ending::Exited(0)).ok_or_else(|| {
            Fault::Runner(format!(
                "{:?}: {}",
                finished.ending,
                String::from_utf8_lossy(&finished.stderr)
            ))
        })
    }
}

/// Writes a file of tests, and gives the line that declares it as a module.
pub(super) fn write_module(
    workspace: &Workspace,
    suite: usize,
    text: &str,
) -> Result<String, Fault> {
    let module = module(suite);
    workspace.write(&format!("{module}.rs"), &[text, SCOPE].concat())?;
    Ok(format!("mod {module};\n"))
}

pub(super) fn module(suite: usize) -> String {
    format!("__md_{suite}")
}
