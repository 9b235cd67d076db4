//! The switches by which the admin grants something to all accounts.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::switches;
use super::{Result, Store};

impl Store {
    pub async fn is_switched_on(&self, name: &str) -> Result<bool> {
        let query = switches::table.filter(switches::name.eq(name)).count();
        Ok(query.get_result::<i64>(&mut self.readers.get().await?).await? > 0)
    }

    pub async fn switch(&self, name: &str, on: bool) -> Result<()> {
        if !on {
            return self.execute(diesel::delete(switches::table.find(name))).await;
        }
        let insert = diesel::insert_into(switches::table).values(switches::name.eq(name));
        match self.execute(insert).await {
            Err(error) if !error.is_duplicate() => Err(error),
            _ => Ok(()),
        }
    }
}
