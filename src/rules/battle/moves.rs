//! Seats, mutants, tests and chat in a battle or melee.

use super::Message;
use crate::rules::decide::{Step, outcome_for};
use crate::rules::score::{self, MINUTE};
use crate::rules::{
    Action, ClaimEnd, Edit, Ending, Event, Meeting, Mode, Move, Mutant, MutantId, Outcome, Player,
    Purpose, Reason, Refusal, Seat, Settled, Status, Team, Test, TestCode, TestId,
};

const MAX_PLAYERS: usize = 200;
/// Each one keeps the judge busy.
const MAX_BOTS: usize = 12;

impl Step {
    pub fn join_battle(&mut self, player: Player, wish: Option<Team>) -> Result<(), Refusal> {
        let game = &self.game;
        let is_over = game.result.is_some() || game.battle.ended_at.is_some();
        if let Some(seat) = game.seat_of(&player.id) {
            // After the start they stay on their side, since they have seen its secrets.
            let may_choose = game.status() == Status::Waiting && game.setup.mode == Mode::Battle;
            if game.members[seat.0].left && !is_over {
                self.emit(Event::Returned { seat });
            }
            return wish.filter(|_| may_choose).map_or(Ok(()), |team| self.change_side(seat, team));
        }
        let bots = game.members.iter().filter(|member| member.player.bot.is_some()).count();
        if is_over {
            return Err(Refusal::GameOver);
        } else if game.members.len() >= MAX_PLAYERS {
            return Err(Refusal::GameFull);
        } else if player.bot.is_some() && bots >= MAX_BOTS {
            return Err(Refusal::TooManyBots { limit: MAX_BOTS });
        }
        let size = |team| game.members.iter().filter(|it| it.team == team && !it.left).count();
        let team = match wish {
            _ if game.setup.mode == Mode::Melee => Team::Attackers,
            Some(team) => team,
            None if size(Team::Defenders) < size(Team::Attackers) => Team::Defenders,
            None => Team::Attackers,
        };
        self.emit(Event::Joined { player, team });
        Ok(())
    }

    pub fn seed_test(&mut self, code: &TestCode) -> Result<(), Refusal> {
        self.game.check_new_test(None, code)?;
        let test = self.new_test(None, Purpose::Defence, code);
        self.emit(Event::TestRan { test, met: Vec::new() });
        Ok(())
    }

    pub fn seed_mutant(
        &mut self,
        seed: Settled,
        outcomes: &[(TestId, Outcome)],
    ) -> Result<(), Refusal> {
        let mutant = self.battle_mutant(None, &seed.edit, outcomes)?;
        if let Some((test, _)) = mutant.killer() {
            return Err(Refusal::SeedKilled { name: self.game.test(test).code.name.clone() });
        }
        if !seed.finding.settles_within(self.game.setup.settings.max_calls) {
            return Err(Refusal::SeedUnsettled);
        }
        self.emit(Event::MutantArrived {
            mutant: Mutant { finding: Some(seed.finding), ..mutant },
        });
        Ok(())
    }

    pub fn play_battle(&mut self, played: &Move) -> Result<(), Refusal> {
        let aimed = played.aim.mutant.ok_or(Refusal::MutantNeeded);
        match &played.action {
            Action::Mutant(edit, outcomes) => self.plant(played, edit, outcomes)?,
            Action::Test(code, outcomes) => self.defend(played.seat, code, outcomes)?,
            Action::Claim(opinion) => self.claim(played, aimed?, opinion),
            Action::Accept => self.accept(played, aimed?, ClaimEnd::Accepted),
            Action::Refute(code, outcomes) => self.refute(played, aimed?, code, outcomes)?,
            Action::Pass => return Err(Refusal::NoTurns),
            Action::Resign => self.emit(Event::Resigned { seat: played.seat }),
        }
        if matches!(played.action, Action::Mutant(..) | Action::Test(..) | Action::Refute(..)) {
            self.give_back(played.seat, played.received_at);
        }
        Ok(())
    }

    pub fn say(&mut self, seat: Seat, text: String) -> Result<(), Refusal> {
        if !self.game.setup.settings.chat {
            return Err(Refusal::ChatOff);
        } else if self.game.members[seat.0].left {
            return Err(Refusal::YouLeft);
        }
        self.emit(Event::Said { message: Message { at: self.now, seat, text } });
        Ok(())
    }

    fn plant(
        &mut self,
        played: &Move,
        edit: &Edit,
        outcomes: &[(TestId, Outcome)],
    ) -> Result<(), Refusal> {
        let mutant = self.battle_mutant(Some(played.seat), edit, outcomes)?;
        let is_neighbour = |old: &Mutant| old.author == mutant.author && old.edit.line == edit.line;
        if let Some((old, _)) = self.game.living().find(|(old, _)| is_neighbour(old)) {
            return Err(Refusal::LineTaken { line: edit.line, mutant: old.id });
        }
        let (id, killer) = (mutant.id, mutant.killer().map(|(test, _)| test));
        self.emit(Event::MutantArrived { mutant });
        match killer {
            Some(test) => {
                self.leave(id, Ending::KilledOnArrival, None);
                self.award(self.game.test(test).author, Reason::KilledOnArrival, id);
            }
            None => {
                let since = Some(played.received_at).max(self.game.battle.running_since);
                let award =
                    score::award(self.now, played.seat, Reason::Survived, id, self.game.life(id));
                self.emit(Event::Earned {
                    award,
                    next_point_at: since.map(|since| since + MINUTE),
                });
            }
        }
        Ok(())
    }

    /// With hundreds of mutants and tests, only the meetings that say something are kept: the
    /// oldest kill, or else the tests that reach it.
    fn battle_mutant(
        &self,
        author: Option<Seat>,
        edit: &Edit,
        outcomes: &[(TestId, Outcome)],
    ) -> Result<Mutant, Refusal> {
        let mut mutant = self.new_mutant(author, edit, outcomes)?;
        let killer = mutant.killer().map(|(test, _)| test);
        mutant
            .meetings
            .retain(|met| killer.map_or(met.outcome == Outcome::Survived, |test| met.test == test));
        Ok(mutant)
    }

    fn defend(
        &mut self,
        seat: Seat,
        code: &TestCode,
        outcomes: &[(MutantId, Outcome)],
    ) -> Result<(), Refusal> {
        self.game.check_new_test(Some(seat), code)?;
        let test = self.new_test(Some(seat), Purpose::Defence, code);
        let (mut met, mut killed) = (Vec::new(), Vec::new());
        for mutant in self.game.prey(seat) {
            let outcome = outcome_for(outcomes, mutant.id)?;
            killed.extend(outcome.kill().map(|_| mutant.id));
            if outcome != Outcome::NotReached {
                met.push((mutant.id, Meeting::new(test.id, outcome)));
            }
        }
        self.emit(Event::TestRan { test, met });
        for mutant in killed {
            let claimer = self.game.life(mutant).claimer;
            self.leave(mutant, Ending::Killed, claimer.map(|_| ClaimEnd::Killed));
            self.award(Some(seat), Reason::Killed, mutant);
            self.award(claimer, Reason::WrongClaim, mutant);
        }
        Ok(())
    }

    pub(super) fn new_test(&self, author: Option<Seat>, purpose: Purpose, code: &TestCode) -> Test {
        let id = TestId(self.game.tests.len() + 1);
        Test { id, author, purpose, round: None, added_at: self.now, code: code.clone() }
    }

    /// What the host seeded has no author, and earns nobody anything.
    pub(super) fn award(&mut self, seat: Option<Seat>, reason: Reason, mutant: MutantId) {
        if let Some(seat) = seat.filter(|&seat| score::is_earned(&self.game, seat, reason, mutant))
        {
            let award = score::award(self.now, seat, reason, mutant, self.game.life(mutant));
            self.emit(Event::Scored { award });
        }
    }
}
