//! The page of a shipped subject: its kill matrix, toughness, techniques and smallest suite.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::kill_difficulty::{SubjectMutantDifficulty, rate_mutants};
use super::kill_matrix::{
    GeneratedMutant, KillMatrix, PublicSubjectTest, SubjectMutantKills, cells,
};
use super::reduction::{MatrixMutant, MatrixTest, ReducedSuites, ReductionInput};
use super::subject_client::SubjectClient;
use super::{SubjectError, SubjectService, subject_page};
use crate::jobs::JobPriority;
use crate::judge::SubjectTechniqueCosts;
use crate::languages;
use crate::mutation::{OperatorMutant, SubjectSource};
use crate::rules::{AcceptedTestCode, Language, PlayerId, Subject};
use crate::site::{JobClient, RequestError, Result, SiteMemoCache, SiteServices};

const MATRIX_TESTS: i64 = 40;
/// Proposed tests make up this many, so that a new site has a matrix to show.
const FEWEST_TESTS: usize = 10;

const TECHNIQUE_TESTS: i64 = 20;

/// Proposed tests make up this many. With few, every technique would need them all.
const FEWEST_TECHNIQUE_TESTS: usize = 60;

/// Builds and remembers what the page of a shipped subject shows.
pub struct SubjectPageService {
    site: Arc<SiteServices>,
    subjects: Arc<SubjectService>,
    matrices: SiteMemoCache<KillMatrix>,
    toughness: SiteMemoCache<Vec<SubjectMutantDifficulty>>,
    techniques: SiteMemoCache<SubjectTechniqueCosts>,
    reductions: SiteMemoCache<Arc<ReducedSuites>>,
}

impl SubjectPageService {
    pub fn new(subjects: Arc<SubjectService>) -> Self {
        let (matrices, toughness, techniques, reductions) = Default::default();
        let site = Arc::clone(&subjects.site);
        Self { site, subjects, matrices, toughness, techniques, reductions }
    }

    pub async fn mutants(&self, id: &str, viewer: Option<&PlayerId>) -> Result<SubjectMutantKills> {
        let jobs = JobClient::new(&self.site.jobs, "subjects", id, JobPriority::Awaited);
        let subject = self.subjects.shipped_subject(id, &PlayerId(id.to_owned())).await?;
        let client = SubjectClient::new(&jobs, &subject);
        let mutants = client.reported_mutants().await?;
        // Its tests would play a game for whoever is in one.
        let mut matrix = match self.is_playing_on(viewer, &subject).await? {
            true => None,
            false => Some(self.kill_matrix(&client, &subject, &mutants).await?),
        };
        let withheld_lines = self.subjects.withheld_lines(&subject);
        let rows = matrix.iter_mut().flat_map(|matrix| &mut matrix.rows);
        let is_withheld =
            |(_, mutant): &(_, &OperatorMutant)| withheld_lines.contains(&mutant.line);
        for (row, _) in rows.zip(&*mutants).filter(is_withheld) {
            *row = "?".repeat(row.len());
        }
        let count = |row: &String| (!row.contains('?')).then(|| row.matches('K').count());
        Ok(SubjectMutantKills {
            mutants: mutants.iter().map(GeneratedMutant::from).collect(),
            kills: matrix.as_ref().map(|matrix| matrix.rows.iter().map(count).collect()),
            matrix: matrix.filter(|_| viewer.is_some()),
            withheld_lines: withheld_lines.into_iter().collect(),
        })
    }

    async fn is_playing_on(&self, viewer: Option<&PlayerId>, subject: &Subject) -> Result<bool> {
        let Some(viewer) = viewer else { return Ok(false) };
        Ok(self.site.store.is_playing_on(viewer, &subject.fingerprint).await?)
    }

    async fn kill_matrix(
        &self,
        client: &SubjectClient<'_>,
        subject: &Subject,
        mutants: &[OperatorMutant],
    ) -> Result<KillMatrix> {
        let published = self.site.store.published_tests(&subject.fingerprint, MATRIX_TESTS).await?;
        let key = serde_json::to_string(&(&subject.source, &published))?;
        let build = async {
            let played = |AcceptedTestCode { name, source, .. }| PublicSubjectTest {
                name,
                source,
                proposed: false,
            };
            let mut tests: Vec<_> = published.into_iter().map(played).collect();
            if let count @ 1.. = FEWEST_TESTS.saturating_sub(tests.len()) {
                let written = client.proposed_tests(count, 1, 0).await?.into_iter();
                tests.extend(written.map(|source| proposed(subject.language, source)));
            }
            let sources: Vec<_> = tests.iter().map(|test| test.source.clone()).collect();
            let rows = client.kill_matrix(mutants, &sources).await?;
            Ok(KillMatrix { tests, rows: rows.iter().map(|row| cells(row)).collect() })
        };
        self.matrices.get(&key, build).await
    }

    /// Found on idle cores. It would answer claims for a viewer who is playing on the subject.
    pub async fn toughness(
        self: &Arc<Self>,
        id: &str,
        viewer: Option<&PlayerId>,
    ) -> Result<Vec<SubjectMutantDifficulty>> {
        let subject = self.subjects.shipped_subject(id, &PlayerId(id.to_owned())).await?;
        if self.is_playing_on(viewer, &subject).await? {
            return Err(SubjectError::PlayingOnSubject.into());
        }
        let jobs = JobClient::new(&self.site.jobs, "toughness", id, JobPriority::Background);
        let pages = Arc::clone(self);
        let source = SubjectSource::from(&subject);
        // In a task of its own, so that the answer is kept even if whoever asked has left.
        let task = self.site.runtime.spawn(async move {
            let work = async {
                let client = SubjectClient::new(&jobs, source.clone());
                let mutants = client.reported_mutants().await?;
                let rated = rate_mutants(&client, &mutants).await?;
                let entries = mutants.iter().zip(rated).map(|(mutant, toughness)| {
                    SubjectMutantDifficulty { id: mutant.id.clone(), line: mutant.line, toughness }
                });
                Ok(entries.collect())
            };
            pages.toughness.get(source.text(), work).await
        });
        let mut rated: Vec<SubjectMutantDifficulty> =
            task.await.map_err(RequestError::internal)??;
        let withheld = self.subjects.withheld_lines(&subject);
        rated.retain(|mutant| !withheld.contains(&mutant.line));
        Ok(rated)
    }

    /// It shows no test, so anyone may ask.
    pub async fn techniques(self: &Arc<Self>, id: &str) -> Result<SubjectTechniqueCosts> {
        let subject = self.subjects.shipped_subject(id, &PlayerId(id.to_owned())).await?;
        let published =
            self.site.store.published_tests(&subject.fingerprint, TECHNIQUE_TESTS).await?;
        let mut tests: Vec<_> = published.into_iter().map(|test| test.source).collect();
        let key = serde_json::to_string(&(&subject.source, &tests))?;
        let jobs = JobClient::new(&self.site.jobs, "techniques", id, JobPriority::Background);
        let work = async move {
            let client = SubjectClient::new(&jobs, &subject);
            tests.extend(client.proposed_tests(FEWEST_TECHNIQUE_TESTS - tests.len(), 1, 0).await?);
            client.techniques(tests).await
        };
        // In a task of its own, so that the answer is kept even if whoever asked has left.
        let pages = Arc::clone(self);
        let task = self.site.runtime.spawn(async move { pages.techniques.get(&key, work).await });
        task.await.map_err(RequestError::internal)?
    }

    pub async fn reduction(&self, id: &str, viewer: &PlayerId) -> Result<Arc<ReducedSuites>> {
        let page = self.mutants(id, Some(viewer)).await?;
        let matrix = page.matrix.ok_or(SubjectError::PlayingOnSubject)?;
        let withheld = BTreeSet::from_iter(page.withheld_lines);
        let key = serde_json::to_string(&(id, &matrix, &withheld))?;
        let reduce = async {
            let test = |PublicSubjectTest { name, source, proposed }| MatrixTest {
                name,
                source: Some(source),
                author: None,
                proposed,
            };
            let tests = matrix.tests.into_iter().map(test).collect();
            let mutants = page.mutants.into_iter().map(MatrixMutant::from).zip(matrix.rows);
            let input = ReductionInput::from_rows(
                subject_page(id)?.into(),
                tests,
                mutants.collect(),
                &withheld,
            );
            ReducedSuites::compute(input, &self.site.jobs, "subjects").await
        };
        self.reductions.get(&key, reduce).await
    }
}

fn proposed(language: Language, source: String) -> PublicSubjectTest {
    let name = (languages::support(language).conventions.test_name)(&source);
    PublicSubjectTest { name: name.unwrap_or_default().to_owned(), source, proposed: true }
}
