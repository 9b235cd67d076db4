//! What the room sees of a tournament: standings, rounds, the clock and the latest kills.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::no_shows::called_players;
use super::participation::TournamentParticipation;
use super::state::{Match, Tournament, TournamentPlan, TournamentStanding};
use crate::accounts::now;
use crate::courses::Courses;
use crate::play::Error;
use crate::rules::{Game, PlayerId, Timestamp};

const KILLS_SHOWN: usize = 6;
const REMOVED_NAME: &str = "(removed)";

/// The part that a freeze holds still.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentBoard {
    /// Players are known by their places here.
    pub players: Vec<TournamentPlayer>,
    pub standings: Vec<TournamentStanding>,
    pub rounds: Vec<Vec<Match>>,
    /// The newest first.
    pub kills: Vec<TournamentKill>,
    pub winner: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentPlayer {
    pub id: PlayerId,
    pub name: String,
    pub withdrawn: bool,
    /// A player whom the host has removed is nameless, and has no place in the standings.
    #[serde(default)]
    pub removed: bool,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentKill {
    pub at: Timestamp,
    pub killer: usize,
    /// Whose mutant it was.
    pub author: usize,
    pub line: u32,
}

#[derive(Serialize, TS, ToSchema)]
pub struct TournamentView {
    pub id: String,
    pub name: String,
    pub plan: TournamentPlan,
    pub stage: TournamentStage,
    /// From 1, and how many there will be.
    pub round: usize,
    pub rounds: usize,
    pub now: Timestamp,
    /// When the round is cut off, or the next one starts.
    pub next_at: Option<Timestamp>,
    /// When the round began.
    pub since: Option<Timestamp>,
    pub takes_players: bool,
    /// While it is, only the host's board is live.
    pub frozen: bool,
    pub is_host: bool,
    /// Whether the caller is in it, and has neither withdrawn nor been knocked out.
    pub has_joined: bool,
    /// Where the caller stands, even behind a freeze. None for someone who has not joined.
    pub participation: Option<TournamentParticipation>,
    /// Whether fewer than two players are left for the next round.
    pub too_few_players: bool,
    /// For the host: the players who have yet to open their duel, and those with a match to come
    /// who are not on the site.
    pub missing: Vec<usize>,
    pub board: TournamentBoard,
}

#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStage {
    Gathering,
    Playing,
    Break,
    Finished,
}

impl Tournament {
    pub(super) fn stage(&self) -> TournamentStage {
        match self.round() {
            _ if self.finished => TournamentStage::Finished,
            Some(_) => TournamentStage::Playing,
            None if self.rounds.is_empty() => TournamentStage::Gathering,
            None => TournamentStage::Break,
        }
    }
}

impl TournamentBoard {
    /// This also serves a board that was frozen before a removal, since the name may be offensive.
    fn hide_removed_players(&mut self, tournament: &Tournament) {
        for player in self.players.iter_mut().filter(|player| tournament.has_removed(&player.id.0))
        {
            player.name = REMOVED_NAME.into();
            player.withdrawn = true;
            player.removed = true;
        }
        let is_shown = |player: usize| !self.players[player].removed;
        self.standings.retain(|row| is_shown(row.player));
        self.kills.retain(|kill| is_shown(kill.killer) && is_shown(kill.author));
        self.winner = self.winner.filter(|&player| is_shown(player));
    }
}

impl Courses {
    pub(super) async fn view_of(
        &self,
        it: Tournament,
        viewer: Option<&str>,
        is_host: bool,
    ) -> Result<TournamentView, Error> {
        let mut board = match it.frozen.clone().filter(|_| !is_host) {
            Some(frozen) => frozen,
            None => self.live_board(&it).await?,
        };
        board.hide_removed_players(&it);
        Ok(TournamentView {
            plan: it.plan,
            stage: it.stage(),
            round: it.rounds.len(),
            rounds: it.planned_rounds(),
            now: now(),
            next_at: it.next_at(),
            since: it.round().map(|round| round.started_at),
            takes_players: it.takes_players(),
            frozen: it.frozen.is_some(),
            is_host,
            has_joined: viewer
                .and_then(|id| it.number_of(id))
                .is_some_and(|at| !it.entrants[at].withdrawn && !it.is_knocked_out(at)),
            participation: viewer.and_then(|id| it.participation(id)),
            too_few_players: it.has_too_few_players(),
            missing: if is_host { self.missing_players(&it).await? } else { Vec::new() },
            board,
            id: it.id,
            name: it.name,
        })
    }

    async fn missing_players(&self, tournament: &Tournament) -> Result<Vec<usize>, Error> {
        let mut missing = Vec::new();
        for (player, entrant) in tournament.entrants.iter().enumerate() {
            let mut open = tournament.matches().filter(|played| played.end.is_none());
            let is_away = !self.is_present(&tournament.id, entrant);
            let is_missing = match open.find(|played| played.includes(player)) {
                _ if entrant.withdrawn => false,
                Some(own @ Match { game: Some(id), .. }) => {
                    let duel = self.site.play.table(id).await?.game();
                    called_players(own, &duel).contains(&player)
                }
                Some(_) => is_away,
                None => {
                    is_away && tournament.has_rounds_to_come() && tournament.is_contender(player)
                }
            };
            missing.extend(is_missing.then_some(player));
        }
        Ok(missing)
    }

    pub(super) async fn live_board(&self, it: &Tournament) -> Result<TournamentBoard, Error> {
        let (mut rounds, mut kills) =
            (Vec::from_iter(it.rounds.iter().map(|it| it.matches.clone())), Vec::new());
        for played in rounds.last_mut().into_iter().flatten() {
            let Some(id) = &played.game else { continue };
            let game = self.site.play.table(id).await?.game();
            played.scores = Some(scores(&game));
            kills.extend(kills_in(&game, &Vec::from_iter(played.both())));
        }
        kills.sort_by_key(|it| Reverse(it.at));
        kills.truncate(KILLS_SHOWN);
        let named = it.entrants.iter().zip(it.distinct_names());
        let players = named.map(|(entrant, name)| TournamentPlayer {
            id: entrant.account.clone(),
            name,
            withdrawn: entrant.withdrawn,
            removed: entrant.removed,
        });
        let standings = it.standings();
        let winner = it.winner();
        Ok(TournamentBoard { players: players.collect(), standings, rounds, kills, winner })
    }
}

pub(super) fn scores(game: &Game) -> (i32, i32) {
    (game.members[0].score.0, game.members[1].score.0)
}

/// Of rounds that have ended, so that it tells nothing that is hidden. `players` is by seat.
fn kills_in(game: &Game, players: &[usize]) -> Vec<TournamentKill> {
    let kills = game.rounds.iter().filter_map(|round| {
        let mutant = game.mutant(round.mutant?);
        let killer = game.test(mutant.killer()?.0).author.filter(|&it| it == round.defender)?;
        let (killer, author) = (players[killer.0], players[round.attacker.0]);
        Some(TournamentKill { at: round.ended_at?, killer, author, line: mutant.edit.line })
    });
    kills.collect()
}
