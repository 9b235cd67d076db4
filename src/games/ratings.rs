//! How a finished duel changes its players' ratings.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::rules::{Game, Seat, Timestamp};
use crate::site::Result;
use crate::store::{Account, Rating, RatingUpdate, Store};

/// So that two friends cannot pass rating from one to the other.
const MOST_A_DAY: usize = 3;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// The new ratings after a finished game; none where it is not rated.
pub(super) async fn new_ratings(store: &Store, game: &Game) -> Result<Vec<RatingUpdate>> {
    let mut people = Vec::new();
    for member in game.members.iter().filter(|_| game.is_rated()) {
        people.extend(store.account(&member.player.id).await?);
    }
    let ([first, second], Some(result)) = (&people[..], &game.result) else {
        return Ok(Vec::new());
    };
    let day_began = Timestamp(result.finished_at.0 - DAY_MS);
    let earlier = store.rated_games_between(&first.id, &second.id).await?;
    let ends = earlier.iter().filter_map(|game| Some(game.result.as_ref()?.finished_at));
    if ends.filter(|&finished_at| finished_at > day_began).count() >= MOST_A_DAY {
        return Ok(Vec::new());
    }
    let glicko =
        |Rating { rating, deviation, volatility }| Glicko2Rating { rating, deviation, volatility };
    let outcome = match result.winner {
        None => Outcomes::DRAW,
        Some(Seat(0)) => Outcomes::WIN,
        Some(_) => Outcomes::LOSS,
    };
    let after =
        glicko2(&glicko(first.rating), &glicko(second.rating), &outcome, &Glicko2Config::new());
    let change =
        |account: &Account, Glicko2Rating { rating, deviation, volatility }| RatingUpdate {
            account: account.player_id(),
            before: account.rating,
            after: Rating { rating, deviation, volatility },
        };
    Ok(vec![change(first, after.0), change(second, after.1)])
}
