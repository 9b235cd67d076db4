//! Things that are stored whole, each under a parent and an id. Their types belong to higher layers.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::connection::DatabaseConnection;
use super::schema::{accounts, records};
use super::{Account, AccountRowUpdate, GameLog, Result, Store, game_log, parse_all};

/// A value that is stored as JSON under its kind and key.
pub trait StorableAsJson: Serialize + DeserializeOwned {
    const KIND: &str;

    /// Its parent, which may be empty, and its id.
    fn key(&self) -> (&str, &str);
}

/// Implements [`StorableAsJson`] from a type, its kind and its key.
macro_rules! impl_record {
    ($record:ty, $kind:literal, |$own:pat_param| $key:expr) => {
        impl $crate::store::StorableAsJson for $record {
            const KIND: &str = $kind;

            fn key(&self) -> (&str, &str) {
                let $own = self;
                $key
            }
        }
    };
}
pub(crate) use impl_record;

/// Changes that are stored together, or not at all.
#[derive(Default)]
pub struct WriteBatch {
    accounts: Vec<Account>,
    account_updates: Vec<(String, AccountRowUpdate)>,
    games: Vec<GameLog>,
    changes: Vec<(&'static str, String, RecordChange)>,
}

enum RecordChange {
    Put { id: String, body: String },
    Remove { id: String },
    RemoveAll,
}

impl WriteBatch {
    pub fn add_account(&mut self, account: Account) {
        self.accounts.push(account);
    }

    /// Updates are made in their order. Each must change something.
    pub fn update_account(&mut self, id: &str, update: AccountRowUpdate) {
        self.account_updates.push((id.to_owned(), update));
    }

    pub fn add_game(&mut self, log: GameLog) {
        self.games.push(log);
    }

    pub fn put<R: StorableAsJson>(&mut self, record: &R) -> Result<()> {
        let ((parent, id), body) = (record.key(), serde_json::to_string(record)?);
        let put = RecordChange::Put { id: id.to_owned(), body };
        self.changes.push((R::KIND, parent.to_owned(), put));
        Ok(())
    }

    pub fn remove<R: StorableAsJson>(&mut self, record: &R) {
        let (parent, id) = record.key();
        self.remove_key::<R>(parent, id);
    }

    pub fn remove_key<R: StorableAsJson>(&mut self, parent: &str, id: &str) {
        self.changes.push((R::KIND, parent.to_owned(), RecordChange::Remove { id: id.to_owned() }));
    }

    pub fn remove_all<R: StorableAsJson>(&mut self, parent: &str) {
        self.changes.push((R::KIND, parent.to_owned(), RecordChange::RemoveAll));
    }
}

impl Store {
    pub async fn record<R: StorableAsJson>(&self, parent: &str, id: &str) -> Result<Option<R>> {
        let key = (R::KIND, without_nul(parent), without_nul(id));
        let query = records::table.find(key).select(records::body);
        Ok(parse_all(&query.load(&mut self.readers.get().await?).await?)?.pop())
    }

    /// The oldest first.
    pub async fn records_in<R: StorableAsJson>(&self, parent: &str) -> Result<Vec<R>> {
        let query = records::table
            .filter(records::kind.eq(R::KIND).and(records::parent.eq(without_nul(parent))))
            .order((records::created_at, records::id))
            .select(records::body);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }

    /// Under any parent, the oldest first.
    pub async fn records_named<R: StorableAsJson>(&self, id: &str) -> Result<Vec<R>> {
        let query = records::table
            .filter(records::kind.eq(R::KIND).and(records::id.eq(without_nul(id))))
            .order((records::created_at, records::parent))
            .select(records::body);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }

    pub async fn all_records<R: StorableAsJson>(&self) -> Result<Vec<R>> {
        let query = records::table.filter(records::kind.eq(R::KIND)).select(records::body);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }

    pub async fn put<R: StorableAsJson>(&self, record: &R) -> Result<()> {
        let mut batch = WriteBatch::default();
        batch.put(record)?;
        self.write(batch).await
    }

    pub async fn remove<R: StorableAsJson>(&self, record: &R) -> Result<()> {
        let mut batch = WriteBatch::default();
        batch.remove(record);
        self.write(batch).await
    }

    pub async fn write(&self, batch: WriteBatch) -> Result<()> {
        let now = jiff::Timestamp::now().as_millisecond();
        let mut db = self.writers.get().await?;
        let written = db.transaction(async |db| {
            for account in &batch.accounts {
                diesel::insert_into(accounts::table).values(account).execute(db).await?;
            }
            for (id, update) in &batch.account_updates {
                diesel::update(accounts::table.find(id)).set(update).execute(db).await?;
            }
            for game in &batch.games {
                game_log::add_game(db, game).await?;
            }
            for (kind, parent, change) in &batch.changes {
                apply(db, (kind, parent), change, now).await?;
            }
            Result::Ok(())
        });
        written.await?;
        drop(db);
        if batch.changes.iter().any(|(_, _, change)| !matches!(change, RecordChange::Put { .. })) {
            self.scrub_deleted().await;
        }
        Ok(())
    }
}

async fn apply(
    db: &mut DatabaseConnection,
    (kind, parent): (&str, &str),
    change: &RecordChange,
    now: i64,
) -> Result<()> {
    let family = records::table.filter(records::kind.eq(kind).and(records::parent.eq(parent)));
    let one = |id| family.filter(records::id.eq(id));
    match change {
        RecordChange::RemoveAll => _ = diesel::delete(family).execute(db).await?,
        RecordChange::Remove { id } => _ = diesel::delete(one(id)).execute(db).await?,
        RecordChange::Put { id, body } => {
            let body = records::body.eq(body);
            if diesel::update(one(id)).set(body).execute(db).await? == 0 {
                let row = (
                    records::kind.eq(kind),
                    records::parent.eq(parent),
                    records::id.eq(id),
                    records::created_at.eq(now),
                    body,
                );
                diesel::insert_into(records::table).values(row).execute(db).await?;
            }
        }
    }
    Ok(())
}

/// PostgreSQL refuses a NUL, even in a query. No key has a space.
pub(super) fn without_nul(key: &str) -> String {
    key.replace('\0', " ")
}
