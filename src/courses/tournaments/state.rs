//! A tournament as it is stored, its standings, and how one round follows another.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::board::TournamentBoard;
use super::pairing::{self, Pair};
use crate::rules::{GameId, Millis, PlayerId, Settings, Subject, Timestamp};
use crate::store::Record;

/// The break between rounds once no host is left to start them.
const HOSTLESS_BREAK_SECONDS: u32 = 60;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tournament {
    pub id: String,
    pub host: PlayerId,
    pub name: String,
    pub plan: TournamentPlan,
    pub settings: Settings,
    /// The rounds take them in turn.
    pub subjects: Vec<Subject>,
    /// From the start on, in the order of their seeds.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// When the round being played is cut off.
    pub cut_off_at: Option<Timestamp>,
    pub finished: bool,
    /// What everyone but the host sees, while it is frozen.
    pub frozen: Option<TournamentBoard>,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentPlan {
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

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentFormat {
    Swiss,
    Knockout,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub account: PlayerId,
    pub name: String,
    pub rating: i32,
    /// They have left, or did not show. They can come back, unless the host removed them.
    pub withdrawn: bool,
    pub removed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Round {
    pub started_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    pub matches: Vec<Match>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "TournamentMatch")]
pub struct Match {
    /// Numbers of entrants. The first attacks first, and without a second has a bye.
    #[schema(value_type = Vec<Option<usize>>)]
    pub players: Pair,
    pub game: Option<GameId>,
    #[schema(value_type = Option<Vec<i32>>)]
    pub scores: Option<(i32, i32)>,
    pub end: Option<MatchEnd>,
    /// None for a draw, and where neither came.
    pub winner: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchEnd {
    Played,
    /// Level scores, in a knockout.
    Tiebreak,
    Bye,
    NoShow,
    /// By the host.
    Ruled,
}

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
pub(super) struct Interest {
    pub account: String,
    pub tournament: String,
}

impl Record for Tournament {
    const KIND: &str = "tournament";

    fn key(&self) -> (&str, &str) {
        ("", &self.id)
    }
}

impl Record for Interest {
    const KIND: &str = "tournament_interest";

    fn key(&self) -> (&str, &str) {
        (&self.tournament, &self.account)
    }
}

impl Match {
    pub(super) fn both(&self) -> impl Iterator<Item = usize> + use<> {
        [self.players.0].into_iter().chain(self.players.1)
    }

    fn points(&self, player: usize) -> f64 {
        match (self.winner, self.end) {
            (Some(winner), _) => f64::from(winner == player),
            (None, Some(MatchEnd::Played | MatchEnd::Ruled)) => 0.5,
            (None, _) => 0.0,
        }
    }
}

impl Tournament {
    pub fn is_knockout(&self) -> bool {
        self.plan.format == TournamentFormat::Knockout
    }

    /// Late entrants can still join a Swiss tournament.
    pub fn takes_players(&self) -> bool {
        !self.finished && (self.rounds.is_empty() || !self.is_knockout())
    }

    pub fn number_of(&self, account: &str) -> Option<usize> {
        self.entrants.iter().position(|it| it.account.0 == account)
    }

    pub fn planned_rounds(&self) -> usize {
        let least = self.entrants.len().max(2).next_power_of_two().ilog2();
        self.plan.rounds.filter(|_| !self.is_knockout()).unwrap_or(least) as usize
    }

    /// The round being played.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.last().filter(|it| it.ended_at.is_none())
    }

    /// By points, then Buchholz, then the points scored in duels, then the seed.
    pub fn standings(&self) -> Vec<TournamentStanding> {
        let new = |player| TournamentStanding { player, points: 0.0, buchholz: 0.0, scored: 0 };
        let mut rows = Vec::from_iter((0..self.entrants.len()).map(new));
        let ended = || self.rounds.iter().flat_map(|it| &it.matches).filter(|it| it.end.is_some());
        for game in ended() {
            let scores = <[i32; 2]>::from(game.scores.unwrap_or_default());
            for (player, scored) in game.both().zip(scores) {
                rows[player].points += game.points(player);
                rows[player].scored += scored;
            }
        }
        for (one, other) in ended().filter_map(|it| Some((it.players.0, it.players.1?))) {
            rows[one].buchholz += rows[other].points;
            rows[other].buchholz += rows[one].points;
        }
        rows.sort_by_key(|it| {
            Reverse(((2.0 * it.points) as i64, (2.0 * it.buchholz) as i64, it.scored))
        });
        rows
    }

    pub fn start_round(&mut self, now: Timestamp) {
        if self.rounds.is_empty() {
            self.entrants.retain(|it| !it.withdrawn);
            self.entrants.sort_by_key(|it| Reverse(it.rating));
            self.plan.rounds = Some(self.planned_rounds() as u32);
        }
        // A duel that somebody did not come to was no meeting.
        let played = self
            .rounds
            .iter()
            .flat_map(|it| &it.matches)
            .filter(|it| it.end != Some(MatchEnd::NoShow));
        let past = Vec::from_iter(played.map(|it| it.players));
        let pairs = match self.rounds.last() {
            _ if !self.is_knockout() => {
                let ranked = self.standings().into_iter().map(|it| it.player);
                pairing::swiss(
                    &Vec::from_iter(ranked.filter(|&it| !self.entrants[it].withdrawn)),
                    &past,
                )
            }
            None => pairing::bracket(self.entrants.len()),
            Some(last) => {
                let winners = Vec::from_iter(last.matches.iter().filter_map(|it| it.winner));
                winners.chunks(2).map(|it| (it[0], it.get(1).copied())).collect()
            }
        };
        let starts = |player| past.iter().filter(|it| it.0 == player && it.1.is_some()).count();
        let matches = pairs.into_iter().map(|(one, other)| Match {
            // Whoever has attacked first less often does so now.
            players: other
                .filter(|&it| starts(it) < starts(one))
                .map_or((one, other), |it| (it, Some(one))),
            game: None,
            scores: None,
            end: other.is_none().then_some(MatchEnd::Bye),
            winner: other.is_none().then_some(one),
        });
        let round = Round { started_at: now, ended_at: None, matches: matches.collect() };
        self.rounds.push(round);
        let length = Some(self.plan.round_minutes).filter(|&it| it > 0);
        self.cut_off_at = length.map(|minutes| now + Millis::from_seconds(60 * minutes));
    }

    /// Moves the cut-off of the round being played by the time that the server was down.
    pub fn make_up_downtime(&mut self, down_since: Timestamp, now: Timestamp) {
        let Some(round) = self.round() else { return };
        let since = down_since.max(round.started_at);
        self.cut_off_at = self.cut_off_at.map(|cut_off| cut_off + now.since(since));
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
        match last.ended_at {
            Some(ended) => Some(ended + Millis::from_seconds(self.plan.break_seconds?)),
            None => self.cut_off_at,
        }
    }
}
