//! What happens to a game when one of its people leaves the site for good.

use super::command_execution::CommandContext;
use super::duel::{absent_players, rounds};
use super::{
    GameEvent, GameStatus, HostCommand, PlayerId, RuleResult, Seat, battle, host_commands,
};

/// Takes a person out of the game. Doing so twice changes nothing.
pub(super) fn withdraw(cx: &mut CommandContext, person: &PlayerId) -> RuleResult {
    let seat = cx.game.seat_of(person);
    let is_their_own = cx.game.setup.creator == *person && !cx.game.is_organised();
    let is_waiting = cx.game.status() == GameStatus::Waiting;
    if is_waiting && (is_their_own || cx.game.is_duel() && seat.is_some()) {
        return host_commands::run(cx, HostCommand::End);
    }
    if cx.game.is_duel() {
        seat.into_iter().for_each(|seat| withdraw_from_duel(cx, seat));
        return Ok(());
    }
    if cx.game.is_over() {
        return Ok(());
    }
    if let Some(seat) = seat.filter(|seat| !cx.game.members[seat.0].left) {
        cx.emit(GameEvent::Resigned { seat });
    }
    // Only its creator can end a game that has no clock.
    let is_endless = cx.game.battle.ends_at.is_none();
    let is_deserted = cx.game.people().all(|seat| cx.game.members[seat.0].left);
    if is_their_own && (is_endless || is_deserted) {
        battle::clock::stop(cx);
    }
    Ok(())
}

/// Leaving counts as a resignation, so that nobody can deny their opponent a win by it.
fn withdraw_from_duel(cx: &mut CommandContext, seat: Seat) {
    let was_running = !cx.game.is_over();
    let rematch = &cx.game.rematch;
    let can_rematch = !cx.game.is_organised()
        && cx.game.members.len() == 2
        && rematch.game.is_none()
        && !rematch.closed;
    absent_players::open_duel(cx, seat);
    if was_running || can_rematch {
        cx.emit(GameEvent::Withdrew { seat });
    }
    if was_running {
        host_commands::unpause(cx);
        cx.emit(GameEvent::Resigned { seat });
        rounds::abandon(cx);
    }
}
