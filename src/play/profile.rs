//! Profiles and the leaderboard.

use super::{
    Badge, Denial, Error, GameOutcome, Leader, Leaderboard, Play, PlayedGame, PlayerRecord,
    Profile, RatingChange,
};
use crate::rules::{Achievement, GameSummary, Mode, PlayerId, Seat};
use crate::store::{Account, Seating};
use crate::text::distinct_names;

/// The deviation above which a rating is shown as provisional, as on lichess.
const PROVISIONAL: f64 = 110.0;
const GAMES_LISTED: usize = 200;
const LEADERS: i64 = 50;
/// A rating is listed once it rests on so many different opponents.
const OPPONENTS: i64 = 3;

impl Play {
    pub async fn profile(
        &self,
        id: &PlayerId,
        viewer: Option<&PlayerId>,
    ) -> Result<Profile, Error> {
        let account = self.store.account(id).await?.ok_or(Denial::NoSuchPlayer)?;
        let games: Vec<(bool, PlayedGame)> =
            self.store.games_of(id).await?.into_iter().map(|game| played(game, id)).collect();
        let all = || games.iter().map(|(_, played)| played);
        let duels = record(all().filter(|played| played.game.mode == Mode::Duel));
        let earned = self.store.achievements(id).await?;
        let badge = |achievement| {
            let earned = earned.iter().find(|earned| earned.achievement == achievement);
            let game = earned.and_then(|earned| earned.game.clone()).filter(|_| viewer == Some(id));
            Badge { achievement, earned_at: earned.map(|earned| earned.at), game }
        };
        Ok(Profile {
            achievements: Achievement::ALL.map(badge).into(),
            id: id.clone(),
            guest: account.is_guest(),
            name: account.name,
            rating: account.rating.rounded(),
            provisional: account.rating.deviation > PROVISIONAL,
            wins: duels.wins,
            draws: duels.draws,
            losses: duels.losses,
            all_modes: record(all()),
            // A private game's id is its invitation.
            games: games
                .into_iter()
                .filter(|(_, played)| !has_walked_out(played, id))
                .filter_map(|(public, played)| (public || viewer == Some(id)).then_some(played))
                .take(GAMES_LISTED)
                .collect(),
        })
    }

    pub async fn leaderboard(&self) -> Result<Leaderboard, Error> {
        let mut achievers = Vec::new();
        for id in self.store.most_achieved(LEADERS).await? {
            achievers.extend(self.store.account(&id).await?);
        }
        let mut rated = self.store.best_rated(OPPONENTS, LEADERS).await?;
        number_namesakes(rated.iter_mut().chain(&mut achievers).collect());
        Ok(Leaderboard {
            by_rating: self.leaders(rated).await?,
            by_achievements: self.leaders(achievers).await?,
        })
    }

    async fn leaders(&self, accounts: Vec<Account>) -> Result<Vec<Leader>, Error> {
        let mut leaders = Vec::new();
        for account in accounts {
            let id = account.player_id();
            leaders.push(Leader {
                achievements: self.store.achievements(&id).await?.len(),
                id,
                name: account.name,
                rating: account.rating.rounded(),
                provisional: account.rating.deviation > PROVISIONAL,
            });
        }
        Ok(leaders)
    }
}

/// The older account keeps the name, whatever its place. An account may be listed more than once.
fn number_namesakes(mut listed: Vec<&mut Account>) {
    listed.sort_by_key(|account| (account.created_at, account.id.clone()));
    let mut people = Vec::from_iter(listed.chunk_by_mut(|one, other| one.id == other.id));
    let names = distinct_names(people.iter().map(|entries| &*entries[0].name));
    for (entries, name) in people.iter_mut().zip(names) {
        entries.iter_mut().for_each(|account| account.name.clone_from(&name));
    }
}

fn record<'a>(games: impl Iterator<Item = &'a PlayedGame>) -> PlayerRecord {
    let mut record = PlayerRecord::default();
    for outcome in games.filter_map(|played| played.outcome) {
        match outcome {
            GameOutcome::Won => record.wins += 1,
            GameOutcome::Drawn => record.draws += 1,
            GameOutcome::Lost => record.losses += 1,
        }
    }
    record
}

/// None also for a player who left a battle or melee without having scored.
fn outcome(game: &GameSummary, seat: Seat) -> Option<GameOutcome> {
    let result = game.result.as_ref().filter(|result| result.reason.was_played())?;
    let own = Some(&game.players[seat.0]).filter(|own| !own.left || own.score.0 != 0)?;
    let has_won = match (result.team, result.winner) {
        (Some(team), _) => team == own.team,
        (_, Some(winner)) => winner == seat,
        // A melee is drawn only for those who share the first place.
        _ if game.mode == Mode::Melee
            && game.players.iter().any(|other| other.score > own.score) =>
        {
            false
        }
        _ => return Some(GameOutcome::Drawn),
    };
    Some(if has_won { GameOutcome::Won } else { GameOutcome::Lost })
}

/// Whether they have left a battle or melee that goes on without them, or in which they scored
/// nothing. Its creator keeps it on their list, since only they can start and end it.
fn has_walked_out(PlayedGame { game, seat, outcome, .. }: &PlayedGame, id: &PlayerId) -> bool {
    let has_left = seat.is_some_and(|seat| game.players[seat.0].left);
    has_left && outcome.is_none() && game.creator.as_ref() != Some(id)
}

fn played(Seating { game, public, ratings }: Seating, id: &PlayerId) -> (bool, PlayedGame) {
    let seat = game.players.iter().position(|standing| standing.player.id == *id).map(Seat);
    let rating = ratings.map(|(before, after)| RatingChange { before, after });
    let outcome = seat.and_then(|seat| outcome(&game, seat));
    (public, PlayedGame { game, seat, outcome, rating })
}
