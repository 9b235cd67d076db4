//! The games that are in memory. Each is loaded when someone asks for it, and leaves when idle.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::calls::OFFER_CALLS_FOR;
use super::open_games::COUNTED_MS;
use super::{Denial, Error, Play, Table};
use crate::accounts::now;
use crate::rules::{GameId, GameSummary, Timestamp};
use crate::store::Log;

/// After a crash, clocks give back the downtime and at most this much more.
const PULSE: Duration = Duration::from_secs(1);
/// The longest that a stop waits. What is left then is judged after the next start.
const DRAIN: Duration = Duration::from_secs(10);
const GAMES_LISTED: i64 = 100;
/// A game that nobody has started for this long is no longer offered to strangers.
const STALE_MS: i64 = 6 * 60 * 60 * 1000;

#[derive(Default)]
pub struct Tables(Mutex<HashMap<GameId, Arc<Table>>>);

impl Play {
    pub async fn table(self: &Arc<Self>, id: &GameId) -> Result<Arc<Table>, Error> {
        if let Some(table) = self.tables.0.lock().unwrap().get(id).filter(|table| table.is_open()) {
            table.note_visit();
            return Ok(Arc::clone(table));
        }
        let is_well_formed = id.0.chars().all(|c| c.is_ascii_alphanumeric());
        let log = if is_well_formed { self.store.log(id).await? } else { None };
        Ok(self.lay_table(log.ok_or(Denial::NoSuchGame)?, None))
    }

    pub async fn public_games(&self, skip: u32) -> Result<Vec<GameSummary>, Error> {
        Ok(self
            .store
            .public_games(Timestamp(now().0 - STALE_MS), skip.into(), GAMES_LISTED)
            .await?)
    }

    pub fn games_in_memory(&self) -> usize {
        self.tables.0.lock().unwrap().len()
    }

    /// Returns once no player waits for a verdict.
    pub async fn drain(&self) {
        let quiet = async {
            while !self.limits.is_idle() {
                tokio::time::sleep(PULSE / 20).await;
            }
        };
        tokio::time::timeout(DRAIN, quiet).await.ok();
    }

    /// Starts a game's task, unless another request has just done so.
    pub(super) fn lay_table(
        self: &Arc<Self>,
        log: Log,
        down_since: Option<Timestamp>,
    ) -> Arc<Table> {
        let mut tables = self.tables.0.lock().unwrap();
        let id = log.game.setup.id.clone();
        if !tables.get(&id).is_some_and(|table| table.is_open()) {
            self.note_stored(&log);
            tables.insert(id.clone(), Arc::new(Table::start(self, log, down_since)));
        }
        Arc::clone(&tables[&id])
    }

    /// Forgets a game unless someone still holds its table, and says whether it did.
    pub(super) fn clear_table(&self, id: &GameId) -> bool {
        let mut tables = self.tables.0.lock().unwrap();
        tables.get(id).is_some_and(|table| Arc::strong_count(table) == 1)
            && tables.remove(id).is_some()
    }

    pub(super) async fn resume(self: &Arc<Self>) -> Result<(), Error> {
        for id in self.store.games_in_play().await? {
            if let Some(log) = self.store.log(&id).await? {
                // The pulse rests while no clock runs, so the last event can be later.
                let last_event = log.entries.last().map(|entry| entry.at);
                self.lay_table(log, last_event.max(Some(self.down_since)));
            }
        }
        for id in self.store.waiting_games(Timestamp(now().0 - COUNTED_MS)).await? {
            self.store.log(&id).await?.inspect(|log| self.note_stored(log));
        }
        let offered_since = Timestamp(now().0 - OFFER_CALLS_FOR.0 as i64);
        let created_since = Timestamp(now().0 - COUNTED_MS);
        for id in self.store.games_with_rematch_offer(created_since, offered_since).await? {
            self.store.log(&id).await?.inspect(|log| self.note_stored(log));
        }
        Ok(())
    }

    /// The last moment before this start at which the server is known to have been running.
    pub fn down_since(&self) -> Timestamp {
        self.down_since
    }

    /// Asks for the next pulse to be recorded, for a clock that belongs to no game.
    pub fn note_running_clock(&self) {
        self.wants_pulse.store(true, Ordering::Relaxed);
    }

    /// Brings the limits and the calls up to date with a game that was read from the store.
    pub(super) fn note_stored(&self, Log { game, entries }: &Log) {
        let changed_at = entries.last().map_or(game.setup.created_at, |entry| entry.at);
        self.open_games.note(game, changed_at);
        self.calls.note(game, changed_at);
    }

    /// Records that the server is up, for as long as any clock runs, and which games are watched.
    pub(super) async fn keep_pulse(self: Arc<Self>) {
        loop {
            tokio::time::sleep(PULSE).await;
            self.calls.tidy();
            self.presence.forget_absent();
            // Whoever has a game's socket open holds its table.
            let is_held = |table: &&Arc<Table>| Arc::strong_count(table) > 1;
            self.tables
                .0
                .lock()
                .unwrap()
                .values()
                .filter(is_held)
                .for_each(|table| table.note_visit());
            let is_timed = |table: &Arc<Table>| table.game().next_deadline().is_some();
            let is_wanted = self.wants_pulse.swap(false, Ordering::Relaxed);
            if (is_wanted || self.tables.0.lock().unwrap().values().any(is_timed))
                && let Err(error) = self.store.record_pulse(now()).await
            {
                tracing::error!("{error}");
            }
        }
    }
}
