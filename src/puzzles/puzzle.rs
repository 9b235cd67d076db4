//! A puzzle as its author wrote it, answers included. None of it is sent as it is: see `view`.

use std::path::PathBuf;

use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::folder::{
    MANIFEST, PuzzleFileError, PuzzleFileResult, PuzzleFolder, SOLUTION, START, SUBJECT, TESTS,
    folder_name,
};
use super::lesson::LessonTexts;
use super::manifest::PuzzleManifest;
use crate::jobs::CheckSubjectJob;
use crate::judge::{JudgedSubject, JudgedTest, NOT_A_MOVE};
use crate::mutation::{Position, SubjectSource};
use crate::rules::{EditStrictness, Language};
use crate::site::{JobClient, Result, digest};
use crate::subjects::SubjectClient;

/// One puzzle, as it was read from its folder.
pub struct Puzzle {
    pub id: String,
    pub folder: PathBuf,
    pub kind: PuzzleKind,
    pub lesson: LessonTexts,
    pub limits: PuzzleLimits,
    /// Whether a mutant's diff is hidden until it is killed.
    pub hidden: bool,
    pub language: Language,
    pub subject: String,
    /// The suite that is there from the start.
    pub tests: Option<String>,
    /// What the editor holds at first.
    pub start: Option<String>,
    /// In an attack, the one mutant is part of the solution.
    pub mutants: Vec<AuthoredMutant>,
    pub solution: String,
    /// Changes with whatever a player's earlier verdicts rest on.
    pub version: String,
}

/// What a puzzle asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleKind {
    /// Kill these mutants within so many tests.
    Defend,
    /// Slip a killable mutant past this suite.
    Attack,
    /// Kill each mutant, or claim that it is equivalent.
    Decide,
}

/// The limits on a player's tests and mutants in one puzzle.
#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
pub struct PuzzleLimits {
    /// The most tests that the player's suite holds. Only a defence has one.
    pub max_tests: Option<usize>,
    /// A defence with this many tests, or fewer, earns a star.
    pub par: Option<usize>,
    pub max_calls: u32,
    pub strictness: EditStrictness,
}

/// A mutant that the puzzle's author wrote.
pub(super) struct AuthoredMutant {
    /// The whole mutated file.
    pub source: String,
    pub line: u32,
    pub equivalent: bool,
    /// Where the manifest describes it.
    pub written_at: Position,
}

impl Puzzle {
    pub fn read(folder: &PuzzleFolder) -> PuzzleFileResult<Self> {
        let id = folder_name(&folder.path);
        if id.is_empty() || !id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
            let advice = "The folder's name becomes the puzzle's address. Rename it, with only \
                A to Z, digits, `-` and `_`.";
            return Err(PuzzleFileError::new(&folder.path, advice));
        }
        let manifest = PuzzleManifest::read(folder)?;
        let subject = folder.required(SUBJECT, "the code under test")?;
        let tests = match manifest.kind {
            PuzzleKind::Attack => Some(folder.required(TESTS, "the suite to slip past")?),
            PuzzleKind::Defend | PuzzleKind::Decide => folder.text(TESTS)?,
        };
        let mutants = manifest.plant(&subject, folder)?;
        // Where every mutant is equivalent, no test is needed.
        let solution = match mutants.iter().all(|mutant| mutant.equivalent) {
            true => folder.text(SOLUTION)?.unwrap_or_default(),
            false => folder.required(SOLUTION, "the tests that kill the mutants")?,
        };
        let (kind, limits) = (manifest.kind, manifest.limits());
        let answers: Vec<_> = mutants.iter().map(|it| (&it.source, it.equivalent)).collect();
        let content = serde_json::json!([kind, limits, subject, tests, answers]);
        Ok(Self {
            id,
            folder: folder.path.clone(),
            kind,
            lesson: LessonTexts::read(folder)?,
            limits,
            hidden: manifest.hidden.unwrap_or(false),
            start: folder.text(START)?,
            version: digest(&content.to_string()),
            language: Language::default(),
            subject,
            tests,
            mutants,
            solution,
        })
    }

    pub fn client<'a>(&self, jobs: &'a JobClient) -> SubjectClient<'a> {
        let subject = SubjectSource::new(self.language, &self.subject);
        SubjectClient::new(jobs, subject).with_max_calls(self.limits.max_calls)
    }

    pub async fn check_subject(&self, jobs: &JobClient) -> Result<JudgedSubject> {
        jobs.run(CheckSubjectJob { subject: self.client(jobs).subject }).await
    }

    /// The limit on calls binds only the player.
    pub async fn run_given_tests(&self, jobs: &JobClient) -> Result<Vec<JudgedTest>> {
        let Some(file) = &self.tests else { return Ok(Vec::new()) };
        let client = self.client(jobs).with_max_calls(NOT_A_MOVE);
        let tests = client.split_tests(file).await?;
        try_join_all(tests.into_iter().map(|test| client.run_test(test, Vec::new()))).await
    }

    pub fn mistake(&self, file: &str, advice: impl ToString) -> PuzzleFileError {
        PuzzleFileError::new(&self.folder.join(file), advice)
    }

    pub fn mistake_in(&self, mutant: &AuthoredMutant, advice: impl ToString) -> PuzzleFileError {
        self.mistake(MANIFEST, advice).at(mutant.written_at)
    }
}
