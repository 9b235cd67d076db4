//! The rounds of a duel: attack, defend, answer.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{absent_players, decider_round};
use crate::rules::command_execution::{CommandContext, outcome_for};
use crate::rules::{
    AcceptedTestCode, ClaimJustification, FinishedTurn, GameEvent, JudgedAction, JudgedMove,
    KillOutcome, MutantId, PlayedMutant, PlayerTaskKind, RefereeCorrection, RefereeFinding,
    RoundEnding, RoundPoints, RuleError, RuleResult, Seat, Team, TestOnMutant, TestPurpose,
    Timestamp, TurnEndedBy, score,
};
use RoundEnding::*;

pub fn tick(cx: &mut CommandContext, until: Timestamp) {
    let is_due = |at: &Timestamp| *at <= until;
    if cx.game.awaits_player() {
        if absent_players::void_at(&cx.game).filter(is_due).is_some() {
            absent_players::void_duel(cx);
        }
        return;
    }
    if let Some(mutant) = cx.game.duel_mutant()
        && mutant.reveal_at.filter(is_due).is_some()
    {
        cx.emit(GameEvent::MutantRevealed { mutant: mutant.id });
    }
    for task in cx.game.tasks.clone() {
        let Some(deadline) = task.deadline.filter(is_due) else { continue };
        let turn = task.close(deadline, None, TurnEndedBy::Clock);
        match task.kind {
            PlayerTaskKind::Decide => decider_round::time_out(cx, turn),
            _ => time_out(cx, turn),
        }
    }
}

/// One round of a duel: an attack, and the defence against it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct DuelRound {
    /// From 1.
    pub number: usize,
    pub attacker: Seat,
    pub defender: Seat,
    pub started_at: Timestamp,
    pub mutant: Option<MutantId>,
    pub claim: Option<EquivalenceClaim>,
    pub ending: Option<RoundEnding>,
    pub ended_at: Option<Timestamp>,
    /// None until the round has ended, and while its points wait for the referee.
    pub points: Option<RoundPoints>,
    pub correction: Option<RefereeCorrection>,
}

/// A defender's claim that a mutant is equivalent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct EquivalenceClaim {
    #[serde(flatten)]
    pub opinion: ClaimJustification,
    pub claimed_at: Timestamp,
    pub end: Option<ClaimOutcome>,
}

/// How a claim ended. The first three all count as accepting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClaimOutcome {
    Accepted,
    OutOfTries,
    OutOfTime,
    Refuted,
    /// The duel was cut short before it was answered.
    Void,
    /// In a battle or melee: a defender killed the mutant meanwhile.
    Killed,
    /// In a battle or melee: left to the referee, since the mutant was seeded or the game ended.
    Referred,
}

impl DuelRound {
    pub(crate) fn new(number: usize, attacker: Seat, defender: Seat, at: Timestamp) -> Self {
        Self {
            number,
            attacker,
            defender,
            started_at: at,
            mutant: None,
            claim: None,
            ending: None,
            ended_at: None,
            points: None,
            correction: None,
        }
    }

    pub fn awaits_referee(&self) -> bool {
        self.ending.is_some() && self.points.is_none()
    }
}

pub fn play(cx: &mut CommandContext, played: &JudgedMove) -> RuleResult {
    let round = current_round(cx).clone();
    match &played.action {
        JudgedAction::Mutant(edit, outcomes) => {
            attack(cx, played, cx.new_mutant(Some(played.seat), edit, outcomes)?)
        }
        JudgedAction::Test(code, outcomes) | JudgedAction::Refute(code, outcomes) => {
            add_test(cx, played, code, outcomes)?;
        }
        JudgedAction::Claim(opinion) => {
            let mutant = round.mutant.ok_or(RuleError::NotDefending)?;
            cx.close_task(played);
            cx.emit(GameEvent::Claimed { seat: played.seat, mutant, opinion: opinion.clone() });
            cx.open_task(round.attacker, PlayerTaskKind::Answer, None);
        }
        JudgedAction::Accept => {
            end_by_move(cx, played, ClaimAccepted, Some(ClaimOutcome::Accepted))
        }
        JudgedAction::Pass if round.mutant.is_none() => end_by_move(cx, played, NoAttack, None),
        JudgedAction::Pass => end_by_move(cx, played, Survived, None),
        JudgedAction::Resign => resign(cx, played),
    }
    Ok(())
}

fn time_out(cx: &mut CommandContext, turn: FinishedTurn) {
    let (ending, claim_end) = match turn.kind {
        PlayerTaskKind::Attack => (NoAttack, None),
        PlayerTaskKind::Answer => (ClaimAccepted, Some(ClaimOutcome::OutOfTime)),
        PlayerTaskKind::Defend | PlayerTaskKind::Decide => (Survived, None),
    };
    cx.emit(GameEvent::TaskClosed { turn });
    end_round(cx, ending, claim_end);
}

pub fn resign(cx: &mut CommandContext, played: &JudgedMove) {
    if cx.game.task(played.seat).is_some() {
        cx.close_task(played);
    }
    cx.emit(GameEvent::Resigned { seat: played.seat });
    abandon(cx);
}

/// Drops the round being played, once the duel has been cut short.
pub fn abandon(cx: &mut CommandContext) {
    match cx.game.round() {
        Some(round) => {
            let claim_end = round.claim.as_ref().map(|_| ClaimOutcome::Void);
            end_round(cx, Abandoned, claim_end);
        }
        None => advance(cx),
    }
}

/// Gives the points of the round that waited for this finding, if one did.
pub fn score_round(cx: &mut CommandContext, mutant: MutantId, finding: &RefereeFinding) {
    if let Some(round) = cx.game.round_with_mutant(mutant).filter(|round| round.awaits_referee())
        && let Some(ending) = round.ending
    {
        let correction = score::correction(ending, None, finding, cx.game.setup.settings.max_calls);
        let points = ending.points(correction);
        cx.emit(GameEvent::RoundScored { round: round.number, points, correction });
        advance(cx);
    }
}

/// Starts the next round, or finishes the game once no points are outstanding.
pub fn advance(cx: &mut CommandContext) {
    let game = &cx.game;
    let goes_on = !game.is_cut_short();
    if game.round().is_some() {
        return;
    }
    if goes_on && game.rounds.len() < game.setup.settings.rounds as usize {
        let (attacker, defender) = match game.rounds.last() {
            Some(last) => (last.defender, last.attacker),
            None if game.members[0].team == Team::Attackers => (Seat(0), Seat(1)),
            None => (Seat(1), Seat(0)),
        };
        cx.emit(GameEvent::RoundStarted { round: game.rounds.len() + 1, attacker, defender });
        cx.open_task(attacker, PlayerTaskKind::Attack, None);
    } else if !(game.rounds.iter().any(DuelRound::awaits_referee)
        || goes_on && game.setup.settings.decider)
    {
        cx.finish();
    }
}

fn attack(cx: &mut CommandContext, played: &JudgedMove, mutant: PlayedMutant) {
    let is_dead = mutant.killer().is_some();
    cx.close_task(played);
    cx.emit(GameEvent::MutantArrived { mutant });
    if is_dead {
        end_round(cx, KilledOnArrival, None);
    } else {
        cx.open_task(current_round(cx).defender, PlayerTaskKind::Defend, None);
    }
}

fn add_test(
    cx: &mut CommandContext,
    played: &JudgedMove,
    code: &AcceptedTestCode,
    outcomes: &[(MutantId, KillOutcome)],
) -> RuleResult {
    let (game, seat, kind) = (&cx.game, played.seat, played.action.kind());
    let purpose = game.purpose(seat, kind);
    if purpose != TestPurpose::Refutation {
        game.check_new_test(Some(seat), code)?;
    }
    let test = cx.new_test(Some(seat), purpose, code);
    let met = match game.targets(seat, kind, played.aim).pop() {
        Some(mutant) => {
            Some((mutant.id, TestOnMutant::new(test.id, outcome_for(outcomes, mutant.id)?)))
        }
        None => None,
    };
    let kills = met.as_ref().is_some_and(|(_, result)| result.outcome.kill().is_some());

    cx.emit(GameEvent::TestAdded { seat, test, met });
    match purpose {
        TestPurpose::Defence if kills => end_by_move(cx, played, Killed, None),
        TestPurpose::Refutation if kills => {
            end_by_move(cx, played, ClaimRefuted, Some(ClaimOutcome::Refuted))
        }
        TestPurpose::Refutation if cx.game.tries_left(seat) == 0 => {
            end_by_move(cx, played, ClaimAccepted, Some(ClaimOutcome::OutOfTries))
        }
        _ => cx.give_back(seat, played.received_at),
    }
    Ok(())
}

fn end_by_move(
    cx: &mut CommandContext,
    played: &JudgedMove,
    ending: RoundEnding,
    claim_end: Option<ClaimOutcome>,
) {
    cx.close_task(played);
    end_round(cx, ending, claim_end);
}

fn end_round(cx: &mut CommandContext, ending: RoundEnding, claim_end: Option<ClaimOutcome>) {
    let round = current_round(cx).number;
    cx.emit(GameEvent::RoundEnded { round, ending, claim_end });
    if !ending.can_be_corrected() {
        cx.emit(GameEvent::RoundScored { round, points: ending.points(None), correction: None });
    }
    advance(cx);
}

fn current_round(cx: &CommandContext) -> &DuelRound {
    cx.game.round().expect("moves are permitted, and clocks run, only during a round")
}
