//! Joining a battle or melee, changing teams, and which chat messages a player has received.

use crate::rules::command_execution::CommandContext;
use crate::rules::{
    Game, GameEvent, GameMode, GameStatus, Player, RuleError, RuleResult, Seat, Team,
};

const MAX_PLAYERS: usize = 200;
/// Each computer player keeps the judge busy.
const MAX_BOTS: usize = 12;

/// A player's move to the other team, kept to tell which chat messages they received.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamChangeRecord {
    pub seat: Seat,
    pub from: Team,
    /// How many chat messages the game had by then.
    pub messages_before: usize,
}

/// Whether a player was on the speaker's team when the chat message at this index was sent.
pub fn has_received(game: &Game, seat: Seat, message: usize) -> bool {
    team_at(game, seat, message) == team_at(game, game.battle.chat[message].seat, message)
}

fn team_at(game: &Game, seat: Seat, message: usize) -> Team {
    let mut changes = game.battle.side_changes.iter();
    let next = changes.find(|change| change.seat == seat && change.messages_before > message);
    next.map_or(game.members[seat.0].team, |change| change.from)
}

/// Only in the waiting room, since a player sees their side's secrets from the start on.
pub fn change_side(cx: &mut CommandContext, seat: Seat, team: Team) -> RuleResult {
    let game = &cx.game;
    match game.members.get(seat.0) {
        None => return Err(RuleError::NoSuchSeat),
        Some(member) if member.left => return Err(RuleError::NoSuchSeat),
        Some(_) if game.setup.mode != GameMode::Battle => return Err(RuleError::NoSides),
        Some(member) if member.team == team => {}
        Some(_) if game.status() != GameStatus::Waiting => return Err(RuleError::AlreadyStarted),
        Some(_) => cx.emit(GameEvent::SideChanged { seat, team }),
    }
    Ok(())
}

pub fn join(cx: &mut CommandContext, player: Player, wanted: Option<Team>) -> RuleResult {
    let game = &cx.game;

    if let Some(seat) = game.seat_of(&player.id) {
        // After the start they stay on their side, since they have seen its secrets.
        let may_choose =
            game.status() == GameStatus::Waiting && game.setup.mode == GameMode::Battle;
        if game.members[seat.0].left && !game.is_over() {
            cx.emit(GameEvent::Returned { seat });
        }
        return wanted.filter(|_| may_choose).map_or(Ok(()), |team| change_side(cx, seat, team));
    }
    if game.is_over() {
        return Err(RuleError::GameOver);
    } else if game.members.len() >= MAX_PLAYERS {
        return Err(RuleError::GameFull);
    } else if player.bot.is_some() && game.computer_players() >= MAX_BOTS {
        return Err(RuleError::TooManyBots { limit: MAX_BOTS });
    }
    let size = |team| game.members.iter().filter(|it| it.team == team && !it.left).count();
    let team = match wanted {
        _ if game.setup.mode == GameMode::Melee => Team::Attackers,
        Some(team) => team,
        None if size(Team::Defenders) < size(Team::Attackers) => Team::Defenders,
        None => Team::Attackers,
    };
    cx.emit(GameEvent::Joined { player, team });
    Ok(())
}
