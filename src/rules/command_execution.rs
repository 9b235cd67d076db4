//! What the rules of every mode use to carry out a command.

use super::duel::absent_players;
use super::{
    AcceptedTestCode, AwardReason, FinishedTurn, Game, GameEvent, GameLogEntry, JudgedMove,
    KillOutcome, Millis, MutantId, MutatedSource, PlayedMutant, PlayedTest, PlayerTaskKind,
    RuleError, RuleResult, Seat, TestId, TestOnMutant, TestPurpose, Timestamp, TurnEndedBy,
    apply_event, score,
};

/// One command in progress. Each event is applied as it is emitted, so the next rule sees it.
pub(super) struct CommandContext {
    pub game: Game,
    pub now: Timestamp,
    pub entries: Vec<GameLogEntry>,
}

impl CommandContext {
    pub fn emit(&mut self, event: GameEvent) {
        let entry = GameLogEntry { seq: self.game.seq + 1, at: self.now, event };
        apply_event::apply_in_place(&mut self.game, &entry);
        self.entries.push(entry);
    }

    pub fn open_task(&mut self, seat: Seat, task: PlayerTaskKind, mutant: Option<MutantId>) {
        let deadline = self.game.setup.settings.clock(task).map(|time| self.now + time);
        self.emit(GameEvent::TaskOpened { seat, task, mutant, deadline });
    }

    /// The record of the task that this move ends.
    pub fn turn_ended_by(&self, played: &JudgedMove) -> FinishedTurn {
        let task = self.game.task_for(played.seat, played.aim);
        let task = task.expect("only a player with a task may end one");
        task.close(played.received_at, played.active_ms, TurnEndedBy::Player)
    }

    pub fn close_task(&mut self, played: &JudgedMove) {
        self.emit(GameEvent::TaskClosed { turn: self.turn_ended_by(played) });
    }

    pub fn give_back(&mut self, seat: Seat, since: Timestamp) {
        let tasks = self.game.tasks.iter().filter(|task| task.seat == seat);
        let owed: Vec<_> = tasks.map(|task| (task.mutant, task.owed(since, self.now))).collect();
        for (mutant, time) in owed.into_iter().filter(|(_, time)| *time > Millis::ZERO) {
            self.emit(GameEvent::TimeGivenBack { seat, mutant, time });
        }
    }

    /// A new mutant, with the results of the tests that it has to survive.
    pub fn new_mutant(
        &self,
        author: Option<Seat>,
        edit: &MutatedSource,
        outcomes: &[(TestId, KillOutcome)],
    ) -> RuleResult<PlayedMutant> {
        let game = &self.game;
        if let Some(twin) = game.mutants.iter().find(|it| it.edit.fingerprint == edit.fingerprint) {
            return Err(RuleError::RepeatedMutant { mutant: twin.id });
        }
        let meet =
            |test: &PlayedTest| Ok(TestOnMutant::new(test.id, outcome_for(outcomes, test.id)?));
        // Tests that came after it was judged cannot be the oldest to kill it.
        let is_dead = outcomes.iter().any(|(_, outcome)| outcome.kill().is_some());
        let tests =
            game.defending_tests(author).take(if is_dead { outcomes.len() } else { usize::MAX });
        Ok(PlayedMutant {
            id: MutantId(game.mutants.len() + 1),
            author,
            edit: edit.clone(),
            reveal_at: game.setup.settings.reveal_at(self.now),
            meetings: tests.map(meet).collect::<Result<_, _>>()?,
            finding: None,
            later_finding: None,
        })
    }

    pub fn finish(&mut self) {
        if absent_players::ends_unopened(&self.game) && !self.game.voided {
            self.emit(GameEvent::Voided);
        }
        self.emit(GameEvent::Finished { result: score::result(&self.game, self.now) });
    }

    pub fn new_test(
        &self,
        author: Option<Seat>,
        purpose: TestPurpose,
        code: &AcceptedTestCode,
    ) -> PlayedTest {
        let id = TestId(self.game.tests.len() + 1);
        let round = self.game.round().map(|round| round.number);
        PlayedTest { id, author, purpose, round, added_at: self.now, code: code.clone() }
    }

    /// What the host seeded has no author, and earns nobody anything.
    pub fn award(&mut self, seat: Option<Seat>, reason: AwardReason, mutant: MutantId) {
        if let Some(seat) = seat.filter(|&it| score::is_earned(&self.game, it, reason, mutant)) {
            let award = score::award(self, seat, reason, mutant);
            self.emit(GameEvent::Scored { award });
        }
    }
}

/// The judge's outcome for one pair. Without one, the move was judged in an older position.
pub(super) fn outcome_for<Id: PartialEq>(
    outcomes: &[(Id, KillOutcome)],
    id: Id,
) -> RuleResult<KillOutcome> {
    let found = outcomes.iter().find(|(judged, _)| *judged == id);
    found.map(|(_, outcome)| outcome.clone()).ok_or(RuleError::Stale)
}
