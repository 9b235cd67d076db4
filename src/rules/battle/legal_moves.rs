//! Who may do what in a battle or melee.

use crate::rules::{Game, GameStatus, MoveKind, MutantId, RuleError, RuleResult, Seat, Team};

/// Mutants that one attacker may have earning points.
const MAX_EARNING: usize = 5;
const MAX_OPEN_CLAIMS: usize = 2;

/// Whether the player may make this move. Without a mutant, it checks only the kind of move.
pub fn check_move(game: &Game, seat: Seat, kind: MoveKind, mutant: Option<MutantId>) -> RuleResult {
    if game.is_over() {
        return Err(RuleError::GameOver);
    }
    match kind {
        _ if game.members[seat.0].left => Err(RuleError::YouLeft),
        MoveKind::Resign => Ok(()),
        _ if game.status() == GameStatus::Waiting => Err(RuleError::HostHasNotStarted),
        MoveKind::Pass => Err(RuleError::NoTurns),
        MoveKind::Test | MoveKind::Claim if !game.is_on(seat, Team::Defenders) => {
            Err(RuleError::DefendersOnly)
        }
        MoveKind::Test => Ok(()),
        MoveKind::Claim => permit_claim(game, seat, mutant),
        MoveKind::Mutant => permit_attack(game, seat),
        MoveKind::Accept | MoveKind::Refute => permit_answer(game, seat, mutant),
    }
}

fn permit_attack(game: &Game, seat: Seat) -> RuleResult {
    let own = game.live_mutants().filter(|(mutant, _)| mutant.author == Some(seat));
    if !game.is_on(seat, Team::Attackers) {
        Err(RuleError::AttackersOnly)
    } else if own.filter(|(_, life)| life.next_point_at.is_some()).count() >= MAX_EARNING {
        Err(RuleError::TooManyEarning { limit: MAX_EARNING })
    } else {
        Ok(())
    }
}

fn permit_claim(game: &Game, seat: Seat, mutant: Option<MutantId>) -> RuleResult {
    if let Some(id) = mutant {
        game.check_in_play(id)?;
        if game.mutant(id).author == Some(seat) {
            return Err(RuleError::OwnMutant);
        } else if game.life(id).claimer.is_some() {
            return Err(RuleError::AlreadyClaimed { mutant: id });
        } else if game.is_diff_hidden(game.mutant(id)) {
            return Err(RuleError::NotRevealed);
        }
    }
    // Each open claim is a task of its attacker's.
    let open = game.tasks.iter().filter_map(|task| task.mutant);
    if open.filter(|&claimed| game.life(claimed).claimer == Some(seat)).count() >= MAX_OPEN_CLAIMS {
        return Err(RuleError::TooManyClaims { limit: MAX_OPEN_CLAIMS });
    }
    Ok(())
}

fn permit_answer(game: &Game, seat: Seat, mutant: Option<MutantId>) -> RuleResult {
    let task = match mutant {
        Some(id) => game.check_in_play(id).map(|()| game.answer_task(id))?,
        None => game.task(seat),
    };
    task.filter(|task| task.seat == seat).map(drop).ok_or(RuleError::NoClaim)
}
