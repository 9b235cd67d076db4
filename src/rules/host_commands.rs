//! What the organiser of a lab or a tournament can do to a game of any mode.

use serde::{Deserialize, Serialize};

use super::command_execution::CommandContext;
use super::duel::{absent_players, rounds};
use super::{GameEvent, GameStatus, Millis, Player, PlayerId, RuleResult, Team, battle, players};

/// An order from the organiser of a lab or a tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostCommand {
    /// Seats a player, or brings them back. In a battle it can change their side, with their points.
    Seat {
        player: Player,
        team: Option<Team>,
    },
    /// They cannot come back by themselves. A duel cannot go on with one player, so it ends.
    Remove(PlayerId),
    Pause,
    Unpause,
    /// Adds to the clock of a battle or melee, or to the running clocks of a duel.
    Extend(Millis),
    /// The scores stand as they are.
    End,
    /// Gives up a duel that a player has yet to open. Any other game goes on.
    Void,
}

/// An order goes to all games of a lab at once, so one that does not apply changes nothing.
pub(super) fn run(cx: &mut CommandContext, command: HostCommand) -> RuleResult {
    let is_running = cx.game.status() == GameStatus::Playing && !cx.game.is_over();
    match command {
        HostCommand::Seat { player, team } => seat_player(cx, player, team)?,
        _ if cx.game.is_over() => {}
        HostCommand::Remove(player) => match cx.game.seat_of(&player) {
            Some(_) if cx.game.is_duel() => run(cx, HostCommand::End)?,
            Some(seat) if !cx.game.members[seat.0].removed => cx.emit(GameEvent::Removed { seat }),
            _ => {}
        },
        HostCommand::Pause if is_running && cx.game.paused_at.is_none() => {
            cx.emit(GameEvent::Paused);
        }
        HostCommand::Unpause => unpause(cx),
        HostCommand::Extend(time) if is_running => cx.emit(GameEvent::Extended { time }),
        HostCommand::End if cx.game.is_duel() => {
            unpause(cx);
            cx.emit(GameEvent::Stopped);
            rounds::abandon(cx);
        }
        HostCommand::End => battle::clock::stop(cx),
        HostCommand::Void => absent_players::void_duel(cx),
        HostCommand::Pause | HostCommand::Extend(_) => {}
    }
    Ok(())
}

/// The time of a pause is given back in the same way as downtime.
pub(super) fn unpause(cx: &mut CommandContext) {
    if let Some(since) = cx.game.paused_at {
        cx.emit(GameEvent::Unpaused);
        battle::clock::make_up_downtime(cx, since);
        cx.game.seats().for_each(|seat| cx.give_back(seat, since));
    }
}

fn seat_player(cx: &mut CommandContext, player: Player, team: Option<Team>) -> RuleResult {
    let known = cx.game.seat_of(&player.id);
    players::join(cx, player, team, None)?;
    if let (Some(seat), Some(team)) = (known, team)
        && !cx.game.is_duel()
        && !cx.game.is_over()
        && !cx.game.is_on(seat, team)
    {
        cx.emit(GameEvent::SideChanged { seat, team });
    }
    Ok(())
}
