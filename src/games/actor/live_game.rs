//! The one place that changes a game: events are stored with all that follows, then published.

use std::sync::Arc;

use tokio::sync::watch;
use tokio::task::JoinSet;

use super::BackgroundResult;
use super::snapshot::GameSnapshot;
use crate::games::creation::{charge_opening, rematch_log};
use crate::games::move_judging::queue_owner;
use crate::games::open_game_limits::{OpenGameLimitEntry, reserve_game};
use crate::games::ratings::new_ratings;
use crate::games::registry::GameRegistry;
use crate::jobs::JobPriority;
use crate::rules::{
    self, Game, GameCommand, GameEvent, GameLogEntry, MutantEvidence, MutantId, MutantLabel,
    PublicLogEntry,
};
use crate::site::{JobClient, Result, now};
use crate::store::{GameCommit, GameEvidence, GameLog, StoredMove, ToolVersions};

/// The state that all parts of a game's task work on.
pub(super) struct LiveGame {
    pub games: Arc<GameRegistry>,
    pub game: Arc<Game>,
    pub feed: watch::Sender<GameSnapshot>,
    pub work: JoinSet<BackgroundResult>,
}

impl LiveGame {
    /// Each kind of background work takes its turn in the judge's queue like one more player.
    pub fn job_client(&self, purpose: &str, priority: JobPriority) -> JobClient {
        JobClient::new(&self.games.site.jobs, queue_owner(&self.game), purpose, priority)
    }

    /// Resolves when the game has ended, so that work which only serves its play can be dropped.
    pub fn game_over(&self) -> impl Future<Output = ()> + use<> {
        let mut feed = self.feed.subscribe();
        async move { _ = feed.wait_for(|snapshot| snapshot.game.result.is_some()).await }
    }

    /// Shows readers the game as the database has it.
    pub fn replace(&mut self, log: GameLog) {
        self.feed.send_replace(GameSnapshot::from_log(&self.games, log));
        self.game = Arc::clone(&self.feed.borrow().game);
    }

    pub async fn execute(&mut self, command: GameCommand) -> Result<()> {
        let entries = rules::decide(&self.game, command, now())?;
        if entries.is_empty() { Ok(()) } else { self.commit(&entries, None).await }
    }

    /// For a command from outside, which may seat a computer player or start a rematch.
    pub async fn execute_within_bounds(&mut self, command: GameCommand) -> Result<()> {
        let (setup, seated) = (&self.game.setup, self.game.computer_players());
        let entries = rules::decide(&self.game, command, now())?;
        for entry in entries.iter().filter(|_| setup.organiser.is_none()) {
            let (id, wanted) = match &entry.event {
                GameEvent::Joined { player, .. } if player.bot.is_some() => (&setup.id, seated + 1),
                GameEvent::RematchStarted { game } => (game, seated),
                _ => continue,
            };
            reserve_game(&self.games, id, OpenGameLimitEntry::new(&setup.creator, wanted)).await?;
        }
        if entries.is_empty() { Ok(()) } else { self.commit(&entries, None).await }
    }

    pub async fn commit(
        &mut self,
        entries: &[GameLogEntry],
        answered: Option<&StoredMove>,
    ) -> Result<()> {
        let (games, before) = (&self.games, &self.game);
        let game = entries.iter().fold(Game::clone(before), rules::apply);
        let (finishing, ratings) = if before.result.is_none() && game.result.is_some() {
            (Some(games.finishing.lock().await), new_ratings(&games.site.store, &game).await?)
        } else {
            (None, Vec::new())
        };
        let rematch = match (&before.rematch.game, &game.rematch.game) {
            (None, Some(id)) => Some(rematch_log(&games.site.store, &game, id).await?),
            _ => None,
        };
        let evidence = self.new_evidence(&game);
        let commit = GameCommit {
            game: &game,
            entries,
            answered,
            evidence: &evidence,
            ratings: &ratings,
            rematch: rematch.as_ref(),
        };
        games.site.store.commit(&commit).await?;
        drop(finishing);

        games.open_games.note(&game, now());
        if let Some(rematch) = rematch {
            charge_opening(&games.site, &rematch)?;
            games.start_game(rematch, None);
        }
        self.game = Arc::new(game);
        self.games.subjects.mutants_in_play.note(&self.game, now());
        self.feed.send_if_modified(|snapshot| {
            snapshot.game = Arc::clone(&self.game);
            snapshot.events.extend(entries.iter().map(PublicLogEntry::from));
            !entries.is_empty()
        });
        // This follows the feed, so that whoever answers a call finds the game as it was called.
        if let Some(last) = entries.last() {
            self.games.calls.note(&self.game, last.at);
        }
        for found in &evidence {
            if found.is_outdated_proof() {
                self.games.outdated_proof_stored.notify_one();
            }
            self.check_proof(found).await?;
        }
        Ok(())
    }

    fn new_evidence(&self, game: &Game) -> Vec<GameEvidence> {
        let known = self.game.evidence();
        let fresh = game.evidence().into_iter().filter(|found| !known.contains(found));
        let evidence = fresh.map(|(mutant, grounds)| GameEvidence {
            fingerprint: game.mutant(mutant).edit.fingerprint.clone(),
            game: game.setup.id.clone(),
            mutant,
            versions: self.versions_behind(mutant, &grounds),
            grounds,
        });
        evidence.collect()
    }

    /// A seed or a decider gets its finding when it comes into play. If that was before the server
    /// started, any version of the referee may have made it, so its proof is stored as outdated.
    fn versions_behind(&self, id: MutantId, grounds: &MutantEvidence) -> ToolVersions {
        let was_found_earlier =
            self.game.mutants.iter().any(|it| it.id == id && it.finding.is_some());
        let is_older_game = self.game.setup.created_at < self.games.started_at;
        let is_proof = matches!(grounds, MutantEvidence::Proof { .. });
        let may_be_outdated = is_proof && was_found_earlier && is_older_game;
        let current = self.games.site.versions(self.game.setup.subject.language);
        if may_be_outdated { ToolVersions::default() } else { current }
    }

    async fn check_proof(&self, found: &GameEvidence) -> Result<()> {
        let pooled = self.games.site.store.evidence(&found.fingerprint).await?;
        let has = |label| pooled.iter().any(|evidence| evidence.grounds.label() == label);
        if has(MutantLabel::Equivalent) && has(MutantLabel::Killable) {
            let mutant = &found.fingerprint.0;
            tracing::error!(mutant, "a test kills a mutant that the referee proved equivalent");
        }
        Ok(())
    }
}
