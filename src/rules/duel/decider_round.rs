//! The decider: both players answer, in secret, whether one settled mutant is equivalent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::command_execution::{CommandContext, outcome_for};
use crate::rules::legal_moves::TRIES;
use crate::rules::{
    AcceptedTestCode, ClaimJustification, FinishedTurn, GameEvent, JudgedAction, JudgedMove,
    Millis, MutantId, PlayedMutant, PlayedTest, PlayerTaskKind, Points, RuleError, RuleResult,
    Seat, SettledMutant, TestId, TestOnMutant, TestPurpose, score,
};

/// The state of the last stage of a duel, in which both players judge one mutant.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelDecider {
    pub mutant: MutantId,
    /// By seat.
    pub answers: Vec<Option<DeciderMove>>,
    /// By seat; empty until both have answered.
    pub points: Vec<Points>,
}

/// What a player did about the decider's mutant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "answer", rename_all = "snake_case")]
pub enum DeciderMove {
    Killed,
    Claimed(ClaimJustification),
    Passed,
    OutOfTime,
}

impl DuelDecider {
    pub(in crate::rules) fn new(mutant: MutantId, players: usize) -> Self {
        Self { mutant, answers: vec![None; players], points: Vec::new() }
    }
}

pub fn start(cx: &mut CommandContext, settled: Option<SettledMutant>) {
    if !cx.game.awaits_decider() {
        return;
    }
    let Some(SettledMutant { edit, finding }) = settled else { return cx.finish() };
    let mutant = PlayedMutant {
        id: MutantId(cx.game.mutants.len() + 1),
        author: None,
        edit,
        reveal_at: None,
        meetings: Vec::new(),
        finding: Some(finding),
        later_finding: None,
    };
    cx.emit(GameEvent::DeciderStarted { mutant });
    cx.game.seats().for_each(|seat| cx.open_task(seat, PlayerTaskKind::Decide, None));
}

pub fn play(cx: &mut CommandContext, played: &JudgedMove) -> RuleResult {
    let seat = played.seat;
    let (tried, answer) = match &played.action {
        JudgedAction::Test(code, outcomes) => {
            let mutant = cx.game.duel_mutant().ok_or(RuleError::GameOver)?.id;
            let test = secret_test(cx, seat, code);
            let result = TestOnMutant::new(test.id, outcome_for(outcomes, mutant)?);
            let answer = result.outcome.kill().map(|_| DeciderMove::Killed);
            (Some((test, result)), answer)
        }
        JudgedAction::Claim(opinion) => (None, Some(DeciderMove::Claimed(opinion.clone()))),
        _ => (None, Some(DeciderMove::Passed)),
    };
    let task = cx.game.task(seat).filter(|_| answer.is_none());
    let given_back = task.map_or(Millis::ZERO, |task| task.owed(played.received_at, cx.now));
    let answered = answer.map(|answer| (answer, cx.turn_ended_by(played)));
    cx.emit(GameEvent::DeciderMoved { seat, tried, given_back, answered });
    score_decider(cx);
    Ok(())
}

pub fn time_out(cx: &mut CommandContext, turn: FinishedTurn) {
    let (seat, answered) = (turn.seat, Some((DeciderMove::OutOfTime, turn)));
    cx.emit(GameEvent::DeciderMoved { seat, tried: None, given_back: Millis::ZERO, answered });
    score_decider(cx);
}

/// Each seat has its own range of ids, since a gap in a shared range would reveal the opponent's tests.
fn secret_test(cx: &CommandContext, seat: Seat, code: &AcceptedTestCode) -> PlayedTest {
    let before = cx.game.tests.iter().filter(|test| test.purpose != TestPurpose::Decider).count();
    let used = TRIES - cx.game.tries_left(seat);
    let id = TestId(before + seat.0 * TRIES + used + 1);
    PlayedTest { id, ..cx.new_test(Some(seat), TestPurpose::Decider, code) }
}

fn score_decider(cx: &mut CommandContext) {
    if let Some(decider) = &cx.game.decider
        && cx.game.tasks.is_empty()
    {
        let finding = cx.game.mutant(decider.mutant).finding.as_ref();
        let earned = |answer: &Option<DeciderMove>| score::decider_points(answer.as_ref(), finding);
        cx.emit(GameEvent::DeciderScored { points: decider.answers.iter().map(earned).collect() });
        cx.finish();
    }
}
