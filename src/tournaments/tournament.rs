//! A tournament as it is stored, its standings and its clock.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::pairing::PlayerPair;
use super::tournament_view::{TournamentScoreboard, TournamentStatus};
use crate::rules::{GameId, GameSettings, Language, Millis, PlayerId, Subject, Timestamp};
use crate::store::{Account, impl_record};

/// The break between rounds once no host is left to start them.
const HOSTLESS_BREAK_SECONDS: u32 = 60;

/// A tournament with its players and all its rounds so far.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tournament {
    pub id: String,
    pub host: PlayerId,
    pub name: String,
    pub plan: TournamentSettings,
    pub settings: GameSettings,
    /// The rounds take them in turn.
    pub subjects: Vec<Subject>,
    /// From the start on, in the order of their seeds.
    pub entrants: Vec<TournamentEntrant>,
    /// These players got no seed and are no longer entrants, but must not join again.
    #[serde(default)]
    pub removed_before_start: Vec<PlayerId>,
    pub rounds: Vec<TournamentRound>,
    /// When the round being played is cut off.
    pub cut_off_at: Option<Timestamp>,
    /// The end of the latest downtime that its clock has been given back.
    pub resumed_at: Option<Timestamp>,
    pub finished: bool,
    /// What everyone but the host sees, while it is frozen.
    pub frozen: Option<TournamentScoreboard>,
}

/// A tournament's format and times.
#[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentSettings {
    pub format: TournamentFormat,
    /// Of a Swiss tournament. With none, as many as a knockout would take.
    pub rounds: Option<u32>,
    /// The break after which the next round starts by itself. With none, it waits for the host.
    pub break_seconds: Option<u32>,
    /// How long a duel waits for a player who is away.
    pub grace_seconds: u32,
    /// After this, a round's duels end as they stand. 0 is no limit.
    pub round_minutes: u32,
}

/// How a tournament pairs its players.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentFormat {
    Swiss,
    Knockout,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct TournamentEntrant {
    pub account: PlayerId,
    pub name: String,
    pub rating: i32,
    /// They have left, or did not show. They can come back, unless the host removed them.
    pub withdrawn: bool,
    pub removed: bool,
}

/// Downtime during the round moves its start, and downtime during the break moves its end.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct TournamentRound {
    pub started_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    pub matches: Vec<TournamentMatch>,
}

/// Two players who meet in a round, or one who has a bye.
#[derive(Clone, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentMatch {
    /// Numbers of entrants. The first attacks first, and without a second has a bye.
    #[schema(value_type = Vec<Option<usize>>)]
    pub players: PlayerPair,
    pub game: Option<GameId>,
    #[schema(value_type = Option<Vec<i32>>)]
    pub scores: Option<(i32, i32)>,
    pub end: Option<MatchEndReason>,
    /// None for a draw, and where neither came.
    pub winner: Option<usize>,
    /// Whether a tiebreak went to the better seed, because the time spent defending was level too.
    #[serde(default)]
    pub by_seed: bool,
}

/// How a match was decided.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchEndReason {
    Played,
    /// Level scores, in a knockout.
    Tiebreak,
    Bye,
    NoShow,
    /// By the host.
    Ruled,
}

/// One player's line in the standings.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentStanding {
    pub player: usize,
    /// A win or a bye is 1, and a draw a half.
    pub points: f64,
    /// The sum of their opponents' points.
    pub buchholz: f64,
    /// Over all their duels.
    pub scored: i32,
}

/// Who has to do with a tournament, for their list.
#[derive(Serialize, Deserialize)]
pub(super) struct TournamentMembership {
    pub account: String,
    pub tournament: String,
}

impl_record!(Tournament, "tournament", |record| ("", &record.id));

impl_record!(TournamentMembership, "tournament_interest", |it| (&it.tournament, &it.account));

impl TournamentMatch {
    pub(super) fn player_numbers(&self) -> impl Iterator<Item = usize> + use<> {
        [self.players.0].into_iter().chain(self.players.1)
    }

    pub(super) fn includes(&self, player: usize) -> bool {
        self.player_numbers().any(|own| own == player)
    }

    fn points(&self, player: usize) -> f64 {
        match (self.winner, self.end) {
            (Some(winner), _) => f64::from(winner == player),
            (None, Some(MatchEndReason::Played | MatchEndReason::Ruled)) => 0.5,
            (None, _) => 0.0,
        }
    }
}

impl Tournament {
    pub fn language(&self) -> Language {
        self.subjects.first().map(|subject| subject.language).unwrap_or_default()
    }

    pub fn is_knockout(&self) -> bool {
        self.plan.format == TournamentFormat::Knockout
    }

    /// Late entrants can still join a Swiss tournament.
    pub fn takes_players(&self) -> bool {
        !self.finished && (self.rounds.is_empty() || !self.is_knockout())
    }

    /// By entrant, with namesakes numbered in the order of joining.
    pub fn distinct_names(&self) -> Vec<String> {
        crate::text::distinct_names(self.entrants.iter().map(|entrant| &*entrant.name))
    }

    pub fn number_of(&self, account: &str) -> Option<usize> {
        self.entrants.iter().position(|it| it.account.0 == account)
    }

    pub fn planned_rounds(&self) -> usize {
        let field = if self.rounds.is_empty() { self.player_count() } else { self.entrants.len() };
        let least = field.max(2).next_power_of_two().ilog2();
        self.plan.rounds.filter(|_| !self.is_knockout()).unwrap_or(least) as usize
    }

    pub fn has_rounds_to_come(&self) -> bool {
        !self.finished && self.rounds.len() < self.planned_rounds()
    }

    /// The round being played.
    pub fn round(&self) -> Option<&TournamentRound> {
        self.rounds.last().filter(|it| it.ended_at.is_none())
    }

    /// The player's match in the round being played.
    pub fn current_match(&self, player: usize) -> Option<&TournamentMatch> {
        self.round()?.matches.iter().find(|played| played.includes(player))
    }

    /// The matches of all rounds so far.
    pub fn matches(&self) -> impl Iterator<Item = &TournamentMatch> {
        self.rounds.iter().flat_map(|round| &round.matches)
    }

    /// By points, then Buchholz, then the points scored in duels, then the seed. A removed player
    /// has no place, but their opponents keep what they earned.
    pub fn standings(&self) -> Vec<TournamentStanding> {
        let new = |player| TournamentStanding { player, points: 0.0, buchholz: 0.0, scored: 0 };
        let mut rows = Vec::from_iter((0..self.entrants.len()).map(new));
        let ended = || self.matches().filter(|played| played.end.is_some());
        for game in ended() {
            let scores = <[i32; 2]>::from(game.scores.unwrap_or_default());
            for (player, scored) in game.player_numbers().zip(scores) {
                rows[player].points += game.points(player);
                rows[player].scored += scored;
            }
        }
        for (one, other) in ended().filter_map(|it| Some((it.players.0, it.players.1?))) {
            rows[one].buchholz += rows[other].points;
            rows[other].buchholz += rows[one].points;
        }
        rows.retain(|row| !self.entrants[row.player].removed);
        rows.sort_by_key(|it| {
            Reverse(((2.0 * it.points) as i64, (2.0 * it.buchholz) as i64, it.scored))
        });
        rows
    }

    /// Moves the clock of the round or the break on by the time that the server was down.
    pub fn make_up_downtime(&mut self, down_since: Timestamp, now: Timestamp) {
        let Some(last) = self.rounds.last_mut() else { return };
        let clock_start = last.ended_at.as_mut().unwrap_or(&mut last.started_at);
        let last_alive = down_since.max(self.resumed_at.unwrap_or(down_since)).max(*clock_start);
        let downtime = now.since(last_alive);
        *clock_start = *clock_start + downtime;
        self.cut_off_at = self.cut_off_at.map(|cut_off| cut_off + downtime);
        self.resumed_at = Some(now);
    }

    /// One that has not begun is closed. Any other runs to its end by itself.
    pub fn go_on_without_host(&mut self) {
        self.finished |= self.rounds.is_empty();
        self.plan.break_seconds.get_or_insert(HOSTLESS_BREAK_SECONDS);
        self.frozen = None;
    }

    /// Does nothing while a match is open.
    pub fn close_round(&mut self, now: Timestamp) {
        if self.round().is_some_and(|it| it.matches.iter().all(|it| it.end.is_some())) {
            self.finished = self.rounds.len() >= self.planned_rounds();
            self.rounds.last_mut().expect("it is being played").ended_at = Some(now);
        }
    }

    /// When the round being played is cut off, or the next one starts by itself.
    pub fn next_at(&self) -> Option<Timestamp> {
        let last = self.rounds.last().filter(|_| !self.finished)?;
        let Some(ended) = last.ended_at else { return self.cut_off_at };
        // The tournament would end after this break, so those who withdrew get time to come back.
        let waits = !self.is_knockout() && self.has_too_few_players();
        let grace = if waits { self.plan.grace_seconds } else { 0 };
        Some(ended + Millis::from_seconds(self.plan.break_seconds? + grace))
    }

    pub(super) fn is_hosted_by(&self, account: &Account) -> bool {
        account.admin || account.id == self.host.0
    }

    pub(super) fn stage(&self) -> TournamentStatus {
        match self.round() {
            _ if self.finished => TournamentStatus::Finished,
            Some(_) => TournamentStatus::Playing,
            None if self.rounds.is_empty() => TournamentStatus::Gathering,
            None => TournamentStatus::Break,
        }
    }

    pub(super) fn has_removed(&self, account: &str) -> bool {
        self.removed_before_start.iter().any(|removed| removed.0 == account)
            || self.number_of(account).is_some_and(|player| self.entrants[player].removed)
    }

    pub(super) fn is_knocked_out(&self, player: usize) -> bool {
        let mut ended = self.matches().filter(|played| played.end.is_some());
        self.is_knockout()
            && ended.any(|played| played.includes(player) && played.winner != Some(player))
    }

    /// Whether the next round would pair this player. In a bracket, a player who has withdrawn
    /// keeps their place until they lose it.
    pub(super) fn is_contender(&self, player: usize) -> bool {
        if self.is_knockout() && !self.rounds.is_empty() {
            !self.entrants[player].removed && !self.is_knocked_out(player)
        } else {
            !self.entrants[player].withdrawn
        }
    }

    pub(super) fn has_too_few_players(&self) -> bool {
        (0..self.entrants.len()).filter(|&player| self.is_contender(player)).nth(1).is_none()
    }

    /// The number of players on its board.
    pub(super) fn player_count(&self) -> usize {
        let has_begun = !self.rounds.is_empty();
        let players = self.entrants.iter().filter(|entrant| !entrant.removed);
        players.filter(|entrant| has_begun || !entrant.withdrawn).count()
    }

    /// Nobody wins a tournament without a point, or a knockout after losing in it.
    pub(super) fn winner(&self) -> Option<usize> {
        let first = self.standings().into_iter().next().filter(|_| self.finished)?;
        (first.points > 0.0 && !self.is_knocked_out(first.player)).then_some(first.player)
    }
}
