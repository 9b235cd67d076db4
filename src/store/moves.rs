//! Moves as they were received, refused ones too, each with its answer once it has one.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::connection::DatabaseConnection;
use super::schema::moves;
use super::{Result, Store};
use crate::rules::{GameId, Seat, Timestamp};

/// A move in a game, as its row has it.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredMove {
    pub seat: Seat,
    pub key: String,
    pub received_at: Timestamp,
    /// JSON, like `answer`. Their types belong to `games`.
    pub request: String,
    pub answer: Option<String>,
}

type StoredMoveRow = (i64, String, i64, String, Option<String>);
const COLUMNS: (moves::seat, moves::move_key, moves::received_at, moves::request, moves::answer) =
    (moves::seat, moves::move_key, moves::received_at, moves::request, moves::answer);

impl From<StoredMoveRow> for StoredMove {
    fn from((seat, key, received_at, request, answer): StoredMoveRow) -> Self {
        let seat = Seat(seat as usize);
        Self { seat, key, received_at: Timestamp(received_at), request, answer }
    }
}

impl Store {
    pub async fn add_move(&self, game: &GameId, stored: &StoredMove) -> Result<()> {
        let row = (
            moves::game.eq(&game.0),
            moves::seat.eq(stored.seat.0 as i64),
            moves::move_key.eq(&stored.key),
            moves::received_at.eq(stored.received_at.0),
            moves::request.eq(&stored.request),
        );
        self.execute(diesel::insert_into(moves::table).values(row)).await
    }

    /// Frees the key of a move that got no answer.
    pub async fn remove_move(&self, game: &GameId, seat: Seat, key: &str) -> Result<()> {
        let row = moves::table.find((&game.0, seat.0 as i64, key)).filter(moves::answer.is_null());
        self.execute(diesel::delete(row)).await
    }

    pub async fn replace_request(&self, game: &GameId, stored: &StoredMove) -> Result<()> {
        let row = moves::table.find((&game.0, stored.seat.0 as i64, &stored.key));
        self.execute(diesel::update(row).set(moves::request.eq(&stored.request))).await
    }

    pub async fn answer_to(&self, game: &GameId, seat: Seat, key: &str) -> Result<Option<String>> {
        let query = moves::table.find((&game.0, seat.0 as i64, key)).select(moves::answer);
        let found = query.first::<Option<String>>(&mut self.readers.get().await?).await;
        Ok(found.optional()?.flatten())
    }

    /// In the order in which they were received.
    pub async fn moves(&self, game: &GameId) -> Result<Vec<StoredMove>> {
        let query = moves::table.filter(moves::game.eq(&game.0)).order(moves::received_at);
        let rows: Vec<StoredMoveRow> =
            query.select(COLUMNS).load(&mut self.readers.get().await?).await?;
        Ok(rows.into_iter().map(StoredMove::from).collect())
    }

    pub async fn unanswered_moves(&self, game: &GameId) -> Result<Vec<StoredMove>> {
        let query = moves::table
            .filter(moves::game.eq(&game.0).and(moves::answer.is_null()))
            .order(moves::received_at);
        let rows: Vec<StoredMoveRow> =
            query.select(COLUMNS).load(&mut self.readers.get().await?).await?;
        Ok(rows.into_iter().map(StoredMove::from).collect())
    }
}

pub async fn answer(db: &mut DatabaseConnection, id: &GameId, stored: &StoredMove) -> Result<()> {
    let row = moves::table.find((&id.0, stored.seat.0 as i64, &stored.key));
    diesel::update(row).set(moves::answer.eq(&stored.answer)).execute(db).await?;
    Ok(())
}
