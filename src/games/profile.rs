//! A player's profile, and the leaderboard.

use serde::Serialize;
use strum::IntoEnumIterator;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::accounts::AccountError;
use crate::rules::{Achievement, GameId, GameMode, GameSummary, PlayerId, Seat, Timestamp};
use crate::site::Result;
use crate::store::{Account, PlayerGameRow, Store};
use crate::text::distinct_names;

/// A person's rating, games and achievements.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PlayerProfile {
    pub id: PlayerId,
    pub name: String,
    pub guest: bool,
    pub rating: i32,
    /// Whether too few games stand behind the rating to trust it.
    pub provisional: bool,
    /// Of finished duels, rated or not.
    #[serde(flatten)]
    pub duels: WinLossRecord,
    /// The same with battles and melees.
    pub all_modes: WinLossRecord,
    /// Newest first. Other people see only the public games.
    pub games: Vec<PlayedGame>,
    /// All that there are, earned or not.
    pub achievements: Vec<AchievementBadge>,
}

/// How many games a person has won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, Serialize, TS, ToSchema)]
pub struct WinLossRecord {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// An achievement, and whether the person has earned it.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct AchievementBadge {
    pub achievement: Achievement,
    pub earned_at: Option<Timestamp>,
    /// Where it was earned. Only its owner is told.
    pub game: Option<GameId>,
}

/// People only, best first.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Leaderboard {
    /// Only those who have met three different opponents in rated duels.
    pub by_rating: Vec<LeaderboardEntry>,
    pub by_achievements: Vec<LeaderboardEntry>,
}

/// One person's line on the leaderboard.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct LeaderboardEntry {
    pub id: PlayerId,
    pub name: String,
    pub rating: i32,
    pub provisional: bool,
    pub achievements: usize,
}

/// A game as a line in a person's profile.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PlayedGame {
    #[serde(flatten)]
    pub game: GameSummary,
    /// None where they only host it.
    pub seat: Option<Seat>,
    /// None where they only host it, and for a game that is not over or never began.
    pub outcome: Option<PlayerGameOutcome>,
    /// Set where the game changed the rating.
    pub rating: Option<RatingChange>,
}

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlayerGameOutcome {
    Won,
    Drawn,
    Lost,
}

/// A rating before and after a game.
#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

/// The deviation above which a rating is shown as provisional, as on lichess.
const PROVISIONAL: f64 = 110.0;
const GAMES_LISTED: usize = 200;
const LEADERS: i64 = 50;
/// A rating is listed once it rests on so many different opponents.
const OPPONENTS: i64 = 3;

pub async fn view_profile(
    store: &Store,
    id: &PlayerId,
    viewer: Option<&PlayerId>,
) -> Result<PlayerProfile> {
    let account = store.account(id).await?.ok_or(AccountError::NoSuchPlayer)?;
    let games = Vec::from_iter(store.games_of(id).await?.into_iter().map(|row| played(row, id)));
    let all = || games.iter().map(|(_, played)| played);
    let earned = store.achievements(id).await?;
    let badge = |achievement| {
        let earned = earned.iter().find(|earned| earned.achievement == achievement);
        let game = earned.and_then(|earned| earned.game.clone()).filter(|_| viewer == Some(id));
        AchievementBadge { achievement, earned_at: earned.map(|earned| earned.at), game }
    };
    Ok(PlayerProfile {
        achievements: Achievement::iter().map(badge).collect(),
        id: id.clone(),
        guest: account.is_guest(),
        name: account.name,
        rating: account.rating.rounded(),
        provisional: account.rating.deviation > PROVISIONAL,
        duels: record(all().filter(|played| played.game.mode == GameMode::Duel)),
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

pub async fn view_leaderboard(store: &Store) -> Result<Leaderboard> {
    let mut achievers = Vec::new();
    for id in store.most_achieved(LEADERS).await? {
        achievers.extend(store.account(&id).await?);
    }
    let mut rated = store.best_rated(OPPONENTS, LEADERS).await?;
    number_namesakes(rated.iter_mut().chain(&mut achievers).collect());
    Ok(Leaderboard {
        by_rating: list_leaders(store, rated).await?,
        by_achievements: list_leaders(store, achievers).await?,
    })
}

async fn list_leaders(store: &Store, accounts: Vec<Account>) -> Result<Vec<LeaderboardEntry>> {
    let mut leaders = Vec::new();
    for account in accounts {
        let id = account.player_id();
        leaders.push(LeaderboardEntry {
            achievements: store.achievements(&id).await?.len(),
            id,
            name: account.name,
            rating: account.rating.rounded(),
            provisional: account.rating.deviation > PROVISIONAL,
        });
    }
    Ok(leaders)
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

fn record<'a>(games: impl Iterator<Item = &'a PlayedGame>) -> WinLossRecord {
    let mut record = WinLossRecord::default();
    for outcome in games.filter_map(|played| played.outcome) {
        match outcome {
            PlayerGameOutcome::Won => record.wins += 1,
            PlayerGameOutcome::Drawn => record.draws += 1,
            PlayerGameOutcome::Lost => record.losses += 1,
        }
    }
    record
}

/// None also for a player who left a battle or melee without having scored.
fn outcome(game: &GameSummary, seat: Seat) -> Option<PlayerGameOutcome> {
    let result = game.result.as_ref().filter(|result| result.reason.was_played())?;
    let own = Some(&game.players[seat.0]).filter(|own| !own.left || own.score.0 != 0)?;
    let is_outscored = game.players.iter().any(|other| other.score > own.score);
    let has_won = match (result.team, result.winner) {
        (Some(team), _) => team == own.team,
        (_, Some(winner)) => winner == seat,
        // A melee is drawn only for those who share the first place.
        _ if game.mode == GameMode::Melee && is_outscored => false,
        _ => return Some(PlayerGameOutcome::Drawn),
    };
    Some(if has_won { PlayerGameOutcome::Won } else { PlayerGameOutcome::Lost })
}

/// Whether they have left a battle or melee that goes on without them, or in which they scored
/// nothing. Its creator keeps it on their list, since only they can start and end it.
fn has_walked_out(PlayedGame { game, seat, outcome, .. }: &PlayedGame, id: &PlayerId) -> bool {
    let has_left = seat.is_some_and(|seat| game.players[seat.0].left);
    has_left && outcome.is_none() && game.creator.as_ref() != Some(id)
}

/// Also gives whether the game is public.
fn played(row: PlayerGameRow, id: &PlayerId) -> (bool, PlayedGame) {
    let PlayerGameRow { game, public, ratings } = row;
    let seat = game.players.iter().position(|standing| standing.player.id == *id).map(Seat);
    let rating = ratings.map(|(before, after)| RatingChange { before, after });
    let outcome = seat.and_then(|seat| outcome(&game, seat));
    (public, PlayedGame { game, seat, outcome, rating })
}
