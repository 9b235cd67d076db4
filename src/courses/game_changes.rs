//! Changes a lab or a tournament together with its games, so that a crash leaves all or nothing.
//!
//! Records and new games are stored in one transaction. A running game is changed only by its own
//! task, so orders to such games are stored in that transaction too, and are delivered after it.
//! They stay stored until every game has obeyed, and are delivered again after a failure.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Courses;
use crate::play::Error;
use crate::rules::{GameId, HostCommand, News};
use crate::store::{Batch, Log, Record};

const RETRY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct GameChanges {
    pub records: Batch,
    new_games: Vec<GameId>,
    orders: Vec<(GameId, HostCommand)>,
}

#[derive(Serialize, Deserialize)]
struct PendingOrders {
    /// The id of the class or the tournament.
    organiser: String,
    orders: Vec<PendingOrder>,
}

#[derive(Serialize, Deserialize)]
struct PendingOrder {
    game: GameId,
    /// The number of the game's last event when the order was given.
    after: u32,
    command: HostCommand,
}

impl Record for PendingOrders {
    const KIND: &str = "pending_orders";

    fn key(&self) -> (&str, &str) {
        ("", &self.organiser)
    }
}

impl GameChanges {
    pub fn add_game(&mut self, log: Log) -> GameId {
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

impl Courses {
    /// The caller holds the organiser's lock.
    pub(super) async fn commit_changes(
        &self,
        organiser: &str,
        changes: GameChanges,
    ) -> Result<(), Error> {
        let committed = self.store_and_deliver(organiser, changes).await;
        committed.inspect_err(|_| self.undelivered.notify_one())
    }

    /// Delivers the orders that a crash has left, and from then on those that a failure leaves.
    pub(super) async fn resume_orders(self: &Arc<Self>) -> Result<(), Error> {
        self.deliver_all_orders().await?;
        let courses = Arc::clone(self);
        self.runtime.spawn(async move {
            loop {
                courses.undelivered.notified().await;
                while courses.deliver_all_orders().await.is_err() {
                    tokio::time::sleep(RETRY).await;
                }
            }
        });
        Ok(())
    }

    async fn store_and_deliver(&self, organiser: &str, changes: GameChanges) -> Result<(), Error> {
        let GameChanges { mut records, new_games, orders } = changes;
        self.deliver_orders(organiser).await?;
        let mut pending = PendingOrders { organiser: organiser.to_owned(), orders: Vec::new() };
        for (game, command) in orders {
            let after = self.site.play.table(&game).await?.game().seq;
            pending.orders.push(PendingOrder { game, after, command });
        }
        if !pending.orders.is_empty() {
            records.put(&pending)?;
        }
        self.site.store.write(records).await?;
        // Loading a game starts its clocks and its computer players.
        for game in &new_games {
            self.site.play.table(game).await?;
        }
        self.deliver_orders(organiser).await
    }

    async fn deliver_all_orders(&self) -> Result<(), Error> {
        for pending in self.site.store.all_records::<PendingOrders>().await? {
            let _lock = self.lock(&pending.organiser).await;
            self.deliver_orders(&pending.organiser).await?;
        }
        Ok(())
    }

    async fn deliver_orders(&self, organiser: &str) -> Result<(), Error> {
        let store = &self.site.store;
        let Some(pending) = store.record::<PendingOrders>("", organiser).await? else {
            return Ok(());
        };
        for order in &pending.orders {
            let table = self.site.play.table(&order.game).await?;
            // An extension is the only order that would change a game a second time.
            let is_obeyed = matches!(order.command, HostCommand::Extend(_))
                && (table.notices_after(order.after).iter())
                    .any(|notice| matches!(notice.event, News::Extended { .. }));
            if !is_obeyed {
                match table.order(order.command.clone()).await {
                    // The game has ended since the order was given.
                    Err(Error::Rules(_)) => {}
                    obeyed => obeyed?,
                }
            }
        }
        Ok(store.remove(&pending).await?)
    }
}
