//! Time in a battle or melee: the start, what falls due by itself, downtime, and the end.

use super::claims;
use crate::rules::command_execution::CommandContext;
use crate::rules::score::{MINUTE, MOST_EARNED};
use crate::rules::{
    AwardReason, ClaimOutcome, Game, GameEvent, Millis, MutantId, RoundEnding, RuleError,
    RuleResult, Seat, Timestamp, TurnEndedBy, host_commands, score,
};

/// Something that happens at a set time. If several are due at once, the end comes last.
#[derive(Clone, Copy)]
enum ScheduledEvent {
    Point(MutantId, Seat),
    Reveal(MutantId),
    Answer(MutantId),
    End,
}

pub fn next_deadline(game: &Game) -> Option<Timestamp> {
    next_due(game).map(|(at, _)| at)
}

fn next_due(game: &Game) -> Option<(Timestamp, ScheduledEvent)> {
    let of_mutants = game.live_mutants().flat_map(|(mutant, life)| {
        let point = life
            .next_point_at
            .zip(mutant.author.map(|seat| ScheduledEvent::Point(mutant.id, seat)));
        [point, mutant.reveal_at.map(|at| (at, ScheduledEvent::Reveal(mutant.id)))]
    });
    let answers =
        game.tasks.iter().map(|task| task.deadline.zip(task.mutant.map(ScheduledEvent::Answer)));
    let end = game.battle.ends_at.map(|at| (at, ScheduledEvent::End));
    let all = of_mutants.chain(answers).chain([end]).flatten();
    all.min_by_key(|(at, _)| *at).filter(|_| game.battle.is_running())
}

pub fn start(cx: &mut CommandContext) -> RuleResult {
    let settings = &cx.game.setup.settings;
    if cx.game.result.is_some() {
        return Err(RuleError::GameOver);
    } else if cx.game.battle.started_at.is_none() {
        let length = Millis::from_seconds(settings.minutes * 60);
        let ends_at = (settings.minutes > 0).then(|| cx.now + length);
        cx.emit(GameEvent::Started { ends_at, reveal_at: settings.reveal_at(cx.now) });
    }
    Ok(())
}

/// Only sets the clock, so that the moves which were received before now still count.
pub fn stop(cx: &mut CommandContext) {
    host_commands::unpause(cx);
    let battle = &cx.game.battle;
    if battle.started_at.is_none() && cx.game.result.is_none() {
        cx.finish();
    } else if battle.is_running() && battle.ends_at.is_none_or(|at| at > cx.now) {
        cx.emit(GameEvent::Stopped);
    }
}

pub fn make_up_downtime(cx: &mut CommandContext, since: Timestamp) {
    let time = cx.now.since(since);
    // A paused game gets all its time back when the pause ends.
    if cx.game.battle.is_running() && cx.game.paused_at.is_none() && time > Millis::ZERO {
        cx.emit(GameEvent::Resumed { downtime: time });
    }
}

pub fn tick(cx: &mut CommandContext, until: Timestamp) {
    while let Some((at, due)) = next_due(&cx.game).filter(|(at, _)| *at <= until) {
        match due {
            ScheduledEvent::Point(mutant, seat) => {
                let life = cx.game.life(mutant);
                let award = score::award(cx, seat, AwardReason::Lived, mutant);
                let earns_more = life.earned.0 + award.points.0 < MOST_EARNED.0;
                let next_point_at = earns_more.then(|| at + MINUTE);
                cx.emit(GameEvent::Earned { award, next_point_at });
            }
            ScheduledEvent::Reveal(mutant) => cx.emit(GameEvent::MutantRevealed { mutant }),
            ScheduledEvent::Answer(mutant) => {
                let task = cx.game.answer_task(mutant).expect("its deadline has come");
                cx.emit(GameEvent::TaskClosed { turn: task.close(at, None, TurnEndedBy::Clock) });
                claims::uphold(cx, mutant, ClaimOutcome::OutOfTime);
            }
            ScheduledEvent::End => end(cx),
        }
    }
}

pub fn finish_if_settled(cx: &mut CommandContext) {
    let game = &cx.game;
    if game.battle.ended_at.is_some() && game.result.is_none() && !game.awaits_referee() {
        cx.finish();
    }
}

fn end(cx: &mut CommandContext) {
    cx.emit(GameEvent::Ended);
    let living: Vec<_> =
        cx.game.live_mutants().map(|(mutant, life)| (mutant.id, life.claimer)).collect();
    for (mutant, claimer) in living {
        match claimer {
            Some(_) => claims::uphold(cx, mutant, ClaimOutcome::Referred),
            None => claims::remove_from_play(cx, mutant, RoundEnding::Survived, None),
        }
    }
    finish_if_settled(cx);
}
