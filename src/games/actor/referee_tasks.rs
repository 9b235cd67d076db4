//! The referee's part in a game: a finding for each mutant from its arrival on, and the decider.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::TryFutureExt;

use super::BackgroundResult;
use super::live_game::LiveGame;
use crate::games::mutant_selection::{decider_candidates, draw_decider};
use crate::games::tests_for_referee::client_with_stored_tests;
use crate::jobs::JobPriority;
use crate::rules::{GameCommand, GameStatus, MutantId, RefereeFinding, RoundEnding};
use crate::site::{Result, until_caller_leaves};

/// What the referee has been asked in a game, and has found.
#[derive(Default)]
pub(super) struct GameRefereeState {
    asked: HashSet<MutantId>,
    /// Findings on mutants in play. They are in no event, so nothing can leak them.
    pub sealed: Vec<(MutantId, RefereeFinding)>,
    /// Set once the referee has started on the decider's candidates.
    decider_seed: Option<u64>,
    is_drawing: bool,
}

impl GameRefereeState {
    pub async fn commit_findings(&mut self, live: &mut LiveGame) -> Result<()> {
        let has_left =
            |(mutant, _): &mut (MutantId, RefereeFinding)| !live.game.is_in_play(*mutant);
        let due: Vec<_> = self.sealed.extract_if(.., has_left).collect();
        for (mutant, finding) in due {
            live.execute(GameCommand::Referee { mutant, finding }).await?;
        }
        Ok(())
    }

    /// Works on idle cores, until points wait for it.
    pub fn request_findings(&mut self, live: &mut LiveGame) {
        let game = Arc::clone(&live.game);
        for id in game.mutants.iter().filter(|it| it.finding.is_none()).map(|it| it.id) {
            let is_moot = game.fate(id).ending == Some(RoundEnding::KilledOnArrival);
            if is_moot || !self.asked.insert(id) {
                continue;
            }
            let mut feed = live.feed.subscribe();
            let points_wait = async move {
                feed.wait_for(|snapshot| snapshot.game.fate(id).awaits_referee).await.ok();
            };
            let jobs =
                live.job_client("referee", JobPriority::Background).urgent_after(points_wait);
            let (site, game) = (Arc::clone(&live.games.site), Arc::clone(&game));
            live.work.spawn(async move {
                let edit = &game.mutant(id).edit;
                let attempt = || async {
                    let mutant = Some(&edit.fingerprint);
                    let client =
                        client_with_stored_tests(&site.store, &jobs, &game, mutant).await?;
                    client.finding(&edit.source).await
                };
                // A game must end even with a broken judge, and `Unknown` corrects nothing.
                let finding = attempt().or_else(|_| attempt()).await;
                BackgroundResult::Refereed(id, finding.unwrap_or(RefereeFinding::Unknown))
            });
        }
    }

    pub fn prepare_decider(&mut self, live: &mut LiveGame) {
        let (site, game) = (Arc::clone(&live.games.site), Arc::clone(&live.game));

        let is_ahead = game.setup.settings.decider && game.decider.is_none();
        if !is_ahead || game.status() != GameStatus::Playing || self.is_drawing {
            return;
        }
        let is_first = self.decider_seed.is_none();
        let seed = *self.decider_seed.get_or_insert_with(rand::random);
        if game.awaits_decider() {
            self.is_drawing = true;
            let jobs = live.job_client("decider", JobPriority::Awaited);
            live.work.spawn(async move {
                let draw = async {
                    let client = client_with_stored_tests(&site.store, &jobs, &game, None).await?;
                    draw_decider(&client, &game, seed, rand::random()).await
                };
                BackgroundResult::DeciderDrawn(draw.await.unwrap_or_default())
            });
        } else if is_first {
            let jobs = live.job_client("decider", JobPriority::Background);
            tokio::spawn(until_caller_leaves(live.game_over(), async move {
                let client = client_with_stored_tests(&site.store, &jobs, &game, None).await?;
                decider_candidates(&client, &game, seed).await
            }));
        }
    }
}
