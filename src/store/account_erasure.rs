//! Takes a person out of what is stored, and leaves other people's games whole.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};

use super::schema::{
    accounts, achievements, campaign_events, events, moves, puzzle_moves, puzzle_progress, sessions,
};
use super::{Account, GameLog, Result, Store, StoredMove, game_log};

impl Store {
    /// Puts `blank` in the place of the account with its id, and drops what was theirs alone.
    pub async fn erase_account(&self, blank: &Account) -> Result<()> {
        let id = &blank.id;
        let mut db = self.writers.get().await?;
        let erased = db.transaction(async |db| {
            diesel::update(accounts::table.find(id)).set(blank).execute(db).await?;
            let signed_in = sessions::table.filter(sessions::account.eq(id));
            diesel::delete(signed_in).execute(db).await?;
            let earned = achievements::table.filter(achievements::account.eq(id));
            diesel::delete(earned).execute(db).await?;
            let played = puzzle_moves::table.filter(puzzle_moves::account.eq(id));
            diesel::delete(played).execute(db).await?;
            let opened = puzzle_progress::table.filter(puzzle_progress::account.eq(id));
            diesel::delete(opened).execute(db).await?;
            Result::Ok(())
        });
        erased.await?;
        drop(db);
        self.scrub_deleted().await;
        Ok(())
    }

    /// `log` has the whole game, and only the entries that have changed.
    pub async fn rewrite_game(&self, log: &GameLog, changed: &[StoredMove]) -> Result<()> {
        let id = &log.game.setup.id.0;
        let mut db = self.writers.get().await?;
        let rewritten = db.transaction(async |db| {
            game_log::update_summary(db, &log.game).await?;
            for entry in &log.entries {
                let body = events::body.eq(serde_json::to_string(&entry.event)?);
                let row = events::table.find((id, i64::from(entry.seq)));
                diesel::update(row).set(body).execute(db).await?;
            }
            for stored in changed {
                let row = moves::table.find((id, stored.seat.0 as i64, &stored.key));
                let request = moves::request.eq(&stored.request);
                diesel::update(row).set(request).execute(db).await?;
            }
            Ok(())
        });
        rewritten.await
    }

    /// Each body comes with its place in the log.
    pub async fn rewrite_campaign(&self, id: &str, bodies: &[(usize, String)]) -> Result<()> {
        let mut db = self.writers.get().await?;
        let rewritten = db.transaction(async |db| {
            for (seq, body) in bodies {
                let row = campaign_events::table.find((id, *seq as i64));
                diesel::update(row).set(campaign_events::body.eq(body)).execute(db).await?;
            }
            Result::Ok(())
        });
        rewritten.await?;
        drop(db);
        self.scrub_deleted().await;
        Ok(())
    }
}
