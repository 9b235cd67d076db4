//! Changes a lab or a tournament together with its games, so that a crash leaves all or nothing.
//!
//! Records and new games are stored in one transaction. A running game is changed only by its own
//! task, so orders to such games are stored in that transaction too, and are delivered after it.
//! They stay stored until every game has obeyed, and are delivered again after a failure.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, MutexGuard, Notify};

use super::lab_tournament_presence::{Attendance, AttendanceReply};
use super::registry::GameRegistry;
use crate::rules::{GameCommand, GameId, HostCommand, PublicEvent};
use crate::site::{RequestError, Result, SiteServices};
use crate::store::{Account, GameLog, WriteBatch, impl_record};

const RETRY: Duration = Duration::from_secs(1);

/// Records, new games and orders that are stored in one transaction.
#[derive(Default)]
pub struct OrganisedGameWrites {
    pub records: WriteBatch,
    new_games: Vec<GameId>,
    orders: Vec<(GameId, HostCommand)>,
}

#[derive(Serialize, Deserialize)]
struct StoredHostCommands {
    /// The id of the class or the tournament.
    organiser: String,
    orders: Vec<StoredHostCommand>,
}

#[derive(Serialize, Deserialize)]
struct StoredHostCommand {
    game: GameId,
    /// The number of the game's last event when the order was given.
    after: u32,
    command: HostCommand,
}

impl_record!(StoredHostCommands, "pending_orders", |record| ("", &record.organiser));

impl OrganisedGameWrites {
    pub fn add_game(&mut self, log: GameLog) -> GameId {
        let id = log.game.setup.id.clone();
        self.records.add_game(log);
        self.new_games.push(id.clone());
        id
    }

    /// For a game that is stored already.
    pub fn order(&mut self, game: &GameId, command: HostCommand) {
        self.orders.push((game.clone(), command));
    }
}

/// Ids share this many locks by their hash, so nothing may hold two.
const LOCKS: usize = 64;

/// What labs and tournaments need to run games: locks, attendance, and orders that survive a crash.
pub struct OrganisedGameService {
    pub site: Arc<SiteServices>,
    pub games: Arc<GameRegistry>,
    pub attendance: Attendance,
    locks: [Mutex<()>; LOCKS],
    /// Is notified when stored orders may not have reached their games.
    undelivered: Notify,
}

impl OrganisedGameService {
    /// The caller holds the organiser's lock.
    pub async fn commit_changes(
        &self,
        organiser: &str,
        changes: OrganisedGameWrites,
    ) -> Result<()> {
        let committed = self.store_and_deliver(organiser, changes).await;
        committed.inspect_err(|_| self.undelivered.notify_one())
    }

    /// Delivers the orders that a crash has left, and from then on those that a failure leaves.
    pub async fn start(games: Arc<GameRegistry>) -> Result<Arc<Self>> {
        let organiser = Arc::new(Self {
            site: Arc::clone(&games.site),
            attendance: Attendance::new(games.site.presence.clone()),
            games,
            locks: std::array::from_fn(|_| Mutex::default()),
            undelivered: Notify::new(),
        });
        organiser.deliver_all_orders().await?;
        tokio::spawn(Arc::clone(&organiser).redeliver_orders());
        Ok(organiser)
    }

    async fn redeliver_orders(self: Arc<Self>) {
        loop {
            self.undelivered.notified().await;
            while self.deliver_all_orders().await.is_err() {
                tokio::time::sleep(RETRY).await;
            }
        }
    }

    async fn store_and_deliver(&self, organiser: &str, changes: OrganisedGameWrites) -> Result<()> {
        let OrganisedGameWrites { mut records, new_games, orders } = changes;
        self.deliver_orders(organiser).await?;
        let mut pending =
            StoredHostCommands { organiser: organiser.to_owned(), orders: Vec::new() };
        for (game, command) in orders {
            let after = self.games.handle(&game).await?.game().seq;
            pending.orders.push(StoredHostCommand { game, after, command });
        }
        if !pending.orders.is_empty() {
            records.put(&pending)?;
        }
        self.site.store.write(records).await?;
        // Loading a game starts its clocks and its computer players.
        for game in &new_games {
            self.games.handle(game).await?;
        }
        self.deliver_orders(organiser).await
    }

    async fn deliver_all_orders(&self) -> Result<()> {
        for pending in self.site.store.all_records::<StoredHostCommands>().await? {
            let _lock = self.lock(&pending.organiser).await;
            self.deliver_orders(&pending.organiser).await?;
        }
        Ok(())
    }

    async fn deliver_orders(&self, organiser: &str) -> Result<()> {
        let store = &self.site.store;
        let Some(pending) = store.record::<StoredHostCommands>("", organiser).await? else {
            return Ok(());
        };
        for order in &pending.orders {
            let handle = self.games.handle(&order.game).await?;
            // An extension is the only order that would change a game a second time.
            let is_obeyed = matches!(order.command, HostCommand::Extend(_))
                && (handle.events_after(order.after).iter())
                    .any(|entry| matches!(entry.event, PublicEvent::Extended { .. }));
            if !is_obeyed {
                match handle.command(GameCommand::Host(order.command.clone())).await {
                    // The game has ended since the order was given.
                    Err(RequestError::Rules(_)) => {}
                    obeyed => obeyed?,
                }
            }
        }
        Ok(store.remove(&pending).await?)
    }

    /// A client that reports has asked for its game, and so opens it.
    pub async fn open_seat(
        &self,
        assigned: AttendanceReply,
        asker: &Account,
    ) -> Result<AttendanceReply> {
        if let Some(game) = &assigned.game {
            self.games.handle(game).await?.open(&asker.player_id()).await?;
        }
        Ok(assigned)
    }

    pub async fn lock(&self, id: &str) -> MutexGuard<'_, ()> {
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        self.locks[hasher.finish() as usize % LOCKS].lock().await
    }
}
