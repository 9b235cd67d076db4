//! Rust's side of the trait `LanguageRuntime`: the real rustc, and a harness in place of libtest.

mod build_dir;
mod compile_subject;
mod diagnostics;
mod linker_flags;
mod read_test_failure;
mod rustc;
mod test_program;
mod toolchain;

use crate::judge::wire::{HarnessRunReport, RunPlan};
use crate::judge::*;
use crate::languages::rust::schemata::{MutantSchemata, SchemataOutline};
use crate::mutation::{InstrumentedSubject, MutatedBody, SourceError, SourceErrorKind};
use crate::rules::{FailedTestRun, FailureCause};
pub use build_dir::BuildDir;
use compile_subject::{TEST_FILE, library, subject_file, write_crate};
pub use diagnostics::{CompileOutcome, error_code, error_places};
pub use rustc::{NEWEST_EDITION, Rustc};
use test_program::{PLAYERS_FILE, compile_untouched, program};
pub use toolchain::Toolchain;

impl LanguageRuntime for Rustc {
    fn version(&self) -> &str {
        &self.toolchain.version
    }

    fn editions(&self) -> &'static [&'static str] {
        &[NEWEST_EDITION, "2021"]
    }

    /// A library of one text. If our marks are what the compiler objects to, it has none, and the
    /// CPU limit stands in for the step budget.
    fn build(
        &self,
        text: &InstrumentedSubject,
        options: &BuildOptions,
        counts_steps: bool,
    ) -> Result<CompiledBuild, JudgeError> {
        let outline = &SchemataOutline::decode(text);
        if counts_steps {
            match library(
                self,
                &MutantSchemata::new(outline, &[]).text,
                &outline.helpers,
                options,
                true,
            )? {
                Ok(library) => return Ok(library),
                Err(CompileOutcome::TooCostly) => {
                    return Err(self.context.limits().past_compile_limit().into());
                }
                Err(_) => {}
            }
        }
        let file = subject_file(&options.tests);
        library(self, &outline.unmarked_text(), &outline.helpers, options, false)?.map_err(
            |failed| failed.subject_error(file, &outline.helpers, self.context.limits()).into(),
        )
    }

    /// Usually one program. Files that do not compile together are compiled apart, so that none is
    /// refused for another's sake.
    fn link(
        &self,
        subject: &CompiledSubject,
        build: &CompiledBuild,
        files: &[NumberedSuite],
    ) -> Result<Vec<TestProgram>, JudgeError> {
        let failed = match program(self, subject, build, files, |suite| &suite.marked)? {
            Ok(program) => return Ok(vec![program]),
            Err(failed) => failed,
        };
        let &[(_, suite)] = files else {
            let (first, second) = files.split_at(files.len() / 2);
            let mut all = self.link(subject, build, first)?;
            all.extend(self.link(subject, build, second)?);
            return Ok(all);
        };
        if matches!(failed, CompileOutcome::TooCostly) {
            return Err(self.context.limits().past_compile_limit().into());
        }
        match compile_untouched(self, subject, &suite.text, &[])? {
            CompileOutcome::Done => {}
            failed => return Err(failed.source_error(PLAYERS_FILE, self.context.limits()).into()),
        }
        let program = program(self, subject, build, files, |suite| &suite.unmarked)?;
        Ok(vec![program.map_err(|_| SourceErrorKind::BreaksTests)?])
    }

    fn run(
        &self,
        program: &TestProgram,
        plan: &RunPlan,
    ) -> Result<Vec<HarnessRunReport>, JudgeFault> {
        test_program::run(self, program, plan)
    }

    fn test_path(&self, place: &TestBuildPlacement, file: usize, name: &str) -> String {
        match place {
            TestBuildPlacement::Outside => {
                format!("{}::{}::{name}", test_program::NAME, test_program::module(file))
            }
            TestBuildPlacement::Inside(_) => {
                format!("subject::{}::{name}", test_program::module(file))
            }
            TestBuildPlacement::Own => format!("subject::{name}"),
        }
    }

    fn read_failure(
        &self,
        report: &HarnessRunReport,
        cause: FailureCause,
        file: NumberedSuite,
    ) -> FailedTestRun {
        read_test_failure::read(report, cause, file)
    }

    fn build_schemata(
        &self,
        subject: &CompiledSubject,
        copies: Vec<&MutatedBody>,
    ) -> Result<JudgeSchemataBuilds, JudgeFault> {
        let mut built = JudgeSchemataBuilds::default();
        compile_subject::schemata(self, subject, copies, &mut built).map(|()| built)
    }

    /// The numbers in a test that do not fit their types. The judge compiles with lints off, and
    /// the compiler then wraps such a number in silence.
    fn find_mistake(
        &self,
        subject: &CompiledSubject,
        test: &str,
    ) -> Result<Option<SourceError>, JudgeFault> {
        // Any number that overflows has three digits in a row, is in hexadecimal, or has an exponent.
        let digits = test.replace('_', "").into_bytes();
        let is_long = |three: &[u8]| {
            three[0].is_ascii_digit()
                && (b"xeE".contains(&three[1]) || three.iter().all(u8::is_ascii_digit))
        };
        if !digits.windows(3).any(is_long) {
            return Ok(None);
        }
        // Of several `--cap-lints`, self obeys the first.
        let outcome = compile_untouched(self, subject, test, &["--cap-lints=deny"])?;
        let CompileOutcome::Refused(mut errors) = outcome else { return Ok(None) };
        errors.retain(|error| error_code(error) == "overflowing_literals");
        let refusal = (!errors.is_empty()).then_some(CompileOutcome::Refused(errors));
        Ok(refusal.map(|it| it.source_error(PLAYERS_FILE, self.context.limits())))
    }

    /// Compiles the untouched subject with the untouched tests in it.
    fn errors_inside(
        &self,
        subject: &CompiledSubject,
        place: &TestBuildPlacement,
    ) -> Result<Option<SourceError>, JudgeFault> {
        let dir = self.build_dir()?;
        let helpers = SchemataOutline::decode(&subject.instrumented).helpers;
        let mut arguments =
            write_crate(&dir, place, subject.text(), &helpers, false, |tests| &tests.text)?;
        arguments.extend(["--test", "--emit=obj"]);
        Ok(match dir.rustc(subject.options.edition, &arguments)? {
            CompileOutcome::Done => None,
            failed => Some(failed.subject_error(TEST_FILE, &helpers, self.context.limits())),
        })
    }
}
