//! Solves a puzzle that stores no solution, with the referee's tests and the operators' mutants.

use super::file_error::{PuzzleFileError, PuzzleFileResult};
use super::file_names::PUZZLE_PROPERTIES;
use super::moves::{PuzzleAction, PuzzleMoveVerdict};
use super::puzzle::PuzzleKind;
use super::runner::PuzzleRunner;
use crate::mutation::EnabledOperators;
use crate::rules::{KillOutcome, MutantId, RefereeFinding};
use crate::site::Result;

/// How many of the operators' mutants meet the given tests at a time.
const MUTANTS_PER_ROUND: usize = 24;
/// The search for an attack ends after so many, however large the subject is.
const MOST_MUTANTS: usize = 600;

/// Plays what it finds. An error is a proof that the puzzle is wrong; where the search only falls
/// short, the answer says what the author has to check.
pub(super) async fn solve(
    runner: &mut PuzzleRunner<'_>,
) -> PuzzleFileResult<Option<PuzzleFileError>> {
    let puzzle = runner.puzzle;
    if puzzle.kind != PuzzleKind::Attack {
        return settle_mutants(runner).await;
    }
    let is_found = find_attack(runner).await;
    let is_found = is_found.map_err(|error| puzzle.blame(&puzzle.subject.name, error))?;
    let advice = "No mutant of the operators gets past the tests and can be killed. Check that a \
                  player can write one.";
    Ok((!is_found).then(|| puzzle.mistake(PUZZLE_PROPERTIES, advice)))
}

async fn settle_mutants(
    runner: &mut PuzzleRunner<'_>,
) -> PuzzleFileResult<Option<PuzzleFileError>> {
    let puzzle = runner.puzzle;
    let sources: Vec<_> = puzzle.mutants.iter().map(|mutant| mutant.source.as_str()).collect();
    let findings = puzzle.client(runner.jobs).findings(&sources).await;
    let findings = findings.map_err(|error| puzzle.blame(&puzzle.subject.name, error))?;
    let mut caveat = None;
    for ((id, mutant), finding) in (1..).map(MutantId).zip(&puzzle.mutants).zip(findings) {
        let action = match (finding, mutant.equivalent) {
            (RefereeFinding::Killable { test, .. }, true) => {
                let advice = format!(
                    "This mutant is not equivalent. Set `isEquivalent=false`, since this test \
                     kills it:\n{test}"
                );
                return Err(puzzle.mistake_in(mutant, advice));
            }
            (RefereeFinding::Equivalent { .. }, false) => {
                let remedy = match puzzle.kind {
                    PuzzleKind::Decide => "Set `isEquivalent=true`.",
                    PuzzleKind::Defend | PuzzleKind::Attack => "Remove it.",
                };
                let advice = format!("This mutant is equivalent, so no test kills it. {remedy}");
                return Err(puzzle.mistake_in(mutant, advice));
            }
            (RefereeFinding::Killable { test, .. }, false) => PuzzleAction::Test { source: test },
            (RefereeFinding::Equivalent { .. }, true) => PuzzleAction::Claim { mutant: id },
            (RefereeFinding::Unknown, true) => {
                let advice = "The referee finds no test that kills this mutant, and no proof that \
                              there is none. Players are held to `isEquivalent=true`.";
                caveat = Some(puzzle.mistake_in(mutant, advice));
                PuzzleAction::Claim { mutant: id }
            }
            (RefereeFinding::Unknown, false) => continue,
        };
        try_move(runner, action).await.map_err(|error| puzzle.blame_mutant(mutant, error))?;
    }
    let targets = runner.attempt.targets(puzzle);
    let live = targets.iter().zip(&puzzle.mutants).find(|(target, _)| target.state.is_live());
    let advice = "The referee finds no test that kills this mutant. Check that a player can.";
    Ok(live.map(|(_, mutant)| puzzle.mistake_in(mutant, advice)).or(caveat))
}

async fn find_attack(runner: &mut PuzzleRunner<'_>) -> Result<bool> {
    let puzzle = runner.puzzle;
    let client = puzzle.client(runner.jobs);
    let subject = client.subject.text();
    let legal = client.legal_mutants(EnabledOperators::all(), puzzle.limits.strictness).await?;
    let sources = legal.iter().map(|(mutant, _)| mutant.splice.apply(subject));
    let allowed = sources.filter(|source| puzzle.check_editable_lines(source).is_ok());
    let allowed: Vec<_> = allowed.take(MOST_MUTANTS).collect();
    for round in allowed.chunks(MUTANTS_PER_ROUND) {
        let round: Vec<_> = round.iter().map(String::as_str).collect();
        let outcomes = client.kill_matrix(&round, &runner.prepared.given_sources()).await?;
        let is_missed = |row: &[KillOutcome]| row.iter().all(|outcome| outcome.kill().is_none());
        let survivors = round.iter().zip(&outcomes).filter(|(_, row)| is_missed(row));
        let survivors: Vec<_> = survivors.map(|(source, _)| *source).collect();
        if survivors.is_empty() {
            continue;
        }
        for (source, finding) in survivors.iter().zip(client.quick_findings(&survivors).await?) {
            let RefereeFinding::Killable { test, .. } = finding else { continue };
            let planted = try_move(runner, PuzzleAction::Mutant { source: source.to_string() });
            if let Some(PuzzleMoveVerdict::Slipped | PuzzleMoveVerdict::Unproven) = planted.await? {
                try_move(runner, PuzzleAction::Test { source: test }).await?;
            }
            if runner.attempt.stars.mastered {
                return Ok(true);
            }
        }
    }
    Ok(runner.attempt.stars.solved)
}

/// None for a move that a player would be refused too, such as a test with too many calls.
async fn try_move(
    runner: &mut PuzzleRunner<'_>,
    action: PuzzleAction,
) -> Result<Option<PuzzleMoveVerdict>> {
    match runner.play(action).await {
        Err(error) if !error.is_fault() => Ok(None),
        played => played.map(Some),
    }
}
