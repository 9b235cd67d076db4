//! What became of a mutant, told in the same way for every mode.

use super::{Claim, Correction, Ending, Game, MutantId, Round, Seat, Team};

/// The decider's mutant has none of this.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fate<'a> {
    /// None while it is in play.
    pub ending: Option<Ending>,
    /// Who claimed it, and how that went.
    pub claim: Option<(Seat, &'a Claim)>,
    pub correction: Option<Correction>,
    /// Whether points wait for the referee's finding on it.
    pub awaits_referee: bool,
}

impl Game {
    pub fn fate(&self, mutant: MutantId) -> Fate<'_> {
        match (self.battle.life(mutant), self.round_of(mutant)) {
            (Some(life), _) => Fate {
                ending: life.ending,
                claim: life.claimer.zip(life.claim.as_ref()),
                correction: life.correction,
                awaits_referee: life.awaits_referee,
            },
            (None, Some(round)) => Fate {
                ending: round.ending,
                claim: round.claim.as_ref().map(|claim| (round.defender, claim)),
                correction: round.correction,
                awaits_referee: round.awaits_referee(),
            },
            (None, None) => Fate::default(),
        }
    }

    /// Whether a player would gain by knowing a test that kills this mutant, or that none does.
    pub fn has_to_solve(&self, seat: Seat, mutant: MutantId) -> bool {
        if !self.is_in_play(mutant) || self.members[seat.0].left {
            false
        } else if self.mutant(mutant).author == Some(seat) {
            self.fate(mutant).claim.is_some()
        } else {
            self.is_duel() || self.is_on(seat, Team::Defenders)
        }
    }

    pub fn round_of(&self, mutant: MutantId) -> Option<&Round> {
        self.rounds.iter().find(|round| round.mutant == Some(mutant))
    }
}
