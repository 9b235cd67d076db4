//! A game's log: reading it back, and appending to it together with all that follows from it.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};

use super::connection::DatabaseConnection;
use super::schema::{accounts, events, games, seats};
use super::{
    GameEvidence, Rating, Result, Store, StoredMove, achievements, game_evidence, moves,
    variant_name,
};
use crate::rules::{self, Game, GameEvent, GameId, GameLogEntry, PlayerId, Timestamp};

/// A game with the events that made it.
#[derive(Clone, Debug)]
pub struct GameLog {
    pub game: Game,
    pub entries: Vec<GameLogEntry>,
}

/// What one command changed. All of it is stored, or none.
pub struct GameCommit<'a> {
    /// The game after `entries`.
    pub game: &'a Game,
    pub entries: &'a [GameLogEntry],
    /// The move that this answers.
    pub answered: Option<&'a StoredMove>,
    pub evidence: &'a [GameEvidence],
    pub ratings: &'a [RatingUpdate],
    pub rematch: Option<&'a GameLog>,
}

/// One person's rating before and after a game.
pub struct RatingUpdate {
    pub account: PlayerId,
    pub before: Rating,
    pub after: Rating,
}

impl Store {
    pub async fn add_game(&self, log: &GameLog) -> Result<()> {
        let mut db = self.writers.get().await?;
        db.transaction(async |db| add_game(db, log).await).await
    }

    pub async fn log(&self, id: &GameId) -> Result<Option<GameLog>> {
        let mut db = self.readers.get().await?;
        let setup = games::table.find(&id.0).select(games::setup);
        let Some(setup) = setup.first::<String>(&mut db).await.optional()? else {
            return Ok(None);
        };
        let rows: Vec<(i64, i64, String)> = events::table
            .filter(events::game.eq(&id.0))
            .order(events::seq)
            .select((events::seq, events::at, events::body))
            .load(&mut db)
            .await?;
        let entry = |(seq, at, body): (i64, i64, String)| {
            let event = serde_json::from_str(&body)?;
            Ok(GameLogEntry { seq: seq as u32, at: Timestamp(at), event })
        };
        let entries: Vec<GameLogEntry> = rows.into_iter().map(entry).collect::<Result<_>>()?;
        let game = entries.iter().fold(Game::new(serde_json::from_str(&setup)?), rules::apply);
        Ok(Some(GameLog { game, entries }))
    }

    pub async fn commit(&self, commit: &GameCommit<'_>) -> Result<()> {
        let mut db = self.writers.get().await?;
        db.transaction(async |db| write(db, commit).await).await
    }
}

async fn write(db: &mut DatabaseConnection, commit: &GameCommit<'_>) -> Result<()> {
    let (game, id) = (commit.game, &commit.game.setup.id);
    update_summary(db, game).await?;
    append(db, game, commit.entries).await?;
    if let Some(answered) = commit.answered {
        moves::answer(db, id, answered).await?;
    }
    for found in commit.evidence {
        game_evidence::add(db, found).await?;
    }
    for change in commit.ratings {
        set_rating(db, id, change).await?;
    }
    if let Some(rematch) = commit.rematch {
        add_game(db, rematch).await?;
    }
    Ok(())
}

pub(super) async fn update_summary(db: &mut DatabaseConnection, game: &Game) -> Result<()> {
    let status = games::status.eq(variant_name(game.status()));
    let summary = games::summary.eq(serde_json::to_string(&rules::summary(game))?);
    let row = games::table.find(&game.setup.id.0);
    diesel::update(row).set((status, summary)).execute(db).await?;
    Ok(())
}

pub(super) async fn add_game(db: &mut DatabaseConnection, log: &GameLog) -> Result<()> {
    let (game, setup) = (&log.game, &log.game.setup);
    let row = (
        games::id.eq(&setup.id.0),
        games::subject.eq(&setup.subject.fingerprint.0),
        games::public.eq(setup.public),
        games::status.eq(variant_name(game.status())),
        games::created_at.eq(setup.created_at.0),
        games::setup.eq(serde_json::to_string(setup)?),
        games::summary.eq(serde_json::to_string(&rules::summary(game))?),
    );
    diesel::insert_into(games::table).values(row).execute(db).await?;
    add_seat(db, &setup.id, &setup.creator).await?;
    append(db, game, &log.entries).await
}

async fn add_seat(db: &mut DatabaseConnection, game: &GameId, account: &PlayerId) -> Result<()> {
    let seat = (seats::game.eq(&game.0), seats::account.eq(&account.0));
    diesel::insert_into(seats::table).values(seat).execute(db).await?;
    Ok(())
}

async fn append(db: &mut DatabaseConnection, game: &Game, entries: &[GameLogEntry]) -> Result<()> {
    let id = &game.setup.id;
    for entry in entries {
        let row = (
            events::game.eq(&id.0),
            events::seq.eq(i64::from(entry.seq)),
            events::at.eq(entry.at.0),
            events::body.eq(serde_json::to_string(&entry.event)?),
        );
        diesel::insert_into(events::table).values(row).execute(db).await?;
        match &entry.event {
            GameEvent::Joined { player, .. }
                if player.bot.is_none() && player.id != game.setup.creator =>
            {
                add_seat(db, id, &player.id).await?;
            }
            GameEvent::Finished { .. } => {
                game_evidence::publish_tests(db, game, entry.at).await?;
                for seat in game.people() {
                    let (person, earned) = (&game.player(seat).id, game.achievements(seat));
                    achievements::award(db, person, &earned, entry.at, Some(id)).await?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

async fn set_rating(db: &mut DatabaseConnection, id: &GameId, change: &RatingUpdate) -> Result<()> {
    let account = &change.account.0;
    diesel::update(accounts::table.find(account)).set(&change.after).execute(db).await?;
    let before = seats::rating_before.eq(change.before.rounded());
    let after = seats::rating_after.eq(change.after.rounded());
    let row = seats::table.find((&id.0, account));
    diesel::update(row).set((before, after)).execute(db).await?;
    Ok(())
}
