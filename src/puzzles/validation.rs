//! Proves puzzles: each starts unsolved, and its solution, played as a player would, earns every star.

use futures_util::{StreamExt, stream};
use serde::Serialize;

use super::course::{CourseChapter, LoadedPuzzle, PuzzleFolderTree};
use super::folder::{
    ENGLISH, MANIFEST, PuzzleFileError, PuzzleFileResult, SOLUTION, START, SUBJECT, TESTS,
};
use super::moves::{PuzzleAction, PuzzleMoveVerdict};
use super::puzzle::{AuthoredMutant, Puzzle, PuzzleKind};
use super::puzzle_attempt::PuzzleAttempt;
use super::runner::{PreparedPuzzle, PuzzleRunner};
use crate::jobs::{JobPriority, JobQueue};
use crate::judge::cores;
use crate::rules::{EditStrictness, MutantId, PuzzleStars, RefereeFinding};
use crate::site::{JobClient, RequestError};
use crate::text;

/// Whether one puzzle starts unsolved and can be solved.
#[derive(Serialize)]
pub struct PuzzleCheckResult {
    pub id: String,
    pub kind: Option<PuzzleKind>,
    pub ok: bool,
    /// The first that was found.
    pub problem: Option<PuzzleFileError>,
}

/// In the order of the collection. `progress` hears how many are done, and of how many.
pub async fn check(
    collection: &PuzzleFolderTree,
    jobs: &JobQueue,
    progress: impl Fn(usize, usize),
) -> Vec<PuzzleCheckResult> {
    let check_one = async |LoadedPuzzle { id, kind, read }: &LoadedPuzzle| {
        let jobs = JobClient::new(jobs, "puzzle checks", id, JobPriority::Awaited);
        let problem = match read {
            Ok(chapter) if has_deceptive_title(chapter) => {
                let advice = "The title of this puzzle or of its chapter is invisible, or has a \
                              hidden character that reverses it. Type it again.";
                Some(chapter.puzzles[0].mistake(ENGLISH, advice))
            }
            Ok(chapter) => prove(&chapter.puzzles[0], &jobs).await.err(),
            Err(mistake) => Some(mistake.clone()),
        };
        PuzzleCheckResult { id: id.clone(), kind: *kind, ok: problem.is_none(), problem }
    };
    let checks = stream::iter(&collection.entries).map(check_one).buffered(2 * cores());
    let told = checks.enumerate().map(|(index, checked)| {
        progress(index + 1, collection.entries.len());
        checked
    });
    told.collect().await
}

/// This is not part of reading a puzzle, since stored uploads are read again at each start.
fn has_deceptive_title(chapter: &CourseChapter) -> bool {
    let titles = [&chapter.title, &chapter.puzzles[0].lesson.title];
    let mut texts = titles.into_iter().flat_map(|title| [&title.en, &title.pt_br]);
    texts.any(|title| !title.is_empty() && text::is_deceptive_name(title))
}

async fn prove(puzzle: &Puzzle, jobs: &JobClient) -> PuzzleFileResult {
    let prepared = PreparedPuzzle {
        subject: puzzle.check_subject(jobs).await.map_err(|error| blame(puzzle, SUBJECT, error))?,
        given: puzzle.run_given_tests(jobs).await.map_err(|error| blame(puzzle, TESTS, error))?,
    };
    let attempt = PuzzleAttempt::default().for_puzzle(puzzle);
    let runner = &mut PuzzleRunner { puzzle, jobs, prepared: &prepared, attempt };
    if puzzle.kind == PuzzleKind::Attack {
        attack(runner).await?;
    } else {
        mutants_start_alive(runner).await?;
        claim_the_proved(runner).await?;
    }
    if let Some(source) = puzzle.start.clone() {
        // A starting text may well be refused: it can have blanks to fill in.
        let mut runner = runner.clone();
        let played = runner.play(PuzzleAction::Test { source }).await;
        if played.is_ok() && runner.attempt.targets(puzzle).iter().all(|it| !it.state.is_live()) {
            let advice = "This test kills every mutant as it stands. Leave something to do.";
            return Err(puzzle.mistake(START, advice));
        }
    }
    play_solution(runner).await?;
    earns_every_star(puzzle, &runner.attempt)
}

async fn attack(runner: &mut PuzzleRunner<'_>) -> PuzzleFileResult {
    let (puzzle, mutant) = (runner.puzzle, &runner.puzzle.mutants[0]);
    let action = PuzzleAction::Mutant { source: mutant.source.clone() };
    let advice = match runner.play(action).await {
        Ok(PuzzleMoveVerdict::Caught { test, .. }) => killed_at_the_start(&test),
        Ok(PuzzleMoveVerdict::Harmless { .. }) => {
            "This mutant is equivalent, so it is no attack. Choose one that is a bug.".to_owned()
        }
        Ok(_) => return Ok(()),
        Err(error) => return Err(blame_mutant(puzzle, mutant, error)),
    };
    Err(puzzle.mistake_in(mutant, advice))
}

async fn mutants_start_alive(runner: &PuzzleRunner<'_>) -> PuzzleFileResult {
    let (puzzle, mut seen) = (runner.puzzle, Vec::new());
    for mutant in &puzzle.mutants {
        let result = runner.against_suite(mutant.source.clone(), EditStrictness::Free).await;
        let (judged, kill) = result.map_err(|error| blame_mutant(puzzle, mutant, error))?;
        if let Some((test, _)) = kill {
            return Err(puzzle.mistake_in(mutant, killed_at_the_start(&test)));
        }
        if seen.contains(&judged.fingerprint) {
            return Err(puzzle.mistake_in(mutant, "This repeats an earlier mutant. Remove it."));
        }
        seen.push(judged.fingerprint);
    }
    Ok(())
}

/// An author's word that a mutant is equivalent counts only with the referee's proof.
async fn claim_the_proved(runner: &mut PuzzleRunner<'_>) -> PuzzleFileResult {
    let puzzle = runner.puzzle;
    let numbered = (1..).map(MutantId).zip(&puzzle.mutants);
    let claimed: Vec<_> = numbered.filter(|(_, mutant)| mutant.equivalent).collect();
    if claimed.is_empty() {
        return Ok(());
    }
    let sources: Vec<_> = claimed.iter().map(|(_, mutant)| mutant.source.as_str()).collect();
    let findings = puzzle.client(runner.jobs).findings(&sources).await;
    let findings = findings.map_err(|error| blame(puzzle, MANIFEST, error))?;
    for ((id, mutant), finding) in claimed.into_iter().zip(findings) {
        let advice = match finding {
            RefereeFinding::Equivalent { .. } => {
                let claim = runner.play(PuzzleAction::Claim { mutant: id }).await;
                claim.map_err(|error| blame_mutant(puzzle, mutant, error))?;
                continue;
            }
            RefereeFinding::Killable { test, .. } => format!(
                "This mutant is not equivalent. Remove `equivalent`, and add this test to \
                {SOLUTION}:\n{test}"
            ),
            RefereeFinding::Unknown => "The referee cannot prove this mutant equivalent. Give the \
                function smaller types, such as `u8`, or choose another mutant."
                .to_owned(),
        };
        return Err(puzzle.mistake_in(mutant, advice));
    }
    Ok(())
}

async fn play_solution(runner: &mut PuzzleRunner<'_>) -> PuzzleFileResult {
    let puzzle = runner.puzzle;
    let blame = |error| blame(puzzle, SOLUTION, error);
    if puzzle.solution.trim().is_empty() {
        return Ok(());
    }
    for source in puzzle.client(runner.jobs).split_tests(&puzzle.solution).await.map_err(blame)? {
        runner.play(PuzzleAction::Test { source }).await.map_err(blame)?;
    }
    Ok(())
}

fn earns_every_star(puzzle: &Puzzle, attempt: &PuzzleAttempt) -> PuzzleFileResult {
    if let Some(target) = attempt.targets(puzzle).iter().find(|target| target.state.is_live()) {
        let or = match puzzle.kind {
            PuzzleKind::Decide => ", or mark it `equivalent = true`",
            PuzzleKind::Defend | PuzzleKind::Attack => "",
        };
        let advice = format!("No test in {SOLUTION} kills this mutant. Add one{or}.");
        return Err(puzzle.mistake_in(&puzzle.mutants[target.id.0 - 1], advice));
    }
    if attempt.stars.count() < PuzzleStars::ALL {
        let tests = attempt.tests.len();
        let advice = format!("These {tests} tests are more than `par`. Raise it, or use fewer.");
        return Err(puzzle.mistake(SOLUTION, advice));
    }
    Ok(())
}

fn killed_at_the_start(test: &str) -> String {
    format!("`{test}` in {TESTS} kills this mutant. Weaken that test, or choose another mutant.")
}

fn blame(puzzle: &Puzzle, file: &str, error: RequestError) -> PuzzleFileError {
    match error {
        RequestError::Source(error) => puzzle.mistake(file, error.kind).at(error.position),
        other => puzzle.mistake(file, other),
    }
}

/// The error's own position is in a text that the author has never seen.
fn blame_mutant(puzzle: &Puzzle, mutant: &AuthoredMutant, error: RequestError) -> PuzzleFileError {
    match error {
        RequestError::Source(it) => {
            puzzle.mistake_in(mutant, format!("This mutant is refused. {}", it.kind))
        }
        other => puzzle.mistake_in(mutant, other),
    }
}
