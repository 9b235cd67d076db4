//! `events.jsonl`: the games' logs, a line per event.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::sheet::Moment;
use super::{Error, Finished, Record, failure_at};
use crate::lab::draft::Draft;
use crate::rules::{Entry, Event, Notice};

pub struct Lines {
    draft: Draft,
    writer: BufWriter<File>,
    lines: usize,
}

impl Lines {
    pub fn create(path: &Path) -> Result<Self, Error> {
        let draft = Draft::create(path).map_err(failure_at(path))?;
        let writer = BufWriter::new(draft.writer().map_err(failure_at(path))?);
        Ok(Self { draft, writer, lines: 0 })
    }

    /// A log tells of all players, so it is written only where none is left out.
    pub fn add(&mut self, record: &Record) -> Result<(), Error> {
        if record.people.iter().any(Option::is_none) {
            return Ok(());
        }
        for entry in &record.log.entries {
            let line = json!({
                "game": record.id(),
                "seq": entry.seq,
                "at": Moment(entry.at),
                "event": event(record, entry),
            });
            writeln!(self.writer, "{line}").map_err(failure_at(&self.draft.path))?;
            self.lines += 1;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Finished, Error> {
        self.writer.flush().map_err(failure_at(&self.draft.path))?;
        Ok((self.draft, self.lines))
    }
}

fn event(record: &Record, entry: &Entry) -> Value {
    match &entry.event {
        Event::Joined { player, team } => {
            let seat = record.game().seat_of(&player.id);
            let pseudonym = seat.and_then(|seat| record.pseudonym(seat));
            json!({"kind": "joined", "seat": seat, "player": pseudonym, "bot": player.bot, "team": team})
        }
        Event::RematchStarted { game } => {
            json!({"kind": "rematch_started", "game": record.name_of(game)})
        }
        // People say their names in a chat.
        Event::Said { message } => json!({"kind": "said", "seat": message.seat}),
        event if record.shows_code() => json!(event),
        _ => json!(Notice::from(entry).event),
    }
}
