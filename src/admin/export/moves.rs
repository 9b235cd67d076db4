//! `moves.csv`: a row per move, refused ones too, and one per task that the clock ended.

use serde::Serialize;

use super::ExportedGame;
use super::csv_file::CsvSafeText;
use crate::games::{MoveRecord, MoveRequest, MoveVerdict};
use crate::rules::{
    BotLevel, FailureCause, FinishedTurn, KillOutcome, Millis, PlayerTaskKind, RoundEnding,
    TurnEndedBy,
};
use crate::site::Rfc3339Time;
use crate::store::{StoreError, StoredMove, variant_name};

/// A move in a game, or a timeout.
#[derive(Default, Serialize)]
pub struct GameMoveRow {
    game: String,
    round: Option<usize>,
    player: String,
    bot: Option<BotLevel>,
    task: Option<PlayerTaskKind>,
    kind: String,
    verdict: &'static str,
    refusal: Option<String>,
    outcome: Option<&'static str>,
    cause: Option<FailureCause>,
    kills: Option<usize>,
    ending: Option<RoundEnding>,
    mutant: Option<String>,
    opened_at: Option<Rfc3339Time>,
    received_at: Option<Rfc3339Time>,
    answered_at: Option<Rfc3339Time>,
    elapsed_ms: Option<Millis>,
    active_ms: Option<Millis>,
    ended_by: Option<TurnEndedBy>,
    source: Option<CsvSafeText>,
}

pub fn rows(record: &ExportedGame, moves: Vec<StoredMove>) -> Result<Vec<GameMoveRow>, StoreError> {
    let mut rows = Vec::new();
    for stored in moves {
        let Some(answer) = &stored.answer else { continue };
        let request = serde_json::from_str(&stored.request)?;
        let answered: MoveRecord = serde_json::from_str(answer)?;
        let place = (stored.received_at, answered.after);
        rows.extend(move_row(record, &stored, request, answered).map(|row| (place, row)));
    }
    let turns = &record.spectator_view.turns;
    for turn in turns.iter().filter(|turn| turn.ended_by == TurnEndedBy::Clock) {
        rows.extend(timeout_row(record, turn).map(|row| ((turn.closed_at, 0), row)));
    }
    rows.sort_by_key(|(place, _)| *place);
    Ok(rows.into_iter().map(|(_, row)| row).collect())
}

fn move_row(
    record: &ExportedGame,
    stored: &StoredMove,
    request: MoveRequest,
    answered: MoveRecord,
) -> Option<GameMoveRow> {
    let person = record.person(stored.seat)?;
    // Whatever is sent after the rounds of an unfinished game says something about the decider.
    let is_secret = record.game().is_duel() && !record.is_finished() && answered.round.is_none();
    let (receipt, refusal) = match answered.verdict {
        MoveVerdict::Accepted(receipt) => (Some(receipt), None),
        MoveVerdict::Refused(error) => (None, Some(error.code)),
    };
    // A running server may have taken this move since the game's log was read.
    let is_newer = receipt.as_ref().is_some_and(|receipt| receipt.seq > record.game().seq);
    if is_secret || is_newer {
        return None;
    }
    let outcome = receipt.as_ref().and_then(|receipt| receipt.outcome.as_ref());
    let mutant = receipt.as_ref().and_then(|receipt| receipt.mutant);
    let elapsed_ms = answered.opened_at.map(|opened| stored.received_at.since(opened));
    Some(GameMoveRow {
        game: record.id(),
        round: answered.round,
        player: person.pseudonym.clone(),
        bot: person.bot,
        task: answered.task,
        kind: variant_name(request.kind),
        verdict: if receipt.is_some() { "accepted" } else { "refused" },
        refusal,
        outcome: outcome.map(|outcome| match outcome {
            KillOutcome::NotReached => "not_reached",
            KillOutcome::Survived => "survived",
            KillOutcome::Killed(_) => "killed",
        }),
        cause: outcome.and_then(KillOutcome::kill).map(|failure| failure.cause),
        kills: receipt.as_ref().and_then(|receipt| receipt.test.map(|_| receipt.killed.len())),
        ending: receipt.as_ref().and_then(|receipt| receipt.ending),
        mutant: mutant.and_then(|mutant| record.fingerprint(mutant)),
        opened_at: answered.opened_at.map(Rfc3339Time),
        received_at: Some(Rfc3339Time(stored.received_at)),
        answered_at: Some(Rfc3339Time(answered.at)),
        elapsed_ms,
        active_ms: request.active_ms.zip(elapsed_ms).map(|(active, elapsed)| active.min(elapsed)),
        ended_by: answered.ended_task.then_some(TurnEndedBy::Player),
        source: request.source.filter(|_| record.shows_code()).map(CsvSafeText),
    })
}

fn timeout_row(record: &ExportedGame, turn: &FinishedTurn) -> Option<GameMoveRow> {
    let (game, person) = (record.game(), record.person(turn.seat)?);
    let round = turn.round.map(|number| &game.rounds[number - 1]);
    let mutant = round
        .map_or(game.decider.as_ref().map(|decider| decider.mutant), |round| round.mutant)
        .or(turn.mutant);
    Some(GameMoveRow {
        game: record.id(),
        round: turn.round,
        player: person.pseudonym.clone(),
        bot: person.bot,
        task: Some(turn.kind),
        kind: "timeout".to_owned(),
        ending: mutant
            .map_or(round.and_then(|round| round.ending), |mutant| game.fate(mutant).ending),
        mutant: mutant.and_then(|mutant| record.fingerprint(mutant)),
        opened_at: Some(Rfc3339Time(turn.opened_at)),
        received_at: Some(Rfc3339Time(turn.closed_at)),
        elapsed_ms: Some(turn.closed_at.since(turn.opened_at)),
        ended_by: Some(TurnEndedBy::Clock),
        ..GameMoveRow::default()
    })
}
