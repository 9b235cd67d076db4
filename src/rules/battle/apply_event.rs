//! What events do to the state of a battle or melee.

use super::teams::TeamChangeRecord;
use crate::rules::{
    AwardReason, EquivalenceClaim, Game, GameEvent, MutantId, MutantLifecycle, PointAward, Points,
    Timestamp, apply_event,
};

pub fn apply_in_battle(game: &mut Game, event: GameEvent, at: Timestamp) {
    match event {
        GameEvent::Started { ends_at, reveal_at } => {
            let battle = &mut game.battle;
            (battle.started_at, battle.running_since) = (Some(at), Some(at));
            battle.ends_at = ends_at;
            // For the players, what the host seeded arrives now.
            for (mutant, life) in game.mutants.iter_mut().zip(&mut battle.lives) {
                (mutant.reveal_at, life.arrived_at) = (reveal_at, at);
            }
        }
        GameEvent::Stopped => game.battle.ends_at = Some(at),
        GameEvent::Resumed { downtime } => {
            let battle = &mut game.battle;
            let points = battle.lives.iter_mut().map(|life| &mut life.next_point_at);
            let reveals = game.mutants.iter_mut().map(|mutant| &mut mutant.reveal_at);
            for due in points.chain(reveals).chain([&mut battle.ends_at]).flatten() {
                *due = *due + downtime;
            }
            battle.running_since = Some(at);
        }
        GameEvent::Ended => game.battle.ended_at = Some(at),
        GameEvent::MutantArrived { mutant } => {
            game.mutants.push(mutant);
            game.battle.lives.push(MutantLifecycle::new(at));
        }
        GameEvent::TestRan { test, met } => apply_event::add_test(game, test, met),
        GameEvent::Claimed { seat, mutant, opinion } => {
            let life = life_mut(game, mutant);
            life.claim = Some(EquivalenceClaim { opinion, claimed_at: at, end: None });
            (life.claimer, life.next_point_at) = (Some(seat), None);
        }
        GameEvent::MutantLeft { mutant, ending, claim_end, awaits_referee } => {
            game.tasks.retain(|task| task.mutant != Some(mutant));
            let life = life_mut(game, mutant);
            (life.ending, life.left_at, life.next_point_at) = (Some(ending), Some(at), None);
            life.awaits_referee = awaits_referee;
            if let Some(claim) = &mut life.claim {
                claim.end = claim_end;
            }
        }
        GameEvent::MutantSettled { mutant, correction } => {
            let life = life_mut(game, mutant);
            (life.awaits_referee, life.correction) = (false, correction);
        }
        GameEvent::Earned { award, next_point_at } => {
            life_mut(game, award.mutant).next_point_at = next_point_at;
            add_award(game, award);
        }
        GameEvent::Scored { award } => add_award(game, award),
        GameEvent::Resigned { seat } => game.members[seat.0].left = true,
        GameEvent::Removed { seat } | GameEvent::Returned { seat } => {
            let member = &mut game.members[seat.0];
            member.removed = matches!(event, GameEvent::Removed { .. });
            member.left = member.removed;
        }
        GameEvent::SideChanged { seat, team } => {
            let from = std::mem::replace(&mut game.members[seat.0].team, team);
            let messages_before = game.battle.chat.len();
            game.battle.side_changes.push(TeamChangeRecord { seat, from, messages_before });
        }
        GameEvent::Said { message } => game.battle.chat.push(message),
        GameEvent::ChatSwitched { on } => game.setup.settings.chat = on,
        other => unreachable!("only a duel has the event {other:?}"),
    }
}

fn add_award(game: &mut Game, award: PointAward) {
    game.members[award.seat.0].score += award.points;
    if matches!(award.reason, AwardReason::Survived | AwardReason::Lived | AwardReason::Forfeited) {
        life_mut(game, award.mutant).earned += award.points;
    }
    game.battle.awards.push(award);
}

fn life_mut(game: &mut Game, mutant: MutantId) -> &mut MutantLifecycle {
    &mut game.battle.lives[mutant.0 - 1]
}

impl MutantLifecycle {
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
