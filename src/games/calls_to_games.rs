//! The games that want each person: those under way, and those with an offer of a rematch.
//!
//! The lists are derived from the games as they are committed, so reading one costs no query, and a
//! person's sockets wake only when their own list changes.

use std::collections::HashMap;
use std::sync::Mutex;

use serde::Serialize;
use tokio::sync::watch;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::{Game, GameId, GameMode, GameStatus, Millis, Player, PlayerId, Seat, Timestamp};
use crate::site::now;

/// After this long, an offer of a rematch shows only on its game's page.
pub(super) const OFFER_CALLS_FOR: Millis = Millis(60 * 60 * 1000);

/// A game that wants a person to come to it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct CallToGame {
    pub game: GameId,
    pub kind: CallToGameKind,
    pub mode: GameMode,
    /// The path of the class or the tournament that the game is part of.
    pub organiser: Option<String>,
    /// In a duel.
    pub opponent: Option<Player>,
    /// Whether the person has opened the game since it started. Always false for an offer.
    pub opened: bool,
    #[serde(skip)]
    since: Timestamp,
}

/// Why a game wants a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CallToGameKind {
    Lab,
    Tournament,
    /// From the lobby, an invitation or a rematch, or a battle or melee that its host has started.
    Game,
    /// The opponent in the finished `game` wants to play again.
    RematchOffer,
}

/// Each person's list of the games that want them.
#[derive(Default)]
pub struct CallsToGames(Mutex<HashMap<PlayerId, watch::Sender<Vec<CallToGame>>>>);

impl CallsToGames {
    /// Oldest first.
    pub fn list(&self, person: &PlayerId) -> Vec<CallToGame> {
        self.0.lock().unwrap().get(person).map_or_else(Vec::new, |list| list.borrow().clone())
    }

    pub fn watch(&self, person: &PlayerId) -> watch::Receiver<Vec<CallToGame>> {
        self.0.lock().unwrap().entry(person.clone()).or_default().subscribe()
    }

    /// Records a game as it is stored. `changed_at` is the time of its last event.
    pub(super) fn note(&self, game: &Game, changed_at: Timestamp) {
        let mut lists = self.0.lock().unwrap();
        for seat in game.people() {
            let call = call_for(game, seat, changed_at).filter(|call| !call.has_expired());
            let list = lists.entry(game.player(seat).id.clone()).or_default();
            list.send_if_modified(|calls| replace(calls, &game.setup.id, call));
        }
    }

    /// For a battle or melee, whose log does not say who has opened it.
    pub(super) fn note_opened(&self, person: &PlayerId, game: &GameId) {
        let lists = self.0.lock().unwrap();
        let Some(list) = lists.get(person) else { return };
        list.send_if_modified(|calls| {
            let call = calls.iter_mut().find(|call| call.game == *game && !call.opened);
            call.map(|call| call.opened = true).is_some()
        });
    }

    /// Drops old offers, and the empty lists that nobody watches.
    pub(super) fn tidy(&self) {
        self.0.lock().unwrap().retain(|_, list| {
            list.send_if_modified(|calls| {
                calls.extract_if(.., |call| call.has_expired()).count() > 0
            });
            list.receiver_count() > 0 || !list.borrow().is_empty()
        });
    }
}

impl CallToGame {
    fn has_expired(&self) -> bool {
        self.kind == CallToGameKind::RematchOffer && now().since(self.since) > OFFER_CALLS_FOR
    }
}

fn call_for(game: &Game, seat: Seat, since: Timestamp) -> Option<CallToGame> {
    let rematch = &game.rematch;
    let is_offered = rematch.game.is_none() && rematch.offered_by.iter().any(|by| *by != seat);
    let is_playing =
        game.status() == GameStatus::Playing && !game.is_over() && !game.members[seat.0].left;
    let kind = match &game.setup.organiser {
        _ if is_offered => CallToGameKind::RematchOffer,
        _ if !is_playing => return None,
        Some(path) if path.starts_with("/classes/") => CallToGameKind::Lab,
        Some(_) => CallToGameKind::Tournament,
        None => CallToGameKind::Game,
    };
    let opponent = game.seats().find(|other| game.is_duel() && *other != seat);
    Some(CallToGame {
        game: game.setup.id.clone(),
        kind,
        mode: game.setup.mode,
        organiser: game.setup.organiser.clone(),
        opponent: opponent.map(|other| game.player(other).clone()),
        opened: is_playing && game.is_duel() && !game.absent_seats.contains(&seat),
        since,
    })
}

/// Puts `call` in the place of the list's call to this game, and says whether the list has changed.
fn replace(calls: &mut Vec<CallToGame>, game: &GameId, call: Option<CallToGame>) -> bool {
    match (calls.iter().position(|old| old.game == *game), call) {
        (None, None) => return false,
        (None, Some(call)) => calls.push(call),
        (Some(index), None) => drop(calls.remove(index)),
        (Some(index), Some(call)) if calls[index].kind != call.kind => calls[index] = call,
        (Some(index), Some(call)) if call.opened && !calls[index].opened => calls[index] = call,
        (Some(_), Some(_)) => return false,
    }
    true
}
