//! Compiles a subject, schemata or a lone mutant into a library that tests are compiled against.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use super::cache::Key;
use super::wire::Switch;
use super::{Compilation, Edition, Error, Fault, Judge, Subject, TestPlace};
use crate::mutation::Splice;
use crate::mutation::schemata::{Copy, Culprit, Outline, Schemata};

pub(super) struct Library {
    pub folder: TempDir,
    pub size: usize,
    /// Whether it counts steps and notes coverage.
    pub marked: bool,
    /// For schemata: their subject, and the switch for each copy.
    pub subject: Option<Key>,
    pub switches: HashMap<Key, Switch>,
}

/// What became of some copies that were to be compiled together.
#[derive(Default)]
pub(super) struct Built {
    pub libraries: Vec<Arc<Library>>,
    /// The copies with errors of their own. Any other that no library holds is still undecided.
    pub faulty: Vec<Key>,
}

/// Small libraries count as this, which bounds how many folders there are.
const LEAST_SIZE: usize = 128 << 10;

impl Judge {
    /// A library of one text. If our marks are what the compiler objects to, it has none, and the
    /// CPU limit stands in for the step budget.
    pub(super) fn whole_library(
        &self,
        outline: &Outline,
        edition: Edition,
        tests: &TestPlace,
        marked: bool,
    ) -> Result<Library, Error> {
        if marked {
            match self.library(&Schemata::new(outline, &[]).text, edition, tests, true)? {
                Ok(library) => return Ok(library),
                Err(Compilation::TooCostly) => {
                    return Err(self.limits().past_compile_limit().into());
                }
                Err(_) => {}
            }
        }
        match self.library(&outline.unmarked_text(), edition, tests, false)? {
            Ok(library) => Ok(library),
            Err(failed) => Err(failed.rejection(tests.subject_file(), self.limits()).into()),
        }
    }

    pub(super) fn lone_mutant(
        &self,
        subject: &Subject,
        edit: &Splice,
    ) -> Result<Arc<Library>, Error> {
        let key = Key::of((subject.key, edit));
        if let Some(library) = self.libraries.get(key) {
            return Ok(library);
        }
        let (_, library) = self.rebuild(subject, edit.apply(subject.text()))?;
        Ok(self.remember(key, library))
    }

    /// Compiles another text in the same way as the subject.
    pub(super) fn rebuild(
        &self,
        subject: &Subject,
        text: String,
    ) -> Result<(Outline, Library), Error> {
        let Subject { edition, tests, library, .. } = subject;
        let outline = self.parse(&tests.outline_request(text))?;
        let library = self.whole_library(&outline, *edition, tests, library.marked)?;
        Ok((outline, library))
    }

    /// Leaves out the copies that errors point at and tries again. Where they point at none, it
    /// tries each half.
    pub(super) fn schemata(
        &self,
        subject: &Subject,
        mut copies: Vec<&Copy>,
        built: &mut Built,
    ) -> Result<(), Fault> {
        while !copies.is_empty() {
            let schemata = Schemata::new(&subject.outline, &copies);
            let errors =
                match self.library(&schemata.text, subject.edition, &subject.tests, true)? {
                    Ok(library) => {
                        let switch = |(index, copy): (usize, &&Copy)| {
                            (
                                Key::of(copy),
                                Switch { function: copy.function as u32, copy: index as u32 },
                            )
                        };
                        let switches = copies.iter().enumerate().map(switch).collect();
                        let library = Library { subject: Some(subject.key), switches, ..library };
                        built
                            .libraries
                            .push(self.remember(Key::of(library.folder.path()), library));
                        return Ok(());
                    }
                    Err(Compilation::Refused(errors)) => errors,
                    Err(_) => Vec::new(),
                };
            let blamed = errors.iter().map(|error| {
                error
                    .bytes_in(subject.tests.subject_file())
                    .into_iter()
                    .find_map(|byte| schemata.blame(byte))
            });
            let culprits: BTreeSet<Culprit> = blamed.flatten().collect();
            if culprits.is_empty() {
                if copies.len() == 1 {
                    return Ok(());
                }
                let half = copies.split_off(copies.len() / 2);
                self.schemata(subject, half, built)?;
                continue;
            }
            for (index, copy) in std::mem::take(&mut copies).into_iter().enumerate() {
                if culprits.contains(&Culprit::Scaffold(copy.function)) {
                    continue;
                }
                match culprits.contains(&Culprit::Copy(index)) {
                    true => built.faulty.push(Key::of(copy)),
                    false => copies.push(copy),
                }
            }
        }
        Ok(())
    }

    fn library(
        &self,
        text: &str,
        edition: Edition,
        tests: &TestPlace,
        marked: bool,
    ) -> Result<Result<Library, Compilation>, Fault> {
        let workspace = self.workspace()?;
        let mut arguments = tests.write_crate(&workspace, text, |suite| {
            if marked { &suite.marked } else { &suite.unmarked }
        })?;
        arguments.push("--crate-type=rlib");
        Ok(match workspace.rustc(edition, &arguments)? {
            Compilation::Done => {
                let compiled =
                    fs::metadata(workspace.path().join("libsubject.rlib"))?.len() as usize;
                let size = LEAST_SIZE.max(compiled + text.len());
                Ok(Library {
                    folder: workspace.keep(),
                    size,
                    marked,
                    subject: None,
                    switches: HashMap::new(),
                })
            }
            failed => Err(failed),
        })
    }

    fn remember(&self, key: Key, library: Library) -> Arc<Library> {
        let library = Arc::new(library);
        self.libraries.put(key, library.clone(), library.size);
        library
    }
}
