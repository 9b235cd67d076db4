//! Holds the judge's kill matrix against compiling each generated mutant alone.

use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};

use mutaduel::judge::{Judge, OutcomeMatrix, parallel_map};
use mutaduel::languages::support;
use mutaduel::mutation::{EnabledOperators, SubjectSource};
use mutaduel::rules::Language;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::index;

use crate::plain_javac::PlainJava;
use crate::plain_rustc::Plain;

/// A subject, with tests that pass on it.
pub struct Case {
    pub name: String,
    pub language: Language,
    pub subject: String,
    pub tests: String,
}

#[derive(Default)]
pub struct Agreement {
    pub mutants: usize,
    pub verdicts: usize,
    /// Not run alone, since they may never end.
    pub budget_kills: usize,
    pub differences: Vec<String>,
}

impl Case {
    pub fn shipped(language: Language) -> Vec<Self> {
        let files = fs::read_dir("puzzles/subjects").unwrap().map(|entry| entry.unwrap().path());
        let is_wanted = |path: &PathBuf| path.extension().unwrap() == support(language).extension;
        let mut files: Vec<_> = files.filter(is_wanted).collect();
        files.sort();
        files.iter().map(|path| Self::read(language, path)).collect()
    }

    pub fn awkward(language: Language) -> Self {
        let name = if language == Language::Java { "Awkward.java" } else { "awkward.rs" };
        Self::read(language, &Path::new("tests/engine/subjects").join(name))
    }

    fn read(language: Language, subject: &Path) -> Self {
        let name = subject.file_stem().unwrap().to_string_lossy().into_owned();
        let ending = if language == Language::Java { "Test.java" } else { ".rs" };
        let tests = format!("tests/engine/suites/{name}{ending}");
        Self {
            name,
            language,
            subject: fs::read_to_string(subject).unwrap(),
            tests: fs::read_to_string(&tests).unwrap_or_else(|_| panic!("write {tests}")),
        }
    }

    /// Judges all mutants together, and compiles a seeded sample of them alone.
    pub fn compare(&self, judge: &Judge, sample: usize) -> Agreement {
        let subject = judge.compile(&SubjectSource::new(self.language, &self.subject)).unwrap();
        let mutants = mutaduel::judge::generate(&subject, &EnabledOperators::all()).unwrap();
        let edits: Vec<_> = mutants.iter().map(|mutant| mutant.splice.clone()).collect();
        let matrix =
            OutcomeMatrix::run(&subject, std::slice::from_ref(&self.tests), &edits).unwrap();
        let failures: Vec<_> = matrix.tests().flat_map(|test| &test.failure).collect();
        assert!(matrix.tests().count() > 0 && failures.is_empty(), "{}: {failures:?}", self.name);

        let mut random = StdRng::seed_from_u64(1);
        let chosen = index::sample(&mut random, edits.len(), sample.min(edits.len())).into_vec();
        let Ok(parts) = parallel_map(&chosen, |&index| {
            let (mutant, mut part) = (&mutants[index], Agreement::default());
            let name = format!("{}, {} ({})", self.name, mutant.id, mutant.replacement);
            let outcomes = matrix.mutants[index].iter().flat_map(|row| &row.outcomes);
            let (budget_kills, cells): (Vec<_>, Vec<_>) =
                (matrix.tests().zip(outcomes)).partition(|(_, outcome)| {
                    outcome.kill().is_some_and(|kill| kill.cause.is_budget())
                });
            let tests: Vec<_> = cells.iter().map(|(test, _)| test.name.as_str()).collect();
            let alone = self.passes_alone(&mutant.splice.apply(&self.subject), &tests);
            let (Some(passes), Ok(_)) = (alone, &matrix.mutants[index]) else {
                part.differences.push(format!("{name} does not compile"));
                return Ok::<_, Infallible>(part);
            };
            (part.verdicts, part.budget_kills) = (cells.len(), budget_kills.len());
            for ((test, outcome), passes) in cells.into_iter().zip(passes) {
                if passes == outcome.kill().is_some() {
                    part.differences.push(format!("{name}, {}: {outcome:?}", test.name));
                }
            }
            Ok(part)
        });
        Agreement {
            mutants: parts.len(),
            verdicts: parts.iter().map(|part| part.verdicts).sum(),
            budget_kills: parts.iter().map(|part| part.budget_kills).sum(),
            differences: parts.into_iter().flat_map(|part| part.differences).collect(),
        }
    }

    /// Whether each of these tests passes on the mutant, without the judge.
    fn passes_alone(&self, mutant: &str, tests: &[&str]) -> Option<Vec<bool>> {
        if self.language == Language::Java {
            return Some(PlainJava::compile(mutant, &self.tests)?.passes(tests));
        }
        let plain = Plain::compile(mutant, &self.tests)?;
        Some(
            tests
                .iter()
                .map(|test| plain.passes(&["--exact", &format!("tests::{test}")]))
                .collect(),
        )
    }
}
