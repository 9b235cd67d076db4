//! `events.jsonl`: the games' logs, a line per event.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::{ExportedGame, Result, UnpublishedFile, failure_at};
use crate::admin::atomic_file::AtomicFile;
use crate::rules::{GameEvent, GameLogEntry, PublicLogEntry};
use crate::site::Rfc3339Time;

/// The file `events.jsonl` while it is being written.
pub struct EventsFile {
    draft: AtomicFile,
    writer: BufWriter<File>,
    lines: usize,
}

impl EventsFile {
    pub fn create(path: &Path) -> Result<Self> {
        let draft = AtomicFile::create(path).map_err(failure_at(path))?;
        let writer = BufWriter::new(draft.writer().map_err(failure_at(path))?);
        Ok(Self { draft, writer, lines: 0 })
    }

    /// A log tells of all players, so it is written only where none is left out.
    pub fn add(&mut self, record: &ExportedGame) -> Result<()> {
        if record.people.iter().any(Option::is_none) {
            return Ok(());
        }
        for entry in &record.log.entries {
            let line = json!({
                "game": record.id(),
                "seq": entry.seq,
                "at": Rfc3339Time(entry.at),
                "event": event(record, entry),
            });
            writeln!(self.writer, "{line}").map_err(failure_at(&self.draft.path))?;
            self.lines += 1;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<UnpublishedFile> {
        self.writer.flush().map_err(failure_at(&self.draft.path))?;
        Ok((self.draft, self.lines))
    }
}

fn event(record: &ExportedGame, entry: &GameLogEntry) -> Value {
    match &entry.event {
        GameEvent::Joined { player, team } => {
            let seat = record.game().seat_of(&player.id);
            let pseudonym = seat.and_then(|seat| record.pseudonym(seat));
            json!({"kind": "joined", "seat": seat, "player": pseudonym, "bot": player.bot, "team": team})
        }
        GameEvent::RematchStarted { game } => {
            json!({"kind": "rematch_started", "game": record.masked_id(game)})
        }
        // People say their names in a chat.
        GameEvent::Said { message } => json!({"kind": "said", "seat": message.seat}),
        event if record.shows_code() => json!(event),
        _ => json!(PublicLogEntry::from(entry).event),
    }
}
