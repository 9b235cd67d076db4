//! What a move was sent as. A move counts as that, or it is refused.

use super::{Game, MoveKind, MutantId, Purpose, Refusal, Seat, Status};

/// What the player had in front of them, so that a late move is never taken as another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub round: Option<usize>,
    pub mutant: Option<MutantId>,
    /// What a duel's test is for.
    pub purpose: Option<Purpose>,
}

/// The round that a move names when it is meant for a duel that has not started.
const BEFORE_THE_START: usize = 0;

impl Game {
    /// Fills in what the sender left out, from the game as it stands when the move arrives. The
    /// moves ahead of it and the clock may change the game before this move has its turn.
    ///
    /// A move that needs a task is refused if it names no round and its sender has no task.
    pub fn complete_aim(&self, seat: Seat, kind: MoveKind, aim: Aim) -> Result<Aim, Refusal> {
        if !self.is_duel() {
            return Ok(aim);
        }
        let round = aim.round.or(self.round().map(|round| round.number));
        match kind {
            MoveKind::Resign if self.status() == Status::Waiting => {
                Ok(Aim { round: Some(BEFORE_THE_START), ..aim })
            }
            MoveKind::Resign => Ok(aim),
            MoveKind::Test => {
                let purpose = aim.purpose.unwrap_or(self.purpose(seat, kind));
                // A spare test is the same move in every round.
                let round = if purpose == Purpose::Defence { round } else { aim.round };
                Ok(Aim { round, purpose: Some(purpose), ..aim })
            }
            _ if aim.round.is_none() && self.task(seat).is_none() => {
                self.permit(seat, kind, aim).map(|()| aim)
            }
            _ => Ok(Aim { round, ..aim }),
        }
    }

    /// Whether a duel that is being played is still where the move's sender saw it.
    pub(super) fn check_aim(&self, seat: Seat, kind: MoveKind, aim: Aim) -> Result<(), Refusal> {
        if kind == MoveKind::Resign {
            let was_cancelling = aim.round == Some(BEFORE_THE_START);
            return if was_cancelling { Err(Refusal::TooLateToCancel) } else { Ok(()) };
        }
        if aim.round.is_some() && aim.round != self.round().map(|round| round.number) {
            return Err(Refusal::RoundOver);
        }
        aim.mutant.map_or(Ok(()), |mutant| self.check_in_play(mutant))?;
        match (aim.purpose.filter(|_| kind == MoveKind::Test), self.purpose(seat, kind)) {
            (None, _) => Ok(()),
            (Some(sent_as), now) if sent_as == now => Ok(()),
            (Some(Purpose::Preparation), _) => Err(Refusal::SpareTestTooLate),
            (Some(_), _) => Err(Refusal::OtherTurn),
        }
    }
}
