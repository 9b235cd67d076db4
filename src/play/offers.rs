//! Offers the tests that come with a pasted subject as seeds, and says why a game refuses the rest.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::judging::{Errand, code_of};
use super::seeds::MAX_TESTS;
use super::{Denial, Error, Play, Problem, SeedPlace, TrialKind};
use crate::jobs::{OfferJob, Priority, TestJob};
use crate::judge::OfferedTest;
use crate::rules::{Mode, PlayerId, SettingsRequest, Subject, TestCode};

/// More than a game takes, so that refused tests do not use up the places.
const MAX_CHECKED: usize = 2 * MAX_TESTS;

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SeedOfferRequest {
    /// The subject. Its own tests are offered too.
    pub source: String,
    /// A whole file of tests.
    pub tests: Option<String>,
    /// As in a game's settings.
    pub max_calls: Option<u32>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct SeedOffer {
    pub tests: Vec<OfferedSeed>,
    /// How many further tests there are, which were not checked.
    pub unchecked: usize,
    /// The most tests that can seed one game.
    pub limit: usize,
}

#[derive(Serialize, TS, ToSchema)]
pub struct OfferedSeed {
    pub name: String,
    /// This test alone, with the helpers that it needs.
    pub source: String,
    /// Why a game does not take it.
    #[ts(type = "Problem | null")]
    pub refusal: Option<Problem>,
}

impl Play {
    pub async fn offer_seeds(
        &self,
        asker: &PlayerId,
        request: SeedOfferRequest,
    ) -> Result<SeedOffer, Error> {
        let _permit = self.limits.admit(asker)?;
        let subject = self.subject(None, request.source, asker).await?.source;
        let max_calls = max_calls(request.max_calls)?;
        let job = OfferJob { subject, file: request.tests, max_calls, most: MAX_CHECKED };
        let offered =
            Errand::new(&self.jobs, &asker.0, &asker.0, Priority::Awaited).run(job).await?;
        let unchecked = offered.total - offered.tests.len();
        let mut fingerprints = HashSet::new();
        let tests = offered.tests.into_iter().map(|OfferedTest { test, verdict }| {
            let (source, error) = match verdict {
                Ok(facts) if fingerprints.insert(facts.fingerprint.clone()) => (facts.source, None),
                Ok(facts) => (facts.source, Some(Denial::RepeatedSeed.into())),
                Err(rejection) => (test.text, Some(Error::Code(rejection.into()))),
            };
            OfferedSeed { name: test.name, source, refusal: error.as_ref().map(Error::problem) }
        });
        Ok(SeedOffer { tests: tests.collect(), unchecked, limit: MAX_TESTS })
    }

    /// Checks tests that are kept with a subject, to seed later games with the default settings.
    pub async fn check_seeds(
        &self,
        subject: &Subject,
        tests: Vec<String>,
        asker: &PlayerId,
    ) -> Result<Vec<TestCode>, Error> {
        super::seeds::check_counts(tests.len(), 0)?;
        let errand = Errand::new(&self.jobs, &asker.0, &asker.0, Priority::Awaited);
        let max_calls = max_calls(None)?;
        let mut seeds = Vec::<TestCode>::new();
        for (index, test) in tests.into_iter().enumerate() {
            let job =
                TestJob { subject: subject.source.clone(), test, mutants: Vec::new(), max_calls };
            let place = SeedPlace { kind: TrialKind::Test, index };
            let (code, _) = code_of(errand.run(job).await.map_err(|error| error.in_seed(place))?);
            if seeds.iter().any(|earlier| earlier.fingerprint == code.fingerprint) {
                return Err(Error::from(Denial::RepeatedSeed).in_seed(place));
            }
            seeds.push(code);
        }
        Ok(seeds)
    }
}

fn max_calls(wanted: Option<u32>) -> Result<u32, Error> {
    let settings = SettingsRequest { max_calls: wanted, ..SettingsRequest::default() };
    Ok(settings.resolve(Mode::Battle)?.max_calls)
}
