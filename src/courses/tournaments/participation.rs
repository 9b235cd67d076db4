//! Who is still in a tournament, and what comes next for each player.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::state::Tournament;

/// Where a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentParticipation {
    /// They have a duel to play, now or in a later round.
    In,
    /// They have no opponent in the round being played.
    Bye,
    /// They have no duel left to play.
    Done,
    /// They have lost in a knockout.
    Out,
    /// They have left or did not show, and can come back.
    Withdrawn,
    /// The host has removed them, and they cannot come back.
    Removed,
}

impl Tournament {
    /// None for someone who has not joined.
    pub(super) fn participation(&self, account: &str) -> Option<TournamentParticipation> {
        if self.has_removed(account) {
            return Some(TournamentParticipation::Removed);
        }
        let player = self.number_of(account)?;
        let mut matches = self.round().into_iter().flat_map(|round| &round.matches);
        let own = matches.find(|played| played.includes(player));
        let has_open_match = own.is_some_and(|played| played.end.is_none());
        Some(if self.is_knocked_out(player) {
            TournamentParticipation::Out
        } else if self.entrants[player].withdrawn {
            TournamentParticipation::Withdrawn
        } else if own.is_some_and(|played| played.players.1.is_none()) {
            TournamentParticipation::Bye
        } else if !has_open_match && !self.has_rounds_to_come() {
            TournamentParticipation::Done
        } else {
            TournamentParticipation::In
        })
    }

    pub(super) fn has_removed(&self, account: &str) -> bool {
        self.removed_before_start.iter().any(|removed| removed.0 == account)
            || self.number_of(account).is_some_and(|player| self.entrants[player].removed)
    }

    pub(super) fn is_knocked_out(&self, player: usize) -> bool {
        let mut ended = self.matches().filter(|played| played.end.is_some());
        self.is_knockout()
            && ended.any(|played| played.includes(player) && played.winner != Some(player))
    }

    /// Whether the next round would pair this player. In a bracket, a player who has withdrawn
    /// keeps their place until they lose it.
    pub(super) fn is_contender(&self, player: usize) -> bool {
        if self.is_knockout() && !self.rounds.is_empty() {
            !self.entrants[player].removed && !self.is_knocked_out(player)
        } else {
            !self.entrants[player].withdrawn
        }
    }

    pub(super) fn has_too_few_players(&self) -> bool {
        (0..self.entrants.len()).filter(|&player| self.is_contender(player)).nth(1).is_none()
    }

    /// The number of players on its board.
    pub(super) fn player_count(&self) -> usize {
        let has_begun = !self.rounds.is_empty();
        let players = self.entrants.iter().filter(|entrant| !entrant.removed);
        players.filter(|entrant| has_begun || !entrant.withdrawn).count()
    }

    /// Nobody wins a tournament without a point, or a knockout after losing in it.
    pub(super) fn winner(&self) -> Option<usize> {
        let first = self.standings().into_iter().next().filter(|_| self.finished)?;
        (first.points > 0.0 && !self.is_knocked_out(first.player)).then_some(first.player)
    }
}
