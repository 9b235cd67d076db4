//! A tournament's duel that a player has yet to open: how long it waits, and who wins the match.

use super::state::{Match, MatchEnd, Tournament};
use crate::accounts::now;
use crate::courses::Courses;
use crate::rules::{Game, Millis, Seat, Timestamp};

/// How much longer than the grace period a duel waits for someone who is on the site. After this,
/// they have most likely left their browser open and gone.
const WAIT_FOR_PRESENT: Millis = Millis(10 * 60_000);

impl Courses {
    /// `grace_ends_at` is when the round stops waiting for players who are not on the site.
    pub(super) fn has_waited_enough(
        &self,
        tournament: &Tournament,
        open: &Match,
        duel: &Game,
        grace_ends_at: Timestamp,
    ) -> bool {
        let is_given_up = |player: usize| match &tournament.entrants[player] {
            entrant if entrant.withdrawn => true,
            entrant if self.is_present(&tournament.id, entrant) => {
                grace_ends_at + WAIT_FOR_PRESENT <= now()
            }
            _ => grace_ends_at <= now(),
        };
        let called = called_players(open, duel);
        duel.awaits_player() && called.into_iter().all(is_given_up)
    }
}

impl Tournament {
    /// Whoever opened the void duel wins the match, unless they resigned it.
    pub(super) fn settle_void_duel(&mut self, open: &mut Match, duel: &Game) {
        let absent = called_players(open, duel);
        if duel.resigned.is_some() {
            (open.winner, open.end) = (absent.first().copied(), Some(MatchEnd::Played));
        } else {
            self.settle_no_show(open, &absent);
        }
    }

    pub(super) fn settle_no_show(&mut self, open: &mut Match, absent: &[usize]) {
        let present = open.both().find(|player| !absent.contains(player));
        // A knockout needs someone to go on, and then it is the better seed who has not withdrawn.
        let seed = open.both().min_by_key(|&player| (self.entrants[player].withdrawn, player));
        open.winner = present.or(seed.filter(|_| self.is_knockout()));
        open.end = Some(MatchEnd::NoShow);
        absent.iter().for_each(|&player| self.entrants[player].withdrawn = true);
    }
}

/// The numbers of the entrants who have not opened the match's duel.
pub(super) fn called_players(open: &Match, duel: &Game) -> Vec<usize> {
    let seated = open.both().enumerate();
    seated
        .filter(|(seat, _)| duel.called.contains(&Seat(*seat)))
        .map(|(_, player)| player)
        .collect()
}
