//! A game's log: reading it back, and appending to it together with all that follows from it.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};

use super::connection::Connection;
use super::schema::{accounts, events, games, seats};
use super::{
    Error, Evidence, Rating, Result, Store, StoredMove, achievements, evidence, moves, word,
};
use crate::rules::{self, Entry, Event, Game, GameId, PlayerId, Timestamp};

/// A game with the events that made it.
#[derive(Clone, Debug)]
pub struct Log {
    pub game: Game,
    pub entries: Vec<Entry>,
}

/// What one command changed. All of it is stored, or none.
pub struct Commit<'a> {
    /// The game after `entries`.
    pub game: &'a Game,
    pub entries: &'a [Entry],
    /// The move that this answers.
    pub answered: Option<&'a StoredMove>,
    pub evidence: &'a [Evidence],
    pub ratings: &'a [Rerating],
    pub rematch: Option<&'a Log>,
}

pub struct Rerating {
    pub account: PlayerId,
    pub before: Rating,
    pub after: Rating,
}

impl Store {
    pub async fn add_game(&self, log: &Log) -> Result<()> {
        let mut connection = self.writers.get().await?;
        connection.transaction(async |connection| add_game(connection, log).await).await
    }

    pub async fn log(&self, id: &GameId) -> Result<Option<Log>> {
        let mut connection = self.readers.get().await?;
        let setup = games::table.find(&id.0).select(games::setup);
        let Some(setup) = setup.first::<String>(&mut connection).await.optional()? else {
            return Ok(None);
        };
        let rows: Vec<(i64, i64, String)> = events::table
            .filter(events::game.eq(&id.0))
            .order(events::seq)
            .select((events::seq, events::at, events::body))
            .load(&mut connection)
            .await?;
        let entry = |(seq, at, body): (i64, i64, String)| {
            Ok(Entry { seq: seq as u32, at: Timestamp(at), event: serde_json::from_str(&body)? })
        };
        let entries: Vec<Entry> = rows.into_iter().map(entry).collect::<Result<_>>()?;
        let game = entries.iter().fold(Game::new(serde_json::from_str(&setup)?), rules::apply);
        Ok(Some(Log { game, entries }))
    }

    pub async fn commit(&self, commit: &Commit<'_>) -> Result<()> {
        let mut connection = self.writers.get().await?;
        connection.transaction(async |connection| write(connection, commit).await).await
    }
}

async fn write(connection: &mut Connection, commit: &Commit<'_>) -> Result<()> {
    let (game, id) = (commit.game, &commit.game.setup.id);
    diesel::update(games::table.find(&id.0))
        .set((
            games::status.eq(word(game.status())),
            games::summary.eq(serde_json::to_string(&rules::summary(game))?),
        ))
        .execute(connection)
        .await?;
    append(connection, game, commit.entries).await?;
    if let Some(answered) = commit.answered {
        moves::answer(connection, id, answered).await?;
    }
    for found in commit.evidence {
        evidence::add(connection, found).await?;
    }
    for change in commit.ratings {
        rerate(connection, id, change).await?;
    }
    if let Some(rematch) = commit.rematch {
        add_game(connection, rematch).await?;
    }
    Ok(())
}

pub(super) async fn add_game(
    connection: &mut Connection,
    Log { game, entries }: &Log,
) -> Result<()> {
    let setup = &game.setup;
    diesel::insert_into(games::table)
        .values((
            games::id.eq(&setup.id.0),
            games::subject.eq(&setup.subject.fingerprint.0),
            games::public.eq(setup.public),
            games::status.eq(word(game.status())),
            games::created_at.eq(setup.created_at.0),
            games::setup.eq(serde_json::to_string(setup)?),
            games::summary.eq(serde_json::to_string(&rules::summary(game))?),
        ))
        .execute(connection)
        .await?;
    add_seat(connection, &setup.id, &setup.creator).await?;
    append(connection, game, entries).await
}

async fn add_seat(connection: &mut Connection, game: &GameId, account: &PlayerId) -> Result<()> {
    let seat = (seats::game.eq(&game.0), seats::account.eq(&account.0));
    diesel::insert_into(seats::table).values(seat).execute(connection).await?;
    Ok(())
}

async fn append(connection: &mut Connection, game: &Game, entries: &[Entry]) -> Result<()> {
    let id = &game.setup.id.0;
    for entry in entries {
        diesel::insert_into(events::table)
            .values((
                events::game.eq(id),
                events::seq.eq(i64::from(entry.seq)),
                events::at.eq(entry.at.0),
                events::body.eq(serde_json::to_string(&entry.event)?),
            ))
            .execute(connection)
            .await?;
        match &entry.event {
            Event::Joined { player, .. }
                if player.bot.is_none() && player.id != game.setup.creator =>
            {
                add_seat(connection, &game.setup.id, &player.id).await?;
            }
            Event::Finished { .. } => {
                evidence::publish_tests(connection, game, entry.at).await?;
                for seat in game.seats().filter(|&seat| game.player(seat).bot.is_none()) {
                    let (person, earned) = (&game.player(seat).id, game.achievements(seat));
                    achievements::award(
                        connection,
                        person,
                        &earned,
                        entry.at,
                        Some(&game.setup.id),
                    )
                    .await?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

async fn rerate(connection: &mut Connection, game: &GameId, change: &Rerating) -> Result<()> {
    let account = &change.account.0;
    diesel::update(accounts::table.find(account)).set(&change.after).execute(connection).await?;
    diesel::update(seats::table.find((&game.0, account)))
        .set((
            seats::rating_before.eq(change.before.rounded()),
            seats::rating_after.eq(change.after.rounded()),
        ))
        .execute(connection)
        .await
        .map(drop)
        .map_err(Error::from)
}
