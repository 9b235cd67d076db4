//! What the room sees of a tournament: standings, rounds, the clock and the latest kills.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::background_task::is_present;
use super::no_shows::called_players;
use super::player_status::{TournamentPlayerStatus, player_status};
use super::tournament::{Tournament, TournamentMatch, TournamentSettings, TournamentStanding};
use crate::games::{GameRegistry, OrganisedGameService};
use crate::rules::{Game, Language, PlayerId, Timestamp};
use crate::site::{Result, now};
use crate::store::Account;

const KILLS_SHOWN: usize = 6;
const REMOVED_NAME: &str = "(removed)";

/// The part that a freeze holds still.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentScoreboard {
    /// Players are known by their places here.
    pub players: Vec<TournamentPlayer>,
    pub standings: Vec<TournamentStanding>,
    pub rounds: Vec<Vec<TournamentMatch>>,
    /// The newest first.
    pub kills: Vec<TournamentKill>,
    pub winner: Option<usize>,
}

/// A player as the scoreboard shows them.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentPlayer {
    pub id: PlayerId,
    pub name: String,
    pub withdrawn: bool,
    /// A player whom the host has removed is nameless, and has no place in the standings.
    #[serde(default)]
    pub removed: bool,
}

/// A recent kill in one of a tournament's duels.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentKill {
    pub at: Timestamp,
    pub killer: usize,
    /// Whose mutant it was.
    pub author: usize,
    pub line: u32,
}

/// A tournament as the caller sees it.
#[derive(Serialize, TS, ToSchema)]
pub struct TournamentView {
    pub id: String,
    pub name: String,
    /// That of its first subject.
    pub language: Language,
    pub plan: TournamentSettings,
    pub stage: TournamentStatus,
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
    pub participation: Option<TournamentPlayerStatus>,
    /// Whether fewer than two players are left for the next round.
    pub too_few_players: bool,
    /// For the host: the players who have yet to open their duel, and those with a match to come
    /// who are not on the site.
    pub missing: Vec<usize>,
    pub board: TournamentScoreboard,
}

/// How far a tournament has come.
#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    Gathering,
    Playing,
    Break,
    Finished,
}

impl TournamentScoreboard {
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

pub async fn build_view(
    organiser: &OrganisedGameService,
    tournament: Tournament,
    viewer: Option<&Account>,
) -> Result<TournamentView> {
    let is_host = viewer.is_some_and(|account| tournament.is_hosted_by(account));
    let own = viewer.and_then(|account| tournament.number_of(&account.id));
    let mut board = match tournament.frozen.clone().filter(|_| !is_host) {
        Some(frozen) => frozen,
        None => live_board(&organiser.games, &tournament).await?,
    };
    board.hide_removed_players(&tournament);
    Ok(TournamentView {
        language: tournament.language(),
        plan: tournament.plan,
        stage: tournament.stage(),
        round: tournament.rounds.len(),
        rounds: tournament.planned_rounds(),
        now: now(),
        next_at: tournament.next_at(),
        since: tournament.round().map(|round| round.started_at),
        takes_players: tournament.takes_players(),
        frozen: tournament.frozen.is_some(),
        is_host,
        has_joined: own
            .is_some_and(|at| !tournament.entrants[at].withdrawn && !tournament.is_knocked_out(at)),
        participation: viewer.and_then(|account| player_status(&tournament, &account.id)),
        too_few_players: tournament.has_too_few_players(),
        missing: if is_host { missing_players(organiser, &tournament).await? } else { Vec::new() },
        board,
        id: tournament.id,
        name: tournament.name,
    })
}

async fn missing_players(
    organiser: &OrganisedGameService,
    tournament: &Tournament,
) -> Result<Vec<usize>> {
    let mut missing = Vec::new();
    for (player, entrant) in tournament.entrants.iter().enumerate() {
        let is_away = !is_present(organiser, &tournament.id, entrant);
        let is_missing = match tournament.current_match(player).filter(|own| own.end.is_none()) {
            _ if entrant.withdrawn => false,
            Some(own @ TournamentMatch { game: Some(id), .. }) => {
                let duel = organiser.games.handle(id).await?.game();
                called_players(own, &duel).contains(&player)
            }
            Some(_) => is_away,
            None => is_away && tournament.has_rounds_to_come() && tournament.is_contender(player),
        };
        missing.extend(is_missing.then_some(player));
    }
    Ok(missing)
}

pub async fn live_board(
    games: &Arc<GameRegistry>,
    tournament: &Tournament,
) -> Result<TournamentScoreboard> {
    let mut rounds = Vec::from_iter(tournament.rounds.iter().map(|round| round.matches.clone()));
    let mut kills = Vec::new();
    for played in rounds.last_mut().into_iter().flatten() {
        let Some(id) = &played.game else { continue };
        let game = games.handle(id).await?.game();
        played.scores = Some(scores(&game));
        kills.extend(kills_in(&game, &Vec::from_iter(played.player_numbers())));
    }
    kills.sort_by_key(|kill| Reverse(kill.at));
    kills.truncate(KILLS_SHOWN);
    let named = tournament.entrants.iter().zip(tournament.distinct_names());
    let players = named.map(|(entrant, name)| TournamentPlayer {
        id: entrant.account.clone(),
        name,
        withdrawn: entrant.withdrawn,
        removed: entrant.removed,
    });
    let standings = tournament.standings();
    let winner = tournament.winner();
    Ok(TournamentScoreboard { players: players.collect(), standings, rounds, kills, winner })
}

pub(super) fn scores(game: &Game) -> (i32, i32) {
    (game.members[0].score.0, game.members[1].score.0)
}

/// Of rounds that have ended, so that it tells nothing that is hidden. `players` is by seat.
fn kills_in(game: &Game, players: &[usize]) -> Vec<TournamentKill> {
    let kills = game.rounds.iter().filter_map(|round| {
        let mutant = game.mutant(round.mutant?);
        let killer = game.test(mutant.killer()?.0).author.filter(|&seat| seat == round.defender)?;
        let (killer, author) = (players[killer.0], players[round.attacker.0]);
        Some(TournamentKill { at: round.ended_at?, killer, author, line: mutant.edit.line })
    });
    kills.collect()
}
