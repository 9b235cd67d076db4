//! The decider: both players answer, in secret, whether one settled mutant is equivalent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::decide::{Step, outcome_for};
use super::permit::TRIES;
use super::{
    Action, Event, Meeting, Millis, Move, Mutant, MutantId, Opinion, Points, Purpose, Refusal,
    Seat, Settled, TaskKind, Test, TestCode, TestId, Turn, score,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Decider {
    pub mutant: MutantId,
    /// By seat.
    pub answers: Vec<Option<Answer>>,
    /// By seat; empty until both have answered.
    pub points: Vec<Points>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "answer", rename_all = "snake_case")]
pub enum Answer {
    Killed,
    Claimed(Opinion),
    Passed,
    OutOfTime,
}

impl Decider {
    pub(super) fn new(mutant: MutantId, players: usize) -> Self {
        Self { mutant, answers: vec![None; players], points: Vec::new() }
    }
}

impl Step {
    pub fn deal_decider(&mut self, settled: Option<Settled>) {
        if !self.game.awaits_decider() {
            return;
        }
        let Some(Settled { edit, finding }) = settled else { return self.finish() };
        let mutant = Mutant {
            id: MutantId(self.game.mutants.len() + 1),
            author: None,
            edit,
            reveal_at: None,
            meetings: Vec::new(),
            finding: Some(finding),
            later_finding: None,
        };
        self.emit(Event::DeciderStarted { mutant });
        self.game.seats().for_each(|seat| self.open_task(seat, TaskKind::Decide, None));
    }

    pub fn play_decider(&mut self, played: &Move) -> Result<(), Refusal> {
        let seat = played.seat;
        let (tried, answer) = match &played.action {
            Action::Test(code, outcomes) => {
                let mutant = self.game.in_play().ok_or(Refusal::GameOver)?.id;
                let test = self.secret_test(seat, code);
                let meeting = Meeting::new(test.id, outcome_for(outcomes, mutant)?);
                let answer = meeting.outcome.kill().map(|_| Answer::Killed);
                (Some((test, meeting)), answer)
            }
            Action::Claim(opinion) => (None, Some(Answer::Claimed(opinion.clone()))),
            _ => (None, Some(Answer::Passed)),
        };
        let task = self.game.task(seat).filter(|_| answer.is_none());
        let given_back = task.map_or(Millis::ZERO, |task| task.owed(played.received_at, self.now));
        let answered = answer.map(|answer| (answer, self.turn_ended_by(played)));
        self.emit(Event::DeciderMoved { seat, tried, given_back, answered });
        self.score_decider();
        Ok(())
    }

    pub fn time_out_decider(&mut self, turn: Turn) {
        let (seat, answered) = (turn.seat, Some((Answer::OutOfTime, turn)));
        self.emit(Event::DeciderMoved { seat, tried: None, given_back: Millis::ZERO, answered });
        self.score_decider();
    }

    /// Each seat has its own run of ids: a gap in a shared one would show the opponent's tests.
    fn secret_test(&self, seat: Seat, code: &TestCode) -> Test {
        let before = self.game.tests.iter().filter(|test| test.purpose != Purpose::Decider).count();
        let used = TRIES - self.game.tries_left(seat);
        let id = TestId(before + seat.0 * TRIES + used + 1);
        let (author, purpose) = (Some(seat), Purpose::Decider);
        Test { id, author, purpose, round: None, added_at: self.now, code: code.clone() }
    }

    fn score_decider(&mut self) {
        if let Some(decider) = &self.game.decider
            && self.game.tasks.is_empty()
        {
            let finding = self.game.mutant(decider.mutant).finding.as_ref();
            let earned = |answer: &Option<Answer>| score::decider_points(answer.as_ref(), finding);
            self.emit(Event::DeciderScored {
                points: decider.answers.iter().map(earned).collect(),
            });
            self.finish();
        }
    }
}
