//! Which moves a player may make now, and what the judge must run for each.

use super::{
    Aim, Game, Mode, MoveKind, Mutant, MutantId, Purpose, Refusal, Seat, Status, TaskKind, Test,
    TestCode,
};

/// Tests that a player may try on one mutant, in a defence, a refutation or the decider.
pub(super) const TRIES: usize = 3;
/// Tests that a player may add between two defences.
const SPARE_TESTS: usize = 2;

impl Game {
    /// Everything that can be checked about a move before its code is judged.
    pub fn permit(&self, seat: Seat, kind: MoveKind, aim: Aim) -> Result<(), Refusal> {
        match self.status() {
            _ if self.paused_at.is_some() => return Err(Refusal::Paused),
            _ if !self.is_duel() => return self.permit_in_battle(seat, kind, aim.mutant),
            Status::Finished => return Err(Refusal::GameOver),
            _ if self.is_cut_short() => return Err(Refusal::GameOver),
            Status::Waiting if kind == MoveKind::Resign => return Ok(()),
            Status::Waiting => return Err(Refusal::NotStarted),
            Status::Playing => self.check_aim(seat, kind, aim)?,
        }
        use TaskKind::{Answer, Attack, Decide, Defend};
        match (kind, self.task(seat).map(|task| task.kind)) {
            (MoveKind::Resign, _) | (MoveKind::Mutant, Some(Attack)) => Ok(()),
            (MoveKind::Mutant, _) => Err(Refusal::NotAttacking),

            (MoveKind::Test, Some(Defend | Decide)) if self.tries_left(seat) == 0 => {
                Err(Refusal::NoTriesLeft { limit: TRIES })
            }
            (MoveKind::Test, Some(Defend | Decide)) => Ok(()),
            (MoveKind::Test, _) if self.round().is_none() => Err(Refusal::RoundsOver),
            (MoveKind::Test, _) if self.spare_tests(seat) == 0 => {
                Err(Refusal::NoSpareTests { limit: SPARE_TESTS })
            }
            (MoveKind::Test, _) => Ok(()),

            (MoveKind::Claim, Some(Defend | Decide)) => match self.in_play() {
                Some(mutant) if self.is_veiled(mutant) => Err(Refusal::NotRevealed),
                _ => Ok(()),
            },
            (MoveKind::Claim, _) => Err(Refusal::NotDefending),

            (MoveKind::Accept | MoveKind::Refute, Some(Answer)) => Ok(()),
            (MoveKind::Accept | MoveKind::Refute, _) => Err(Refusal::NoClaim),

            (MoveKind::Pass, Some(Attack | Defend | Decide)) => Ok(()),
            (MoveKind::Pass, Some(Answer)) => Err(Refusal::MustAnswer),
            (MoveKind::Pass, None) => Err(Refusal::NotYourTurn),
        }
    }

    /// The tests that a new mutant has to survive, oldest first.
    pub fn defences(&self, attacker: Option<Seat>) -> impl Iterator<Item = &Test> {
        // One rule serves all modes: a duel has only the other player's suite, and the attackers
        // of a battle have none.
        self.tests.iter().filter(move |test| {
            test.is_in_suite() && (attacker.is_none() || test.author != attacker)
        })
    }

    /// The mutants that a player's test or refutation runs against.
    pub fn targets(&self, seat: Seat, kind: MoveKind, aim: Aim) -> Vec<&Mutant> {
        if self.is_duel() {
            Vec::from_iter(
                self.in_play().filter(|_| self.purpose(seat, kind) != Purpose::Preparation),
            )
        } else if kind == MoveKind::Refute {
            Vec::from_iter(aim.mutant.map(|mutant| self.mutant(mutant)))
        } else {
            self.prey(seat).collect()
        }
    }

    /// A battle's defenders share one suite, and seeded tests are in everyone's.
    pub(super) fn check_new_test(
        &self,
        author: Option<Seat>,
        code: &TestCode,
    ) -> Result<(), Refusal> {
        let is_shared = |old: &Test| {
            self.setup.mode == Mode::Battle || old.author.is_none() || old.author == author
        };
        let mut suite = self.defences(None).filter(|old| is_shared(old));
        match suite.find(|old| old.code.fingerprint == code.fingerprint) {
            Some(twin) => {
                Err(Refusal::RepeatedTest { test: twin.id, name: twin.code.name.clone() })
            }
            None => Ok(()),
        }
    }

    pub(super) fn check_in_play(&self, mutant: MutantId) -> Result<(), Refusal> {
        self.is_in_play(mutant).then_some(()).ok_or(Refusal::MutantNotInPlay { mutant })
    }

    pub(super) fn purpose(&self, seat: Seat, kind: MoveKind) -> Purpose {
        match (kind, self.task(seat).map(|task| task.kind)) {
            (MoveKind::Refute, _) => Purpose::Refutation,
            (_, Some(TaskKind::Defend)) => Purpose::Defence,
            (_, Some(TaskKind::Decide)) => Purpose::Decider,
            _ => Purpose::Preparation,
        }
    }

    pub(super) fn tries_left(&self, seat: Seat) -> usize {
        let round = self.round().map(|round| round.number);
        let is_try = |test: &&Test| {
            test.author == Some(seat) && test.round == round && test.purpose != Purpose::Preparation
        };
        TRIES - self.tests.iter().filter(is_try).count()
    }

    pub(super) fn spare_tests(&self, seat: Seat) -> usize {
        SPARE_TESTS - self.members[seat.0].prepared
    }
}
