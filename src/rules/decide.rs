//! `decide`: what a command does to a game, as events. What all modes share is here; the rest is in
//! `duel`, `decider` and `battle`.

use super::settings::within;
use super::{
    Action, BattleCommand, Command, Edit, EndedBy, Entry, Event, Finding, FinishReason, Game,
    GameId, Meeting, Millis, Miss, Move, Mutant, MutantId, Outcome, Player, PlayerId, Refusal,
    Seat, Status, TaskKind, Team, Test, TestId, Timestamp, Turn, score,
};

/// The events that follow from a command; none where it changes nothing.
pub fn decide(game: &Game, command: Command, now: Timestamp) -> Result<Vec<Entry>, Refusal> {
    let mut step = Step { game: game.clone(), entries: Vec::new(), now };
    match command {
        Command::Join { player, team } => {
            game.permit_joining(&player.id)?;
            // Only the creator can seat a computer player.
            let sender =
                if player.bot.is_some() { &game.setup.creator } else { &player.id }.clone();
            step.join(player, team, Some(&sender))?;
        }
        Command::Open(seat) => step.open(seat),
        Command::Cancel => step.cancel()?,
        Command::ChangeSide { seat, team } => step.change_side(seat, team)?,
        Command::Move(played) => step.play(played)?,
        Command::Tick { .. } if game.paused_at.is_some() => {}
        Command::Tick { until } if game.is_duel() => step.tick(until),
        Command::Tick { until } => step.tick_battle(until),
        Command::GiveBack { seat, since } => step.give_back(seat, since),
        Command::Referee { mutant, finding } => step.take_finding(mutant, finding),
        Command::WithdrawProof { mutant, finding } => step.withdraw_proof(mutant, finding),
        Command::Explain(all) => {
            all.into_iter().for_each(|(mutant, misses)| step.explain(mutant, misses))
        }
        Command::Decider(settled) => step.deal_decider(settled),
        Command::Rematch { seat, next } => step.offer_rematch(seat, next)?,
        Command::WithdrawRematch(seat) => step.withdraw_rematch(seat)?,
        Command::Resume { since } => step.make_up_downtime(since),
        Command::Withdraw(person) => step.withdraw(&person)?,
        Command::Battle(_) if game.is_duel() => return Err(Refusal::NotForDuels),
        Command::Battle(command) => step.command_battle(command)?,
        Command::Host(command) => step.obey(command)?,
    }
    Ok(step.entries)
}

/// One command in progress. Each event is applied as it is emitted, so the next rule sees it.
pub(super) struct Step {
    pub game: Game,
    pub now: Timestamp,
    entries: Vec<Entry>,
}

impl Step {
    pub fn emit(&mut self, event: Event) {
        let entry = Entry { seq: self.game.seq + 1, at: self.now, event };
        self.game.record(&entry);
        self.entries.push(entry);
    }

    pub fn open_task(&mut self, seat: Seat, task: TaskKind, mutant: Option<MutantId>) {
        let deadline = self.game.setup.settings.clock(task).map(|time| self.now + time);
        self.emit(Event::TaskOpened { seat, task, mutant, deadline });
    }

    /// The record of the task that this move ends.
    pub fn turn_ended_by(&self, played: &Move) -> Turn {
        let task = self
            .game
            .task_for(played.seat, played.aim)
            .expect("only a player with a task may end one");
        task.close(played.received_at, played.active_ms, EndedBy::Player)
    }

    pub fn close_task(&mut self, played: &Move) {
        self.emit(Event::TaskClosed { turn: self.turn_ended_by(played) });
    }

    pub fn give_back(&mut self, seat: Seat, since: Timestamp) {
        let tasks = self.game.tasks.iter().filter(|task| task.seat == seat);
        let owed: Vec<_> = tasks.map(|task| (task.mutant, task.owed(since, self.now))).collect();
        for (mutant, time) in owed.into_iter().filter(|(_, time)| *time > Millis::ZERO) {
            self.emit(Event::TimeGivenBack { seat, mutant, time });
        }
    }

    /// A mutant as it arrives, having met the tests that it has to survive.
    pub fn new_mutant(
        &self,
        author: Option<Seat>,
        edit: &Edit,
        outcomes: &[(TestId, Outcome)],
    ) -> Result<Mutant, Refusal> {
        let game = &self.game;
        if let Some(twin) = game.mutants.iter().find(|old| old.edit.fingerprint == edit.fingerprint)
        {
            return Err(Refusal::RepeatedMutant { mutant: twin.id });
        }
        let meet = |test: &Test| Ok(Meeting::new(test.id, outcome_for(outcomes, test.id)?));
        // Tests that came after it was judged cannot be the oldest to kill it.
        let is_dead = outcomes.iter().any(|(_, outcome)| outcome.kill().is_some());
        let tests = game.defences(author).take(if is_dead { outcomes.len() } else { usize::MAX });
        Ok(Mutant {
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
        if self.game.ends_unopened() && !self.game.voided {
            self.emit(Event::Voided);
        }
        self.emit(Event::Finished { result: score::result(&self.game, self.now) });
    }

    /// `sender` is who has asked for it, unless that is the lobby, a rematch or an organiser.
    pub fn join(
        &mut self,
        player: Player,
        team: Option<Team>,
        sender: Option<&PlayerId>,
    ) -> Result<(), Refusal> {
        match self.game.status() {
            _ if !self.game.is_duel() => return self.join_battle(player, team),
            _ if self.game.seat_of(&player.id).is_some() => return Ok(()),
            Status::Finished => return Err(Refusal::GameOver),
            Status::Playing => return Err(Refusal::GameFull),
            Status::Waiting => {}
        }
        let team = [Team::Attackers, Team::Defenders]
            .into_iter()
            .filter(|side| team.is_none_or(|wanted| wanted == *side))
            .find(|side| self.game.members.iter().all(|member| member.team != *side))
            .ok_or(Refusal::SeatTaken)?;
        self.emit(Event::Joined { player, team });
        if self.game.members.len() == 2 {
            self.advance();
            self.call_players(sender);
        }
        Ok(())
    }

    fn play(&mut self, played: Move) -> Result<(), Refusal> {
        self.game.permit(played.seat, played.action.kind(), played.aim)?;
        self.open(played.seat);
        let task =
            self.game.task_for(played.seat, played.aim).filter(|_| !self.game.awaits_player());
        let deadlines = [task.and_then(|task| task.deadline), self.game.battle.ends_at];
        let is_late = deadlines.into_iter().flatten().any(|at| played.received_at > at);
        if let Action::Claim(opinion) = &played.action {
            opinion.difficulty.map(|level| within("difficulty", level, 1..=5)).transpose()?;
        }
        match played.action {
            Action::Resign if self.game.is_duel() => self.resign(&played),
            _ if is_late => return Err(Refusal::TimeIsUp),
            _ if !self.game.is_duel() => self.play_battle(&played)?,
            _ if self.game.decider.is_some() => self.play_decider(&played)?,
            _ => self.play_round(&played)?,
        }
        Ok(())
    }

    fn tick(&mut self, until: Timestamp) {
        let is_due = |at: &Timestamp| *at <= until;
        if self.game.awaits_player() {
            if self.game.void_at().filter(is_due).is_some() {
                self.void();
            }
            return;
        }
        if let Some(mutant) = self.game.in_play()
            && mutant.reveal_at.filter(is_due).is_some()
        {
            self.emit(Event::MutantRevealed { mutant: mutant.id });
        }
        for task in self.game.tasks.clone() {
            let Some(deadline) = task.deadline.filter(is_due) else { continue };
            let turn = task.close(deadline, None, EndedBy::Clock);
            match task.kind {
                TaskKind::Decide => self.time_out_decider(turn),
                _ => self.time_out_round(turn),
            }
        }
    }

    fn command_battle(&mut self, command: BattleCommand) -> Result<(), Refusal> {
        match command {
            BattleCommand::SeedTest(code) => self.seed_test(&code)?,
            BattleCommand::SeedMutant(seed, outcomes) => self.seed_mutant(seed, &outcomes)?,
            BattleCommand::Start => self.start()?,
            BattleCommand::Stop => self.stop(),
            BattleCommand::Say { seat, text } => self.say(seat, text)?,
            BattleCommand::SwitchChat { on } if on == self.game.setup.settings.chat => {}
            BattleCommand::SwitchChat { on } => self.emit(Event::ChatSwitched { on }),
        }
        Ok(())
    }

    fn take_finding(&mut self, mutant: MutantId, finding: Finding) {
        if self.game.is_in_play(mutant) || self.game.mutant(mutant).finding.is_some() {
            return;
        }
        self.emit(Event::Refereed { mutant, finding: finding.clone() });
        if self.game.is_duel() {
            self.score_round(mutant, &finding);
        } else {
            self.settle(mutant);
            self.finish_if_settled();
        }
    }

    fn withdraw_proof(&mut self, id: MutantId, finding: Finding) {
        let is_proved =
            matches!(self.game.mutant(id).newest_finding(), Some(Finding::Equivalent { .. }));
        if is_proved && !self.game.is_in_play(id) {
            self.emit(Event::ProofWithdrawn { mutant: id, finding });
        }
    }

    fn explain(&mut self, mutant: MutantId, mut misses: Vec<(TestId, Miss)>) {
        let wanted = self.game.unexplained(mutant);
        misses.retain(|(test, _)| wanted.contains(test));
        if !misses.is_empty() {
            self.emit(Event::Explained { mutant, misses });
        }
    }

    fn offer_rematch(&mut self, seat: Seat, next: GameId) -> Result<(), Refusal> {
        match self.game.result.as_ref().map(|result| result.reason) {
            _ if !self.game.is_duel() => return Err(Refusal::OnlyForDuels),
            _ if self.game.setup.organiser.is_some() => return Err(Refusal::Organised),
            None => return Err(Refusal::NotFinished),
            Some(FinishReason::Cancelled) => return Err(Refusal::GameOver),
            Some(_) if self.game.rematch.closed => return Err(Refusal::OpponentGone),
            Some(_) if self.game.rematch.offered_by.contains(&seat) => return Ok(()),
            Some(_) => self.emit(Event::RematchOffered { seat }),
        }
        let game = &self.game;
        let agrees =
            |seat| game.rematch.offered_by.contains(&seat) || game.player(seat).bot.is_some();
        if game.seats().all(agrees) {
            self.emit(Event::RematchStarted { game: next });
        }
        Ok(())
    }
}

impl Game {
    /// The players of a rematch, with their sides swapped.
    pub fn rematch_sides(&self) -> impl Iterator<Item = (&Player, Team)> {
        self.members.iter().map(|member| match member.team {
            Team::Attackers => (&member.player, Team::Defenders),
            Team::Defenders => (&member.player, Team::Attackers),
        })
    }

    /// The tests whose miss of a mutant should now be explained. The decider's wait for its end,
    /// since an explanation would tell the opponent that a test has missed.
    pub fn unexplained(&self, mutant: MutantId) -> Vec<TestId> {
        let is_secret = self.decider.is_some() && self.is_in_play(mutant);
        // A battle's view shows no misses of a dead mutant, and they are many.
        let is_moot = !self.is_duel() && self.mutant(mutant).killer().is_some();
        self.mutant(mutant).unexplained().filter(|_| !is_secret && !is_moot).collect()
    }
}

/// The judge's outcome for one pair. Without one, the move was judged in an older position.
pub(super) fn outcome_for<Id: PartialEq>(
    outcomes: &[(Id, Outcome)],
    id: Id,
) -> Result<Outcome, Refusal> {
    let found = outcomes.iter().find(|(judged, _)| *judged == id);
    found.map(|(_, outcome)| outcome.clone()).ok_or(Refusal::Stale)
}
