//! What generated mutants show: a subject's kill matrix, and the edits that a game allows.

use std::sync::Arc;

use super::judging::Errand;
use super::{Error, GeneratedMutant, KillMatrix, Play, PublishedTest, Replacement, SubjectMutants};
use crate::jobs::{GenerateJob, LegalJob, MatrixJob, Priority, ProposeJob};
use crate::mutation::{Generated, Operators};
use crate::rules::{Game, Outcome, PlayerId, Subject};

/// The operators whose edits are offered to players: with variables, so that any token can be picked.
const CLICKABLE: &str = "default,VAR";
/// Anyone can ask for a game's report, and a pasted subject can have tens of thousands of mutants.
/// Past this many the report takes an even spread, and says so. No shipped subject comes near it.
pub(super) const MOST_REPORTED: usize = 1500;
const MATRIX_TESTS: i64 = 40;
/// Proposed tests make up this many, so that a new site has a matrix to show.
const FEWEST_TESTS: usize = 10;

impl Play {
    pub async fn subject_mutants(
        &self,
        id: &str,
        viewer: Option<&PlayerId>,
    ) -> Result<SubjectMutants, Error> {
        let errand = Errand::new(&self.jobs, "subjects", id, Priority::Awaited);
        let subject = self.shipped_subject(id, &PlayerId(id.to_owned())).await?;
        let mutants = self.generated(&errand, &subject).await?;
        // Its tests would play a game for whoever is in one.
        let mut matrix = match self.is_playing_on(viewer, &subject).await? {
            true => None,
            false => Some(self.kill_matrix(&errand, &subject, &mutants).await?),
        };
        let withheld_lines = self.mutants_in_play.secrets(&subject.fingerprint, None, None).lines;
        let rows = matrix.iter_mut().flat_map(|matrix| &mut matrix.rows);
        for (row, _) in
            rows.zip(&*mutants).filter(|(_, mutant)| withheld_lines.contains(&mutant.line))
        {
            *row = "?".repeat(row.len());
        }
        let count = |row: &String| (!row.contains('?')).then(|| row.matches('K').count());
        Ok(SubjectMutants {
            mutants: mutants.iter().map(GeneratedMutant::from).collect(),
            kills: matrix.as_ref().map(|matrix| matrix.rows.iter().map(count).collect()),
            matrix: matrix.filter(|_| viewer.is_some()),
            withheld_lines: withheld_lines.into_iter().collect(),
        })
    }

    pub(super) async fn is_playing_on(
        &self,
        viewer: Option<&PlayerId>,
        subject: &Subject,
    ) -> Result<bool, Error> {
        let Some(viewer) = viewer else { return Ok(false) };
        Ok(self.store.is_playing_on(viewer, &subject.fingerprint).await?)
    }

    pub(super) async fn replacements(&self, game: &Game) -> Result<Vec<Replacement>, Error> {
        let (subject, strictness) = (&game.setup.subject.source, game.setup.settings.strictness);
        let errand = Errand::for_game(&self.jobs, game, "replacements", Priority::Awaited);
        let offset = |byte: usize| subject[..byte].encode_utf16().count();
        let list = async {
            let operators = CLICKABLE.parse().map_err(Error::internal)?;
            let legal =
                errand.run(LegalJob { subject: subject.clone(), operators, strictness }).await?;
            let replacement = |(mutant, _): &(Generated, _)| Replacement {
                mutant: mutant.into(),
                from: offset(mutant.splice.range.start),
                to: offset(mutant.splice.range.end),
                insert: mutant.splice.text.clone(),
            };
            Ok(legal.iter().map(replacement).collect())
        };
        self.replacements.get(&format!("{strictness:?} {subject}"), list).await
    }

    pub(super) async fn generated(
        &self,
        errand: &Errand,
        subject: &Subject,
    ) -> Result<Arc<[Generated]>, Error> {
        let subject = subject.source.clone();
        errand
            .run(GenerateJob {
                subject,
                operators: Operators::default(),
                most: Some(MOST_REPORTED),
            })
            .await
    }

    async fn kill_matrix(
        &self,
        errand: &Errand,
        subject: &Subject,
        mutants: &[Generated],
    ) -> Result<KillMatrix, Error> {
        let published = self.store.published_tests(&subject.fingerprint, MATRIX_TESTS).await?;
        let key = serde_json::to_string(&(&subject.source, &published))?;
        let build = async {
            let tests = published.into_iter().map(|test| PublishedTest {
                name: test.name,
                source: test.source,
                proposed: false,
            });
            let mut tests: Vec<_> = tests.collect();
            if let count @ 1.. = FEWEST_TESTS.saturating_sub(tests.len()) {
                let job = ProposeJob {
                    subject: subject.source.clone(),
                    max_calls: 12,
                    calls_each: 1,
                    count,
                    seed: 0,
                };
                tests.extend(errand.run(job).await?.into_iter().map(proposed));
            }
            let job = MatrixJob {
                subject: subject.source.clone(),
                mutants: mutants
                    .iter()
                    .map(|mutant| mutant.splice.apply(&subject.source))
                    .collect(),
                tests: tests.iter().map(|test| test.source.clone()).collect(),
            };
            let rows = errand.run(job).await?.iter().map(|row| cells(row)).collect();
            Ok(KillMatrix { tests, rows })
        };
        self.matrices.get(&key, build).await
    }
}

fn proposed(source: String) -> PublishedTest {
    let name = source.split_once("fn ").and_then(|(_, rest)| rest.split('(').next());
    PublishedTest { name: name.unwrap_or_default().to_owned(), source, proposed: true }
}

/// One row of a `KillMatrix`.
pub(super) fn cells(outcomes: &[Outcome]) -> String {
    let cell = |outcome: &Outcome| match outcome {
        Outcome::Killed(_) => 'K',
        Outcome::Survived => 's',
        Outcome::NotReached => '.',
    };
    outcomes.iter().map(cell).collect()
}

impl From<&Generated> for GeneratedMutant {
    fn from(mutant: &Generated) -> Self {
        let Generated { id, operator, line, column, original, replacement, .. } = mutant.clone();
        Self { id, operator, line, column, original, replacement }
    }
}
