//! What comes next for each player of a tournament.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::tournament::Tournament;

/// Where a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentPlayerStatus {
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

/// None for someone who has not joined.
pub fn player_status(tournament: &Tournament, account: &str) -> Option<TournamentPlayerStatus> {
    if tournament.has_removed(account) {
        return Some(TournamentPlayerStatus::Removed);
    }
    let player = tournament.number_of(account)?;
    let own = tournament.current_match(player);
    let has_open_match = own.is_some_and(|played| played.end.is_none());
    Some(if tournament.is_knocked_out(player) {
        TournamentPlayerStatus::Out
    } else if tournament.entrants[player].withdrawn {
        TournamentPlayerStatus::Withdrawn
    } else if own.is_some_and(|played| played.players.1.is_none()) {
        TournamentPlayerStatus::Bye
    } else if !has_open_match && !tournament.has_rounds_to_come() {
        TournamentPlayerStatus::Done
    } else {
        TournamentPlayerStatus::In
    })
}
