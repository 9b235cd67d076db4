//! What a tournament's host can do.

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::background_task::{is_present, run_tournament};
use super::error::TournamentError;
use super::find_tournament;
use super::next_round::start_next_round;
use super::tournament::{MatchEndReason, Tournament, TournamentMatch, TournamentMembership};
use super::tournament_view::{TournamentView, build_view, live_board};
use crate::accounts::AccountError;
use crate::games::{OrganisedGameService, OrganisedGameWrites};
use crate::rules::HostCommand;
use crate::site::{Result, now};
use crate::store::{Account, Store};

/// A command of a tournament's host.
#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "order", rename_all = "snake_case")]
pub enum TournamentHostAction {
    /// Starts the first round, or the next. A knockout that has one player left ends instead.
    Start,
    /// Ends the round's duels as they stand. Whoever is still awaited has not shown.
    EndRound,
    /// Gives a player the win in their match of the latest round, whatever its duel says.
    Award {
        player: String,
    },
    /// Takes a player off the board for good. Like `award`, it is refused after the finish.
    Remove {
        player: String,
    },
    Freeze,
    Reveal,
    /// Between rounds, ends it with the standings as they are.
    Finish,
}

pub async fn control_tournament(
    organiser: &Arc<OrganisedGameService>,
    id: &str,
    asker: &Account,
    command: TournamentHostAction,
) -> Result<TournamentView> {
    use TournamentHostAction::*;
    let _lock = organiser.lock(id).await;
    let mut tournament = find_hosted(&organiser.site.store, id, asker).await?;
    let mut changes = OrganisedGameWrites::default();
    let is_between = !tournament.finished && tournament.round().is_none();
    let is_first = tournament.rounds.is_empty();
    match command {
        Start if is_between => {
            if tournament.has_too_few_players() && (is_first || !tournament.is_knockout()) {
                Err(TournamentError::TooFewPlayers)?;
            }
            start_next_round(&mut tournament, now(), |entrant| is_present(organiser, id, entrant));
        }
        EndRound if tournament.round().is_some() => tournament.cut_off_at = Some(now()),
        Award { .. } | Remove { .. } if tournament.finished => Err(TournamentError::WrongStage)?,
        Award { player } => {
            let player = tournament.number_of(&player).filter(|_| !tournament.has_removed(&player));
            let player = player.ok_or(AccountError::NoSuchPlayer)?;
            let own = latest_duel(&mut tournament, player).ok_or(TournamentError::WrongStage)?;
            award(own, Some(player), &mut changes);
        }
        Remove { player } => {
            let player = tournament.number_of(&player).ok_or(AccountError::NoSuchPlayer)?;
            tournament.entrants[player].withdrawn = true;
            tournament.entrants[player].removed = true;
            if let Some(own) = latest_duel(&mut tournament, player).filter(|own| own.end.is_none())
            {
                let opponent = own.player_numbers().find(|&other| other != player);
                award(own, opponent, &mut changes);
            }
        }
        Freeze if tournament.frozen.is_none() => {
            let mut board = live_board(&organiser.games, &tournament).await?;
            // A game's page would show its score.
            for open in board.rounds.iter_mut().flatten().filter(|played| played.end.is_none()) {
                open.game = None;
            }
            tournament.frozen = Some(board);
        }
        Freeze => {}
        Reveal => tournament.frozen = None,
        Finish if is_between => tournament.finished = true,
        Start | EndRound | Finish => Err(TournamentError::WrongStage)?,
    }
    changes.records.put(&tournament)?;
    // This comes first, since a write can succeed although it reports a failure.
    if is_first && !tournament.rounds.is_empty() {
        run_tournament(organiser, id);
    }
    organiser.commit_changes(id, changes).await?;
    build_view(organiser, tournament, Some(asker)).await
}

/// Its games stay.
pub async fn delete_tournament(
    organiser: &OrganisedGameService,
    id: &str,
    asker: &Account,
) -> Result<()> {
    let _lock = organiser.lock(id).await;
    let tournament = find_hosted(&organiser.site.store, id, asker).await?;
    let mut changes = OrganisedGameWrites::default();
    let matches = tournament.round().into_iter().flat_map(|round| &round.matches);
    matches.flat_map(|played| &played.game).for_each(|game| changes.order(game, HostCommand::End));
    changes.records.remove_all::<TournamentMembership>(id);
    changes.records.remove(&tournament);
    organiser.commit_changes(id, changes).await
}

async fn find_hosted(store: &Store, id: &str, asker: &Account) -> Result<Tournament> {
    let tournament = find_tournament(store, id).await?;
    if tournament.is_hosted_by(asker) { Ok(tournament) } else { Err(TournamentError::NotHost)? }
}

fn award(played: &mut TournamentMatch, winner: Option<usize>, changes: &mut OrganisedGameWrites) {
    played.winner = winner;
    played.end = Some(MatchEndReason::Ruled);
    played.by_seed = false;
    if let Some(game) = &played.game {
        changes.order(game, HostCommand::End);
    }
}

/// The player's match in the latest round, unless it is a bye.
fn latest_duel(tournament: &mut Tournament, player: usize) -> Option<&mut TournamentMatch> {
    let mut matches = tournament.rounds.last_mut()?.matches.iter_mut();
    matches.find(|played| played.includes(player) && played.players.1.is_some())
}
