//! A subject's generated mutants, and what a suite does to them.

use super::games::add_claims;
use super::{CampaignMutantFinder, parse_operators};
use crate::campaigns::files_and_mutants::{CampaignMutant, CampaignSourceFile};
use crate::campaigns::plan::check_range;
use crate::judge::NOT_A_MOVE;
use crate::languages::{self, LanguageSupport};
use crate::mutation::EnabledOperators;
use crate::rules::{FailedTestRun, LabelSource, MutantEvidence, Subject};
use crate::site::Result;
use crate::store::PooledEvidence;
use crate::subjects::{SubjectClient, count_kills};

const MAX_TESTS: u32 = 200;

/// The suite is `suite` with the file `tests`. If both are empty, it is the tests of finished games.
pub(super) async fn gather_subject(
    gatherer: &mut CampaignMutantFinder<'_>,
    subject: Subject,
    operators: &Option<String>,
    tests: &Option<String>,
    mut suite: Vec<String>,
) -> Result<()> {
    let store = &gatherer.campaigns.site.store;
    let client = SubjectClient::new(&gatherer.jobs, &subject);
    if let Some(file) = tests.as_ref().filter(|file| !file.trim().is_empty()) {
        suite.extend(client.split_tests(file).await?);
    }
    let suite = if suite.is_empty() {
        let published = store.published_tests(&subject.fingerprint, MAX_TESTS.into()).await?;
        published.into_iter().map(|test| test.source).collect()
    } else {
        checked_suite(client, suite).await?
    };
    let games = store.finished_games_on(&subject.fingerprint).await?;
    add_generated(gatherer, subject, parse_operators(operators)?, suite).await?;
    add_claims(gatherer, &games).await
}

pub(super) async fn add_generated(
    gatherer: &mut CampaignMutantFinder<'_>,
    subject: Subject,
    operators: EnabledOperators,
    suite: Vec<String>,
) -> Result<()> {
    let text = subject.source.clone();
    let versions = gatherer.campaigns.site.versions(subject.language);
    let client = SubjectClient::new(&gatherer.jobs, &subject);
    let generated = client.mutants(operators, None).await?;
    let fingerprints = client.fingerprints(&generated).await?;
    let rows = client.kill_matrix(&generated, &suite).await?;
    let file = add_subject(gatherer, subject, suite.clone()).await?;
    for ((generated, fingerprint), row) in generated.iter().zip(fingerprints).zip(rows) {
        let edit = (generated.line, generated.splice.clone());
        let operator = Some(generated.operator.to_string());
        let kills = count_kills(&row);
        let mut mutant =
            CampaignMutant::new(fingerprint, (file, &text), edit, operator, kills == 0);
        mutant.id = Some(generated.id.clone());
        for (test, outcome) in suite.iter().zip(&row) {
            let Some(&FailedTestRun { cause, .. }) = outcome.kill() else { continue };
            let kill =
                MutantEvidence::PlayerTest { author: None, test: test.trim().to_owned(), cause };
            let evidence = PooledEvidence::from_game_evidence(&kill, &versions);
            mutant.learn(PooledEvidence { grounds: LabelSource::Suite, ..evidence });
        }
        gatherer.add(mutant, kills);
    }
    Ok(())
}

/// Gives its place among the files.
pub(super) async fn add_subject(
    gatherer: &mut CampaignMutantFinder<'_>,
    subject: Subject,
    suite: Vec<String>,
) -> Result<usize> {
    let facts = gatherer.campaigns.subjects.subject_facts(&subject, &gatherer.owner.id).await?;
    let files = &mut gatherer.found.files;
    let LanguageSupport { extension, conventions, .. } = languages::support(subject.language);
    let name =
        (conventions.file_stem)(&subject.source).or(subject.id.as_deref()).unwrap_or("subject");
    let mut paths = (1..).map(|count| match count {
        1 => format!("{name}.{extension}"),
        _ => format!("{name}_{count}.{extension}"),
    });
    let path = paths.find(|path| files.iter().all(|it| it.path != *path)).unwrap_or_default();
    let (text, api) = (subject.source.clone(), Some(facts.api.clone()));
    files.push(CampaignSourceFile { path, text, subject: Some(subject), api, library: None });
    gatherer.suites.push(suite);
    Ok(files.len() - 1)
}

/// A test that failed on the subject would kill nothing, in silence.
async fn checked_suite(client: SubjectClient<'_>, tests: Vec<String>) -> Result<Vec<String>> {
    check_range("tests", tests.len(), 0..=MAX_TESTS)?;
    let client = client.with_max_calls(NOT_A_MOVE);
    let mut suite = Vec::new();
    for test in tests {
        suite.push(client.run_test(test, Vec::new()).await?.source);
    }
    Ok(suite)
}
