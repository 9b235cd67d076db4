//! Proves puzzles: each starts unsolved, and its solution, played as a player would, earns every star.

use futures_util::{StreamExt, stream};
use serde::{Serialize, Serializer};

use super::board::{Board, Stars};
use super::course::{Chapter, Entry, Shelf};
use super::folder::{ENGLISH, MANIFEST, Mistake, SOLUTION, START, SUBJECT, TESTS};
use super::moves::{Prepared, PuzzleAction, PuzzleVerdict, Umpire};
use super::puzzle::{Planted, Puzzle, PuzzleKind};
use crate::jobs::{EachTestJob, Jobs, Priority};
use crate::judge::cores;
use crate::play::Error;
use crate::play::judging::Errand;
use crate::rules::{Finding, MutantId, Strictness};
use crate::text;

#[derive(Serialize)]
pub struct Checked {
    pub id: String,
    pub kind: Option<PuzzleKind>,
    pub ok: bool,
    /// The first that was found.
    #[serde(serialize_with = "as_text")]
    pub problem: Option<Mistake>,
}

/// In the order of the shelf. `progress` hears how many are done, and of how many.
pub async fn check(shelf: &Shelf, jobs: &Jobs, progress: impl Fn(usize, usize)) -> Vec<Checked> {
    let check_one = async |Entry { id, kind, read }: &Entry| {
        let errand = Errand::new(jobs, "puzzle checks", id, Priority::Awaited);
        let problem = match read {
            Ok(chapter) if has_deceptive_title(chapter) => {
                let advice = "The title of this puzzle or of its chapter is invisible, or has a \
                              hidden character that reverses it. Type it again.";
                Some(chapter.puzzles[0].mistake(ENGLISH, advice))
            }
            Ok(chapter) => {
                prove(Umpire { puzzle: &chapter.puzzles[0], errand: &errand }).await.err()
            }
            Err(mistake) => Some(mistake.clone()),
        };
        Checked { id: id.clone(), kind: *kind, ok: problem.is_none(), problem }
    };
    let checks = stream::iter(&shelf.entries).map(check_one).buffered(2 * cores());
    let told = checks.enumerate().map(|(index, checked)| {
        progress(index + 1, shelf.entries.len());
        checked
    });
    told.collect().await
}

/// This is not part of reading a puzzle, since stored uploads are read again at each start.
fn has_deceptive_title(chapter: &Chapter) -> bool {
    let titles = [&chapter.title, &chapter.puzzles[0].lesson.title];
    let mut texts = titles.into_iter().flat_map(|title| [&title.en, &title.pt_br]);
    texts.any(|title| !title.is_empty() && text::is_deceptive_name(title))
}

async fn prove(umpire: Umpire<'_>) -> Result<(), Mistake> {
    let puzzle = umpire.puzzle;
    let prepared = Prepared {
        subject: umpire.subject().await.map_err(|error| blame(puzzle, SUBJECT, error))?,
        given: umpire.given_tests().await.map_err(|error| blame(puzzle, TESTS, error))?,
    };
    let mut board = Board::default().on(puzzle);
    if puzzle.kind == PuzzleKind::Attack {
        attack(umpire, &prepared, &mut board).await?;
    } else {
        mutants_start_alive(umpire, &prepared).await?;
        claim_the_proved(umpire, &prepared, &mut board).await?;
    }
    if let Some(source) = puzzle.start.clone() {
        // A starting text may well be refused: it can have blanks to fill in.
        let mut board = board.clone();
        let played = umpire.play(&prepared, &mut board, PuzzleAction::Test { source }).await;
        if played.is_ok() && board.targets(puzzle).iter().all(|it| !it.state.is_live()) {
            let advice = "This test kills every mutant as it stands. Leave something to do.";
            return Err(puzzle.mistake(START, advice));
        }
    }
    play_solution(umpire, &prepared, &mut board).await?;
    earns_every_star(puzzle, &board)
}

async fn attack(umpire: Umpire<'_>, prepared: &Prepared, board: &mut Board) -> Result<(), Mistake> {
    let (puzzle, mutant) = (umpire.puzzle, &umpire.puzzle.mutants[0]);
    let action = PuzzleAction::Mutant { source: mutant.source.clone() };
    let advice = match umpire.play(prepared, board, action).await {
        Ok(PuzzleVerdict::Caught { test, .. }) => killed_at_the_start(&test),
        Ok(PuzzleVerdict::Harmless { .. }) => {
            "This mutant is equivalent, so it is no attack. Choose one that is a bug.".to_owned()
        }
        Ok(_) => return Ok(()),
        Err(error) => return Err(blame_mutant(puzzle, mutant, error)),
    };
    Err(puzzle.mistake_in(mutant, advice))
}

async fn mutants_start_alive(umpire: Umpire<'_>, prepared: &Prepared) -> Result<(), Mistake> {
    let (puzzle, mut seen) = (umpire.puzzle, Vec::new());
    for mutant in &puzzle.mutants {
        let met = umpire.against_suite(prepared, mutant.source.clone(), Strictness::Free).await;
        let (facts, kill) = met.map_err(|error| blame_mutant(puzzle, mutant, error))?;
        if let Some((test, _)) = kill {
            return Err(puzzle.mistake_in(mutant, killed_at_the_start(&test)));
        }
        if seen.contains(&facts.fingerprint) {
            return Err(puzzle.mistake_in(mutant, "This repeats an earlier mutant. Remove it."));
        }
        seen.push(facts.fingerprint);
    }
    Ok(())
}

/// An author's word that a mutant is equivalent counts only with the referee's proof.
async fn claim_the_proved(
    umpire: Umpire<'_>,
    prepared: &Prepared,
    board: &mut Board,
) -> Result<(), Mistake> {
    let puzzle = umpire.puzzle;
    let numbered = (1..).map(MutantId).zip(&puzzle.mutants);
    let claimed: Vec<_> = numbered.filter(|(_, mutant)| mutant.equivalent).collect();
    if claimed.is_empty() {
        return Ok(());
    }
    let findings = umpire.referee(claimed.iter().map(|(_, it)| it.source.clone()).collect()).await;
    let findings = findings.map_err(|error| blame(puzzle, MANIFEST, error))?;
    for ((id, mutant), finding) in claimed.into_iter().zip(findings) {
        let advice = match finding {
            Finding::Equivalent { .. } => {
                let claim = umpire.play(prepared, board, PuzzleAction::Claim { mutant: id }).await;
                claim.map_err(|error| blame_mutant(puzzle, mutant, error))?;
                continue;
            }
            Finding::Killable { test, .. } => format!(
                "This mutant is not equivalent. Remove `equivalent`, and add this test to \
                {SOLUTION}:\n{test}"
            ),
            Finding::Unknown => "The referee cannot prove this mutant equivalent. Give the \
                function smaller types, such as `u8`, or choose another mutant."
                .to_owned(),
        };
        return Err(puzzle.mistake_in(mutant, advice));
    }
    Ok(())
}

async fn play_solution(
    umpire: Umpire<'_>,
    prepared: &Prepared,
    board: &mut Board,
) -> Result<(), Mistake> {
    let blame = |error| blame(umpire.puzzle, SOLUTION, error);
    let file = umpire.puzzle.solution.clone();
    if file.trim().is_empty() {
        return Ok(());
    }
    for source in umpire.errand.run(EachTestJob { file }).await.map_err(blame)? {
        umpire.play(prepared, board, PuzzleAction::Test { source }).await.map_err(blame)?;
    }
    Ok(())
}

fn earns_every_star(puzzle: &Puzzle, board: &Board) -> Result<(), Mistake> {
    if let Some(target) = board.targets(puzzle).iter().find(|target| target.state.is_live()) {
        let or = match puzzle.kind {
            PuzzleKind::Decide => ", or mark it `equivalent = true`",
            PuzzleKind::Defend | PuzzleKind::Attack => "",
        };
        let advice = format!("No test in {SOLUTION} kills this mutant. Add one{or}.");
        return Err(puzzle.mistake_in(&puzzle.mutants[target.id.0 - 1], advice));
    }
    if board.stars.count() < Stars::ALL {
        let tests = board.tests.len();
        let advice = format!("These {tests} tests are more than `par`. Raise it, or use fewer.");
        return Err(puzzle.mistake(SOLUTION, advice));
    }
    Ok(())
}

fn killed_at_the_start(test: &str) -> String {
    format!("`{test}` in {TESTS} kills this mutant. Weaken that test, or choose another mutant.")
}

fn blame(puzzle: &Puzzle, file: &str, error: Error) -> Mistake {
    match error {
        Error::Code(rejection) => puzzle.mistake(file, rejection.flaw).at(rejection.position),
        other => puzzle.mistake(file, other),
    }
}

/// A flaw's own position is in a text that the author has never seen.
fn blame_mutant(puzzle: &Puzzle, mutant: &Planted, error: Error) -> Mistake {
    match error {
        Error::Code(it) => {
            puzzle.mistake_in(mutant, format!("This mutant is refused. {}", it.flaw))
        }
        other => puzzle.mistake_in(mutant, other),
    }
}

fn as_text<S: Serializer>(problem: &Option<Mistake>, serializer: S) -> Result<S::Ok, S::Error> {
    problem.as_ref().map(Mistake::to_string).serialize(serializer)
}
