//! Takes a player's name and words out of a game. Their code and points stay, so it still replays.

use std::sync::Arc;

use super::dealer::Dealer;
use super::{Snapshot, Table};
use crate::accounts::NOBODY;
use crate::play::{Denial, Error};
use crate::rules::{self, Answer, Command, Entry, Event, Game, PlayerId, Seat};
use crate::store::{Log, StoredMove};

impl Table {
    pub(in crate::play) async fn withdraw(&self, person: &PlayerId) -> Result<(), Error> {
        self.command(Command::Withdraw(person.clone())).await
    }
}

impl Dealer {
    pub async fn forget(&mut self, player: &PlayerId) -> Result<(), Error> {
        let (store, id) = (&self.play.store, &self.game.setup.id);
        let Some(seat) = self.game.seat_of(player) else { return Ok(()) };
        let Log { game, mut entries } = store.log(id).await?.ok_or(Denial::NoSuchGame)?;
        let mut changed = Vec::new();
        for entry in &mut entries {
            changed.extend(blank(entry, player, seat).then(|| entry.clone()));
        }
        let game = entries.iter().fold(Game::new(game.setup), rules::apply);
        let mut moves = Vec::new();
        for stored in store.moves(id).await?.into_iter().filter(|it| it.seat == seat) {
            let mut request: serde_json::Map<_, _> = serde_json::from_str(&stored.request)?;
            if request.remove("reason").is_some_and(|it| !it.is_null()) {
                moves.push(StoredMove { request: serde_json::to_string(&request)?, ..stored });
            }
        }
        store.rewrite_game(&Log { game: game.clone(), entries: changed }, &moves).await?;
        self.feed.send_replace(Snapshot::of(&self.play, Log { game, entries }));
        self.game = Arc::clone(&self.feed.borrow().game);
        Ok(())
    }
}

/// Gives whether the event was theirs to blank.
fn blank(entry: &mut Entry, id: &PlayerId, own: Seat) -> bool {
    match &mut entry.event {
        Event::Joined { player, .. } if player.id == *id => player.name = NOBODY.into(),
        Event::Said { message } if message.seat == own => message.text = NOBODY.into(),
        Event::Claimed { seat, opinion, .. }
        | Event::DeciderMoved { seat, answered: Some((Answer::Claimed(opinion), _)), .. }
            if *seat == own =>
        {
            opinion.reason = None;
        }
        _ => return false,
    }
    true
}
