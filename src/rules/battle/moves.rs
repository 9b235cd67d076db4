//! Mutants, tests and chat messages in a battle or melee.

use super::claims;
use crate::rules::command_execution::{CommandContext, outcome_for};
use crate::rules::score::MINUTE;
use crate::rules::{
    AcceptedTestCode, AwardReason, ChatMessage, ClaimOutcome, GameEvent, JudgedAction, JudgedMove,
    KillOutcome, MutantId, PlayedMutant, RoundEnding, RuleError, RuleResult, Seat, SettledMutant,
    TestId, TestOnMutant, TestPurpose, score,
};

pub fn seed_test(cx: &mut CommandContext, code: &AcceptedTestCode) -> RuleResult {
    cx.game.check_new_test(None, code)?;
    let test = cx.new_test(None, TestPurpose::Defence, code);
    cx.emit(GameEvent::TestRan { test, met: Vec::new() });
    Ok(())
}

pub fn seed_mutant(
    cx: &mut CommandContext,
    seed: SettledMutant,
    outcomes: &[(TestId, KillOutcome)],
) -> RuleResult {
    let mutant = trim_results(cx.new_mutant(None, &seed.edit, outcomes)?);
    if let Some((test, _)) = mutant.killer() {
        return Err(RuleError::SeedKilled { name: cx.game.test(test).code.name.clone() });
    }
    if !seed.finding.settles_within(cx.game.setup.settings.max_calls) {
        return Err(RuleError::SeedUnsettled);
    }
    let mutant = PlayedMutant { finding: Some(seed.finding), ..mutant };
    cx.emit(GameEvent::MutantArrived { mutant });
    Ok(())
}

pub fn play(cx: &mut CommandContext, played: &JudgedMove) -> RuleResult {
    use JudgedAction::*;
    let aimed = played.aim.mutant.ok_or(RuleError::MutantNeeded);
    match &played.action {
        Mutant(edit, outcomes) => {
            plant(cx, played, cx.new_mutant(Some(played.seat), edit, outcomes)?)?
        }
        Test(code, outcomes) => defend(cx, played.seat, code, outcomes)?,
        Claim(opinion) => claims::claim(cx, played, aimed?, opinion.clone()),
        Accept => claims::accept(cx, played, aimed?, ClaimOutcome::Accepted),
        Refute(code, outcomes) => claims::refute(cx, played, aimed?, code, outcomes)?,
        Pass => return Err(RuleError::NoTurns),
        Resign => cx.emit(GameEvent::Resigned { seat: played.seat }),
    }
    if matches!(played.action, Mutant(..) | Test(..) | Refute(..)) {
        cx.give_back(played.seat, played.received_at);
    }
    Ok(())
}

pub fn send_message(cx: &mut CommandContext, seat: Seat, text: String) -> RuleResult {
    if !cx.game.setup.settings.chat {
        return Err(RuleError::ChatOff);
    } else if cx.game.members[seat.0].left {
        return Err(RuleError::YouLeft);
    }
    cx.emit(GameEvent::Said { message: ChatMessage { at: cx.now, seat, text } });
    Ok(())
}

fn plant(cx: &mut CommandContext, played: &JudgedMove, mutant: PlayedMutant) -> RuleResult {
    let line = mutant.edit.line;
    let is_neighbour = |old: &PlayedMutant| old.author == mutant.author && old.edit.line == line;
    if let Some((old, _)) = cx.game.live_mutants().find(|(old, _)| is_neighbour(old)) {
        return Err(RuleError::LineTaken { line, mutant: old.id });
    }
    let (id, killer) = (mutant.id, mutant.killer().map(|(test, _)| test));
    cx.emit(GameEvent::MutantArrived { mutant: trim_results(mutant) });
    match killer {
        Some(test) => {
            claims::remove_from_play(cx, id, RoundEnding::KilledOnArrival, None);
            cx.award(cx.game.test(test).author, AwardReason::KilledOnArrival, id);
        }
        None => {
            let since = Some(played.received_at).max(cx.game.battle.running_since);
            let award = score::award(cx, played.seat, AwardReason::Survived, id);
            cx.emit(GameEvent::Earned { award, next_point_at: since.map(|since| since + MINUTE) });
        }
    }
    Ok(())
}

/// A battle has hundreds of mutants and tests, so only the oldest kill is kept, or else the results
/// of the tests that reach the mutant.
fn trim_results(mut mutant: PlayedMutant) -> PlayedMutant {
    match mutant.killer() {
        Some((killer, _)) => mutant.meetings.retain(|result| result.test == killer),
        None => mutant.meetings.retain(|result| result.outcome == KillOutcome::Survived),
    }
    mutant
}

fn defend(
    cx: &mut CommandContext,
    seat: Seat,
    code: &AcceptedTestCode,
    outcomes: &[(MutantId, KillOutcome)],
) -> RuleResult {
    cx.game.check_new_test(Some(seat), code)?;
    let test = cx.new_test(Some(seat), TestPurpose::Defence, code);
    let (mut met, mut killed) = (Vec::new(), Vec::new());
    for mutant in cx.game.mutants_to_kill(seat) {
        let outcome = outcome_for(outcomes, mutant.id)?;
        killed.extend(outcome.kill().map(|_| mutant.id));
        if outcome != KillOutcome::NotReached {
            met.push((mutant.id, TestOnMutant::new(test.id, outcome)));
        }
    }
    cx.emit(GameEvent::TestRan { test, met });
    for mutant in killed {
        let claimer = cx.game.life(mutant).claimer;
        let claim_end = claimer.map(|_| ClaimOutcome::Killed);
        claims::remove_from_play(cx, mutant, RoundEnding::Killed, claim_end);
        cx.award(Some(seat), AwardReason::Killed, mutant);
        cx.award(claimer, AwardReason::WrongClaim, mutant);
    }
    Ok(())
}
