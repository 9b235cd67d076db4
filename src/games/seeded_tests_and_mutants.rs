//! Seeding a new battle or melee with the host's tests and with settled mutants.

use super::creation::extend;
use super::error::GameError;
use super::move_judging::{
    game_client, queue_owner, split_mutant_facts, split_test_facts, suite_sources,
};
use super::mutant_selection::draw_seeds;
use super::requests::{GameSeedingCounts, RefusedSeedIndex, SeededTestsAndMutants, TestOrMutant};
use super::tests_for_referee::client_with_stored_tests;
use crate::jobs::JobPriority;
use crate::rules::{BattleCommand, GameCommand, KillOutcome, RuleError, SettledMutant};
use crate::site::{CommonError, JobClient, RequestError, Result};
use crate::store::{GameLog, variant_name};
use crate::subjects::{SubjectSeeds, SubjectService};

pub(super) const MAX_TESTS: usize = 100;
const MAX_MUTANTS: usize = 300;

pub(super) async fn seed_game(
    subjects: &SubjectService,
    log: &mut GameLog,
    seeds: SeededTestsAndMutants,
) -> Result<Option<GameSeedingCounts>> {
    let (tests, mutants) = (seeds.tests.unwrap_or_default(), seeds.mutants.unwrap_or_default());
    let generated = seeds.generated.unwrap_or(0);
    if tests.is_empty() && mutants.is_empty() && generated == 0 {
        return Ok(None);
    } else if log.game.is_duel() {
        return Err(RuleError::NotForDuels.into());
    }
    let all_mutants = (log.game.mutants.len() + mutants.len()).saturating_add(generated);
    check_counts(log.game.tests.len() + tests.len(), all_mutants)?;
    let setup = &log.game.setup;
    let _permit = subjects.site.limits.admit(&setup.creator)?;
    let jobs = JobClient::new(
        &subjects.site.jobs,
        queue_owner(&log.game),
        &setup.creator.0,
        JobPriority::Awaited,
    );
    if !log.game.mutants.is_empty() && !tests.is_empty() {
        // Those mutants were chosen for surviving the subject's own tests, and only those.
        let detail = "this subject brings its own mutants, so it takes no further `tests`";
        return Err(CommonError::bad_request(detail).into());
    }
    for (index, test) in tests.into_iter().enumerate() {
        let place = RefusedSeedIndex { kind: TestOrMutant::Test, index };
        seed_test(&jobs, log, test).await.map_err(|error| in_seed(error, place))?;
    }
    for (index, mutant) in mutants.into_iter().enumerate() {
        let place = RefusedSeedIndex { kind: TestOrMutant::Mutant, index };
        seed_mutant(subjects, &jobs, log, mutant).await.map_err(|error| in_seed(error, place))?;
    }
    if generated == 0 {
        return Ok(None);
    }
    let game = &log.game;
    let is_allowed =
        |edit: &_| subjects.mutants_in_play.admit(game, &game.setup.creator, edit).is_ok();
    let client = client_with_stored_tests(&subjects.site.store, &jobs, game, None).await?;
    let drawn = draw_seeds(&client, game, generated, is_allowed).await?;
    let added = drawn.len();
    if added < generated && seeds.exactly == Some(true) {
        return Err(GameError::TooFewGenerated { available: added }.into());
    }
    for (seed, outcomes) in drawn {
        add_seed(log, seed, outcomes)?;
    }
    Ok(Some(GameSeedingCounts { asked: generated, added }))
}

/// Adds what is kept with a subject of a library, to a game that has no other seeds yet. A duel
/// takes none.
pub(super) fn add_kept_seeds(log: &mut GameLog, seeds: &SubjectSeeds) -> Result<()> {
    if log.game.is_duel() {
        return Ok(());
    }
    for test in &seeds.tests {
        extend(log, GameCommand::Battle(BattleCommand::SeedTest(test.clone())))?;
    }
    let max_calls = log.game.setup.settings.max_calls;
    let mut mutants = seeds.mutants.iter().filter_map(|mutant| mutant.for_game(max_calls));
    mutants.try_for_each(|(seed, outcomes)| add_seed(log, seed, outcomes))
}

/// The game's strictness binds its players, not its host.
async fn seed_mutant(
    subjects: &SubjectService,
    jobs: &JobClient,
    log: &mut GameLog,
    source: String,
) -> Result<()> {
    let game = &log.game;
    let client = game_client(jobs, game);
    let judged = client.run_authored_mutant(source, suite_sources(game)).await?;
    let (edit, outcomes) = split_mutant_facts(judged);
    subjects.mutants_in_play.admit(game, &game.setup.creator, &edit)?;
    let store = &subjects.site.store;
    let client = client_with_stored_tests(store, jobs, game, Some(&edit.fingerprint)).await?;
    let finding = client.finding(&edit.source).await?;
    add_seed(log, SettledMutant { edit, finding }, outcomes)
}

/// `outcomes` has what each seeded test does to it.
fn add_seed(log: &mut GameLog, seed: SettledMutant, outcomes: Vec<KillOutcome>) -> Result<()> {
    let outcomes = log.game.defending_tests(None).map(|test| test.id).zip(outcomes).collect();
    extend(log, GameCommand::Battle(BattleCommand::SeedMutant(seed, outcomes)))
}

pub(super) fn check_counts(tests: usize, mutants: usize) -> Result<(), GameError> {
    if tests > MAX_TESTS || mutants > MAX_MUTANTS {
        return Err(GameError::TooManySeeds { tests: MAX_TESTS, mutants: MAX_MUTANTS });
    }
    Ok(())
}

async fn seed_test(jobs: &JobClient, log: &mut GameLog, source: String) -> Result<()> {
    let judged = game_client(jobs, &log.game).run_test(source, Vec::new()).await?;
    extend(log, GameCommand::Battle(BattleCommand::SeedTest(split_test_facts(judged).0)))
}

/// Says which seed a refusal is about.
pub(super) fn in_seed(error: RequestError, seed: RefusedSeedIndex) -> RequestError {
    if error.is_fault() {
        return error;
    }
    let mut body = error.body();
    body.message =
        format!("Seeded {} {}: {}", variant_name(seed.kind), seed.index + 1, body.message);
    body.parameters.insert("seed".into(), serde_json::json!(seed));
    RequestError::RefusedMove(body)
}
