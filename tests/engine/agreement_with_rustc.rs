//! Holds the judge's kill matrix against compiling each generated mutant alone.

use std::convert::Infallible;
use std::fs;
use std::path::Path;

use mutaduel::judge::{Judge, OutcomeMatrix, parallel_map};
use mutaduel::mutation::EnabledOperators;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::index;

use crate::fixtures::rust;
use crate::plain_rustc::Plain;

/// A subject, with tests that pass on it.
pub struct Case {
    pub name: String,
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
    pub fn shipped() -> Vec<Self> {
        let files = fs::read_dir("puzzles/subjects").unwrap().map(|entry| entry.unwrap().path());
        let mut files: Vec<_> = files.filter(|path| path.extension().unwrap() == "rs").collect();
        files.sort();
        files.iter().map(|path| Self::read(path)).collect()
    }

    pub fn awkward() -> Self {
        Self::read(Path::new("tests/engine/subjects/awkward.rs"))
    }

    fn read(subject: &Path) -> Self {
        let tests = Path::new("tests/engine/suites").join(subject.file_name().unwrap());
        Self {
            name: subject.file_stem().unwrap().to_string_lossy().into_owned(),
            subject: fs::read_to_string(subject).unwrap(),
            tests: fs::read_to_string(&tests).unwrap_or_else(|_| panic!("write {tests:?}")),
        }
    }

    /// Judges all mutants together, and compiles a seeded sample of them alone.
    pub fn compare(&self, judge: &Judge, sample: usize) -> Agreement {
        let subject = judge.compile(&rust(&self.subject)).unwrap();
        let mutants = mutaduel::judge::generate(&subject, &EnabledOperators::all()).unwrap();
        let edits: Vec<_> = mutants.iter().map(|mutant| mutant.splice.clone()).collect();
        let matrix =
            OutcomeMatrix::run(&subject, std::slice::from_ref(&self.tests), &edits).unwrap();
        assert!(matrix.tests().all(|test| test.failure.is_none()), "{}", self.name);

        let mut random = StdRng::seed_from_u64(1);
        let chosen = index::sample(&mut random, edits.len(), sample.min(edits.len())).into_vec();
        let Ok(parts) = parallel_map(&chosen, |&index| {
            let (mutant, mut part) = (&mutants[index], Agreement::default());
            let name = format!("{}, {} ({})", self.name, mutant.id, mutant.replacement);
            let plain = Plain::compile(&mutant.splice.apply(&self.subject), &self.tests);
            let (Some(plain), Ok(row)) = (plain, &matrix.mutants[index]) else {
                part.differences.push(format!("{name} does not compile"));
                return Ok::<_, Infallible>(part);
            };
            for (test, outcome) in matrix.tests().zip(&row.outcomes) {
                if outcome.kill().is_some_and(|failure| failure.cause.is_budget()) {
                    part.budget_kills += 1;
                    continue;
                }
                part.verdicts += 1;
                let passes = plain.passes(&["--exact", &format!("tests::{}", test.name)]);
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
}
