//! A subject's generated mutants, and what a suite does to them.

use super::Gatherer;
use crate::jobs::{EachTestJob, FingerprintJob, GenerateJob, TestJob};
use crate::judge::NOT_A_MOVE;
use crate::lab::campaigns::material::{File, Mutant};
use crate::lab::campaigns::plan::check_range;
use crate::mutation::Operators;
use crate::play::Error;
use crate::rules::{Label, LabelGrounds, Outcome, Subject};
use crate::store::Ground;

const MAX_TESTS: u32 = 200;

impl Gatherer<'_> {
    pub(super) async fn subject(
        &mut self,
        (id, source): (Option<&String>, String),
        operators: &Option<String>,
        tests: Option<&str>,
        seeds: &[String],
    ) -> Result<(), Error> {
        let (site, asker) = (self.site, self.owner.player_id());
        let subject = site.play.subject(id.cloned(), source, &asker).await?;
        let mut suite = seeds.to_vec();
        if let Some(file) = tests.filter(|file| !file.trim().is_empty()) {
            suite.extend(self.errand.run(EachTestJob { file: file.to_owned() }).await?);
        }
        let suite = if suite.is_empty() {
            let published = site.store.published_tests(&subject.fingerprint, MAX_TESTS.into());
            published.await?.into_iter().map(|test| test.source).collect()
        } else {
            self.checked_suite(&subject, suite).await?
        };
        let games = site.store.finished_games_on(&subject.fingerprint).await?;
        self.generate(subject, super::operators(operators)?, suite).await?;
        self.add_claims(&games).await
    }

    pub(super) async fn generate(
        &mut self,
        subject: Subject,
        operators: Operators,
        suite: Vec<String>,
    ) -> Result<(), Error> {
        let text = subject.source.clone();
        let generated =
            self.errand.run(GenerateJob { subject: text.clone(), operators, most: None }).await?;
        let edits = generated.iter().map(|it| it.splice.clone()).collect();
        let fingerprints = self.errand.run(FingerprintJob { subject: text.clone(), edits }).await?;
        let edits = generated.iter().map(|mutant| &mutant.splice).collect();
        let rows = self.errand.matrix(&text, edits, &suite).await?;
        let file = self.add_subject(subject, suite.clone()).await?;
        for ((generated, fingerprint), row) in generated.iter().zip(fingerprints).zip(rows) {
            let (edit, operator) = ((generated.line, generated.splice.clone()), generated.operator);
            let mut mutant = Mutant::new(
                fingerprint,
                (file, &text),
                edit,
                Some(operator.to_string()),
                kills(&row) == 0,
            );
            mutant.id = Some(generated.id.clone());
            for (test, failure) in
                suite.iter().zip(&row).flat_map(|(it, met)| Some((it, met.kill()?)))
            {
                mutant.learn(Ground {
                    label: Label::of_kill(failure.cause),
                    grounds: LabelGrounds::Suite,
                    method: None,
                    cause: Some(failure.cause),
                    test: Some(test.trim().to_owned()),
                    author: None,
                    versions: self.site.versions.clone(),
                });
            }
            self.add(mutant, kills(&row));
        }
        Ok(())
    }

    /// Gives its place among the files.
    pub(super) async fn add_subject(
        &mut self,
        subject: Subject,
        suite: Vec<String>,
    ) -> Result<usize, Error> {
        let facts = self.site.play.subject_facts(&subject.source, &self.owner.id).await?;
        let (files, name) = (&mut self.found.files, subject.id.as_deref().unwrap_or("subject"));
        let mut paths = (1..).map(|count| match count {
            1 => format!("{name}.rs"),
            _ => format!("{name}_{count}.rs"),
        });
        let path = paths.find(|path| files.iter().all(|it| it.path != *path)).unwrap_or_default();
        let (text, api) = (subject.source.clone(), Some(facts.api.clone()));
        files.push(File { path, text, subject: Some(subject), api, library: None });
        self.suites.push(suite);
        Ok(files.len() - 1)
    }

    /// A test that failed on the subject would kill nothing, in silence.
    async fn checked_suite(
        &self,
        subject: &Subject,
        tests: Vec<String>,
    ) -> Result<Vec<String>, Error> {
        check_range("tests", tests.len(), 0..=MAX_TESTS)?;
        let mut suite = Vec::new();
        for test in tests {
            let job = TestJob {
                subject: subject.source.clone(),
                test,
                mutants: Vec::new(),
                max_calls: NOT_A_MOVE,
            };
            suite.push(self.errand.run(job).await?.source);
        }
        Ok(suite)
    }
}

pub(super) fn kills(row: &[Outcome]) -> usize {
    row.iter().filter_map(Outcome::kill).count()
}
