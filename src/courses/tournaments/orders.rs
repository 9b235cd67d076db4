//! What a tournament's host can do.

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::TournamentView;
use super::state::{Interest, Match, MatchEnd, Tournament};
use crate::accounts::now;
use crate::courses::Courses;
use crate::courses::game_changes::GameChanges;
use crate::play::{Denial, Error};
use crate::rules::HostCommand;
use crate::store::Account;

#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "order", rename_all = "snake_case")]
pub enum TournamentOrder {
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

impl Courses {
    pub async fn steer_tournament(
        self: &Arc<Self>,
        id: &str,
        asker: &Account,
        order: TournamentOrder,
    ) -> Result<TournamentView, Error> {
        let _lock = self.lock(id).await;
        let mut it = self.hosted(id, asker).await?;
        let mut changes = GameChanges::default();
        let (is_between, is_first) = (!it.finished && it.round().is_none(), it.rounds.is_empty());
        match order {
            TournamentOrder::Start if is_between => {
                if it.has_too_few_players() && (is_first || !it.is_knockout()) {
                    Err(Denial::TooFewPlayers)?;
                }
                it.go_on(now(), |entrant| self.is_present(id, entrant));
            }
            TournamentOrder::EndRound if it.round().is_some() => it.cut_off_at = Some(now()),
            TournamentOrder::Award { .. } | TournamentOrder::Remove { .. } if it.finished => {
                Err(Denial::WrongStage)?
            }
            TournamentOrder::Award { player } => {
                let player = it.number_of(&player).filter(|_| !it.has_removed(&player));
                let player = player.ok_or(Denial::NoSuchPlayer)?;
                let own = latest_match(&mut it, player)
                    .filter(|it| it.players.1.is_some())
                    .ok_or(Denial::WrongStage)?;
                (own.winner, own.end) = (Some(player), Some(MatchEnd::Ruled));
                own.by_seed = false;
                end_duel(own, &mut changes);
            }
            TournamentOrder::Remove { player } => {
                let player = it.number_of(&player).ok_or(Denial::NoSuchPlayer)?;
                (it.entrants[player].withdrawn, it.entrants[player].removed) = (true, true);
                let open = latest_match(&mut it, player).filter(|own| own.end.is_none());
                if let Some(own) = open.filter(|own| own.players.1.is_some()) {
                    (own.winner, own.end) =
                        (own.both().find(|&it| it != player), Some(MatchEnd::Ruled));
                    end_duel(own, &mut changes);
                }
            }
            TournamentOrder::Freeze if it.frozen.is_none() => {
                let mut board = self.live_board(&it).await?;
                // A game's page would show its score.
                board
                    .rounds
                    .iter_mut()
                    .flatten()
                    .filter(|it| it.end.is_none())
                    .for_each(|it| it.game = None);
                it.frozen = Some(board);
            }
            TournamentOrder::Freeze => {}
            TournamentOrder::Reveal => it.frozen = None,
            TournamentOrder::Finish if is_between => it.finished = true,
            TournamentOrder::Start | TournamentOrder::EndRound | TournamentOrder::Finish => {
                Err(Denial::WrongStage)?
            }
        }
        changes.records.put(&it)?;
        // This comes first, since a write can succeed although it reports a failure.
        if is_first && !it.rounds.is_empty() {
            self.run_tournament(id);
        }
        self.commit_changes(id, changes).await?;
        self.view_of(it, Some(&asker.id), true).await
    }

    /// Its games stay.
    pub async fn delete_tournament(&self, id: &str, asker: &Account) -> Result<(), Error> {
        let _lock = self.lock(id).await;
        let tournament = self.hosted(id, asker).await?;
        let mut changes = GameChanges::default();
        for open in tournament.round().into_iter().flat_map(|round| &round.matches) {
            end_duel(open, &mut changes);
        }
        changes.records.remove_all::<Interest>(id);
        changes.records.remove(&tournament);
        self.commit_changes(id, changes).await
    }

    async fn hosted(&self, id: &str, asker: &Account) -> Result<Tournament, Error> {
        Ok(Some(self.find_tournament(id).await?)
            .filter(|it| it.is_hosted_by(asker))
            .ok_or(Denial::NotHost)?)
    }
}

fn end_duel(played: &Match, changes: &mut GameChanges) {
    if let Some(game) = &played.game {
        changes.order(game, HostCommand::End);
    }
}

fn latest_match(tournament: &mut Tournament, player: usize) -> Option<&mut Match> {
    tournament.rounds.last_mut()?.matches.iter_mut().find(|played| played.includes(player))
}
