//! Which moves a player may make now, what a move was sent as, and what the judge must run for it.

use super::{
    AcceptedTestCode, Game, GameMode, GameStatus, MoveAim, MoveKind, MutantId, PlayedMutant,
    PlayedTest, PlayerTaskKind, RuleError, RuleResult, Seat, TestPurpose, battle,
};

/// Tests that a player may try on one mutant, in a defence, a refutation or the decider.
pub(super) const TRIES: usize = 3;
/// Tests that a player may add between two defences.
const SPARE_TESTS: usize = 2;

/// The round that a move names when it is meant for a duel that has not started.
const BEFORE_THE_START: usize = 0;

impl Game {
    /// Everything that can be checked about a move before its code is judged.
    pub fn check_move(&self, seat: Seat, kind: MoveKind, aim: MoveAim) -> RuleResult {
        match self.status() {
            _ if self.paused_at.is_some() => return Err(RuleError::Paused),
            _ if !self.is_duel() => {
                return battle::legal_moves::check_move(self, seat, kind, aim.mutant);
            }
            GameStatus::Finished => return Err(RuleError::GameOver),
            _ if self.is_cut_short() => return Err(RuleError::GameOver),
            GameStatus::Waiting if kind == MoveKind::Resign => return Ok(()),
            GameStatus::Waiting => return Err(RuleError::NotStarted),
            GameStatus::Playing => self.check_aim(seat, kind, aim)?,
        }
        use PlayerTaskKind::{Answer, Attack, Decide, Defend};
        match (kind, self.task(seat).map(|task| task.kind)) {
            (MoveKind::Resign, _) | (MoveKind::Mutant, Some(Attack)) => Ok(()),
            (MoveKind::Mutant, _) => Err(RuleError::NotAttacking),

            (MoveKind::Test, Some(Defend | Decide)) if self.tries_left(seat) == 0 => {
                Err(RuleError::NoTriesLeft { limit: TRIES })
            }
            (MoveKind::Test, Some(Defend | Decide)) => Ok(()),
            (MoveKind::Test, _) if self.round().is_none() => Err(RuleError::RoundsOver),
            (MoveKind::Test, _) if self.spare_tests(seat) == 0 => {
                Err(RuleError::NoSpareTests { limit: SPARE_TESTS })
            }
            (MoveKind::Test, _) => Ok(()),

            (MoveKind::Claim, Some(Defend | Decide)) => match self.duel_mutant() {
                Some(mutant) if self.is_diff_hidden(mutant) => Err(RuleError::NotRevealed),
                _ => Ok(()),
            },
            (MoveKind::Claim, _) => Err(RuleError::NotDefending),

            (MoveKind::Accept | MoveKind::Refute, Some(Answer)) => Ok(()),
            (MoveKind::Accept | MoveKind::Refute, _) => Err(RuleError::NoClaim),

            (MoveKind::Pass, Some(Attack | Defend | Decide)) => Ok(()),
            (MoveKind::Pass, Some(Answer)) => Err(RuleError::MustAnswer),
            (MoveKind::Pass, None) => Err(RuleError::NotYourTurn),
        }
    }

    /// The tests that a new mutant has to survive, oldest first.
    pub fn defending_tests(&self, attacker: Option<Seat>) -> impl Iterator<Item = &PlayedTest> {
        // One rule serves all modes: a duel has only the other player's suite, and the attackers
        // of a battle have none.
        self.tests.iter().filter(move |test| {
            test.is_in_suite() && (attacker.is_none() || test.author != attacker)
        })
    }

    /// The mutants that a player's test or refutation runs against.
    pub fn targets(&self, seat: Seat, kind: MoveKind, aim: MoveAim) -> Vec<&PlayedMutant> {
        if self.is_duel() {
            let is_spare = self.purpose(seat, kind) == TestPurpose::Preparation;
            Vec::from_iter(self.duel_mutant().filter(|_| !is_spare))
        } else if kind == MoveKind::Refute {
            Vec::from_iter(aim.mutant.map(|mutant| self.mutant(mutant)))
        } else {
            self.mutants_to_kill(seat).collect()
        }
    }

    /// A battle's defenders share one suite, and seeded tests are in everyone's.
    pub(super) fn check_new_test(
        &self,
        author: Option<Seat>,
        code: &AcceptedTestCode,
    ) -> RuleResult {
        let is_shared = |old: &PlayedTest| {
            self.setup.mode == GameMode::Battle || old.author.is_none() || old.author == author
        };
        let mut suite = self.defending_tests(None).filter(|old| is_shared(old));
        let Some(twin) = suite.find(|old| old.code.fingerprint == code.fingerprint) else {
            return Ok(());
        };
        Err(RuleError::RepeatedTest { test: twin.id, name: twin.code.name.clone() })
    }

    pub(super) fn check_in_play(&self, mutant: MutantId) -> RuleResult {
        self.is_in_play(mutant).then_some(()).ok_or(RuleError::MutantNotInPlay { mutant })
    }

    pub(super) fn purpose(&self, seat: Seat, kind: MoveKind) -> TestPurpose {
        match (kind, self.task(seat).map(|task| task.kind)) {
            (MoveKind::Refute, _) => TestPurpose::Refutation,
            (_, Some(PlayerTaskKind::Defend)) => TestPurpose::Defence,
            (_, Some(PlayerTaskKind::Decide)) => TestPurpose::Decider,
            _ => TestPurpose::Preparation,
        }
    }

    pub(super) fn tries_left(&self, seat: Seat) -> usize {
        let round = self.round().map(|round| round.number);
        let is_try = |test: &&PlayedTest| {
            test.author == Some(seat)
                && test.round == round
                && test.purpose != TestPurpose::Preparation
        };
        TRIES - self.tests.iter().filter(is_try).count()
    }

    pub(super) fn spare_tests(&self, seat: Seat) -> usize {
        SPARE_TESTS - self.members[seat.0].spare_tests_added
    }

    /// Fills in what the sender left out, from the game as it stands when the move arrives. The
    /// moves ahead of it and the clock may change the game before this move has its turn.
    ///
    /// A move that needs a task is refused if it names no round and its sender has no task.
    pub fn complete_aim(&self, seat: Seat, kind: MoveKind, aim: MoveAim) -> RuleResult<MoveAim> {
        if !self.is_duel() {
            return Ok(aim);
        }
        let round = aim.round.or(self.round().map(|round| round.number));
        match kind {
            MoveKind::Resign if self.status() == GameStatus::Waiting => {
                Ok(MoveAim { round: Some(BEFORE_THE_START), ..aim })
            }
            MoveKind::Resign => Ok(aim),
            MoveKind::Test => {
                let purpose = aim.purpose.unwrap_or(self.purpose(seat, kind));
                // A spare test is the same move in every round.
                let round = if purpose == TestPurpose::Defence { round } else { aim.round };
                Ok(MoveAim { round, purpose: Some(purpose), ..aim })
            }
            _ if aim.round.is_none() && self.task(seat).is_none() => {
                self.check_move(seat, kind, aim).map(|()| aim)
            }
            _ => Ok(MoveAim { round, ..aim }),
        }
    }

    /// Whether a duel that is being played is still where the move's sender saw it.
    fn check_aim(&self, seat: Seat, kind: MoveKind, aim: MoveAim) -> RuleResult {
        if kind == MoveKind::Resign {
            let was_cancelling = aim.round == Some(BEFORE_THE_START);
            return if was_cancelling { Err(RuleError::TooLateToCancel) } else { Ok(()) };
        }
        if aim.round.is_some() && aim.round != self.round().map(|round| round.number) {
            return Err(RuleError::RoundOver);
        }
        aim.mutant.map_or(Ok(()), |mutant| self.check_in_play(mutant))?;
        match (aim.purpose.filter(|_| kind == MoveKind::Test), self.purpose(seat, kind)) {
            (None, _) => Ok(()),
            (Some(sent_as), now) if sent_as == now => Ok(()),
            (Some(TestPurpose::Preparation), _) => Err(RuleError::SpareTestTooLate),
            (Some(_), _) => Err(RuleError::OtherTurn),
        }
    }

    /// The mutants that a defender's new test runs against.
    pub(super) fn mutants_to_kill(&self, seat: Seat) -> impl Iterator<Item = &PlayedMutant> {
        self.live_mutants().map(|(mutant, _)| mutant).filter(move |it| it.author != Some(seat))
    }

    pub(super) fn refutations_left(&self, mutant: MutantId) -> usize {
        let tests = self.mutant(mutant).meetings.iter().map(|met| self.test(met.test));
        TRIES - tests.filter(|test| test.purpose == TestPurpose::Refutation).count()
    }
}
