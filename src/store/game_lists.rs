//! Lists of games, and the server's heartbeat, from which their clocks learn of downtime.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::{events, games, pulse, seats};
use super::{Result, Store, parse_all, variant_name};
use crate::rules::{Fingerprint, GameId, GameStatus, GameSummary, PlayerId, Timestamp};

/// One of a person's games.
pub struct PlayerGameRow {
    pub game: GameSummary,
    pub public: bool,
    /// Before and after, where the game was rated.
    pub ratings: Option<(i32, i32)>,
}

impl Store {
    /// Oldest first.
    pub async fn all_games(&self) -> Result<Vec<GameId>> {
        let query = games::table.order((games::created_at, games::id)).select(games::id);
        let ids: Vec<String> = query.load(&mut self.readers.get().await?).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    pub async fn games_in_play(&self) -> Result<Vec<GameId>> {
        let query = games::table.filter(has_status(GameStatus::Playing)).select(games::id);
        let ids: Vec<String> = query.load(&mut self.readers.get().await?).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    /// The games that have not started, and were created after `since`.
    pub async fn waiting_games(&self, since: Timestamp) -> Result<Vec<GameId>> {
        let query = games::table
            .filter(has_status(GameStatus::Waiting).and(games::created_at.gt(since.0)))
            .select(games::id);
        let ids: Vec<String> = query.load(&mut self.readers.get().await?).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    /// The finished games, created after one time, in which a rematch was offered after another.
    pub async fn games_with_rematch_offer(
        &self,
        created_since: Timestamp,
        offered_since: Timestamp,
    ) -> Result<Vec<GameId>> {
        let query = events::table
            .inner_join(games::table.on(games::id.eq(events::game)))
            .filter(has_status(GameStatus::Finished))
            .filter(games::created_at.gt(created_since.0).and(events::at.gt(offered_since.0)))
            .filter(events::body.like(r#"{"kind":"rematch_offered"%"#))
            .select(games::id);
        let ids: Vec<String> = query.load(&mut self.readers.get().await?).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    /// The finished games on a subject, newest first.
    pub async fn finished_games_on(&self, subject: &Fingerprint) -> Result<Vec<GameId>> {
        let query = games::table
            .filter(has_status(GameStatus::Finished).and(games::subject.eq(&subject.0)))
            .order(games::created_at.desc())
            .select(games::id);
        let ids: Vec<String> = query.load(&mut self.readers.get().await?).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    /// The newest public games that are being played, or have been waiting since after `since`.
    pub async fn public_games(
        &self,
        since: Timestamp,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<GameSummary>> {
        let is_waiting = has_status(GameStatus::Waiting).and(games::created_at.gt(since.0));
        let query = games::table
            .filter(has_status(GameStatus::Playing).or(is_waiting))
            .filter(games::public.eq(true))
            .order((games::created_at.desc(), games::id))
            .limit(limit)
            .offset(skip)
            .select(games::summary);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }

    /// Newest first.
    pub async fn games_of(&self, account: &PlayerId) -> Result<Vec<PlayerGameRow>> {
        let rows: Vec<(String, bool, Option<i32>, Option<i32>)> = seats::table
            .inner_join(games::table)
            .filter(seats::account.eq(&account.0))
            .order(games::created_at.desc())
            .select((games::summary, games::public, seats::rating_before, seats::rating_after))
            .load(&mut self.readers.get().await?)
            .await?;
        let read = |(summary, public, before, after): (String, _, Option<_>, _)| {
            let game = serde_json::from_str(&summary)?;
            Ok(PlayerGameRow { game, public, ratings: before.zip(after) })
        };
        rows.into_iter().map(read).collect()
    }

    /// The games that changed the ratings of both accounts, in any order.
    pub async fn rated_games_between(&self, one: &str, other: &str) -> Result<Vec<GameSummary>> {
        let rated_games = |account| {
            let seats = seats::table.filter(seats::account.eq(account));
            seats.filter(seats::rating_after.is_not_null()).select(seats::game)
        };
        let query = games::table
            .filter(games::id.eq_any(rated_games(one)).and(games::id.eq_any(rated_games(other))))
            .select(games::summary);
        parse_all(&query.load(&mut self.readers.get().await?).await?)
    }

    pub async fn is_playing_on(&self, account: &PlayerId, subject: &Fingerprint) -> Result<bool> {
        let query = seats::table
            .inner_join(games::table)
            .filter(seats::account.eq(&account.0))
            .filter(games::subject.eq(&subject.0).and(has_status(GameStatus::Playing)))
            .select(games::summary);
        let games: Vec<GameSummary> =
            parse_all(&query.load(&mut self.readers.get().await?).await?)?;
        let has_left = |game: &GameSummary| {
            game.players.iter().any(|standing| standing.player.id == *account && standing.left)
        };
        Ok(!games.iter().all(has_left))
    }

    pub async fn last_heartbeat(&self) -> Result<Timestamp> {
        Ok(Timestamp(pulse::table.select(pulse::at).first(&mut self.readers.get().await?).await?))
    }

    pub async fn record_heartbeat(&self, at: Timestamp) -> Result<()> {
        self.execute(diesel::update(pulse::table).set(pulse::at.eq(at.0))).await
    }
}

fn has_status(status: GameStatus) -> diesel::dsl::Eq<games::status, String> {
    games::status.eq(variant_name(status))
}
