//! Bounds the unfinished games that people create, and the computer players in them.
//!
//! The games of labs and tournaments are not counted, since only instructors can start those.

use std::collections::HashMap;
use std::sync::Mutex;

use super::error::GameError;
use super::registry::GameRegistry;
use crate::accounts::may_teach;
use crate::rules::{Game, GameId, PlayerId, Timestamp};
use crate::site::{Result, now, random_id};
use crate::store::Account;
use crate::subjects::ABANDONED_AFTER_MS;

/// The whole site's bounds are so many times those of one account.
const SITE_GAMES: usize = 500;
const SITE_COMPUTER_PLAYERS: usize = 200;
/// What each account may still have when the site is at its bound, so that nobody is shut out.
const ALWAYS_ALLOWED: usize = 2;
/// So many games that their creator has left do not count against them. Without any bound, creating
/// and leaving would get around the limit.
const LEFT_UNCOUNTED: usize = 20;

/// What one account may have. The bounds of the whole site are multiples of these.
pub struct OpenGameLimits {
    pub open_games: usize,
    pub computer_players: usize,
}

/// Counts each creator's unfinished games.
pub(super) struct OpenGameCounter {
    limits: OpenGameLimits,
    games: Mutex<HashMap<GameId, OpenGameLimitEntry>>,
}

pub(super) struct OpenGameLimitEntry {
    creator: PlayerId,
    has_creator_left: bool,
    computer_players: usize,
    active_at: Timestamp,
}

impl OpenGameLimitEntry {
    pub fn new(creator: &PlayerId, computer_players: usize) -> Self {
        let creator = creator.clone();
        Self { creator, has_creator_left: false, computer_players, active_at: now() }
    }
}

impl OpenGameCounter {
    pub fn new(limits: OpenGameLimits) -> Self {
        Self { limits, games: Mutex::default() }
    }

    /// Records a game as it is stored.
    pub fn note(&self, game: &Game, active_at: Timestamp) {
        let setup = &game.setup;
        if game.result.is_some() || setup.organiser.is_some() {
            return self.release(&setup.id);
        }
        let open = OpenGameLimitEntry {
            creator: setup.creator.clone(),
            has_creator_left: game.has_left(&setup.creator),
            computer_players: game.computer_players(),
            active_at,
        };
        self.games.lock().unwrap().insert(setup.id.clone(), open);
    }

    /// Counts a new game, or more computer players in a known one, unless that passes a limit.
    fn reserve(&self, id: &GameId, wanted: OpenGameLimitEntry) -> Result<(), GameError> {
        let mut games = self.games.lock().unwrap();
        games.retain(|_, game| wanted.active_at.0 - game.active_at.0 < ABANDONED_AFTER_MS);
        let others = || games.iter().filter(|(other, _)| *other != id).map(|(_, game)| game);
        let own = || others().filter(|game| game.creator == wanted.creator);
        let limit = |each: usize, on_site: usize, factor: usize| {
            if on_site < each.saturating_mul(factor) { each } else { each.min(ALWAYS_ALLOWED) }
        };

        let most = limit(self.limits.open_games, others().count(), SITE_GAMES);
        let uncounted = own().filter(|game| game.has_creator_left).count().min(LEFT_UNCOUNTED);
        if !games.contains_key(id) && own().count() - uncounted >= most {
            return Err(GameError::TooManyOpenGames { limit: most });
        }
        let on_site = others().map(|game| game.computer_players).sum();
        let most = limit(self.limits.computer_players, on_site, SITE_COMPUTER_PLAYERS);
        let seated: usize = own().map(|game| game.computer_players).sum();
        if wanted.computer_players > 0 && seated + wanted.computer_players > most {
            return Err(GameError::TooManyComputerPlayers { limit: most });
        }
        games.insert(id.clone(), wanted);
        Ok(())
    }

    /// For the lobby, where it is not yet known whose game it will be.
    pub fn require_room(&self, account: &Account) -> Result<(), GameError> {
        if may_teach(account).is_ok() {
            return Ok(());
        }
        let trial = GameId(random_id());
        self.reserve(&trial, OpenGameLimitEntry::new(&account.player_id(), 0))
            .map(|()| self.release(&trial))
    }

    pub fn release(&self, id: &GameId) {
        self.games.lock().unwrap().remove(id);
    }
}

/// Makes room for a game in its creator's limits. Instructors and admins have none. If the game
/// is not stored after all, the caller must release it, or note it as it is.
pub(super) async fn reserve_game(
    games: &GameRegistry,
    id: &GameId,
    wanted: OpenGameLimitEntry,
) -> Result<()> {
    let creator = games.site.store.account(&wanted.creator).await?;
    if creator.is_some_and(|creator| may_teach(&creator).is_ok()) {
        return Ok(());
    }
    games.site.storage.require_room(&wanted.creator, false)?;
    Ok(games.open_games.reserve(id, wanted)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reserve(games: &OpenGameCounter, by: &str, id: usize, bots: usize) -> Result<(), GameError> {
        let wanted = OpenGameLimitEntry::new(&PlayerId(by.into()), bots);
        games.reserve(&GameId(format!("{by} {id}")), wanted)
    }

    #[test]
    fn a_full_site_still_gives_everyone_a_game_against_the_computer() {
        let games = OpenGameCounter::new(OpenGameLimits { open_games: 3, computer_players: 3 });
        for guest in 0..SITE_GAMES {
            for id in 0..3 {
                let bots = usize::from(guest < SITE_COMPUTER_PLAYERS);
                reserve(&games, &guest.to_string(), id, bots).unwrap();
            }
        }
        reserve(&games, "ada", 0, 1).unwrap();
        let too_many = GameError::TooManyComputerPlayers { limit: 2 };
        assert_eq!(reserve(&games, "ada", 1, 2), Err(too_many));
        reserve(&games, "ada", 1, 1).unwrap();
        assert_eq!(reserve(&games, "ada", 2, 0), Err(GameError::TooManyOpenGames { limit: 2 }));
    }

    #[test]
    fn only_so_many_games_that_their_creator_has_left_go_uncounted() {
        let games = OpenGameCounter::new(OpenGameLimits { open_games: 1, computer_players: 1 });
        for id in 0..=LEFT_UNCOUNTED {
            reserve(&games, "ada", id, 0).unwrap();
            games.games.lock().unwrap().values_mut().for_each(|game| game.has_creator_left = true);
        }
        assert_eq!(reserve(&games, "ada", 99, 0), Err(GameError::TooManyOpenGames { limit: 1 }));
    }

    #[test]
    fn an_abandoned_game_stops_counting_after_a_day() {
        let games = OpenGameCounter::new(OpenGameLimits { open_games: 1, computer_players: 1 });
        reserve(&games, "ada", 0, 1).unwrap();
        assert_eq!(reserve(&games, "ada", 1, 0), Err(GameError::TooManyOpenGames { limit: 1 }));
        for game in games.games.lock().unwrap().values_mut() {
            game.active_at.0 -= ABANDONED_AFTER_MS;
        }
        reserve(&games, "ada", 1, 1).unwrap();
    }
}
