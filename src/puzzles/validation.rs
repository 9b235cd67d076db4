//! Proves puzzles: each starts unsolved, and its solution, played as a player would, earns every star.

use futures_util::{StreamExt, stream};
use serde::Serialize;

use super::course::CourseChapter;
use super::file_error::{PuzzleFileError, PuzzleFileResult};
use super::file_names::{
    ENGLISH, MANIFEST, MUTANTS_FOLDER, PUZZLE_PROPERTIES, SOLUTION, START, source_name,
};
use super::folder_tree::{LoadedPuzzle, PuzzleFolderTree};
use super::moves::{PuzzleAction, PuzzleMoveVerdict};
use super::prepared::PreparedPuzzle;
use super::puzzle::{Puzzle, PuzzleKind};
use super::puzzle_attempt::PuzzleAttempt;
use super::runner::PuzzleRunner;
use super::solution_search;
use crate::jobs::{JobPriority, JobQueue};
use crate::judge::cores;
use crate::rules::{Language, MutantId, PuzzleStars, RefereeFinding};
use crate::site::JobClient;
use crate::text;

/// Whether one puzzle starts unsolved and can be solved.
#[derive(Serialize)]
pub struct PuzzleCheckResult {
    pub id: String,
    pub kind: Option<PuzzleKind>,
    pub language: Language,
    pub ok: bool,
    /// The first that was found.
    pub problem: Option<PuzzleFileError>,
    /// Whether the check has earned every star. Only a puzzle with no stored solution is `ok` without.
    pub solved: bool,
    /// What the check could not show about such a puzzle.
    pub caveat: Option<PuzzleFileError>,
}

/// What came of playing a puzzle in which no mistake was found.
#[derive(Default)]
struct PlayedPuzzle {
    solved: bool,
    caveat: Option<PuzzleFileError>,
}

/// In the order of the collection. `progress` hears how many are done, and of how many.
pub async fn check(
    collection: &PuzzleFolderTree,
    jobs: &JobQueue,
    progress: impl Fn(usize, usize),
) -> Vec<PuzzleCheckResult> {
    let check_one = async |LoadedPuzzle { id, kind, language, read }: &LoadedPuzzle| {
        let jobs = JobClient::new(jobs, "puzzle checks", id, JobPriority::Awaited);
        let played = match read {
            Ok(chapter) if has_deceptive_title(chapter) => {
                let advice = "The title of this puzzle or of its chapter is invisible, or has a \
                              hidden character that reverses it. Type it again.";
                let puzzle = &chapter.puzzles[0];
                Err(puzzle.mistake(
                    if puzzle.is_imported() { PUZZLE_PROPERTIES } else { ENGLISH },
                    advice,
                ))
            }
            Ok(chapter) => prove(&chapter.puzzles[0], &jobs).await,
            Err(mistake) => Err(mistake.clone()),
        };
        let problem = played.as_ref().err().cloned();
        let PlayedPuzzle { solved, caveat } = played.unwrap_or_default();
        let ok = problem.is_none();
        PuzzleCheckResult {
            id: id.clone(),
            kind: *kind,
            language: *language,
            ok,
            problem,
            solved,
            caveat,
        }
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

async fn prove(puzzle: &Puzzle, jobs: &JobClient) -> PuzzleFileResult<PlayedPuzzle> {
    let prepared = PreparedPuzzle::new(puzzle, jobs).await;
    let prepared = prepared.map_err(|refused| puzzle.blame(&refused.file, refused.error))?;
    let puzzle = &*prepared.playable(puzzle);
    let attempt = PuzzleAttempt::default().for_puzzle(puzzle);
    let runner = &mut PuzzleRunner { puzzle, jobs, prepared: &prepared, attempt };
    let caveat = match &puzzle.solution {
        Some(solution) => prove_with_solution(runner, solution).await.map(|()| None)?,
        None if puzzle.kind == PuzzleKind::Defend && puzzle.mutants.is_empty() => {
            let advice = "The given tests kill every mutant. Add one that they miss.";
            return Err(puzzle.mistake(MUTANTS_FOLDER, advice));
        }
        None => {
            mutants_start_alive(runner).await?;
            solution_search::solve(runner).await?
        }
    };
    Ok(PlayedPuzzle { solved: runner.attempt.stars.count() == PuzzleStars::ALL, caveat })
}

async fn prove_with_solution(runner: &mut PuzzleRunner<'_>, solution: &str) -> PuzzleFileResult {
    let puzzle = runner.puzzle;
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
            return Err(puzzle.mistake(&source_name(START, puzzle.language), advice));
        }
    }
    play_solution(runner, solution).await?;
    earns_every_star(puzzle, &runner.attempt)
}

async fn attack(runner: &mut PuzzleRunner<'_>) -> PuzzleFileResult {
    let (puzzle, mutant) = (runner.puzzle, &runner.puzzle.mutants[0]);
    let action = PuzzleAction::Mutant { source: mutant.source.clone() };
    let advice = match runner.play(action).await {
        Ok(PuzzleMoveVerdict::Caught { test, .. }) => {
            killed_at_the_start(&test, &puzzle.tests[0].name)
        }
        Ok(PuzzleMoveVerdict::Harmless { .. }) => {
            "This mutant is equivalent, so it is no attack. Choose one that is a bug.".to_owned()
        }
        Ok(_) => return Ok(()),
        Err(error) => return Err(puzzle.blame_mutant(mutant, error)),
    };
    Err(puzzle.mistake_in(mutant, advice))
}

async fn mutants_start_alive(runner: &PuzzleRunner<'_>) -> PuzzleFileResult {
    let (puzzle, mut seen) = (runner.puzzle, Vec::new());
    for mutant in &puzzle.mutants {
        let result = runner.prepared.run_authored(puzzle, runner.jobs, mutant.source.clone()).await;
        let (judged, kill) = result.map_err(|error| puzzle.blame_mutant(mutant, error))?;
        if let Some((test, _)) = kill {
            return Err(
                puzzle.mistake_in(mutant, killed_at_the_start(&test.judged.name, &test.file))
            );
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
    let findings = findings.map_err(|error| puzzle.blame(MANIFEST, error))?;
    for ((id, mutant), finding) in claimed.into_iter().zip(findings) {
        let advice = match finding {
            RefereeFinding::Equivalent { .. } => {
                let claim = runner.play(PuzzleAction::Claim { mutant: id }).await;
                claim.map_err(|error| puzzle.blame_mutant(mutant, error))?;
                continue;
            }
            RefereeFinding::Killable { test, .. } => format!(
                "This mutant is not equivalent. Remove `equivalent`, and add this test to \
                {}:\n{test}",
                source_name(SOLUTION, puzzle.language)
            ),
            RefereeFinding::Unknown => {
                let small = match puzzle.language {
                    Language::Rust => "function smaller types, such as `u8`",
                    Language::Java => "method smaller types, such as `byte`",
                };
                format!(
                    "The referee cannot prove this mutant equivalent. Give the {small}, or choose \
                     another mutant."
                )
            }
        };
        return Err(puzzle.mistake_in(mutant, advice));
    }
    Ok(())
}

async fn play_solution(runner: &mut PuzzleRunner<'_>, solution: &str) -> PuzzleFileResult {
    let puzzle = runner.puzzle;
    let blame = |error| puzzle.blame(&source_name(SOLUTION, puzzle.language), error);
    if solution.trim().is_empty() {
        return Ok(());
    }
    for source in puzzle.client(runner.jobs).split_tests(solution).await.map_err(blame)? {
        runner.play(PuzzleAction::Test { source }).await.map_err(blame)?;
    }
    Ok(())
}

fn earns_every_star(puzzle: &Puzzle, attempt: &PuzzleAttempt) -> PuzzleFileResult {
    let solution = source_name(SOLUTION, puzzle.language);
    if let Some(target) = attempt.targets(puzzle).iter().find(|target| target.state.is_live()) {
        let or = match puzzle.kind {
            PuzzleKind::Decide => ", or mark it `equivalent = true`",
            PuzzleKind::Defend | PuzzleKind::Attack => "",
        };
        let advice = format!("No test in {solution} kills this mutant. Add one{or}.");
        return Err(puzzle.mistake_in(&puzzle.mutants[target.id.0 - 1], advice));
    }
    if attempt.stars.count() < PuzzleStars::ALL {
        let tests = attempt.tests.len();
        let advice = format!("These {tests} tests are more than `par`. Raise it, or use fewer.");
        return Err(puzzle.mistake(&solution, advice));
    }
    Ok(())
}

fn killed_at_the_start(test: &str, file: &str) -> String {
    format!("`{test}` in {file} kills this mutant. Weaken that test, or choose another mutant.")
}
