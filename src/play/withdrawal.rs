//! Takes a person out of everything that is being played, because their account is going away.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Error, Play};
use crate::rules::PlayerId;

impl Play {
    /// They leave the lobby and their battles, resign their duels, and can have no rematch. Games
    /// of theirs that have not started are cancelled. It is safe to call again after a failure.
    pub async fn withdraw(self: &Arc<Self>, person: &PlayerId) -> Result<(), Error> {
        self.lobby.remove(person).await?;
        let mut done = HashSet::new();
        // An opponent can accept a rematch meanwhile, so the list is read until it has nothing new.
        loop {
            let mut games = self.store.games_of(person).await?;
            games.retain(|seating| done.insert(seating.game.id.clone()));
            if games.is_empty() {
                return Ok(());
            }
            for seating in games {
                self.table(&seating.game.id).await?.withdraw(person).await?;
            }
        }
    }
}
