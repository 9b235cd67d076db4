//! What a player sees of the course and of a puzzle. It alone decides what has been earned.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::course::{CourseChapter, PuzzleCourse};
use super::prepared::PreparedPuzzle;
use super::puzzle::{Puzzle, PuzzleKind, PuzzleLimits};
use super::puzzle_attempt::{PuzzleAttempt, PuzzleMutantState};
use crate::mutation::PublicApi;
use crate::rules::{FailedTestRun, HelperFile, Language, Millis, MutantId, PuzzleStars, TestId};
use crate::site::TranslatedText;
use crate::store::PuzzleProgress;

/// One language's chapters and puzzles, or those of an upload, with the caller's stars.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PuzzleList {
    pub chapters: Vec<PuzzleChapter>,
    /// The first puzzle that the caller has not solved.
    pub next: Option<String>,
}

/// A chapter, with its puzzles in order.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PuzzleChapter {
    pub id: String,
    pub title: TranslatedText,
    pub summary: TranslatedText,
    pub puzzles: Vec<PuzzleEntry>,
}

/// A puzzle as a line in a list.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PuzzleEntry {
    pub id: String,
    pub kind: PuzzleKind,
    pub language: Language,
    pub title: TranslatedText,
    /// From 0, unsolved, to 3.
    pub stars: u32,
}

/// A puzzle as far as one player has got with it.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PuzzleView {
    pub id: String,
    pub kind: PuzzleKind,
    pub language: Language,
    pub title: TranslatedText,
    /// Markdown, as are the hints and the explanation.
    pub lesson: TranslatedText,
    pub chapter: PuzzleChapter,
    /// The puzzle after this one in the course.
    pub next: Option<String>,
    pub limits: PuzzleLimits,
    pub subject: String,
    pub helpers: Vec<HelperFile>,
    pub api: PublicApi,
    /// The lines that a test can cover.
    pub code_lines: Vec<u32>,
    /// By the given tests and the player's own.
    pub covered: BTreeSet<u32>,
    /// The suite that is there from the start, as one file.
    pub given_tests: Option<String>,
    /// Whether that suite is kept back until the puzzle is solved.
    pub given_tests_hidden: bool,
    /// Whether it comes from Code Defenders. It then has no hints, explanation or solution.
    pub imported: bool,
    /// A test to start from.
    pub start: Option<String>,
    /// In an attack, the player's own survivor, once there is one.
    pub mutants: Vec<PuzzleMutantView>,
    pub tests: Vec<PuzzlePlayerTest>,
    /// Those that the player has taken.
    pub hints: Vec<TranslatedText>,
    pub hints_left: usize,
    pub stars: PuzzleStars,
    pub moves: u32,
    /// Up to the move that first solved it.
    pub active_ms: Millis,
    /// Once solved.
    pub explanation: Option<TranslatedText>,
    /// Once no star is left to earn by copying it.
    pub solution: Option<PuzzleSolution>,
}

/// A puzzle's mutant, without what is hidden from the player.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PuzzleMutantView {
    pub id: MutantId,
    pub line: u32,
    pub state: PuzzleMutantState,
    /// The whole mutated file, unless it is hidden.
    pub source: Option<String>,
    pub killed_by: Option<(TestId, FailedTestRun)>,
}

/// A test in the player's suite, with the mutants that it kills.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PuzzlePlayerTest {
    pub id: TestId,
    pub name: String,
    pub source: String,
    pub kills: Vec<MutantId>,
}

/// The author's solution.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct PuzzleSolution {
    /// For an attack.
    pub mutant: Option<String>,
    pub tests: String,
}

/// A player's stars, by puzzle.
pub(super) type StarsByPuzzle = HashMap<String, u32>;

impl PuzzleCourse {
    /// Of every language, where none is given.
    pub(super) fn overview(
        &self,
        language: Option<Language>,
        earned: &StarsByPuzzle,
    ) -> PuzzleList {
        let chapters = self.chapters.iter().map(|chapter| chapter.view(language, earned));
        let chapters: Vec<_> = chapters.filter(|chapter| !chapter.puzzles.is_empty()).collect();
        let mut puzzles = chapters.iter().flat_map(|chapter| &chapter.puzzles);
        let next = puzzles.find(|puzzle| puzzle.stars == 0).map(|puzzle| puzzle.id.clone());
        PuzzleList { chapters, next }
    }

    pub(super) fn view(
        &self,
        (chapter, puzzle): (&CourseChapter, &Puzzle),
        prepared: &PreparedPuzzle,
        (attempt, progress): (&PuzzleAttempt, &PuzzleProgress),
        earned: &StarsByPuzzle,
    ) -> PuzzleView {
        let lesson = &puzzle.lesson;
        let hints = &lesson.hints[..attempt.hints.min(lesson.hints.len())];
        let given_lines = prepared.given.iter().flat_map(|test| &test.judged.lines);
        let own_lines = attempt.tests.iter().flat_map(|test| &test.lines);
        let tests = attempt.tests.iter().map(|test| PuzzlePlayerTest {
            id: test.id,
            name: test.name.clone(),
            source: test.source.clone(),
            kills: test.kills.iter().map(|&(mutant, _)| mutant).collect(),
        });
        let solution = |tests: &String| PuzzleSolution {
            mutant: (puzzle.kind == PuzzleKind::Attack).then(|| puzzle.mutants[0].source.clone()),
            tests: tests.clone(),
        };
        let mut later = self.puzzles().skip_while(|other| other.id != puzzle.id).skip(1);
        let next = later.find(|other| other.language == puzzle.language);
        let given_tests_hidden = attempt.hides_given_tests(puzzle);
        let is_explained = attempt.stars.solved && !puzzle.is_imported();
        let earned_solution =
            puzzle.solution.as_ref().filter(|_| attempt.has_earned_solution(puzzle));
        PuzzleView {
            id: puzzle.id.clone(),
            kind: puzzle.kind,
            language: puzzle.language,
            title: lesson.title.clone(),
            lesson: lesson.text.clone(),
            chapter: chapter.view(Some(puzzle.language), earned),
            next: next.map(|puzzle| puzzle.id.clone()),
            limits: puzzle.limits,
            subject: puzzle.subject.text.clone(),
            helpers: puzzle.helpers.clone(),
            api: prepared.subject.api.clone(),
            code_lines: prepared.subject.code_lines.clone(),
            covered: given_lines.chain(own_lines).copied().collect(),
            given_tests: puzzle.given_suite().0.filter(|_| !given_tests_hidden),
            given_tests_hidden,
            imported: puzzle.is_imported(),
            start: puzzle.start.clone(),
            mutants: mutants(puzzle, attempt),
            tests: tests.collect(),
            hints: hints.to_vec(),
            hints_left: lesson.hints.len() - hints.len(),
            stars: attempt.stars,
            moves: progress.moves as u32,
            active_ms: Millis(progress.active_ms as u64),
            explanation: is_explained.then(|| lesson.explanation.clone()),
            solution: earned_solution.map(solution),
        }
    }
}

impl CourseChapter {
    fn view(&self, language: Option<Language>, earned: &StarsByPuzzle) -> PuzzleChapter {
        let is_listed =
            |puzzle: &Puzzle| language.is_none_or(|language| language == puzzle.language);
        let puzzles =
            self.puzzles.iter().filter(|puzzle| is_listed(puzzle)).map(|puzzle| PuzzleEntry {
                id: puzzle.id.clone(),
                kind: puzzle.kind,
                language: puzzle.language,
                title: puzzle.lesson.title.clone(),
                stars: earned.get(&puzzle.id).copied().unwrap_or(0),
            });
        PuzzleChapter {
            id: self.id.clone(),
            title: self.title.clone(),
            summary: self.summary.clone(),
            puzzles: puzzles.collect(),
        }
    }
}

fn mutants(puzzle: &Puzzle, attempt: &PuzzleAttempt) -> Vec<PuzzleMutantView> {
    let shown = attempt.targets(puzzle).into_iter().map(|target| {
        let is_hidden = puzzle.hidden && target.state.is_live() && !attempt.stars.solved;
        PuzzleMutantView {
            id: target.id,
            line: target.line,
            state: target.state,
            source: (!is_hidden).then(|| target.source.to_owned()),
            killed_by: attempt.killer(target.id).map(|(test, failure)| (test.id, failure.clone())),
        }
    });
    shown.collect()
}
