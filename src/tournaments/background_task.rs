//! Keeps a tournament going: starts duels when both players are there, and takes their results.

use std::sync::Arc;
use std::time::Duration;

use super::next_round::start_next_round;
use super::no_shows::{has_waited_enough, settle_no_show, settle_void_duel};
use super::tournament::{MatchEndReason, Tournament, TournamentEntrant, TournamentMatch};
use super::tournament_view::scores;
use crate::games::{OrganisedGameService, OrganisedGameWrites, organised_game, person};
use crate::rules::{
    GameCommand, GameId, GameMode, GameSetup, HostCommand, Millis, Player, Team, Timestamp,
};
use crate::site::{Result, now, random_id};
use crate::store::{GameLog, Store};
use crate::subjects::SubjectSeeds;

const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// A longer gap between two checks is downtime: the machine slept, or the database was away.
const LONGEST_GAP: Millis = Millis(10_000);
/// A player counts as present for this long after their last page has closed, as in a reload.
const PRESENCE_GRACE: Duration = Duration::from_secs(15);

pub async fn resume_tournaments(organiser: &Arc<OrganisedGameService>) -> Result<()> {
    for mut tournament in organiser.site.store.all_records::<Tournament>().await? {
        if tournament.finished || tournament.rounds.is_empty() {
            continue;
        }
        tournament.make_up_downtime(organiser.games.down_since, now());
        organiser.site.store.put(&tournament).await?;
        run_tournament(organiser, &tournament.id);
    }
    Ok(())
}

/// Until it is finished or deleted.
pub(super) fn run_tournament(organiser: &Arc<OrganisedGameService>, id: &str) {
    let runtime = &organiser.site.runtime;
    let (organiser, id) = (Arc::clone(organiser), id.to_owned());
    runtime.spawn(async move {
        let mut last_check = now();
        loop {
            match advance(&organiser, &id, last_check).await {
                Ok(true) => last_check = now(),
                Ok(false) => break,
                // A failure is in the log, and the next check tries again.
                Err(_) => {}
            }
            tokio::time::sleep(CHECK_INTERVAL).await;
        }
    });
}

pub(super) fn is_present(
    organiser: &OrganisedGameService,
    id: &str,
    entrant: &TournamentEntrant,
) -> bool {
    !entrant.withdrawn && organiser.attendance.is_within(id, &entrant.account.0, PRESENCE_GRACE)
}

async fn advance(
    organiser: &OrganisedGameService,
    id: &str,
    last_check: Timestamp,
) -> Result<bool> {
    let _lock = organiser.lock(id).await;
    let found = organiser.site.store.record::<Tournament>("", id).await?;
    let Some(mut tournament) = found else { return Ok(false) };
    let mut changes = OrganisedGameWrites::default();
    let before = serde_json::to_string(&tournament)?;
    if now().since(last_check) > LONGEST_GAP {
        tournament.make_up_downtime(last_check, now());
    }
    let is_time = tournament.next_at().is_some_and(|at| at <= now());
    if let Some(mut round) = tournament.round().cloned() {
        // Nobody could come while the server was down.
        let up_since = tournament.resumed_at.unwrap_or(round.started_at);
        let grace =
            round.started_at.max(up_since) + Millis::from_seconds(tournament.plan.grace_seconds);
        for open in round.matches.iter_mut().filter(|played| played.end.is_none()) {
            if let Some(game) = open.game.clone() {
                follow_duel(organiser, &mut tournament, open, &game, is_time, grace).await?;
            } else {
                let is_last_call = is_time || grace <= now();
                call_players(organiser, &mut tournament, open, is_last_call, &mut changes).await?;
            }
        }
        tournament.rounds.pop();
        tournament.rounds.push(round);
        tournament.close_round(now());
    } else if is_time {
        start_next_round(&mut tournament, now(), |entrant| is_present(organiser, id, entrant));
    }
    if serde_json::to_string(&tournament)? != before {
        changes.records.put(&tournament)?;
        organiser.commit_changes(id, changes).await?;
    }
    if tournament.round().is_some() || tournament.next_at().is_some() {
        organiser.games.note_running_clock();
    }
    Ok(!tournament.finished && !tournament.rounds.is_empty())
}

async fn follow_duel(
    organiser: &OrganisedGameService,
    tournament: &mut Tournament,
    open: &mut TournamentMatch,
    id: &GameId,
    is_time: bool,
    grace_ends_at: Timestamp,
) -> Result<()> {
    let handle = organiser.games.handle(id).await?;
    if is_time {
        handle.command(GameCommand::Host(HostCommand::End)).await?;
    } else if has_waited_enough(organiser, tournament, open, &handle.game(), grace_ends_at) {
        handle.command(GameCommand::Host(HostCommand::Void)).await?;
    }
    let (game, players) = (handle.game(), Vec::from_iter(open.player_numbers()));
    let Some(result) = &game.result else { return Ok(()) };
    if game.is_void() {
        settle_void_duel(tournament, open, &game);
        return Ok(());
    }
    (open.scores, open.winner) = (Some(scores(&game)), result.winner.map(|seat| players[seat.0]));
    open.end = Some(MatchEndReason::Played);
    if open.winner.is_none() && tournament.is_knockout() {
        open.winner = result.tiebreak.map(|seat| players[seat.0]).or(open.player_numbers().min());
        open.end = Some(MatchEndReason::Tiebreak);
        open.by_seed = result.tiebreak.is_none();
    }
    Ok(())
}

async fn call_players(
    organiser: &OrganisedGameService,
    tournament: &mut Tournament,
    open: &mut TournamentMatch,
    is_last_call: bool,
    changes: &mut OrganisedGameWrites,
) -> Result<()> {
    let is_here = |&at: &usize| is_present(organiser, &tournament.id, &tournament.entrants[at]);
    let (here, away): (Vec<_>, Vec<_>) = open.player_numbers().partition(is_here);
    if away.is_empty() && open.players.1.is_none() {
        open.winner = Some(open.players.0);
        open.end = Some(MatchEndReason::Bye);
    } else if away.is_empty() {
        open.game =
            Some(changes.add_game(new_duel(&organiser.site.store, tournament, &here).await?));
    } else if is_last_call || away.iter().all(|&at| tournament.entrants[at].withdrawn) {
        settle_no_show(tournament, open, &away);
    }
    Ok(())
}

async fn new_duel(store: &Store, tournament: &Tournament, players: &[usize]) -> Result<GameLog> {
    let mut seated = Vec::new();
    for (&player, team) in players.iter().zip([Team::Attackers, Team::Defenders]) {
        let account = store.account(&tournament.entrants[player].account).await?;
        let name = tournament.distinct_names().swap_remove(player);
        seated.extend(account.map(|account| (Player { name, ..person(&account) }, team)));
    }
    let setup = GameSetup {
        id: GameId(random_id()),
        mode: GameMode::Duel,
        settings: tournament.settings.clone(),
        subject: tournament.subjects[(tournament.rounds.len() - 1) % tournament.subjects.len()]
            .clone(),
        creator: tournament.host.clone(),
        public: false,
        organiser: Some(format!("/tournaments/{}", tournament.id)),
        paired: true,
        created_at: now(),
    };
    organised_game(setup, seated, &SubjectSeeds::default(), false)
}
