//! Starts a tournament's next round, and decides who plays in it.

use std::cmp::Reverse;

use super::pairing::{self, Pair};
use super::state::{Entrant, Match, MatchEnd, Round, Tournament};
use crate::rules::{Millis, Timestamp};

impl Tournament {
    /// Starts the next round. If it would have fewer than two players, ends the tournament instead.
    pub fn go_on(&mut self, now: Timestamp, is_present: impl Fn(&Entrant) -> bool) {
        if self.has_too_few_players() {
            self.finished = true;
            return;
        }
        if self.rounds.is_empty() {
            self.seed_entrants(&is_present);
        }
        let is_present = |player: usize| is_present(&self.entrants[player]);
        // A match that somebody did not come to was no meeting, and a missed bye was no bye.
        let held = self.matches().filter(|played| played.end != Some(MatchEnd::NoShow));
        let past = Vec::from_iter(held.map(|played| played.players));
        let pairs = if !self.is_knockout() {
            let ranked = self.standings().into_iter().map(|row| row.player);
            let ranked = Vec::from_iter(ranked.filter(|&player| self.is_contender(player)));
            pairing::swiss(&ranked, &past, is_present)
        } else if self.rounds.is_empty() {
            pairing::bracket(self.entrants.len())
        } else {
            self.later_bracket_pairs()
        };
        let starts =
            |player| past.iter().filter(|pair| pair.0 == player && pair.1.is_some()).count();
        let matches = pairs.into_iter().map(|(one, other)| {
            // A Swiss bye is worth a point, so it stays open until its player is there.
            let is_bye = other.is_none() && (self.is_knockout() || is_present(one));
            Match {
                // Whoever has attacked first less often does so now.
                players: other
                    .filter(|&other| starts(other) < starts(one))
                    .map_or((one, other), |other| (other, Some(one))),
                game: None,
                scores: None,
                end: is_bye.then_some(MatchEnd::Bye),
                winner: is_bye.then_some(one),
                by_seed: false,
            }
        });
        let round = Round { started_at: now, ended_at: None, matches: matches.collect() };
        self.rounds.push(round);
        let length = Some(self.plan.round_minutes).filter(|&minutes| minutes > 0);
        self.cut_off_at = length.map(|minutes| now + Millis::from_seconds(60 * minutes));
    }

    /// Drops those who left before the start, and orders the others by their seeds.
    fn seed_entrants(&mut self, is_present: impl Fn(&Entrant) -> bool) {
        // Namesakes keep the numbers that the order of joining gave them.
        let names = self.distinct_names();
        self.entrants.iter_mut().zip(names).for_each(|(entrant, name)| entrant.name = name);
        let removed = self.entrants.iter().filter(|entrant| entrant.removed);
        self.removed_before_start.extend(removed.map(|entrant| entrant.account.clone()));
        self.entrants.retain(|entrant| !entrant.withdrawn);
        self.entrants.sort_by_key(|entrant| Reverse(entrant.rating));
        self.plan.rounds = Some(self.planned_rounds() as u32);
        if self.is_knockout() {
            // The first seeds get the byes, so those seeds go to the best players who are there.
            let mut byes_left = self.entrants.len().next_power_of_two() - self.entrants.len();
            let (resting, playing): (Vec<_>, Vec<_>) =
                self.entrants.drain(..).partition(|entrant| {
                    let rests = byes_left > 0 && is_present(entrant);
                    byes_left -= usize::from(rests);
                    rests
                });
            self.entrants = [resting, playing].concat();
        }
    }

    /// Neighbours in the bracket meet. A player whose neighbour was removed has a bye.
    fn later_bracket_pairs(&self) -> Vec<Pair> {
        let first_round = self.rounds[0].matches.chunks(1 << self.rounds.len());
        let pairs = first_round.filter_map(|branch| {
            let players = branch.iter().flat_map(Match::both);
            let mut left = players.filter(|&player| self.is_contender(player));
            Some((left.next()?, left.next()))
        });
        pairs.collect()
    }
}
