//! The tests and mutants that an instructor keeps with a subject.

use serde::{Deserialize, Serialize};

use super::kill_matrix::count_kills;
use super::subject_client::SubjectClient;
use crate::referee;
use crate::rules::{AcceptedTestCode, KillOutcome, MutatedSource, RefereeFinding, SettledMutant};
use crate::site::Result;

/// What a subject's battles and melees start with, and what its assignments add to their pool.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SubjectSeeds {
    #[serde(default, rename = "seeds")]
    pub tests: Vec<AcceptedTestCode>,
    #[serde(default, rename = "seed_mutants")]
    pub mutants: Vec<SeedMutant>,
    /// The version of the referee that made the findings.
    #[serde(default, rename = "seeds_settled_by")]
    settled_by: String,
}

/// An instructor's own mutant.
#[derive(Clone, Serialize, Deserialize)]
pub struct SeedMutant {
    pub edit: MutatedSource,
    /// None if one of the tests kills it.
    survival: Option<SeedSurvival>,
}

#[derive(Clone, Serialize, Deserialize)]
struct SeedSurvival {
    /// By test.
    outcomes: Vec<KillOutcome>,
    finding: RefereeFinding,
}

impl SubjectSeeds {
    pub fn test_sources(&self) -> Vec<String> {
        self.tests.iter().map(|test| test.source.clone()).collect()
    }

    /// Leaves out the mutants that the tests kill, which no game starts with.
    pub fn for_games(mut self) -> Self {
        self.mutants.retain(|mutant| mutant.survival.is_some());
        self
    }

    /// Asks the referee about the mutants that the tests miss, unless this version of it has
    /// answered. Gives whether anything changed.
    pub async fn settle(&mut self, client: &SubjectClient<'_>) -> Result<bool> {
        if self.mutants.is_empty() || self.settled_by == referee::VERSION {
            return Ok(false);
        }
        let survivors = self.mutants.iter_mut().filter_map(|SeedMutant { edit, survival }| {
            Some((edit.source.as_str(), survival.as_mut()?))
        });
        let (sources, survivals): (Vec<_>, Vec<_>) = survivors.unzip();
        for (survival, finding) in survivals.into_iter().zip(client.findings(&sources).await?) {
            survival.finding = finding;
        }
        self.settled_by = referee::VERSION.to_owned();
        Ok(true)
    }
}

impl SeedMutant {
    /// `outcomes` has what each of the subject's tests does to it.
    pub fn new(edit: MutatedSource, outcomes: Vec<KillOutcome>) -> Self {
        let survives = count_kills(&outcomes) == 0;
        let survival =
            survives.then_some(SeedSurvival { outcomes, finding: RefereeFinding::Unknown });
        Self { edit, survival }
    }

    /// The mutant with the tests' outcomes, if a game with this limit can start with it.
    pub fn for_game(&self, max_calls: u32) -> Option<(SettledMutant, Vec<KillOutcome>)> {
        let SeedSurvival { outcomes, finding } = self.survival.clone()?;
        let is_settled = finding.settles_within(max_calls);
        is_settled.then(|| (SettledMutant { edit: self.edit.clone(), finding }, outcomes))
    }
}
