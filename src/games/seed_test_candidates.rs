//! Offers the tests that come with a pasted subject as seeds, and says why a game refuses the rest.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::GameError;
use super::move_judging::split_test_facts;
use super::requests::{RefusedSeedIndex, TestOrMutant};
use super::seeded_tests_and_mutants::{MAX_TESTS, check_counts, in_seed};
use crate::jobs::{JobPriority, JudgeSeedTestsJob};
use crate::judge::JudgedSeedTest;
use crate::mutation::SubjectSource;
use crate::rules::{AcceptedTestCode, GameMode, GameSettingsRequest, PlayerId, Subject};
use crate::site::{ErrorBody, JobClient, RequestError, Result, SiteServices};
use crate::subjects::{SubjectClient, SubjectService};

/// More than a game takes, so that refused tests do not use up the places.
const MAX_CHECKED: usize = 2 * MAX_TESTS;

/// Asks which tests of a subject and of a file can seed a game.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SeedTestsRequest {
    /// The subject. Its own tests are offered too.
    pub source: String,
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
    let subject = SubjectSource::in_default_language(&request.source);
    subjects.subject_facts(subject.clone(), &asker.0).await?;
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

/// Checks tests that are kept with a subject, to seed later games with the default settings.
pub async fn check_seeds(
    site: &SiteServices,
    subject: &Subject,
    tests: Vec<String>,
    asker: &PlayerId,
) -> Result<Vec<AcceptedTestCode>> {
    check_counts(tests.len(), 0)?;
    let jobs = JobClient::new(&site.jobs, &asker.0, &asker.0, JobPriority::Awaited);
    let client = SubjectClient::new(&jobs, subject);
    let mut seeds = Vec::<AcceptedTestCode>::new();
    for (index, test) in tests.into_iter().enumerate() {
        let place = RefusedSeedIndex { kind: TestOrMutant::Test, index };
        let judged = client.run_test(test, Vec::new()).await;
        let (code, _) = split_test_facts(judged.map_err(|error| in_seed(error, place))?);
        if seeds.iter().any(|earlier| earlier.fingerprint == code.fingerprint) {
            return Err(in_seed(GameError::RepeatedSeed.into(), place));
        }
        seeds.push(code);
    }
    Ok(seeds)
}
