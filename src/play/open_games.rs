//! Bounds the unfinished games that people create, and the computer players in them.
//!
//! The games of labs and tournaments are not counted, since only instructors can start those.

use std::collections::HashMap;
use std::sync::Mutex;

use super::{Denial, Error, Play};
use crate::accounts::{may_teach, now, random_id};
use crate::rules::{Game, GameId, PlayerId, Timestamp};
use crate::store::Account;

/// A game without an event for this long no longer counts, so no limit is reached for good.
pub(super) const COUNTED_MS: i64 = 24 * 60 * 60 * 1000;
/// The whole site's bounds are so many times those of one account.
const SITE_GAMES: usize = 500;
const SITE_COMPUTER_PLAYERS: usize = 200;
/// What each account may still have when the site is at its bound, so that nobody is shut out.
const ALWAYS_ALLOWED: usize = 2;
/// So many games that their creator has left do not count against them. Without any bound, creating
/// and leaving would get around the limit.
const LEFT_UNCOUNTED: usize = 20;

pub(super) struct OpenGames {
    games_each: usize,
    computer_players_each: usize,
    games: Mutex<HashMap<GameId, OpenGame>>,
}

pub(super) struct OpenGame {
    creator: PlayerId,
    has_creator_left: bool,
    computer_players: usize,
    active_at: Timestamp,
}

impl OpenGame {
    pub fn new(creator: &PlayerId, computer_players: usize) -> Self {
        Self {
            creator: creator.clone(),
            has_creator_left: false,
            computer_players,
            active_at: now(),
        }
    }
}

impl OpenGames {
    pub fn new(games_each: usize, computer_players_each: usize) -> Self {
        Self { games_each, computer_players_each, games: Mutex::default() }
    }

    /// Records a game as it is stored.
    pub fn note(&self, game: &Game, active_at: Timestamp) {
        let setup = &game.setup;
        if game.result.is_some() || setup.organiser.is_some() {
            return self.release(&setup.id);
        }
        let has_creator_left = game.has_left(&setup.creator);
        let open = OpenGame {
            has_creator_left,
            active_at,
            ..OpenGame::new(&setup.creator, computer_players(game))
        };
        self.games.lock().unwrap().insert(setup.id.clone(), open);
    }

    /// Counts a new game, or more computer players in a known one, unless that passes a limit.
    fn reserve(&self, id: &GameId, wanted: OpenGame) -> Result<(), Denial> {
        let mut games = self.games.lock().unwrap();
        games.retain(|_, game| wanted.active_at.0 - game.active_at.0 < COUNTED_MS);
        let others = || games.iter().filter(|(other, _)| *other != id).map(|(_, game)| game);
        let own = || others().filter(|game| game.creator == wanted.creator);
        let limit = |each: usize, on_site: usize, factor: usize| {
            if on_site < each.saturating_mul(factor) { each } else { each.min(ALWAYS_ALLOWED) }
        };

        let most = limit(self.games_each, others().count(), SITE_GAMES);
        let uncounted = own().filter(|game| game.has_creator_left).count().min(LEFT_UNCOUNTED);
        if !games.contains_key(id) && own().count() - uncounted >= most {
            return Err(Denial::TooManyOpenGames { limit: most });
        }
        let on_site = others().map(|game| game.computer_players).sum();
        let most = limit(self.computer_players_each, on_site, SITE_COMPUTER_PLAYERS);
        let seated: usize = own().map(|game| game.computer_players).sum();
        if wanted.computer_players > 0 && seated + wanted.computer_players > most {
            return Err(Denial::TooManyComputerPlayers { limit: most });
        }
        games.insert(id.clone(), wanted);
        Ok(())
    }

    /// For the lobby, where it is not yet known whose game it will be.
    pub fn require_room(&self, account: &Account) -> Result<(), Denial> {
        if may_teach(account).is_ok() {
            return Ok(());
        }
        let trial = GameId(random_id());
        self.reserve(&trial, OpenGame::new(&account.player_id(), 0)).map(|()| self.release(&trial))
    }

    pub fn release(&self, id: &GameId) {
        self.games.lock().unwrap().remove(id);
    }
}

impl Play {
    /// Makes room for a game in its creator's limits. Instructors and admins have none. If the game
    /// is not stored after all, the caller must release it, or note it as it is.
    pub(super) async fn reserve_game(&self, id: &GameId, wanted: OpenGame) -> Result<(), Error> {
        let creator = self.store.account(&wanted.creator).await?;
        if creator.is_some_and(|creator| may_teach(&creator).is_ok()) {
            return Ok(());
        }
        self.storage.require_room(&wanted.creator, false)?;
        Ok(self.open_games.reserve(id, wanted)?)
    }
}

pub(super) fn computer_players(game: &Game) -> usize {
    game.seats().filter(|&seat| game.player(seat).bot.is_some()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reserve(games: &OpenGames, creator: &str, id: usize, bots: usize) -> Result<(), Denial> {
        let wanted = OpenGame::new(&PlayerId(creator.into()), bots);
        games.reserve(&GameId(format!("{creator} {id}")), wanted)
    }

    #[test]
    fn a_full_site_still_gives_everyone_a_game_against_the_computer() {
        let games = OpenGames::new(3, 3);
        for guest in 0..SITE_GAMES {
            for id in 0..3 {
                let bots = usize::from(guest < SITE_COMPUTER_PLAYERS);
                reserve(&games, &guest.to_string(), id, bots).unwrap();
            }
        }
        reserve(&games, "ada", 0, 1).unwrap();
        assert_eq!(reserve(&games, "ada", 1, 2), Err(Denial::TooManyComputerPlayers { limit: 2 }));
        reserve(&games, "ada", 1, 1).unwrap();
        assert_eq!(reserve(&games, "ada", 2, 0), Err(Denial::TooManyOpenGames { limit: 2 }));
    }

    #[test]
    fn only_so_many_games_that_their_creator_has_left_go_uncounted() {
        let games = OpenGames::new(1, 1);
        for id in 0..=LEFT_UNCOUNTED {
            reserve(&games, "ada", id, 0).unwrap();
            games.games.lock().unwrap().values_mut().for_each(|game| game.has_creator_left = true);
        }
        assert_eq!(reserve(&games, "ada", 99, 0), Err(Denial::TooManyOpenGames { limit: 1 }));
    }

    #[test]
    fn an_abandoned_game_stops_counting_after_a_day() {
        let games = OpenGames::new(1, 1);
        reserve(&games, "ada", 0, 1).unwrap();
        assert_eq!(reserve(&games, "ada", 1, 0), Err(Denial::TooManyOpenGames { limit: 1 }));
        games.games.lock().unwrap().values_mut().for_each(|game| game.active_at.0 -= COUNTED_MS);
        reserve(&games, "ada", 1, 1).unwrap();
    }
}
