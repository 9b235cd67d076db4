//! Things that are stored whole, each under a parent and an id. Their types belong to higher layers.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::schema::{accounts, records};
use super::{Account, AccountUpdate, Log, Result, Store, log, parse_all};

pub trait Record: Serialize + DeserializeOwned {
    const KIND: &str;

    /// Its parent, which may be empty, and its id.
    fn key(&self) -> (&str, &str);
}

/// Changes that are stored together, or not at all.
#[derive(Default)]
pub struct Batch {
    accounts: Vec<Account>,
    account_updates: Vec<(String, AccountUpdate)>,
    games: Vec<Log>,
    changes: Vec<(&'static str, String, Change)>,
}

enum Change {
    Put { id: String, body: String },
    Remove { id: String },
    RemoveAll,
}

impl Batch {
    pub fn add_account(&mut self, account: Account) {
        self.accounts.push(account);
    }

    /// Updates are made in their order. Each must change something.
    pub fn update_account(&mut self, id: &str, update: AccountUpdate) {
        self.account_updates.push((id.to_owned(), update));
    }

    pub fn add_game(&mut self, log: Log) {
        self.games.push(log);
    }

    pub fn put<R: Record>(&mut self, record: &R) -> Result<()> {
        let ((parent, id), body) = (record.key(), serde_json::to_string(record)?);
        self.changes.push((R::KIND, parent.to_owned(), Change::Put { id: id.to_owned(), body }));
        Ok(())
    }

    pub fn remove<R: Record>(&mut self, record: &R) {
        let (parent, id) = record.key();
        self.remove_key::<R>(parent, id);
    }

    pub fn remove_key<R: Record>(&mut self, parent: &str, id: &str) {
        self.changes.push((R::KIND, parent.to_owned(), Change::Remove { id: id.to_owned() }));
    }

    pub fn remove_all<R: Record>(&mut self, parent: &str) {
        self.changes.push((R::KIND, parent.to_owned(), Change::RemoveAll));
    }
}

impl Store {
    pub async fn record<R: Record>(&self, parent: &str, id: &str) -> Result<Option<R>> {
        let query = records::table.find((R::KIND, asked(parent), asked(id))).select(records::body);
        Ok(parse_all(&query.load(&mut self.readers.get().await?).await?)?.pop())
    }

    /// The oldest first.
    pub async fn records_in<R: Record>(&self, parent: &str) -> Result<Vec<R>> {
        let query = records::table
            .filter(records::kind.eq(R::KIND).and(records::parent.eq(asked(parent))))
            .order((records::created_at, records::id))
            .select(records::body);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }

    /// Under any parent, the oldest first.
    pub async fn records_named<R: Record>(&self, id: &str) -> Result<Vec<R>> {
        let query = records::table
            .filter(records::kind.eq(R::KIND).and(records::id.eq(asked(id))))
            .order((records::created_at, records::parent))
            .select(records::body);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }

    pub async fn all_records<R: Record>(&self) -> Result<Vec<R>> {
        let query = records::table.filter(records::kind.eq(R::KIND)).select(records::body);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }

    pub async fn put<R: Record>(&self, record: &R) -> Result<()> {
        let mut batch = Batch::default();
        batch.put(record)?;
        self.write(batch).await
    }

    pub async fn remove<R: Record>(&self, record: &R) -> Result<()> {
        let mut batch = Batch::default();
        batch.remove(record);
        self.write(batch).await
    }

    pub async fn write(&self, batch: Batch) -> Result<()> {
        let now = jiff::Timestamp::now().as_millisecond();
        let mut connection = self.writers.get().await?;
        let written = connection.transaction(async |connection| {
            for account in &batch.accounts {
                diesel::insert_into(accounts::table).values(account).execute(connection).await?;
            }
            for (id, update) in &batch.account_updates {
                diesel::update(accounts::table.find(id)).set(update).execute(connection).await?;
            }
            for game in &batch.games {
                log::add_game(connection, game).await?;
            }
            for (kind, parent, change) in &batch.changes {
                let family =
                    records::table.filter(records::kind.eq(kind).and(records::parent.eq(parent)));
                match change {
                    Change::RemoveAll => _ = diesel::delete(family).execute(connection).await?,
                    Change::Remove { id } => {
                        diesel::delete(family.filter(records::id.eq(id)))
                            .execute(connection)
                            .await?;
                    }
                    Change::Put { id, body } => {
                        let update = diesel::update(family.filter(records::id.eq(id)));
                        if update.set(records::body.eq(body)).execute(connection).await? == 0 {
                            let row = (
                                records::kind.eq(kind),
                                records::parent.eq(parent),
                                records::id.eq(id),
                                records::created_at.eq(now),
                                records::body.eq(body),
                            );
                            diesel::insert_into(records::table)
                                .values(row)
                                .execute(connection)
                                .await?;
                        }
                    }
                }
            }
            Result::Ok(())
        });
        written.await?;
        drop(connection);
        if batch.changes.iter().any(|(_, _, change)| !matches!(change, Change::Put { .. })) {
            self.scrub_deleted().await;
        }
        Ok(())
    }
}

/// PostgreSQL refuses a NUL, even in a question. No key has a space.
pub(super) fn asked(key: &str) -> String {
    key.replace('\0', " ")
}
