//! `moves.csv`: a row per move, refused ones too, and one per task that the clock ended.

use serde::Serialize;

use super::sheet::{Moment, Text};
use super::{Error, Record};
use crate::play::{Answered, MoveRequest, Verdict};
use crate::rules::{Cause, EndedBy, Ending, Level, Millis, Outcome, TaskKind, Turn};
use crate::store::{self, StoredMove, word};

#[derive(Default, Serialize)]
pub struct Row {
    game: String,
    round: Option<usize>,
    player: String,
    bot: Option<Level>,
    task: Option<TaskKind>,
    kind: String,
    verdict: &'static str,
    refusal: Option<String>,
    outcome: Option<&'static str>,
    cause: Option<Cause>,
    kills: Option<usize>,
    ending: Option<Ending>,
    mutant: Option<String>,
    opened_at: Option<Moment>,
    received_at: Option<Moment>,
    answered_at: Option<Moment>,
    elapsed_ms: Option<Millis>,
    active_ms: Option<Millis>,
    ended_by: Option<EndedBy>,
    source: Option<Text>,
}

pub fn rows(record: &Record, stored: Vec<StoredMove>) -> Result<Vec<Row>, Error> {
    let mut rows = Vec::new();
    for stored in stored {
        let Some(answer) = &stored.answer else { continue };
        let request = serde_json::from_str(&stored.request).map_err(store::Error::from)?;
        let answered: Answered = serde_json::from_str(answer).map_err(store::Error::from)?;
        let place = (stored.received_at, answered.after);
        rows.extend(played(record, &stored, request, answered).map(|row| (place, row)));
    }
    for turn in record.public.turns.iter().filter(|turn| turn.ended_by == EndedBy::Clock) {
        rows.extend(timed_out(record, turn).map(|row| ((turn.closed_at, 0), row)));
    }
    rows.sort_by_key(|(place, _)| *place);
    Ok(rows.into_iter().map(|(_, row)| row).collect())
}

fn played(
    record: &Record,
    stored: &StoredMove,
    request: MoveRequest,
    answered: Answered,
) -> Option<Row> {
    let person = record.person(stored.seat)?;
    // Whatever is sent after the rounds of an unfinished game says something about the decider.
    let is_secret = record.game().is_duel() && !record.is_finished() && answered.round.is_none();
    let (receipt, refusal) = match answered.verdict {
        Verdict::Accepted(receipt) => (Some(receipt), None),
        Verdict::Refused(problem) => (None, Some(problem.code)),
    };
    // A running server may have taken this move since the game's log was read.
    let is_newer = receipt.as_ref().is_some_and(|receipt| receipt.seq > record.game().seq);
    if is_secret || is_newer {
        return None;
    }
    let outcome = receipt.as_ref().and_then(|receipt| receipt.outcome.as_ref());
    let mutant = receipt.as_ref().and_then(|receipt| receipt.mutant);
    let elapsed_ms = answered.opened_at.map(|opened| stored.received_at.since(opened));
    Some(Row {
        game: record.id(),
        round: answered.round,
        player: person.pseudonym.clone(),
        bot: person.bot,
        task: answered.task,
        kind: word(request.kind),
        verdict: if receipt.is_some() { "accepted" } else { "refused" },
        refusal,
        outcome: outcome.map(|outcome| match outcome {
            Outcome::NotReached => "not_reached",
            Outcome::Survived => "survived",
            Outcome::Killed(_) => "killed",
        }),
        cause: outcome.and_then(Outcome::kill).map(|failure| failure.cause),
        kills: receipt.as_ref().and_then(|receipt| receipt.test.map(|_| receipt.killed.len())),
        ending: receipt.as_ref().and_then(|receipt| receipt.ending),
        mutant: mutant.and_then(|mutant| record.fingerprint(mutant)),
        opened_at: answered.opened_at.map(Moment),
        received_at: Some(Moment(stored.received_at)),
        answered_at: Some(Moment(answered.at)),
        elapsed_ms,
        active_ms: request.active_ms.zip(elapsed_ms).map(|(active, elapsed)| active.min(elapsed)),
        ended_by: answered.ended_task.then_some(EndedBy::Player),
        source: request.source.filter(|_| record.shows_code()).map(Text),
    })
}

fn timed_out(record: &Record, turn: &Turn) -> Option<Row> {
    let (game, person) = (record.game(), record.person(turn.seat)?);
    let round = turn.round.map(|number| &game.rounds[number - 1]);
    let mutant = round
        .map_or(game.decider.as_ref().map(|decider| decider.mutant), |round| round.mutant)
        .or(turn.mutant);
    Some(Row {
        game: record.id(),
        round: turn.round,
        player: person.pseudonym.clone(),
        bot: person.bot,
        task: Some(turn.kind),
        kind: "timeout".to_owned(),
        ending: mutant
            .map_or(round.and_then(|round| round.ending), |mutant| game.fate(mutant).ending),
        mutant: mutant.and_then(|mutant| record.fingerprint(mutant)),
        opened_at: Some(Moment(turn.opened_at)),
        received_at: Some(Moment(turn.closed_at)),
        elapsed_ms: Some(turn.closed_at.since(turn.opened_at)),
        ended_by: Some(EndedBy::Clock),
        ..Row::default()
    })
}
