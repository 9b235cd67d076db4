//! Whether tests are compiled in a crate of their own or in the subject's, and which a file needs.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::cache::Key;
use super::error::split;
use super::program::{self, NAME};
use super::{Compilation, Edition, Error, Fault, Judge, Matrix, Request, Subject, Workspace};
use crate::mutation::schemata::Suite;
use crate::mutation::{Flaw, Rejection, Splice, TestAccess};

/// Where tests are not outside, each library holds them, and a test program only links that.
#[derive(Clone)]
pub(super) enum TestPlace {
    /// In a crate of their own, which sees only public items. Every game is played so.
    Outside,
    /// In a module of the subject, which sees its private items too.
    Inside(Arc<Suite>),
    /// They are the subject's own, and stay where they are written.
    Own,
}

/// The file of the first module of tests. A panic in it is not the subject's by its place alone.
const TEST_FILE: &str = "__md_0.rs";

impl TestPlace {
    pub fn subject_file(&self) -> &'static str {
        if matches!(self, Self::Own) { TEST_FILE } else { "subject.rs" }
    }

    pub fn outline_request(&self, text: String) -> Request {
        match self {
            Self::Own => Request::OutlineWithOwnTests { text },
            Self::Outside | Self::Inside(_) => Request::Outline { text },
        }
    }

    /// A test's path as the harness knows it.
    pub fn path(&self, suite: usize, name: &str) -> String {
        match self {
            Self::Outside => format!("{NAME}::{}::{name}", program::module(suite)),
            Self::Inside(_) => format!("subject::{}::{name}", program::module(suite)),
            Self::Own => format!("subject::{name}"),
        }
    }

    /// Writes the files of the subject's crate, and gives the arguments for rustc.
    pub fn write_crate(
        &self,
        workspace: &Workspace,
        subject: &str,
        tests_text: impl Fn(&Suite) -> &String,
    ) -> Result<Vec<&'static str>, Fault> {
        let mut root = subject.to_owned();
        if let Self::Inside(suite) = self {
            root += "\nextern crate self as subject; ";
            root += &program::write_module(workspace, 0, tests_text(suite))?;
        }
        workspace.write(self.subject_file(), &root)?;
        let mut arguments = vec![self.subject_file(), "--crate-name=subject"];
        arguments.extend((!matches!(self, Self::Outside)).then_some("--cfg=test"));
        Ok(arguments)
    }
}

impl Hash for TestPlace {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        if let Self::Inside(suite) = self {
            suite.text.hash(state);
        }
    }
}

impl Subject {
    pub fn test_access(&self) -> TestAccess {
        match self.tests {
            TestPlace::Outside => TestAccess::PublicItems,
            TestPlace::Inside(_) | TestPlace::Own => TestAccess::AllItems,
        }
    }
}

impl Judge {
    /// The subject compiled with its own tests, and the file of tests to give to `matrix` with it.
    pub fn with_own_tests(&self, subject: &Subject) -> Result<(Arc<Subject>, String), Error> {
        let tests = self.parse(&Request::OwnTests { subject: subject.text().to_owned() })?;
        Ok((self.with_tests_at(subject, &TestPlace::Own)?, tests))
    }

    /// A subject that has tests of its own lets them use its private items.
    pub fn access_of_own_tests(&self, subject: &Subject) -> Result<TestAccess, Error> {
        let tests: String =
            self.parse(&Request::OwnTests { subject: subject.text().to_owned() })?;
        Ok(if tests.contains("#[test]") { TestAccess::AllItems } else { TestAccess::PublicItems })
    }

    /// A mutant's whole text as an edit, which leaves the subject's own tests as they are.
    pub fn edit_keeping_tests(&self, subject: &Subject, mutant: &str) -> Result<Splice, Fault> {
        if !matches!(subject.tests, TestPlace::Own) {
            return Ok(subject.edit(mutant));
        }
        let request =
            Request::GraftTests { subject: subject.text().to_owned(), mutant: mutant.to_owned() };
        // A text that is not Rust goes on as it is, to be reported as an invalid mutant.
        Ok(subject.edit(split(self.parse::<String>(&request))?.as_deref().unwrap_or(mutant)))
    }

    /// The subject without tests in it, as the referee needs it to run tests of its own.
    pub fn without_tests(&self, subject: Arc<Subject>) -> Result<Arc<Subject>, Error> {
        match subject.tests {
            TestPlace::Outside => Ok(subject),
            TestPlace::Inside(_) | TestPlace::Own => {
                self.subject_in(subject.text(), &[subject.edition])
            }
        }
    }

    /// The matrix of one file of tests, and the subject as it had to be compiled for that file.
    /// Tests may suit only the older edition, or use private items.
    pub fn matrix_of_file(
        &self,
        subject: Arc<Subject>,
        file: &str,
        edits: &[Splice],
    ) -> Result<(Arc<Subject>, Matrix), Error> {
        let files = [file.to_owned()];
        let run = |subject: Arc<Subject>| Ok((self.matrix(&subject, &files, edits)?, subject));
        let outside = match split(run(subject.clone()))? {
            Ok((matrix, subject)) => return Ok((subject, matrix)),
            Err(rejection) => rejection,
        };
        if error_count(&outside).is_none() || !matches!(subject.tests, TestPlace::Outside) {
            return Err(outside.into());
        }
        if subject.edition == Edition::Rust2024
            && let Ok((matrix, older)) =
                split(self.subject_in(subject.text(), &[Edition::Rust2021]).and_then(run))?
        {
            return Ok((older, matrix));
        }
        let place = TestPlace::Inside(self.suites(&subject, &files)?.remove(0));
        match split(self.with_tests_at(&subject, &place).and_then(run))? {
            Ok((matrix, subject)) => Ok((subject, matrix)),
            // The attempt with fewer errors is nearer to what the author meant.
            Err(inside)
                if inside.position.is_some() && error_count(&inside) < error_count(&outside) =>
            {
                Err(inside.into())
            }
            Err(_) => Err(outside.into()),
        }
    }

    fn with_tests_at(&self, subject: &Subject, place: &TestPlace) -> Result<Arc<Subject>, Error> {
        let editions = Edition::ALL.into_iter().skip_while(|&edition| edition != subject.edition);
        let request = place.outline_request(subject.text().to_owned());
        let key = Key::of((subject.key, place));
        let rejection =
            match split(self.subject_with(key, &request, &Vec::from_iter(editions), place))? {
                Ok(subject) => return Ok(subject),
                Err(rejection) if error_count(&rejection).is_some() => rejection,
                Err(rejection) => return Err(rejection.into()),
            };
        // Those errors are in a text that the judge has added to. These are at the author's columns.
        let workspace = self.workspace()?;
        let mut arguments = place.write_crate(&workspace, subject.text(), |suite| &suite.text)?;
        arguments.extend(["--test", "--emit=obj"]);
        Err(match workspace.rustc(subject.edition, &arguments)? {
            Compilation::Done => rejection.into(),
            failed => failed.rejection(TEST_FILE, self.limits()).into(),
        })
    }
}

fn error_count(rejection: &Rejection) -> Option<usize> {
    match &rejection.flaw {
        Flaw::DoesNotCompile { diagnostics } => Some(diagnostics.len()),
        _ => None,
    }
}
