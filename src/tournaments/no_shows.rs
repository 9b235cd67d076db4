//! A tournament's duel that a player has yet to open: how long it waits, and who wins the match.

use super::background_task::is_present;
use super::tournament::{MatchEndReason, Tournament, TournamentMatch};
use crate::games::OrganisedGameService;
use crate::rules::{Game, Millis, Seat, Timestamp};
use crate::site::now;

/// How much longer than the grace period a duel waits for someone who is on the site. After this,
/// they have most likely left their browser open and gone.
const WAIT_FOR_PRESENT: Millis = Millis(10 * 60_000);

/// `grace_ends_at` is when the round stops waiting for players who are not on the site.
pub fn has_waited_enough(
    organiser: &OrganisedGameService,
    tournament: &Tournament,
    open: &TournamentMatch,
    duel: &Game,
    grace_ends_at: Timestamp,
) -> bool {
    let is_given_up = |player: usize| match &tournament.entrants[player] {
        entrant if entrant.withdrawn => true,
        entrant if is_present(organiser, &tournament.id, entrant) => {
            grace_ends_at + WAIT_FOR_PRESENT <= now()
        }
        _ => grace_ends_at <= now(),
    };
    let called = called_players(open, duel);
    duel.awaits_player() && called.into_iter().all(is_given_up)
}

/// Whoever opened the void duel wins the match, unless they resigned it.
pub fn settle_void_duel(tournament: &mut Tournament, open: &mut TournamentMatch, duel: &Game) {
    let absent = called_players(open, duel);
    if duel.resigned.is_some() {
        (open.winner, open.end) = (absent.first().copied(), Some(MatchEndReason::Played));
    } else {
        settle_no_show(tournament, open, &absent);
    }
}

pub fn settle_no_show(tournament: &mut Tournament, open: &mut TournamentMatch, absent: &[usize]) {
    let present = open.player_numbers().find(|player| !absent.contains(player));
    // A knockout needs someone to go on, and then it is the better seed who has not withdrawn.
    let seed =
        open.player_numbers().min_by_key(|&player| (tournament.entrants[player].withdrawn, player));
    open.winner = present.or(seed.filter(|_| tournament.is_knockout()));
    open.end = Some(MatchEndReason::NoShow);
    absent.iter().for_each(|&player| tournament.entrants[player].withdrawn = true);
}

/// The numbers of the entrants who have not opened the match's duel.
pub fn called_players(open: &TournamentMatch, duel: &Game) -> Vec<usize> {
    let seated = open.player_numbers().zip((0..).map(Seat));
    seated.filter(|(_, seat)| duel.absent_seats.contains(seat)).map(|(player, _)| player).collect()
}
