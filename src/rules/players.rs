//! The people and computer players in a game, and how they join it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::command_execution::CommandContext;
use super::duel::{absent_players, rounds};
use super::{Game, GameEvent, GameStatus, PlayerId, Points, RuleError, RuleResult, battle};

/// A person or a computer player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// Set for a computer player.
    pub bot: Option<BotLevel>,
    /// A person's rating when they joined.
    pub rating: Option<i32>,
}

/// How well a computer player plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Novice,
    Expert,
}

/// In a duel, the side that a player takes in the first round. It means nothing in a melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    Attackers,
    Defenders,
}

/// A player in their seat.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatedPlayer {
    pub player: Player,
    pub team: Team,
    pub score: Points,
    /// How many spare tests they have added since their last defence.
    pub spare_tests_added: usize,
    /// Whether they have left a battle or melee.
    pub left: bool,
    /// Whether the organiser removed them.
    pub removed: bool,
}

/// `sender` is who has asked for it, unless that is the lobby, a rematch or an organiser.
pub(super) fn join(
    cx: &mut CommandContext,
    player: Player,
    team: Option<Team>,
    sender: Option<&PlayerId>,
) -> RuleResult {
    match cx.game.status() {
        _ if !cx.game.is_duel() => return battle::teams::join(cx, player, team),
        _ if cx.game.seat_of(&player.id).is_some() => return Ok(()),
        GameStatus::Finished => return Err(RuleError::GameOver),
        GameStatus::Playing => return Err(RuleError::GameFull),
        GameStatus::Waiting => {}
    }
    let team = [Team::Attackers, Team::Defenders]
        .into_iter()
        .filter(|side| team.is_none_or(|wanted| wanted == *side))
        .find(|side| cx.game.members.iter().all(|member| member.team != *side))
        .ok_or(RuleError::SeatTaken)?;
    cx.emit(GameEvent::Joined { player, team });
    if cx.game.members.len() == 2 {
        rounds::advance(cx);
        absent_players::call_players(cx, sender);
    }
    Ok(())
}

/// In an organised game, only a player who has left may join by themselves.
pub(super) fn permit_joining(game: &Game, player: &PlayerId) -> RuleResult {
    let is_welcome = game.seat_of(player).is_some_and(|seat| !game.members[seat.0].removed);
    (!game.is_organised() || is_welcome).then_some(()).ok_or(RuleError::Organised)
}
