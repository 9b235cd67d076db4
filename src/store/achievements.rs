//! What people have achieved, and who leads.

use diesel::dsl::{count_star, sql};
use diesel::prelude::*;
use diesel::sql_types::BigInt;
use diesel_async::RunQueryDsl;

use super::connection::DatabaseConnection;
use super::schema::{accounts, achievements};
use super::{Account, Result, Store, variant_name};
use crate::rules::{Achievement, GameId, PlayerId, Timestamp};

/// When a person first earned an achievement, and in which game.
pub struct EarnedAchievement {
    pub achievement: Achievement,
    pub at: Timestamp,
    pub game: Option<GameId>,
}

impl Store {
    /// For achievements outside games. One that they already have stays as it is.
    pub async fn award(&self, id: &PlayerId, earned: &[Achievement], at: Timestamp) -> Result<()> {
        match award(&mut *self.writers.get().await?, id, earned, at, None).await {
            // Another request of theirs was storing the same at this moment.
            Err(error) if error.is_duplicate() => Ok(()),
            result => result,
        }
    }

    pub async fn achievements(&self, account: &PlayerId) -> Result<Vec<EarnedAchievement>> {
        let rows: Vec<(String, i64, Option<String>)> = achievements::table
            .filter(achievements::account.eq(&account.0))
            .select((achievements::name, achievements::at, achievements::game))
            .load(&mut self.readers.get().await?)
            .await?;
        let earned = |(name, at, game): (String, i64, Option<String>)| {
            let achievement = serde_json::from_value(name.into())?;
            Ok(EarnedAchievement { achievement, at: Timestamp(at), game: game.map(GameId) })
        };
        rows.into_iter().map(earned).collect()
    }

    /// Of those who have met at least `opponents` different people in rated games.
    pub async fn best_rated(&self, opponents: i64, limit: i64) -> Result<Vec<Account>> {
        let met = sql::<BigInt>(
            "(SELECT COUNT(DISTINCT other.account) FROM seats own \
              JOIN seats other ON other.game = own.game AND other.account <> own.account \
              WHERE own.account = accounts.id \
              AND own.rating_after IS NOT NULL AND other.rating_after IS NOT NULL)",
        );
        let query = Account::query()
            .filter(met.ge(opponents).and(accounts::deleted.eq(false)))
            .order((accounts::rating.desc(), accounts::created_at))
            .limit(limit);
        Ok(query.load(&mut self.readers.get().await?).await?)
    }

    /// Among equals, whoever got there first is ahead.
    pub async fn most_achieved(&self, limit: i64) -> Result<Vec<PlayerId>> {
        let query = achievements::table
            .group_by(achievements::account)
            .select(achievements::account)
            .order((count_star().desc(), diesel::dsl::max(achievements::at)))
            .limit(limit);
        let ids: Vec<String> = query.load(&mut self.readers.get().await?).await?;
        Ok(ids.into_iter().map(PlayerId).collect())
    }
}

pub(super) async fn award(
    db: &mut DatabaseConnection,
    account: &PlayerId,
    earned: &[Achievement],
    at: Timestamp,
    game: Option<&GameId>,
) -> Result<()> {
    let held = achievements::table.filter(achievements::account.eq(&account.0));
    let held: Vec<String> = held.select(achievements::name).load(db).await?;
    for name in earned.iter().map(variant_name).filter(|name| !held.contains(name)) {
        let row = (
            achievements::account.eq(&account.0),
            achievements::name.eq(name),
            achievements::at.eq(at.0),
            achievements::game.eq(game.map(|game| &game.0)),
        );
        diesel::insert_into(achievements::table).values(row).execute(db).await?;
    }
    Ok(())
}
