//! Whether tests are compiled apart from the subject or inside it, and which a file of tests needs.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::parser_process::ParserRequest;
use super::{
    CompiledSubject, Judge, JudgeError, JudgeFault, OutcomeMatrix, Result, split_rejection,
};
use crate::mutation::{InstrumentedTestCode, SourceError, SourceErrorKind, Splice, TestAccess};

/// Where tests are compiled. Unless they are outside, each build holds them, and linking adds nothing.
#[derive(Clone)]
pub enum TestBuildPlacement {
    /// Apart from the subject, so that they see only its public items. Every game is played so.
    Outside,
    /// In a module of the subject, which sees its private items too.
    Inside(Arc<InstrumentedTestCode>),
    /// They are the subject's own, and stay where they are written.
    Own,
}

/// The subject compiled with its own tests, if it has any, and the file to give to `OutcomeMatrix::run`.
pub fn with_own_tests(
    judge: &Judge,
    subject: &CompiledSubject,
) -> Result<Option<(Arc<CompiledSubject>, String)>> {
    let Some(tests) = subject.parse(&ParserRequest::OwnTests)? else { return Ok(None) };
    Ok(Some((with_tests_at(judge, subject, &TestBuildPlacement::Own)?, tests)))
}

/// A subject that has tests of its own lets them use its private items.
pub fn access_of_own_tests(subject: &CompiledSubject) -> Result<TestAccess> {
    let tests: Option<String> = subject.parse(&ParserRequest::OwnTests)?;
    Ok(tests.map_or(TestAccess::PublicItems, |_| TestAccess::AllItems))
}

/// A mutant's whole text as an edit, which leaves the subject's own tests as they are.
pub fn edit_keeping_tests(subject: &CompiledSubject, mutant: &str) -> Result<Splice, JudgeFault> {
    if !matches!(subject.options.tests, TestBuildPlacement::Own) {
        return Ok(subject.source.edit(mutant));
    }
    let request = ParserRequest::GraftTests { mutant: mutant.to_owned() };
    let grafted = split_rejection(subject.parse::<Option<String>>(&request))?;
    // A text that does not parse goes on as it is, to be reported as an invalid mutant.
    Ok(subject.source.edit(grafted.ok().flatten().as_deref().unwrap_or(mutant)))
}

/// The subject without tests in it, as the referee needs it to run tests of its own.
pub fn without_tests(judge: &Judge, subject: Arc<CompiledSubject>) -> Result<Arc<CompiledSubject>> {
    match subject.options.tests {
        TestBuildPlacement::Outside => Ok(subject),
        _ => judge.compile_in(
            &subject.source,
            &[subject.options.edition],
            &TestBuildPlacement::Outside,
        ),
    }
}

/// The matrix of one file of tests, and the subject as it had to be compiled for that file. Tests
/// may suit only an older edition, or use private items.
pub fn matrix_of_file(
    judge: &Judge,
    subject: Arc<CompiledSubject>,
    file: &str,
    edits: &[Splice],
) -> Result<(Arc<CompiledSubject>, OutcomeMatrix)> {
    let files = [file.to_owned()];
    let run = |subject: Arc<CompiledSubject>| {
        OutcomeMatrix::run(&subject, &files, edits).map(|matrix| (subject, matrix))
    };
    let outside = match split_rejection(run(subject.clone()))? {
        Ok(done) => return Ok(done),
        Err(error) => subject.runtime.reword_syntax_error(file, error),
    };
    if error_count(&outside).is_none()
        || !matches!(subject.options.tests, TestBuildPlacement::Outside)
    {
        return Err(outside.into());
    }
    for older in editions_from(&subject)[1..].chunks(1) {
        let compiled = judge.compile_in(&subject.source, older, &TestBuildPlacement::Outside);
        if let Ok(done) = split_rejection(compiled.and_then(run))? {
            return Ok(done);
        }
    }
    let Ok(mut tests) = split_rejection(subject.instrument_tests(&files))? else {
        return Err(outside.into());
    };
    let place = TestBuildPlacement::Inside(tests.remove(0));
    split_rejection(with_tests_at(judge, &subject, &place).and_then(run))?.map_err(|inside| {
        // The attempt with fewer errors is nearer to what the author meant.
        let is_nearer = inside.position.is_some() && error_count(&inside) < error_count(&outside);
        if is_nearer { inside } else { outside }.into()
    })
}

fn with_tests_at(
    judge: &Judge,
    subject: &CompiledSubject,
    place: &TestBuildPlacement,
) -> Result<Arc<CompiledSubject>> {
    match judge.compile_in(&subject.source, editions_from(subject), place) {
        // These errors are in a text that the judge has added to.
        Err(JudgeError::Rejected(error)) if error_count(&error).is_some() => {
            Err(subject.runtime.errors_inside(subject, place)?.unwrap_or(error).into())
        }
        result => result,
    }
}

/// The subject's own edition, and the older ones.
fn editions_from(subject: &CompiledSubject) -> &'static [&'static str] {
    let all = subject.runtime.editions();
    &all[all.iter().take_while(|&&edition| edition != subject.options.edition).count()..]
}

impl Hash for TestBuildPlacement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        if let Self::Inside(suite) = self {
            suite.text.hash(state);
        }
    }
}

fn error_count(error: &SourceError) -> Option<usize> {
    match &error.kind {
        SourceErrorKind::DoesNotCompile { diagnostics } => Some(diagnostics.len()),
        _ => None,
    }
}
