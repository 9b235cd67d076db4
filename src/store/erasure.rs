//! Takes a person out of what is stored, and leaves other people's games whole.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};

use super::schema::{
    accounts, achievements, campaign_events, events, games, moves, puzzle_moves, puzzle_progress,
    sessions,
};
use super::{Account, Log, Result, Store, StoredMove};
use crate::rules;

impl Store {
    /// Puts `blank` in the place of the account with its id, and drops what was theirs alone.
    pub async fn erase_account(&self, blank: &Account) -> Result<()> {
        let id = &blank.id;
        let mut connection = self.writers.get().await?;
        let erased = connection.transaction(async |connection| {
            diesel::update(accounts::table.find(id)).set(blank).execute(connection).await?;
            diesel::delete(sessions::table.filter(sessions::account.eq(id)))
                .execute(connection)
                .await?;
            let earned = achievements::table.filter(achievements::account.eq(id));
            diesel::delete(earned).execute(connection).await?;
            let played = puzzle_moves::table.filter(puzzle_moves::account.eq(id));
            diesel::delete(played).execute(connection).await?;
            let opened = puzzle_progress::table.filter(puzzle_progress::account.eq(id));
            diesel::delete(opened).execute(connection).await?;
            Result::Ok(())
        });
        erased.await?;
        drop(connection);
        self.scrub_deleted().await;
        Ok(())
    }

    /// `log` has the whole game, and only the entries that have changed.
    pub async fn rewrite_game(&self, log: &Log, changed: &[StoredMove]) -> Result<()> {
        let id = &log.game.setup.id.0;
        let mut connection = self.writers.get().await?;
        let rewritten = connection.transaction(async |connection| {
            let summary = games::summary.eq(serde_json::to_string(&rules::summary(&log.game))?);
            diesel::update(games::table.find(id)).set(summary).execute(connection).await?;
            for entry in &log.entries {
                let body = events::body.eq(serde_json::to_string(&entry.event)?);
                let row = events::table.find((id, i64::from(entry.seq)));
                diesel::update(row).set(body).execute(connection).await?;
            }
            for stored in changed {
                let row = moves::table.find((id, stored.seat.0 as i64, &stored.key));
                diesel::update(row)
                    .set(moves::request.eq(&stored.request))
                    .execute(connection)
                    .await?;
            }
            Ok(())
        });
        rewritten.await
    }

    /// Each body comes with its place in the log.
    pub async fn rewrite_campaign(&self, id: &str, bodies: &[(usize, String)]) -> Result<()> {
        let mut connection = self.writers.get().await?;
        let rewritten = connection.transaction(async |connection| {
            for (seq, body) in bodies {
                let row = campaign_events::table.find((id, *seq as i64));
                diesel::update(row).set(campaign_events::body.eq(body)).execute(connection).await?;
            }
            Result::Ok(())
        });
        rewritten.await?;
        drop(connection);
        self.scrub_deleted().await;
        Ok(())
    }
}
