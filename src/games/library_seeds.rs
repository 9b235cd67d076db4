//! Checks the tests and mutants that are to be kept with a subject, as seeds of later games.

use super::error::GameError;
use super::move_judging::{split_mutant_facts, split_test_facts};
use super::requests::{RefusedSeedIndex, TestOrMutant};
use super::seeded_tests_and_mutants::{check_counts, in_seed};
use crate::rules::{MutantId, RuleError};
use crate::site::{ErrorBody, Result};
use crate::subjects::{SeedMutant, SubjectClient, SubjectSeeds};

/// Gives the seeds, and the refusal of each text that is none. Without `skips_refused`, the first
/// refusal is an error.
pub async fn check_seeds(
    client: &SubjectClient<'_>,
    tests: Vec<String>,
    mutants: Vec<String>,
    skips_refused: bool,
) -> Result<(SubjectSeeds, Vec<ErrorBody>)> {
    if !skips_refused {
        check_counts(tests.len(), mutants.len())?;
    }
    let mut seeds = SubjectSeeds::default();
    let mut refusals = Vec::new();
    for (kind, texts) in [(TestOrMutant::Test, tests), (TestOrMutant::Mutant, mutants)] {
        for (index, text) in texts.into_iter().enumerate() {
            let added = match kind {
                TestOrMutant::Test => add_test(client, &mut seeds, text).await,
                TestOrMutant::Mutant => add_mutant(client, &mut seeds, text).await,
            };
            match added.map_err(|error| in_seed(error, RefusedSeedIndex { kind, index })) {
                Err(error) if skips_refused && !error.is_fault() => refusals.push(error.body()),
                added => added?,
            }
        }
    }
    seeds.settle(client).await?;
    Ok((seeds, refusals))
}

async fn add_test(
    client: &SubjectClient<'_>,
    seeds: &mut SubjectSeeds,
    text: String,
) -> Result<()> {
    check_counts(seeds.tests.len() + 1, 0)?;
    let (code, _) = split_test_facts(client.run_test(text, Vec::new()).await?);
    if seeds.tests.iter().any(|earlier| earlier.fingerprint == code.fingerprint) {
        return Err(GameError::RepeatedSeed.into());
    }
    seeds.tests.push(code);
    Ok(())
}

async fn add_mutant(
    client: &SubjectClient<'_>,
    seeds: &mut SubjectSeeds,
    text: String,
) -> Result<()> {
    check_counts(0, seeds.mutants.len() + 1)?;
    let judged = client.run_authored_mutant(text, seeds.test_sources()).await?;
    let (edit, outcomes) = split_mutant_facts(judged);
    if let Some(twin) =
        seeds.mutants.iter().position(|earlier| earlier.edit.fingerprint == edit.fingerprint)
    {
        return Err(RuleError::RepeatedMutant { mutant: MutantId(twin + 1) }.into());
    }
    seeds.mutants.push(SeedMutant::new(edit, outcomes));
    Ok(())
}
