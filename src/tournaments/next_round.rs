//! Starts a tournament's next round, and decides who plays in it.

use std::cmp::Reverse;

use super::pairing::{self, PlayerPair};
use super::tournament::{
    MatchEndReason, Tournament, TournamentEntrant, TournamentMatch, TournamentRound,
};
use crate::rules::{Millis, Timestamp};

/// Starts the next round. If it would have fewer than two players, ends the tournament instead.
pub fn start_next_round(
    tournament: &mut Tournament,
    now: Timestamp,
    is_present: impl Fn(&TournamentEntrant) -> bool,
) {
    if tournament.has_too_few_players() {
        tournament.finished = true;
        return;
    }
    if tournament.rounds.is_empty() {
        seed_entrants(tournament, &is_present);
    }
    let is_present = |player: usize| is_present(&tournament.entrants[player]);
    // A match that somebody did not come to was no meeting, and a missed bye was no bye.
    let held = tournament.matches().filter(|played| played.end != Some(MatchEndReason::NoShow));
    let past = Vec::from_iter(held.map(|played| played.players));
    let pairs = if !tournament.is_knockout() {
        let ranked = tournament.standings().into_iter().map(|row| row.player);
        let ranked = Vec::from_iter(ranked.filter(|&player| tournament.is_contender(player)));
        pairing::swiss(&ranked, &past, is_present)
    } else if tournament.rounds.is_empty() {
        pairing::bracket(tournament.entrants.len())
    } else {
        later_bracket_pairs(tournament)
    };
    let starts = |player| past.iter().filter(|pair| pair.0 == player && pair.1.is_some()).count();
    let matches = pairs.into_iter().map(|(one, other)| {
        // A Swiss bye is worth a point, so it stays open until its player is there.
        let is_bye = other.is_none() && (tournament.is_knockout() || is_present(one));
        TournamentMatch {
            // Whoever has attacked first less often does so now.
            players: other
                .filter(|&other| starts(other) < starts(one))
                .map_or((one, other), |other| (other, Some(one))),
            end: is_bye.then_some(MatchEndReason::Bye),
            winner: is_bye.then_some(one),
            ..TournamentMatch::default()
        }
    });
    let round = TournamentRound { started_at: now, ended_at: None, matches: matches.collect() };
    tournament.rounds.push(round);
    let length = Some(tournament.plan.round_minutes).filter(|&minutes| minutes > 0);
    tournament.cut_off_at = length.map(|minutes| now + Millis::from_seconds(60 * minutes));
}

/// Drops those who left before the start, and orders the others by their seeds.
fn seed_entrants(tournament: &mut Tournament, is_present: impl Fn(&TournamentEntrant) -> bool) {
    // Namesakes keep the numbers that the order of joining gave them.
    let names = tournament.distinct_names();
    tournament.entrants.iter_mut().zip(names).for_each(|(entrant, name)| entrant.name = name);
    let removed = tournament.entrants.iter().filter(|entrant| entrant.removed);
    tournament.removed_before_start.extend(removed.map(|entrant| entrant.account.clone()));
    tournament.entrants.retain(|entrant| !entrant.withdrawn);
    tournament.entrants.sort_by_key(|entrant| Reverse(entrant.rating));
    tournament.plan.rounds = Some(tournament.planned_rounds() as u32);
    if tournament.is_knockout() {
        // The first seeds get the byes, so those seeds go to the best players who are there.
        let count = tournament.entrants.len();
        let byes = count.next_power_of_two() - count;
        let resting = tournament.entrants.extract_if(.., |entrant| is_present(entrant)).take(byes);
        let resting = Vec::from_iter(resting);
        tournament.entrants.splice(..0, resting);
    }
}

/// Neighbours in the bracket meet. A player whose neighbour was removed has a bye.
fn later_bracket_pairs(tournament: &Tournament) -> Vec<PlayerPair> {
    let first_round = tournament.rounds[0].matches.chunks(1 << tournament.rounds.len());
    let pairs = first_round.filter_map(|branch| {
        let players = branch.iter().flat_map(TournamentMatch::player_numbers);
        let mut left = players.filter(|&player| tournament.is_contender(player));
        Some((left.next()?, left.next()))
    });
    pairs.collect()
}
