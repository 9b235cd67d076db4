//! Takes a player's name and words out of a game. Their code and points stay, so it still replays.

use super::live_game::LiveGame;
use crate::accounts::DELETED_NAME;
use crate::games::error::GameError;
use crate::rules::{self, DeciderMove, Game, GameEvent, GameLogEntry, PlayerId, Seat};
use crate::site::Result;
use crate::store::{GameLog, StoredMove};

pub async fn anonymise_player(live: &mut LiveGame, player: &PlayerId) -> Result<()> {
    let (store, id) = (&live.games.site.store, &live.game.setup.id);
    let Some(seat) = live.game.seat_of(player) else { return Ok(()) };
    let GameLog { game, mut entries } = store.log(id).await?.ok_or(GameError::NoSuchGame)?;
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
    store.rewrite_game(&GameLog { game: game.clone(), entries: changed }, &moves).await?;
    live.replace(GameLog { game, entries });
    Ok(())
}

/// Gives whether the event was theirs to blank.
fn blank(entry: &mut GameLogEntry, id: &PlayerId, own: Seat) -> bool {
    match &mut entry.event {
        GameEvent::Joined { player, .. } if player.id == *id => player.name = DELETED_NAME.into(),
        GameEvent::Said { message } if message.seat == own => message.text = DELETED_NAME.into(),
        GameEvent::Claimed { seat, opinion, .. }
        | GameEvent::DeciderMoved {
            seat,
            answered: Some((DeciderMove::Claimed(opinion), _)),
            ..
        } if *seat == own => {
            opinion.reason = None;
        }
        _ => return false,
    }
    true
}
