//! The score tables: the one place that awards points.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::command_execution::CommandContext;
use super::{
    ClaimOutcome, DeciderMove, Game, GameMode, GameStatus, Millis, MutantId, PlayerTaskKind,
    Points, RefereeFinding, Seat, Team, Timestamp,
};

/// In a battle or melee, how often a live mutant earns a point, and how much it can earn in all.
pub(super) const MINUTE: Millis = Millis(60_000);
pub(super) const MOST_EARNED: Points = Points(5);
/// One test earns for only this many kills on arrival, since a friend could send any number of mutants.
const MOST_KILLS_ON_ARRIVAL: usize = 3;

/// How a round of a duel ends, or how a mutant leaves a battle or melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoundEnding {
    /// The attacker passed, or the clock ended the attack.
    NoAttack,
    KilledOnArrival,
    Killed,
    /// The defender passed, or the clock ended the defence.
    Survived,
    ClaimAccepted,
    ClaimRefuted,
    /// A player resigned, or the organiser ended the duel, in the middle of it.
    Abandoned,
}

/// What the referee's finding did to an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RefereeCorrection {
    /// The accepted claim was wrong.
    Overturned,
    /// No test could have killed the survivor.
    ProvedEquivalent,
    /// A claim was left to the referee, which could not settle it.
    Void,
}

/// A change of a score in a battle or melee.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PointAward {
    pub at: Timestamp,
    pub seat: Seat,
    pub points: Points,
    pub reason: AwardReason,
    pub mutant: MutantId,
}

/// Why a player of a battle or melee gained or lost points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AwardReason {
    /// Their mutant survived arrival.
    Survived,
    /// Their mutant lived another full minute.
    Lived,
    /// Their test killed a live mutant.
    Killed,
    /// Their test was the oldest to kill a mutant on arrival.
    KilledOnArrival,
    ClaimAccepted,
    /// Their mutant counts as equivalent, and loses what it earned.
    Forfeited,
    /// They refuted a claim.
    Refuted,
    /// Their claim was refuted or overturned, or a defender killed the mutant.
    WrongClaim,
}

/// What each player earned in one round of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoundPoints {
    pub attacker: Points,
    pub defender: Points,
}

/// How a game finished, and who won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GameResult {
    pub reason: FinishReason,
    /// None for a draw, for a game that never started or is void, and for a battle.
    pub winner: Option<Seat>,
    /// The winner of a battle.
    pub team: Option<Team>,
    /// After a draw, who spent less time defending: the winner where one is needed.
    pub tiebreak: Option<Seat>,
    pub finished_at: Timestamp,
}

/// Why a game finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FinishReason {
    Played,
    Resigned,
    /// The organiser ended a duel early.
    Stopped,
    /// It was given up before it started.
    Cancelled,
    /// One side never opened the duel. It has no winner and no points.
    Void,
}

impl FinishReason {
    pub fn was_played(self) -> bool {
        !matches!(self, Self::Cancelled | Self::Void)
    }
}

impl RoundEnding {
    pub(super) fn points(self, correction: Option<RefereeCorrection>) -> RoundPoints {
        let (attacker, defender) = match (self, correction) {
            (_, Some(RefereeCorrection::Overturned)) => (1, 0),
            (_, Some(RefereeCorrection::ProvedEquivalent)) => (0, 1),
            (Self::NoAttack | Self::KilledOnArrival | Self::ClaimAccepted, None) => (0, 3),
            (Self::Killed, None) => (1, 2),
            (Self::Survived, None) => (2, 1),
            (Self::ClaimRefuted, None) => (3, 0),
            (Self::Abandoned, None) | (_, Some(RefereeCorrection::Void)) => (0, 0),
        };
        RoundPoints { attacker: Points(attacker), defender: Points(defender) }
    }

    pub(super) fn can_be_corrected(self) -> bool {
        matches!(self, Self::Survived | Self::ClaimAccepted)
    }
}

pub(super) fn correction(
    ending: RoundEnding,
    claim_end: Option<ClaimOutcome>,
    finding: &RefereeFinding,
    max_calls: u32,
) -> Option<RefereeCorrection> {
    use RefereeCorrection::{Overturned, ProvedEquivalent, Void};
    let is_referred = claim_end == Some(ClaimOutcome::Referred);
    match ending {
        RoundEnding::ClaimAccepted if finding.kills_within(max_calls) => Some(Overturned),
        RoundEnding::ClaimAccepted if is_referred && !finding.is_proof() => Some(Void),
        RoundEnding::Survived if finding.is_proof() => Some(ProvedEquivalent),
        _ => None,
    }
}

pub fn award(cx: &CommandContext, seat: Seat, reason: AwardReason, mutant: MutantId) -> PointAward {
    let points = Points(match reason {
        AwardReason::Survived | AwardReason::Lived | AwardReason::KilledOnArrival => 1,
        AwardReason::Killed | AwardReason::ClaimAccepted => 3,
        AwardReason::Refuted => 2,
        AwardReason::WrongClaim => -1,
        AwardReason::Forfeited => -cx.game.life(mutant).earned.0,
    });
    PointAward { at: cx.now, seat, points, reason, mutant }
}

/// Whether a player of a battle or melee gets the points for this.
pub(super) fn is_earned(game: &Game, seat: Seat, reason: AwardReason, mutant: MutantId) -> bool {
    let killer = |mutant| game.mutant(mutant).killer().map(|(test, _)| test);
    match reason {
        AwardReason::KilledOnArrival => {
            let earlier = (game.battle.awards.iter())
                .filter(|award| award.reason == reason && killer(award.mutant) == killer(mutant));
            earlier.count() < MOST_KILLS_ON_ARRIVAL
        }
        // The host chose the seeds, and may have had the answers ready.
        AwardReason::Killed | AwardReason::ClaimAccepted => {
            game.mutant(mutant).author.is_some() || game.player(seat).id != game.setup.creator
        }
        _ => true,
    }
}

pub fn decider_points(answer: Option<&DeciderMove>, finding: Option<&RefereeFinding>) -> Points {
    match (answer, finding) {
        (Some(DeciderMove::Killed), _)
        | (Some(DeciderMove::Claimed(_)), Some(RefereeFinding::Equivalent { .. })) => Points(2),
        _ => Points(0),
    }
}

pub(super) fn result(game: &Game, finished_at: Timestamp) -> GameResult {
    let leader = sole_leader(game, |seat| game.members[seat.0].score);
    let (reason, winner) = match game.resigned {
        _ if game.status() == GameStatus::Waiting => (FinishReason::Cancelled, None),
        _ if game.voided => (FinishReason::Void, None),
        Some(loser) => (FinishReason::Resigned, game.seats().find(|seat| *seat != loser)),
        None if game.setup.mode == GameMode::Battle => (FinishReason::Played, None),
        None if game.stopped => (FinishReason::Stopped, leader),
        None => (FinishReason::Played, leader),
    };
    let tiebreak = (game.is_duel() && reason.was_played() && winner.is_none())
        .then(|| sole_leader(game, |seat| Reverse(time_defending(game, seat))))
        .flatten();
    let team = match game.team_score(Team::Attackers).cmp(&game.team_score(Team::Defenders)) {
        _ if game.setup.mode != GameMode::Battle => None,
        Ordering::Greater => Some(Team::Attackers),
        Ordering::Less => Some(Team::Defenders),
        Ordering::Equal => None,
    };
    GameResult { reason, winner, team, tiebreak, finished_at }
}

fn sole_leader<K: Ord>(game: &Game, key: impl Fn(Seat) -> K) -> Option<Seat> {
    game.seats().find(|&seat| game.seats().all(|other| other == seat || key(seat) > key(other)))
}

fn time_defending(game: &Game, seat: Seat) -> Millis {
    let own = game
        .finished_tasks
        .iter()
        .filter(|it| it.seat == seat && it.kind == PlayerTaskKind::Defend);
    own.fold(Millis::ZERO, |sum, turn| sum + turn.spent_ms)
}
