//! What the people in a game have said about whether its mutants are equivalent.

use serde::Serialize;

use super::{
    ClaimJustification, ClaimOutcome, DeciderMove, FinishedTurn, Game, MutantId, PlayedMutant,
    PlayerTaskKind, RoundEnding, Seat,
};

/// One person's opinion on whether a mutant is equivalent. A pass, three misses and a timeout are
/// no opinions, and computer players give none.
pub struct PlayerJudgement<'a> {
    pub mutant: &'a PlayedMutant,
    pub seat: Seat,
    pub by: JudgementMove,
    /// What came with a claim.
    pub opinion: Option<&'a ClaimJustification>,
    /// None for a kill in a battle or melee, which is no task.
    pub turn: Option<&'a FinishedTurn>,
}

/// The move by which a player showed what they think of a mutant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum JudgementMove {
    Claim,
    Accept,
    Kill,
    Refute,
}

impl JudgementMove {
    pub fn says_equivalent(self) -> bool {
        matches!(self, Self::Claim | Self::Accept)
    }
}

pub(super) fn judgements_on(game: &Game, id: MutantId) -> Vec<PlayerJudgement<'_>> {
    use JudgementMove::*;
    let mutant = game.mutant(id);
    let mut given = Vec::new();

    let mut give = |seat: Option<Seat>, task, by, opinion| {
        let people = seat.filter(|&seat| game.player(seat).bot.is_none());
        given.extend(people.map(|seat| {
            let is_task = by != Kill || game.battle.life(id).is_none();
            let turn = game.finished_task(seat, task, id).filter(|_| is_task);
            PlayerJudgement { mutant, seat, by, opinion, turn }
        }));
    };
    let fate = game.fate(id);
    if let Some((claimer, claim)) = fate.claim {
        give(Some(claimer), PlayerTaskKind::Defend, Claim, Some(&claim.opinion));
    }
    if fate.ending == Some(RoundEnding::Killed) {
        let author = mutant.killer().and_then(|(test, _)| game.test(test).author);
        give(author, PlayerTaskKind::Defend, Kill, None);
    }
    match fate.claim.and_then(|(_, claim)| claim.end) {
        Some(ClaimOutcome::Accepted) => give(mutant.author, PlayerTaskKind::Answer, Accept, None),
        Some(ClaimOutcome::Refuted) => give(mutant.author, PlayerTaskKind::Answer, Refute, None),
        _ => {}
    }
    let decider = game.decider.iter().filter(|it| it.mutant == id);
    for (seat, answer) in decider.flat_map(|it| it.answers.iter().enumerate()) {
        let (by, opinion) = match answer {
            Some(DeciderMove::Killed) => (Kill, None),
            Some(DeciderMove::Claimed(opinion)) => (Claim, Some(opinion)),
            _ => continue,
        };
        give(Some(Seat(seat)), PlayerTaskKind::Decide, by, opinion);
    }
    given
}
