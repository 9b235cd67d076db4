//! Claims in a battle or melee, and how a mutant leaves play and is settled.

use crate::rules::AwardReason::{ClaimAccepted, Forfeited, Refuted, WrongClaim};
use crate::rules::command_execution::{CommandContext, outcome_for};
use crate::rules::{
    AcceptedTestCode, ClaimJustification, ClaimOutcome, GameEvent, JudgedMove, KillOutcome,
    MutantId, PlayerTask, PlayerTaskKind, RefereeCorrection, RoundEnding, RuleResult, TestOnMutant,
    TestPurpose, TurnEndedBy, score,
};

pub fn claim(
    cx: &mut CommandContext,
    played: &JudgedMove,
    id: MutantId,
    opinion: ClaimJustification,
) {
    // Nobody was asked to look at this mutant, so the claim's time runs from its arrival.
    let (seat, arrived_at) = (played.seat, cx.game.life(id).arrived_at);
    let task = PlayerTask {
        mutant: Some(id),
        ..PlayerTask::new(seat, PlayerTaskKind::Defend, arrived_at)
    };
    let turn = task.close(played.received_at, played.active_ms, TurnEndedBy::Player);
    cx.emit(GameEvent::TaskClosed { turn });
    cx.emit(GameEvent::Claimed { seat, mutant: id, opinion });
    match cx.game.mutant(id).author {
        Some(attacker) => cx.open_task(attacker, PlayerTaskKind::Answer, Some(id)),
        None => uphold(cx, id, ClaimOutcome::Referred),
    }
}

pub fn accept(cx: &mut CommandContext, played: &JudgedMove, mutant: MutantId, end: ClaimOutcome) {
    cx.close_task(played);
    uphold(cx, mutant, end);
}

/// Takes a mutant out of play with its claim counted as accepted.
pub fn uphold(cx: &mut CommandContext, mutant: MutantId, end: ClaimOutcome) {
    remove_from_play(cx, mutant, RoundEnding::ClaimAccepted, Some(end));
}

pub fn refute(
    cx: &mut CommandContext,
    played: &JudgedMove,
    mutant: MutantId,
    code: &AcceptedTestCode,
    outcomes: &[(MutantId, KillOutcome)],
) -> RuleResult {
    let test = cx.new_test(Some(played.seat), TestPurpose::Refutation, code);
    let result = TestOnMutant::new(test.id, outcome_for(outcomes, mutant)?);
    let kills = result.outcome.kill().is_some();
    cx.emit(GameEvent::TestRan { test, met: vec![(mutant, result)] });
    if kills {
        cx.close_task(played);
        remove_from_play(cx, mutant, RoundEnding::ClaimRefuted, Some(ClaimOutcome::Refuted));
        cx.award(Some(played.seat), Refuted, mutant);
        cx.award(cx.game.life(mutant).claimer, WrongClaim, mutant);
    } else if cx.game.refutations_left(mutant) == 0 {
        accept(cx, played, mutant, ClaimOutcome::OutOfTries);
    }
    Ok(())
}

pub fn remove_from_play(
    cx: &mut CommandContext,
    mutant: MutantId,
    ending: RoundEnding,
    claim_end: Option<ClaimOutcome>,
) {
    let awaits_referee = ending.can_be_corrected();
    cx.emit(GameEvent::MutantLeft { mutant, ending, claim_end, awaits_referee });
    settle_points(cx, mutant);
}

/// Gives the points that waited for the referee, if its finding is in.
pub fn settle_points(cx: &mut CommandContext, id: MutantId) {
    let (life, mutant) = (cx.game.life(id), cx.game.mutant(id));
    let (true, Some(ending), Some(finding)) = (life.awaits_referee, life.ending, &mutant.finding)
    else {
        return;
    };
    let (attacker, claimer) = (mutant.author, life.claimer);
    let claim_end = life.claim.as_ref().and_then(|claim| claim.end);
    let max_calls = cx.game.setup.settings.max_calls;
    let correction = score::correction(ending, claim_end, finding, max_calls);
    cx.emit(GameEvent::MutantSettled { mutant: id, correction });
    match (ending, correction) {
        (RoundEnding::ClaimAccepted, None) => {
            cx.award(claimer, ClaimAccepted, id);
            cx.award(attacker, Forfeited, id);
        }
        (_, Some(RefereeCorrection::Overturned)) => cx.award(claimer, WrongClaim, id),
        (_, Some(RefereeCorrection::ProvedEquivalent)) => cx.award(attacker, Forfeited, id),
        (_, Some(RefereeCorrection::Void) | None) => {}
    }
}
