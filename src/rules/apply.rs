//! `apply`: folds an event into a game's state.

use super::{
    Claim, ClaimEnd, Decider, Ending, Entry, Event, Game, Meeting, Member, Millis, Mutant,
    MutantId, Points, Purpose, Round, Seat, Task, Test, Timestamp, Turn,
};

pub fn apply(mut game: Game, entry: &Entry) -> Game {
    game.record(entry);
    game
}

impl Game {
    pub(super) fn record(&mut self, entry: &Entry) {
        let at = entry.at;
        self.seq = entry.seq;
        match entry.event.clone() {
            Event::Joined { mut player, team } => {
                let earlier = self.members.iter().map(|member| &*member.player.name);
                let mut names = crate::text::distinct_names(earlier.chain([&*player.name]));
                player.name = names.swap_remove(self.members.len());
                self.members.push(Member {
                    player,
                    team,
                    score: Points(0),
                    prepared: 0,
                    left: false,
                    removed: false,
                });
            }
            Event::TaskOpened { seat, task, mutant, deadline } => {
                let round = self.round().map(|round| round.number);
                self.tasks.push(Task { round, mutant, deadline, ..Task::new(seat, task, at) });
            }
            Event::TaskClosed { turn } => self.close_task(turn),
            Event::TimeGivenBack { seat, mutant, time } => self.give_back(seat, mutant, time, at),
            Event::MutantRevealed { mutant } => self.mutant_mut(mutant).reveal_at = None,
            Event::Refereed { mutant, finding } => self.mutant_mut(mutant).finding = Some(finding),
            Event::ProofWithdrawn { mutant, finding } => {
                self.mutant_mut(mutant).later_finding = Some(finding);
            }
            Event::Explained { mutant, misses } => {
                for meeting in &mut self.mutant_mut(mutant).meetings {
                    let found = misses.iter().find(|(test, _)| *test == meeting.test);
                    meeting.miss = found.map(|(_, miss)| *miss).or(meeting.miss);
                }
            }
            Event::Finished { result } => (self.result, self.paused_at) = (Some(result), None),
            Event::Paused => self.paused_at = Some(at),
            Event::Unpaused => self.paused_at = None,
            Event::Extended { time } => {
                let tasks = self.tasks.iter_mut().filter(|task| task.mutant.is_none());
                let clocks = tasks.map(|task| &mut task.deadline).chain([&mut self.battle.ends_at]);
                clocks.flatten().for_each(|due| *due = *due + time);
            }
            event if self.is_duel() => self.record_in_duel(event, at),
            event => self.record_in_battle(event, at),
        }
    }

    fn record_in_duel(&mut self, event: Event, at: Timestamp) {
        match event {
            Event::Called { seats } => self.called = seats,
            Event::Opened { seat } => self.record_opening(seat, at),
            Event::Voided => self.record_voiding(),
            Event::RoundStarted { round, attacker, defender } => {
                self.rounds.push(Round::new(round, attacker, defender, at));
            }
            Event::MutantArrived { mutant } => {
                let round = self.last_round();
                round.mutant = Some(mutant.id);
                let defender = round.defender;
                self.members[defender.0].prepared = 0;
                self.mutants.push(mutant);
            }
            Event::TestAdded { test, met, .. } => self.add_test(test, met),
            Event::Claimed { opinion, .. } => {
                self.last_round().claim = Some(Claim { opinion, claimed_at: at, end: None });
            }
            Event::RoundEnded { ending, claim_end, .. } => self.end_round(ending, claim_end, at),
            Event::RoundScored { round, points, correction } => {
                let round = &mut self.rounds[round - 1];
                (round.points, round.correction) = (Some(points), correction);
                self.members[round.attacker.0].score += points.attacker;
                self.members[round.defender.0].score += points.defender;
            }
            Event::DeciderStarted { mutant } => {
                self.decider = Some(Decider::new(mutant.id, self.members.len()));
                self.mutants.push(mutant);
            }
            Event::DeciderMoved { seat, tried, given_back, answered } => {
                let mutant = self.decider_mut().mutant;
                if let Some((test, meeting)) = tried {
                    self.add_test(test, Some((mutant, meeting)));
                }
                self.give_back(seat, None, given_back, at);
                if let Some((answer, turn)) = answered {
                    self.decider_mut().answers[seat.0] = Some(answer);
                    self.close_task(turn);
                }
            }
            Event::DeciderScored { points } => {
                for (member, points) in self.members.iter_mut().zip(&points) {
                    member.score += *points;
                }
                self.decider_mut().points = points;
            }
            Event::Resigned { seat } => {
                self.resigned = Some(seat);
                self.tasks.clear();
            }
            Event::Stopped => {
                self.stopped = true;
                self.tasks.clear();
            }
            Event::RematchOffered { seat } => self.rematch.offered_by.push(seat),
            Event::RematchWithdrawn { .. } => self.rematch.offered_by.clear(),
            Event::RematchStarted { game } => self.rematch.game = Some(game),
            Event::Withdrew { .. } => {
                self.rematch.offered_by.clear();
                self.rematch.closed = true;
            }
            other => unreachable!("a duel has no event {other:?}"),
        }
    }

    pub(super) fn add_test(
        &mut self,
        test: Test,
        met: impl IntoIterator<Item = (MutantId, Meeting)>,
    ) {
        if let (Purpose::Preparation, Some(author)) = (test.purpose, test.author) {
            self.members[author.0].prepared += 1;
        }
        for (mutant, meeting) in met {
            self.mutant_mut(mutant).meetings.push(meeting);
        }
        self.tests.push(test);
    }

    fn end_round(&mut self, ending: Ending, claim_end: Option<ClaimEnd>, at: Timestamp) {
        let round = self.last_round();
        (round.ending, round.ended_at) = (Some(ending), Some(at));
        if let Some(claim) = &mut round.claim {
            claim.end = claim_end;
        }
        // A defence that no mutant came to test still counts as the player's defence.
        if round.mutant.is_none() {
            let defender = round.defender;
            self.members[defender.0].prepared = 0;
        }
    }

    fn close_task(&mut self, turn: Turn) {
        self.tasks.retain(|task| (task.seat, task.mutant) != (turn.seat, turn.mutant));
        self.turns.push(turn);
    }

    fn give_back(&mut self, seat: Seat, mutant: Option<MutantId>, time: Millis, at: Timestamp) {
        if let Some(task) =
            self.tasks.iter_mut().find(|task| (task.seat, task.mutant) == (seat, mutant))
        {
            task.give_back(time, at);
        }
    }

    fn mutant_mut(&mut self, id: MutantId) -> &mut Mutant {
        &mut self.mutants[id.0 - 1]
    }

    fn last_round(&mut self) -> &mut Round {
        self.rounds.last_mut().expect("a round starts before anything happens in it")
    }

    fn decider_mut(&mut self) -> &mut Decider {
        self.decider.as_mut().expect("the decider starts before anything happens in it")
    }
}
