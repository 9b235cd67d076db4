//! A game as it was last committed, and what each viewer may see of it.

use std::sync::Arc;

use crate::games::registry::GameRegistry;
use crate::rules::{self, Game, GameView, PlayerId, PublicLogEntry, Seat};
use crate::site::now;
use crate::store::GameLog;
use crate::subjects::SiteMutantsInPlay;

/// A game as last committed. Readers take what they need from it, so none can hold up the game.
pub struct GameSnapshot {
    pub(super) game: Arc<Game>,
    pub(super) events: Vec<PublicLogEntry>,
    mutants_in_play: Arc<SiteMutantsInPlay>,
}

impl GameSnapshot {
    pub(super) fn from_log(games: &GameRegistry, log: GameLog) -> Self {
        Self {
            events: log.entries.iter().map(PublicLogEntry::from).collect(),
            game: Arc::new(log.game),
            mutants_in_play: Arc::clone(&games.subjects.mutants_in_play),
        }
    }

    pub fn view(&self, viewer: Option<&PlayerId>) -> GameView {
        let seat = viewer.and_then(|player| self.game.seat_of(player));
        let mut view = rules::view(&self.game, seat, now());
        self.mutants_in_play.withhold_findings(&self.game, viewer, &mut view);
        view
    }

    pub(super) fn view_for_computer(&self, seat: Seat) -> GameView {
        let mut view = rules::view(&self.game, Some(seat), now());
        self.mutants_in_play.hide_from_computer(&self.game, &mut view);
        view
    }

    pub fn events_after(&self, seq: u32) -> Vec<PublicLogEntry> {
        self.events.get(seq as usize..).unwrap_or_default().to_vec()
    }
}
