//! Seeding a new battle or melee with the host's tests and with settled mutants.

use super::creation::extend;
use super::judging::{Errand, code_of, edit_of, mutant_job, test_job};
use super::{Denial, Error, GeneratedSeeds, Play, SeedPlace, Seeds, TrialKind};
use crate::jobs::{MutantJob, Priority};
use crate::rules::{BattleCommand, Command, Refusal, Settled, Strictness};
use crate::store::Log;

pub(super) const MAX_TESTS: usize = 100;
const MAX_MUTANTS: usize = 300;

impl Play {
    pub(super) async fn seed(
        &self,
        log: &mut Log,
        seeds: Seeds,
    ) -> Result<Option<GeneratedSeeds>, Error> {
        let (tests, mutants) = (seeds.tests.unwrap_or_default(), seeds.mutants.unwrap_or_default());
        let generated = seeds.generated.unwrap_or(0);
        if tests.is_empty() && mutants.is_empty() && generated == 0 {
            return Ok(None);
        } else if log.game.is_duel() {
            return Err(Refusal::NotForDuels.into());
        }
        check_counts(tests.len(), mutants.len().saturating_add(generated))?;
        let setup = &log.game.setup;
        let _permit = self.limits.admit(&setup.creator)?;
        let errand = Errand::for_game(&self.jobs, &log.game, &setup.creator.0, Priority::Awaited);
        for (index, test) in tests.into_iter().enumerate() {
            let place = SeedPlace { kind: TrialKind::Test, index };
            seed_test(&errand, log, test).await.map_err(|error| error.in_seed(place))?;
        }
        for (index, mutant) in mutants.into_iter().enumerate() {
            let place = SeedPlace { kind: TrialKind::Mutant, index };
            self.seed_mutant(&errand, log, mutant).await.map_err(|error| error.in_seed(place))?;
        }
        if generated == 0 {
            return Ok(None);
        }
        let tests: Vec<_> = log.game.defences(None).map(|test| test.id).collect();
        let game = &log.game;
        let is_allowed =
            |edit: &_| self.mutants_in_play.admit(game, &game.setup.creator, edit).is_ok();
        let drawn = self.inquiry(&errand, game, None).await?.seeds(generated, is_allowed).await?;
        let added = drawn.len();
        if added < generated && seeds.exactly == Some(true) {
            return Err(Denial::TooFewGenerated { available: added }.into());
        }
        for (seed, outcomes) in drawn {
            let outcomes = tests.iter().copied().zip(outcomes).collect();
            extend(log, Command::Battle(BattleCommand::SeedMutant(seed, outcomes)))?;
        }
        Ok(Some(GeneratedSeeds { asked: generated, added }))
    }

    /// The game's strictness binds its players, not its host.
    async fn seed_mutant(
        &self,
        errand: &Errand,
        log: &mut Log,
        source: String,
    ) -> Result<(), Error> {
        let (ids, tests): (Vec<_>, _) =
            log.game.defences(None).map(|test| (test.id, test.code.source.clone())).unzip();
        let job =
            MutantJob { strictness: Strictness::Free, ..mutant_job(&log.game, source, tests) };
        let (edit, outcomes) = edit_of(errand.run(job).await?);
        self.mutants_in_play.admit(&log.game, &log.game.setup.creator, &edit)?;
        let inquiry = self.inquiry(errand, &log.game, Some(&edit.fingerprint)).await?;
        let finding = inquiry.settle(std::slice::from_ref(&edit.source)).await?.remove(0);
        let seed = Settled { edit, finding };
        extend(
            log,
            Command::Battle(BattleCommand::SeedMutant(
                seed,
                ids.into_iter().zip(outcomes).collect(),
            )),
        )
    }
}

pub(super) fn check_counts(tests: usize, mutants: usize) -> Result<(), Denial> {
    if tests > MAX_TESTS || mutants > MAX_MUTANTS {
        return Err(Denial::TooManySeeds { tests: MAX_TESTS, mutants: MAX_MUTANTS });
    }
    Ok(())
}

async fn seed_test(errand: &Errand, log: &mut Log, source: String) -> Result<(), Error> {
    let (code, _) = code_of(errand.run(test_job(&log.game, source, Vec::new())).await?);
    extend(log, Command::Battle(BattleCommand::SeedTest(code)))
}
