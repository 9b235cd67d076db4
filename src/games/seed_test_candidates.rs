//! Offers the tests that come with a pasted subject as seeds, and says why a game refuses the rest.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::GameError;
use super::seeded_tests_and_mutants::MAX_TESTS;
use crate::jobs::{JobPriority, JudgeSeedTestsJob};
use crate::judge::JudgedSeedTest;
use crate::rules::{GameMode, GameSettingsRequest, HelperFile, Language, PlayerId};
use crate::site::{ErrorBody, JobClient, RequestError, Result};
use crate::subjects::{SubjectService, pasted_subject};

/// More than a game takes, so that refused tests do not use up the places.
const MAX_CHECKED: usize = 2 * MAX_TESTS;

/// Asks which tests of a subject and of a file can seed a game.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SeedTestsRequest {
    /// The subject. Its own tests are offered too.
    pub source: String,
    /// Of `source`. Default: `rust`.
    pub language: Option<Language>,
    /// Further files that `source` needs. They are shown, and never mutated.
    pub helpers: Option<Vec<HelperFile>>,
    /// A whole file of tests.
    pub tests: Option<String>,
    /// As in a game's settings.
    pub max_calls: Option<u32>,
}

/// The tests that were found, each with whether a game takes it.
#[derive(Serialize, TS, ToSchema)]
pub struct SeedTestCandidates {
    pub tests: Vec<SeedTestCandidate>,
    /// How many further tests there are, which were not checked.
    pub unchecked: usize,
    /// The most tests that can seed one game.
    pub limit: usize,
}

/// One test that was found.
#[derive(Serialize, TS, ToSchema)]
pub struct SeedTestCandidate {
    pub name: String,
    /// This test alone, with the helpers that it needs.
    pub source: String,
    /// Why a game does not take it.
    pub refusal: Option<ErrorBody>,
}

pub async fn offer_seeds(
    subjects: &SubjectService,
    asker: &PlayerId,
    request: SeedTestsRequest,
) -> Result<SeedTestCandidates> {
    let _permit = subjects.site.limits.admit(asker)?;
    let subject = pasted_subject(request.language, &request.source, request.helpers.as_deref());
    subjects.subject(None, subject.clone(), asker).await?;
    let settings = GameSettingsRequest { max_calls: request.max_calls, ..Default::default() };
    let max_calls = settings.resolve(GameMode::Battle)?.max_calls;
    let job = JudgeSeedTestsJob { subject, file: request.tests, max_calls, most: MAX_CHECKED };
    let jobs = JobClient::new(&subjects.site.jobs, &asker.0, &asker.0, JobPriority::Awaited);
    let offered = jobs.run(job).await?;
    let unchecked = offered.total - offered.tests.len();
    let mut fingerprints = HashSet::new();
    let tests = offered.tests.into_iter().map(|JudgedSeedTest { test, verdict }| {
        let (source, error) = match verdict {
            Ok(facts) if fingerprints.insert(facts.fingerprint.clone()) => (facts.source, None),
            Ok(facts) => (facts.source, Some(GameError::RepeatedSeed.into())),
            Err(error) => (test.text, Some(RequestError::Source(error.into()))),
        };
        let refusal = error.as_ref().map(RequestError::body);
        SeedTestCandidate { name: test.name, source, refusal }
    });
    Ok(SeedTestCandidates { tests: tests.collect(), unchecked, limit: MAX_TESTS })
}
