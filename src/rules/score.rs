//! The score tables: the one place that awards points.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Answer, ClaimEnd, Finding, Game, Life, Millis, Mode, MutantId, Points, Seat, Status, TaskKind,
    Team, Timestamp,
};

/// In a battle or melee, how often a live mutant earns a point, and how much it can earn in all.
pub(super) const MINUTE: Millis = Millis(60_000);
pub(super) const MOST_EARNED: Points = Points(5);
/// For how many kills on arrival one test earns, since a friend could send any number of mutants.
const MOST_KILLS_ON_ARRIVAL: usize = 3;

/// How a round of a duel ends, or how a mutant leaves a battle or melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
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
pub enum Correction {
    /// The accepted claim was wrong.
    Overturned,
    /// No test could have killed the survivor.
    ProvedEquivalent,
    /// A claim was left to the referee, which could not settle it.
    Void,
}

/// A change of a score in a battle or melee.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Award {
    pub at: Timestamp,
    pub seat: Seat,
    pub points: Points,
    pub reason: Reason,
    pub mutant: MutantId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "AwardReason")]
pub enum Reason {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoundPoints {
    pub attacker: Points,
    pub defender: Points,
}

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

impl Ending {
    pub(super) fn points(self, correction: Option<Correction>) -> RoundPoints {
        let (attacker, defender) = match (self, correction) {
            (_, Some(Correction::Overturned)) => (1, 0),
            (_, Some(Correction::ProvedEquivalent)) => (0, 1),
            (Self::NoAttack | Self::KilledOnArrival | Self::ClaimAccepted, None) => (0, 3),
            (Self::Killed, None) => (1, 2),
            (Self::Survived, None) => (2, 1),
            (Self::ClaimRefuted, None) => (3, 0),
            (Self::Abandoned, None) | (_, Some(Correction::Void)) => (0, 0),
        };
        RoundPoints { attacker: Points(attacker), defender: Points(defender) }
    }

    pub(super) fn can_be_corrected(self) -> bool {
        matches!(self, Self::Survived | Self::ClaimAccepted)
    }
}

pub(super) fn correction(
    ending: Ending,
    claim_end: Option<ClaimEnd>,
    finding: &Finding,
    max_calls: u32,
) -> Option<Correction> {
    let is_proved = matches!(finding, Finding::Equivalent { .. });
    match ending {
        Ending::ClaimAccepted if finding.kills_within(max_calls) => Some(Correction::Overturned),
        Ending::ClaimAccepted if claim_end == Some(ClaimEnd::Referred) && !is_proved => {
            Some(Correction::Void)
        }
        Ending::Survived if is_proved => Some(Correction::ProvedEquivalent),
        _ => None,
    }
}

pub(super) fn award(
    at: Timestamp,
    seat: Seat,
    reason: Reason,
    mutant: MutantId,
    life: &Life,
) -> Award {
    let points = Points(match reason {
        Reason::Survived | Reason::Lived | Reason::KilledOnArrival => 1,
        Reason::Killed | Reason::ClaimAccepted => 3,
        Reason::Refuted => 2,
        Reason::WrongClaim => -1,
        Reason::Forfeited => -life.earned.0,
    });
    Award { at, seat, points, reason, mutant }
}

/// Whether a player of a battle or melee gets the points for this.
pub(super) fn is_earned(game: &Game, seat: Seat, reason: Reason, mutant: MutantId) -> bool {
    let killer = |mutant| game.mutant(mutant).killer().map(|(test, _)| test);
    match reason {
        Reason::KilledOnArrival => {
            let earlier = (game.battle.awards.iter())
                .filter(|award| award.reason == reason && killer(award.mutant) == killer(mutant));
            earlier.count() < MOST_KILLS_ON_ARRIVAL
        }
        // The host chose the seeds, and may have had the answers ready.
        Reason::Killed | Reason::ClaimAccepted => {
            game.mutant(mutant).author.is_some() || game.player(seat).id != game.setup.creator
        }
        _ => true,
    }
}

pub(super) fn decider_points(answer: Option<&Answer>, finding: Option<&Finding>) -> Points {
    match (answer, finding) {
        (Some(Answer::Killed), _)
        | (Some(Answer::Claimed(_)), Some(Finding::Equivalent { .. })) => Points(2),
        _ => Points(0),
    }
}

pub(super) fn result(game: &Game, finished_at: Timestamp) -> GameResult {
    let leader = alone_ahead(game, |seat| game.members[seat.0].score);
    let (reason, winner) = match game.resigned {
        _ if game.status() == Status::Waiting => (FinishReason::Cancelled, None),
        _ if game.voided => (FinishReason::Void, None),
        Some(loser) => (FinishReason::Resigned, game.seats().find(|seat| *seat != loser)),
        None if game.setup.mode == Mode::Battle => (FinishReason::Played, None),
        None if game.stopped => (FinishReason::Stopped, leader),
        None => (FinishReason::Played, leader),
    };
    let tiebreak = (game.is_duel() && reason.was_played() && winner.is_none())
        .then(|| alone_ahead(game, |seat| Reverse(time_defending(game, seat))))
        .flatten();
    let team = match game.team_score(Team::Attackers).cmp(&game.team_score(Team::Defenders)) {
        _ if game.setup.mode != Mode::Battle => None,
        Ordering::Greater => Some(Team::Attackers),
        Ordering::Less => Some(Team::Defenders),
        Ordering::Equal => None,
    };
    GameResult { reason, winner, team, tiebreak, finished_at }
}

fn alone_ahead<K: Ord>(game: &Game, key: impl Fn(Seat) -> K) -> Option<Seat> {
    game.seats().find(|&seat| game.seats().all(|other| other == seat || key(seat) > key(other)))
}

fn time_defending(game: &Game, seat: Seat) -> Millis {
    game.turns
        .iter()
        .filter(|turn| turn.seat == seat && turn.kind == TaskKind::Defend)
        .fold(Millis::ZERO, |sum, turn| sum + turn.spent_ms)
}
