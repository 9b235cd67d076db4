//! The one place that changes a game: events are stored with all that follows, then published.

use std::sync::Arc;

use super::dealer::Dealer;
use crate::accounts::now;
use crate::play::Error;
use crate::play::open_games::{OpenGame, computer_players};
use crate::rules::{self, Command, Entry, Event, Game, Grounds, Label, MutantId, Notice};
use crate::store::{Commit, Evidence, StoredMove, Versions};

impl Dealer {
    pub async fn execute(&mut self, command: Command) -> Result<(), Error> {
        let entries = rules::decide(&self.game, command, now())?;
        if entries.is_empty() { Ok(()) } else { self.commit(&entries, None).await }
    }

    /// For a command from outside, which may seat a computer player or start a rematch.
    pub async fn execute_within_bounds(&mut self, command: Command) -> Result<(), Error> {
        let (setup, seated) = (&self.game.setup, computer_players(&self.game));
        let entries = rules::decide(&self.game, command, now())?;
        for entry in entries.iter().filter(|_| setup.organiser.is_none()) {
            let (id, wanted) = match &entry.event {
                Event::Joined { player, .. } if player.bot.is_some() => (&setup.id, seated + 1),
                Event::RematchStarted { game } => (game, seated),
                _ => continue,
            };
            self.play.reserve_game(id, OpenGame::new(&setup.creator, wanted)).await?;
        }
        if entries.is_empty() { Ok(()) } else { self.commit(&entries, None).await }
    }

    pub async fn commit(
        &mut self,
        entries: &[Entry],
        answered: Option<&StoredMove>,
    ) -> Result<(), Error> {
        let (play, before) = (&self.play, &self.game);
        let game = entries.iter().fold(Game::clone(before), rules::apply);
        let (finishing, ratings) = if before.result.is_none() && game.result.is_some() {
            (Some(play.finishing.lock().await), play.rate(&game).await?)
        } else {
            (None, Vec::new())
        };
        let rematch = match (&before.rematch.game, &game.rematch.game) {
            (None, Some(id)) => Some(play.rematch_of(&game, id).await?),
            _ => None,
        };
        let evidence = self.new_evidence(&game);
        let commit = Commit {
            game: &game,
            entries,
            answered,
            evidence: &evidence,
            ratings: &ratings,
            rematch: rematch.as_ref(),
        };
        play.store.commit(&commit).await?;
        drop(finishing);

        play.open_games.note(&game, now());
        if let Some(rematch) = rematch {
            play.charge_opening(&rematch)?;
            play.lay_table(rematch, None);
        }
        self.game = Arc::new(game);
        self.play.mutants_in_play.note(&self.game, now());
        self.feed.send_if_modified(|snapshot| {
            snapshot.game = Arc::clone(&self.game);
            snapshot.notices.extend(entries.iter().map(Notice::from));
            !entries.is_empty()
        });
        // This follows the feed, so that whoever answers a call finds the game as it was called.
        if let Some(last) = entries.last() {
            self.play.calls.note(&self.game, last.at);
        }
        for found in &evidence {
            if found.is_outdated_proof() {
                self.play.outdated_proof_stored.notify_one();
            }
            self.check_proof(found).await?;
        }
        Ok(())
    }

    fn new_evidence(&self, game: &Game) -> Vec<Evidence> {
        let known = self.game.evidence();
        let fresh = game.evidence().into_iter().filter(|found| !known.contains(found));
        fresh
            .map(|(mutant, grounds)| Evidence {
                fingerprint: game.mutant(mutant).edit.fingerprint.clone(),
                game: game.setup.id.clone(),
                mutant,
                versions: self.versions_behind(mutant, &grounds),
                grounds,
            })
            .collect()
    }

    /// A seed or a decider gets its finding when it comes into play. If that was before the server
    /// started, any version of the referee may have made it, so its proof is stored as outdated.
    fn versions_behind(&self, id: MutantId, grounds: &Grounds) -> Versions {
        let was_found_earlier =
            self.game.mutants.iter().any(|it| it.id == id && it.finding.is_some());
        let is_older_game = self.game.setup.created_at < self.play.started_at;
        match grounds {
            Grounds::Proof { .. } if was_found_earlier && is_older_game => Versions::default(),
            _ => self.play.versions.clone(),
        }
    }

    async fn check_proof(&self, found: &Evidence) -> Result<(), Error> {
        let pooled = self.play.store.evidence(&found.fingerprint).await?;
        let has = |label| pooled.iter().any(|evidence| evidence.grounds.label() == label);
        if has(Label::Equivalent) && has(Label::Killable) {
            let mutant = &found.fingerprint.0;
            tracing::error!(mutant, "a test kills a mutant that the referee proved equivalent");
        }
        Ok(())
    }
}
