//! The games that are in memory. Each is loaded when someone asks for it, and leaves when idle.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::Notify;

use super::actor::GameHandle;
use super::calls_to_games::{CallsToGames, OFFER_CALLS_FOR};
use super::error::GameError;
use super::lobby::{Lobby, run_lobby};
use super::open_game_limits::{OpenGameCounter, OpenGameLimits};
use super::outdated_proofs::keep_proofs_current;
use super::verdict_times::VerdictTimeRecorder;
use crate::rules::{GameId, GameSummary, PlayerId, Timestamp};
use crate::site::{Result, SiteServices, ago, now};
use crate::store::GameLog;
use crate::subjects::{ABANDONED_AFTER_MS, SubjectService};

/// After a crash, clocks give back the downtime and at most this much more.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// The longest that a stop waits. What is left then is judged after the next start.
const DRAIN: Duration = Duration::from_secs(10);
const GAMES_LISTED: i64 = 100;
/// A game that nobody has started for this long is no longer offered to strangers.
const STALE: Duration = Duration::from_hours(6);

const MESSAGES_PER_MINUTE: NonZeroU32 = NonZeroU32::new(30).unwrap();

/// The games that are in memory, and what they share.
pub struct GameRegistry {
    pub site: Arc<SiteServices>,
    pub subjects: Arc<SubjectService>,
    pub calls: CallsToGames,
    pub timings: VerdictTimeRecorder,
    pub lobby: Lobby,
    /// The last moment before this start at which the server is known to have been running.
    pub down_since: Timestamp,
    pub(super) started_at: Timestamp,
    pub(super) open_games: OpenGameCounter,
    pub(super) outdated_proof_stored: Notify,
    /// Held while a game's end is stored, since two ends can change the same rating.
    pub(super) finishing: tokio::sync::Mutex<()>,
    handles: Mutex<HashMap<GameId, Arc<GameHandle>>>,
    messages: DefaultKeyedRateLimiter<PlayerId>,
    wants_heartbeat: AtomicBool,
}

impl GameRegistry {
    /// Resumes the games that were being played, and opens the lobby.
    pub async fn start(subjects: Arc<SubjectService>, limits: OpenGameLimits) -> Result<Arc<Self>> {
        let (lobby, lobby_requests) = Lobby::new();
        let games = Arc::new(Self {
            site: Arc::clone(&subjects.site),
            calls: CallsToGames::default(),
            timings: VerdictTimeRecorder::new(),
            lobby,
            down_since: subjects.site.store.last_heartbeat().await?,
            started_at: now(),
            open_games: OpenGameCounter::new(limits),
            outdated_proof_stored: Notify::new(),
            finishing: tokio::sync::Mutex::default(),
            handles: Mutex::default(),
            messages: DefaultKeyedRateLimiter::keyed(Quota::per_minute(MESSAGES_PER_MINUTE)),
            wants_heartbeat: AtomicBool::new(false),
            subjects,
        });
        games.resume().await?;
        tokio::spawn(Arc::clone(&games).record_heartbeats());
        tokio::spawn(run_lobby(Arc::clone(&games), lobby_requests));
        tokio::spawn(keep_proofs_current(Arc::clone(&games)));
        Ok(games)
    }

    pub(super) fn admit_message(&self, player: &PlayerId) -> Result<(), GameError> {
        self.messages.retain_recent();
        let too_many = GameError::TooManyMessages { per_minute: MESSAGES_PER_MINUTE.get() };
        self.messages.check_key(player).or(Err(too_many))
    }

    pub async fn handle(self: &Arc<Self>, id: &GameId) -> Result<Arc<GameHandle>> {
        if let Some(handle) = self.handles.lock().unwrap().get(id).filter(|it| it.is_open()) {
            handle.note_visit();
            return Ok(Arc::clone(handle));
        }
        let is_well_formed = id.0.chars().all(|c| c.is_ascii_alphanumeric());
        let log = if is_well_formed { self.site.store.log(id).await? } else { None };
        Ok(self.start_game(log.ok_or(GameError::NoSuchGame)?, None))
    }

    pub async fn public_games(&self, skip: u32) -> Result<Vec<GameSummary>> {
        Ok(self.site.store.public_games(ago(STALE), skip.into(), GAMES_LISTED).await?)
    }

    pub fn games_in_memory(&self) -> usize {
        self.handles.lock().unwrap().len()
    }

    /// Returns once no player waits for a verdict.
    pub async fn drain(&self) {
        let quiet = async {
            while !self.site.limits.is_idle() {
                tokio::time::sleep(HEARTBEAT / 20).await;
            }
        };
        tokio::time::timeout(DRAIN, quiet).await.ok();
    }

    /// Starts a game's task, unless another request has just done so.
    pub(super) fn start_game(
        self: &Arc<Self>,
        log: GameLog,
        down_since: Option<Timestamp>,
    ) -> Arc<GameHandle> {
        let mut handles = self.handles.lock().unwrap();
        let id = log.game.setup.id.clone();
        if !handles.get(&id).is_some_and(|handle| handle.is_open()) {
            self.note_stored(&log);
            handles.insert(id.clone(), Arc::new(GameHandle::start(self, log, down_since)));
        }
        Arc::clone(&handles[&id])
    }

    /// Forgets a game unless someone still holds its handle, and says whether it did.
    pub(super) fn unload_game(&self, id: &GameId) -> bool {
        let mut handles = self.handles.lock().unwrap();
        handles.get(id).is_some_and(|handle| Arc::strong_count(handle) == 1)
            && handles.remove(id).is_some()
    }

    async fn resume(self: &Arc<Self>) -> Result<()> {
        for id in self.site.store.games_in_play().await? {
            if let Some(log) = self.site.store.log(&id).await? {
                // No heartbeat is recorded while no clock runs, so the last event can be later.
                let last_event = log.entries.last().map(|entry| entry.at);
                self.start_game(log, last_event.max(Some(self.down_since)));
            }
        }
        let (store, created_since) = (&self.site.store, Timestamp(now().0 - ABANDONED_AFTER_MS));
        let offered_since = Timestamp(now().0 - OFFER_CALLS_FOR.0 as i64);
        let mut idle = store.waiting_games(created_since).await?;
        idle.extend(store.games_with_rematch_offer(created_since, offered_since).await?);
        for id in idle {
            store.log(&id).await?.inspect(|log| self.note_stored(log));
        }
        Ok(())
    }

    /// Asks for the next heartbeat to be recorded, for a clock that belongs to no game.
    pub fn note_running_clock(&self) {
        self.wants_heartbeat.store(true, Ordering::Relaxed);
    }

    /// Brings the limits and the calls up to date with a game that was read from the store.
    pub(super) fn note_stored(&self, GameLog { game, entries }: &GameLog) {
        let changed_at = entries.last().map_or(game.setup.created_at, |entry| entry.at);
        self.open_games.note(game, changed_at);
        self.calls.note(game, changed_at);
    }

    /// Records that the server is up, for as long as any clock runs, and which games are watched.
    async fn record_heartbeats(self: Arc<Self>) {
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            self.calls.tidy();
            self.site.presence.forget_absent();
            // Whoever has a game's socket open holds its handle.
            let is_held = |handle: &&Arc<GameHandle>| Arc::strong_count(handle) > 1;
            for handle in self.handles.lock().unwrap().values().filter(is_held) {
                handle.note_visit();
            }
            let is_timed = |handle: &Arc<GameHandle>| handle.game().next_deadline().is_some();
            let is_wanted = self.wants_heartbeat.swap(false, Ordering::Relaxed);
            if (is_wanted || self.handles.lock().unwrap().values().any(is_timed))
                && let Err(error) = self.site.store.record_heartbeat(now()).await
            {
                tracing::error!("{error}");
            }
        }
    }
}
