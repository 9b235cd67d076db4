//! Takes a person out of everything that is being played, because their account is going away.

use std::collections::HashSet;
use std::sync::Arc;

use super::registry::GameRegistry;
use crate::rules::{GameCommand, PlayerId};
use crate::site::Result;

/// They leave the lobby and their battles, resign their duels, and can have no rematch. Games
/// of theirs that have not started are cancelled. It is safe to call again after a failure.
pub async fn withdraw_person(games: &Arc<GameRegistry>, person: &PlayerId) -> Result<()> {
    games.lobby.remove(person).await?;
    let mut done = HashSet::new();
    // An opponent can accept a rematch meanwhile, so the list is read until it has nothing new.
    loop {
        let mut rows = games.site.store.games_of(person).await?;
        rows.retain(|row| done.insert(row.game.id.clone()));
        if rows.is_empty() {
            return Ok(());
        }
        for row in rows {
            let handle = games.handle(&row.game.id).await?;
            handle.command(GameCommand::Withdraw(person.clone())).await?;
        }
    }
}
