//! Moves as they were received, refused ones too, each with its answer once it has one.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::connection::Connection;
use super::schema::moves;
use super::{Result, Store};
use crate::rules::{GameId, Seat, Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub struct StoredMove {
    pub seat: Seat,
    pub key: String,
    pub received_at: Timestamp,
    /// JSON, like `answer`. Their types belong to `play`.
    pub request: String,
    pub answer: Option<String>,
}

type Row = (i64, String, i64, String, Option<String>);
const COLUMNS: (moves::seat, moves::move_key, moves::received_at, moves::request, moves::answer) =
    (moves::seat, moves::move_key, moves::received_at, moves::request, moves::answer);

impl From<Row> for StoredMove {
    fn from((seat, key, received_at, request, answer): Row) -> Self {
        Self {
            seat: Seat(seat as usize),
            key,
            received_at: Timestamp(received_at),
            request,
            answer,
        }
    }
}

impl Store {
    pub async fn add_move(&self, game: &GameId, stored: &StoredMove) -> Result<()> {
        let insert = diesel::insert_into(moves::table).values((
            moves::game.eq(&game.0),
            moves::seat.eq(stored.seat.0 as i64),
            moves::move_key.eq(&stored.key),
            moves::received_at.eq(stored.received_at.0),
            moves::request.eq(&stored.request),
        ));
        insert.execute(&mut self.writers.get().await?).await?;
        Ok(())
    }

    /// Frees the key of a move that got no answer.
    pub async fn remove_move(&self, game: &GameId, seat: Seat, key: &str) -> Result<()> {
        let row = moves::table.find((&game.0, seat.0 as i64, key)).filter(moves::answer.is_null());
        diesel::delete(row).execute(&mut self.writers.get().await?).await?;
        Ok(())
    }

    pub async fn replace_request(&self, game: &GameId, stored: &StoredMove) -> Result<()> {
        let row = moves::table.find((&game.0, stored.seat.0 as i64, &stored.key));
        let update = diesel::update(row).set(moves::request.eq(&stored.request));
        update.execute(&mut self.writers.get().await?).await?;
        Ok(())
    }

    pub async fn answer_to(&self, game: &GameId, seat: Seat, key: &str) -> Result<Option<String>> {
        let query = moves::table.find((&game.0, seat.0 as i64, key)).select(moves::answer);
        let found = query.first::<Option<String>>(&mut self.readers.get().await?).await;
        Ok(found.optional()?.flatten())
    }

    /// In the order in which they were received.
    pub async fn moves(&self, game: &GameId) -> Result<Vec<StoredMove>> {
        let query = moves::table.filter(moves::game.eq(&game.0)).order(moves::received_at);
        let rows: Vec<Row> = query.select(COLUMNS).load(&mut self.readers.get().await?).await?;
        Ok(rows.into_iter().map(StoredMove::from).collect())
    }

    pub async fn unanswered_moves(&self, game: &GameId) -> Result<Vec<StoredMove>> {
        let query = moves::table
            .filter(moves::game.eq(&game.0).and(moves::answer.is_null()))
            .order(moves::received_at);
        let rows: Vec<Row> = query.select(COLUMNS).load(&mut self.readers.get().await?).await?;
        Ok(rows.into_iter().map(StoredMove::from).collect())
    }
}

pub(super) async fn answer(
    connection: &mut Connection,
    game: &GameId,
    answered: &StoredMove,
) -> Result<()> {
    let row = moves::table.find((&game.0, answered.seat.0 as i64, &answered.key));
    diesel::update(row).set(moves::answer.eq(&answered.answer)).execute(connection).await?;
    Ok(())
}
