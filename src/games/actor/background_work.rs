//! Compiles live mutants ahead of time, and finds out why tests missed them.
//!
//! What is due follows from the state alone, so a game that is loaded again picks up where it was.

use std::sync::Arc;
use std::time::Duration;

use super::BackgroundResult;
use super::live_game::LiveGame;
use crate::games::move_judging::game_client;
use crate::jobs::JobPriority;
use crate::rules::{MissReason, MutantId, TestId};

/// How long an explanation waits for an idle core before it is hurried.
const EXPLAIN_PATIENCE: Duration = Duration::from_secs(3);

/// Which compilations and explanations are under way.
#[derive(Default)]
pub(super) struct GameBackgroundStatus {
    /// The newest mutant that schemata were built for.
    precompiled: Option<MutantId>,
    pub is_precompiling: bool,
    pub is_explaining: bool,
}

impl GameBackgroundStatus {
    /// Compiles the live mutants together before a test needs them. Those that die can stay in.
    pub fn precompile(&mut self, live: &mut LiveGame) {
        let game = &live.game;
        let in_play = || game.mutants.iter().filter(|mutant| game.is_in_play(mutant.id));
        let newest = in_play().next_back().map(|mutant| mutant.id);
        if self.is_precompiling || newest.map(|id| id.0) <= self.precompiled.map(|id| id.0) {
            return;
        }
        (self.precompiled, self.is_precompiling) = (newest, true);
        let mutants = in_play().map(|mutant| mutant.edit.source.clone()).collect();
        let game = Arc::clone(game);
        let jobs = live.job_client("warm", JobPriority::Background);
        let game_over = live.game_over();
        live.work.spawn(async move {
            // If it fails, the next test builds what it needs.
            let client = game_client(&jobs, &game);
            tokio::select! {
                _ = client.precompile(mutants) => {}
                () = game_over => {}
            }
            BackgroundResult::Precompiled
        });
    }

    /// One job at a time, for all misses that have gathered since the last.
    pub fn explain(&mut self, live: &mut LiveGame) {
        let game = &live.game;
        let mutants =
            game.mutants.iter().map(|mutant| (mutant.id, game.unexplained_misses(mutant.id)));
        let wanted: Vec<_> = mutants.filter(|(_, tests)| !tests.is_empty()).collect();
        if self.is_explaining || wanted.is_empty() {
            return;
        }
        self.is_explaining = true;
        let is_wanted = |test: &TestId| wanted.iter().any(|(_, tests)| tests.contains(test));
        let tests: Vec<TestId> = game.tests.iter().map(|test| test.id).filter(is_wanted).collect();
        let sources = tests.iter().map(|&test| game.test(test).code.source.clone()).collect();
        let game = Arc::clone(game);
        let patience = tokio::time::sleep(EXPLAIN_PATIENCE);
        let jobs = live.job_client("explain", JobPriority::Background).urgent_after(patience);
        live.work.spawn(async move {
            let mutants =
                Vec::from_iter(wanted.iter().map(|(id, _)| &*game.mutant(*id).edit.source));
            let rows =
                game_client(&jobs, &game).misses(&mutants, sources).await.unwrap_or_default();
            // That the test ran the change is known already, and is all there is to say on a fault.
            let miss = |row: usize, column: usize| {
                rows.get(row).and_then(|row| *row.get(column)?).unwrap_or(MissReason::Reached)
            };
            let misses =
                |row| tests.iter().enumerate().map(|(at, &test)| (test, miss(row, at))).collect();
            let explained = wanted.iter().enumerate().map(|(row, (id, _))| (*id, misses(row)));
            BackgroundResult::Explained(explained.collect())
        });
    }
}
