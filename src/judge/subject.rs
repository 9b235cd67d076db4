//! A subject that is known to compile, which every other call starts from.

use std::sync::Arc;

use super::cache::Key;
use super::error::split;
use super::library::Library;
use super::limits::check_size;
use super::{Edition, Error, Judge, Request, TestPlace};
use crate::mutation::schemata::Outline;
use crate::mutation::{Flaw, Rejection, Splice, normalise};

pub struct Subject {
    pub(super) key: Key,
    pub(super) outline: Outline,
    /// Compiled with no mutant.
    pub(super) library: Arc<Library>,
    pub edition: Edition,
    pub(super) tests: TestPlace,
}

impl Subject {
    pub(super) fn new(
        outline: Outline,
        library: Library,
        edition: Edition,
        tests: TestPlace,
    ) -> Self {
        let key = Key::of((&outline.text, edition, &tests));
        Self { key, outline, library: Arc::new(library), edition, tests }
    }

    /// Without a byte-order mark, and with plain line ends.
    pub fn text(&self) -> &str {
        &self.outline.text
    }

    /// A mutant's whole text as an edit of this subject.
    pub fn edit(&self, mutant: &str) -> Splice {
        Splice::between(self.text(), &normalise(mutant))
    }

    pub fn edits(&self, mutants: &[String]) -> Vec<Splice> {
        mutants.iter().map(|mutant| self.edit(mutant)).collect()
    }
}

impl Judge {
    /// Applies none of the game's rules.
    pub fn subject(&self, text: &str) -> Result<Arc<Subject>, Error> {
        self.subject_in(text, &Edition::ALL)
    }

    /// Takes the first edition that compiles it, or gives the errors of the very first.
    pub fn subject_in(&self, text: &str, editions: &[Edition]) -> Result<Arc<Subject>, Error> {
        check_size(text, self.limits().source_kib)?;
        let text = normalise(text);
        let request = Request::Outline { text: text.clone() };
        self.subject_with(Key::of((&text, editions)), &request, editions, &TestPlace::Outside)
    }

    /// `request` asks for the outline, and `cache_key` stands for all the other arguments.
    pub(super) fn subject_with(
        &self,
        cache_key: Key,
        request: &Request,
        editions: &[Edition],
        tests: &TestPlace,
    ) -> Result<Arc<Subject>, Error> {
        if let Some(subject) = self.subjects.get(cache_key) {
            return Ok(subject);
        }
        let outline: Outline = self.parse(request)?;
        let mut first_refusal: Option<Rejection> = None;
        for &edition in editions {
            match split(self.whole_library(&outline, edition, tests, true))? {
                Ok(library) => {
                    let size = library.size;
                    let subject = Arc::new(Subject::new(outline, library, edition, tests.clone()));
                    self.subjects.put(cache_key, subject.clone(), size);
                    return Ok(subject);
                }
                Err(rejection) if matches!(rejection.flaw, Flaw::CompileLimit { .. }) => {
                    return Err(rejection.into());
                }
                Err(rejection) => _ = first_refusal.get_or_insert(rejection),
            }
        }
        Err(first_refusal.expect("at least one edition is tried").into())
    }
}
