//! A duel waits until both its players have opened it, and is void if one of them never does.
//!
//! A player who is not there when the duel starts is *called*. While anyone is called, no task can
//! run out of time. The player who has come can already move.

use super::rounds;
use crate::rules::command_execution::CommandContext;
use crate::rules::{
    Game, GameEvent, GameStatus, HostCommand, Millis, PlayerId, RuleError, RuleResult, Seat,
    Timestamp, host_commands,
};

/// A called player has at least this long to come, however short the duel's clocks are.
const SHORTEST_WAIT: Millis = Millis(10_000);

/// Whether a duel that ends now is void. A player who accepted an invitation can still resign to
/// its absent sender; to leave without a loss, they cancel the duel.
pub fn ends_unopened(game: &Game) -> bool {
    let is_sender = |seat: &Seat| game.player(*seat).id == game.setup.creator;
    let is_conceded = game.resigned.is_some_and(|seat| !is_sender(&seat))
        && !game.setup.paired
        && !game.is_organised()
        && game.absent_seats.iter().all(is_sender);
    !game.absent_seats.is_empty() && !is_conceded
}

/// When a duel that awaits a player becomes void: when the running clock would have run out.
/// A lab or a tournament decides for itself how long its duels wait.
pub fn void_at(game: &Game) -> Option<Timestamp> {
    let deadline = game.tasks.iter().filter_map(|task| task.deadline).min()?;
    let earliest = game.rounds.first()?.started_at + SHORTEST_WAIT;
    (!game.is_organised()).then(|| deadline.max(earliest))
}

/// Calls the people in a duel that has just started, except the one whose request started it.
pub fn call_players(cx: &mut CommandContext, starter: Option<&PlayerId>) {
    let is_absent = |seat: &Seat| Some(&cx.game.player(*seat).id) != starter;
    let seats: Vec<Seat> = cx.game.people().filter(is_absent).collect();
    if !seats.is_empty() {
        cx.emit(GameEvent::Called { seats });
    }
}

pub fn open_duel(cx: &mut CommandContext, seat: Seat) {
    if cx.game.awaits_player() && cx.game.absent_seats.contains(&seat) {
        cx.emit(GameEvent::Opened { seat });
    }
}

/// Changes nothing unless the duel awaits a player.
pub fn void_duel(cx: &mut CommandContext) {
    if cx.game.awaits_player() {
        cx.emit(GameEvent::Voided);
        rounds::abandon(cx);
    }
}

/// Calls off a game that has not started, or a duel that a player has yet to open.
pub fn cancel(cx: &mut CommandContext) -> RuleResult {
    let reason = cx.game.result.as_ref().map(|result| result.reason);
    match cx.game.status() {
        _ if cx.game.is_organised() => return Err(RuleError::Organised),
        _ if reason.is_some_and(|reason| !reason.was_played()) => {}
        GameStatus::Finished => return Err(RuleError::GameOver),
        GameStatus::Waiting => host_commands::run(cx, HostCommand::End)?,
        GameStatus::Playing if cx.game.awaits_player() => void_duel(cx),
        GameStatus::Playing => return Err(RuleError::AlreadyStarted),
    }
    Ok(())
}
