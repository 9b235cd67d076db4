//! `claims.csv`: a row per claim.

use serde::Serialize;

use super::ExportedGame;
use super::csv_file::CsvSafeText;
use crate::rules::{
    BotLevel, ClaimJustification, ClaimOutcome, DeciderMove, FinishedTurn, Millis, MutantView,
    PlayerTaskKind, RefereeCorrection, RefereeFinding, RefereeMethod, Seat, TurnEndedBy,
};
use crate::site::Rfc3339Time;

/// A claim that a mutant is equivalent, and what came of it.
#[derive(Default, Serialize)]
pub struct ClaimRow {
    game: String,
    round: Option<usize>,
    mutant: Option<String>,
    claimer: String,
    claimer_bot: Option<BotLevel>,
    reason: Option<CsvSafeText>,
    difficulty: Option<u32>,
    opened_at: Option<Rfc3339Time>,
    claimed_at: Option<Rfc3339Time>,
    spent_ms: Millis,
    active_ms: Option<Millis>,
    end: Option<ClaimOutcome>,
    answerer: Option<String>,
    answerer_bot: Option<BotLevel>,
    answered_at: Option<Rfc3339Time>,
    answer_spent_ms: Option<Millis>,
    answer_active_ms: Option<Millis>,
    answer_ended_by: Option<TurnEndedBy>,
    finding: Option<&'static str>,
    method: Option<RefereeMethod>,
    overturned: bool,
}

pub fn rows(record: &ExportedGame) -> Vec<ClaimRow> {
    let in_play =
        record.spectator_view.mutants.iter().filter_map(|mutant| answered_claim(record, mutant));
    let in_decider = record.spectator_view.decider.iter().flat_map(|decider| {
        let mutant = &record.spectator_view.mutants[decider.mutant.0 - 1];
        decider.players.iter().enumerate().filter_map(move |(seat, player)| {
            let Some(DeciderMove::Claimed(opinion)) = &player.answer else { return None };
            let turn =
                record.game().finished_task(Seat(seat), PlayerTaskKind::Decide, mutant.id)?;
            claim(record, mutant, opinion, turn)
        })
    });
    in_play.chain(in_decider).collect()
}

fn answered_claim(record: &ExportedGame, mutant: &MutantView) -> Option<ClaimRow> {
    let fate = record.game().fate(mutant.id);
    let (claimer, made) = fate.claim?;
    let answerer = mutant.author.and_then(|seat| record.person(seat));
    let turn = |seat, task| record.game().finished_task(seat, task, mutant.id);
    let defence = turn(claimer, PlayerTaskKind::Defend)?;
    let answer = answerer.and(mutant.author).and_then(|seat| turn(seat, PlayerTaskKind::Answer));
    Some(ClaimRow {
        end: made.end,
        answerer: answerer.map(|person| person.pseudonym.clone()),
        answerer_bot: answerer.and_then(|person| person.bot),
        answered_at: answer.map(|turn| Rfc3339Time(turn.closed_at)),
        answer_spent_ms: answer.map(|turn| turn.spent_ms),
        answer_active_ms: answer.and_then(|turn| turn.active_ms),
        answer_ended_by: answer.map(|turn| turn.ended_by),
        overturned: fate.correction == Some(RefereeCorrection::Overturned),
        ..claim(record, mutant, &made.opinion, defence)?
    })
}

fn claim(
    record: &ExportedGame,
    mutant: &MutantView,
    opinion: &ClaimJustification,
    turn: &FinishedTurn,
) -> Option<ClaimRow> {
    let claimer = record.person(turn.seat)?;
    let finding = record.finding(mutant.id).map(|finding| match finding {
        RefereeFinding::Equivalent { method } => ("equivalent", Some(*method)),
        RefereeFinding::Killable { method, .. } => ("killable", Some(*method)),
        RefereeFinding::Unknown => ("unknown", None),
    });
    Some(ClaimRow {
        game: record.id(),
        round: turn.round,
        mutant: record.fingerprint(mutant.id),
        claimer: claimer.pseudonym.clone(),
        claimer_bot: claimer.bot,
        reason: opinion.reason.clone().map(CsvSafeText),
        difficulty: opinion.difficulty,
        opened_at: Some(Rfc3339Time(turn.opened_at)),
        claimed_at: Some(Rfc3339Time(turn.closed_at)),
        spent_ms: turn.spent_ms,
        active_ms: turn.active_ms,
        finding: finding.map(|(name, _)| name),
        method: finding.and_then(|(_, method)| method),
        ..ClaimRow::default()
    })
}
