//! The duel: two players who take turns to attack and defend.

pub(super) mod absent_players;
pub(super) mod decider_round;
pub(super) mod rematch;
pub(super) mod rounds;
