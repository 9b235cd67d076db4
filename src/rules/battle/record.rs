//! What events do to the state of a battle or melee.

use super::Life;
use super::sides::SideChange;
use crate::rules::{Award, Claim, Event, Game, MutantId, Points, Reason, Timestamp};

impl Game {
    pub(in crate::rules) fn record_in_battle(&mut self, event: Event, at: Timestamp) {
        match event {
            Event::Started { ends_at, reveal_at } => {
                let battle = &mut self.battle;
                (battle.started_at, battle.running_since) = (Some(at), Some(at));
                battle.ends_at = ends_at;
                // For the players, what the host seeded arrives now.
                for (mutant, life) in self.mutants.iter_mut().zip(&mut battle.lives) {
                    (mutant.reveal_at, life.arrived_at) = (reveal_at, at);
                }
            }
            Event::Stopped => self.battle.ends_at = Some(at),
            Event::Resumed { downtime } => {
                let battle = &mut self.battle;
                let points = battle.lives.iter_mut().map(|life| &mut life.next_point_at);
                let reveals = self.mutants.iter_mut().map(|mutant| &mut mutant.reveal_at);
                for due in points.chain(reveals).chain([&mut battle.ends_at]).flatten() {
                    *due = *due + downtime;
                }
                battle.running_since = Some(at);
            }
            Event::Ended => self.battle.ended_at = Some(at),
            Event::MutantArrived { mutant } => {
                self.mutants.push(mutant);
                self.battle.lives.push(Life::new(at));
            }
            Event::TestRan { test, met } => self.add_test(test, met),
            Event::Claimed { seat, mutant, opinion } => {
                let life = self.life_mut(mutant);
                life.claim = Some(Claim { opinion, claimed_at: at, end: None });
                (life.claimer, life.next_point_at) = (Some(seat), None);
            }
            Event::MutantLeft { mutant, ending, claim_end, awaits_referee } => {
                self.tasks.retain(|task| task.mutant != Some(mutant));
                let life = self.life_mut(mutant);
                (life.ending, life.left_at, life.next_point_at) = (Some(ending), Some(at), None);
                life.awaits_referee = awaits_referee;
                if let Some(claim) = &mut life.claim {
                    claim.end = claim_end;
                }
            }
            Event::MutantSettled { mutant, correction } => {
                let life = self.life_mut(mutant);
                (life.awaits_referee, life.correction) = (false, correction);
            }
            Event::Earned { award, next_point_at } => {
                self.life_mut(award.mutant).next_point_at = next_point_at;
                self.add_award(award);
            }
            Event::Scored { award } => self.add_award(award),
            Event::Resigned { seat } => self.members[seat.0].left = true,
            Event::Removed { seat } | Event::Returned { seat } => {
                let member = &mut self.members[seat.0];
                member.removed = matches!(event, Event::Removed { .. });
                member.left = member.removed;
            }
            Event::SideChanged { seat, team } => {
                let from = std::mem::replace(&mut self.members[seat.0].team, team);
                let messages_before = self.battle.chat.len();
                self.battle.side_changes.push(SideChange { seat, from, messages_before });
            }
            Event::Said { message } => self.battle.chat.push(message),
            Event::ChatSwitched { on } => self.setup.settings.chat = on,
            other => unreachable!("only a duel has the event {other:?}"),
        }
    }

    fn add_award(&mut self, award: Award) {
        self.members[award.seat.0].score += award.points;
        if matches!(award.reason, Reason::Survived | Reason::Lived | Reason::Forfeited) {
            self.life_mut(award.mutant).earned += award.points;
        }
        self.battle.awards.push(award);
    }

    fn life_mut(&mut self, mutant: MutantId) -> &mut Life {
        &mut self.battle.lives[mutant.0 - 1]
    }
}

impl Life {
    fn new(arrived_at: Timestamp) -> Self {
        Self {
            arrived_at,
            earned: Points(0),
            next_point_at: None,
            claimer: None,
            claim: None,
            ending: None,
            left_at: None,
            awaits_referee: false,
            correction: None,
        }
    }
}
