//! A puzzle as its author wrote it, answers included. None of it is sent as it is: see `view`.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::editable_lines::EditableLines;
use super::error::PuzzleError;
use super::file_error::{PuzzleFileError, PuzzleFileResult};
use super::file_names::{HELPERS_FOLDER, SOLUTION, START, SUBJECT, TESTS, source_name};
use super::folder::{PuzzleFile, PuzzleFolder};
use super::lesson::LessonTexts;
use super::manifest::PuzzleManifest;
use crate::mutation::{Position, Splice, SubjectSource};
use crate::rules::{EditStrictness, HelperFile, Language};
use crate::site::{JobClient, RequestError, digest};
use crate::subjects::SubjectClient;

/// One puzzle, as it was read from its folder.
#[derive(Clone)]
pub(super) struct Puzzle {
    pub id: String,
    pub folder: PathBuf,
    pub kind: PuzzleKind,
    pub lesson: LessonTexts,
    pub limits: PuzzleLimits,
    /// A defence hides a mutant's diff until it is killed. An attack hides the tests until it is solved.
    pub hidden: bool,
    pub language: Language,
    pub subject: PuzzleFile,
    pub helpers: Vec<HelperFile>,
    /// The suite that is there from the start.
    pub tests: Vec<PuzzleFile>,
    /// What the editor holds at first.
    pub start: Option<String>,
    /// In an attack, the one mutant is part of the solution.
    pub mutants: Vec<AuthoredMutant>,
    /// None in a puzzle from Code Defenders, which stores none.
    pub solution: Option<String>,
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
    /// Where an attack may change only some lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub editable_lines: Option<EditableLines>,
}

/// A mutant that the puzzle's author wrote.
#[derive(Clone)]
pub(super) struct AuthoredMutant {
    /// The whole mutated file.
    pub source: String,
    pub line: u32,
    pub equivalent: bool,
    /// The manifest, or the mutant's own file.
    pub file: String,
    /// Where the manifest describes it.
    pub written_at: Option<Position>,
}

impl AuthoredMutant {
    pub fn new(
        subject: &str,
        file: PuzzleFile,
        written_at: Option<Position>,
        equivalent: bool,
    ) -> Self {
        let line = first_changed_line(subject, &file.text);
        Self { source: file.text, line, equivalent, file: file.name, written_at }
    }
}

/// A mutant that is a file of its own may be indented or spaced in another way.
fn first_changed_line(subject: &str, mutant: &str) -> u32 {
    let edit = Splice::between(subject, mutant);
    let start = edit.range.start;
    let is_visible = |character: &char| !character.is_whitespace();
    let mut theirs = mutant[start..].chars().filter(is_visible);
    let mut own = subject[start..].char_indices().filter(|(_, character)| is_visible(character));
    let first_word = own.clone().next().map_or(0, |(offset, _)| offset);
    let changed = own.find(|&(_, character)| theirs.next() != Some(character));
    let changed = changed.map(|(offset, _)| offset).filter(|at| start + at <= edit.range.end);
    Position::at_offset(subject, start + changed.unwrap_or(first_word)).line
}

/// It is named by its path inside the folder of helpers.
fn helper_file(PuzzleFile { name, text }: PuzzleFile) -> HelperFile {
    let name: PathBuf = Path::new(&name).iter().skip(1).collect();
    HelperFile { name: name.to_string_lossy().into_owned(), source: text }
}

impl Puzzle {
    pub fn read(
        folder: &PuzzleFolder,
        lesson: &PuzzleFolder,
        id: String,
    ) -> PuzzleFileResult<Self> {
        if id.is_empty() || !id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
            let advice = "The folder's name becomes the puzzle's address. Rename it, with only \
                A to Z, digits, `-` and `_`.";
            return Err(PuzzleFileError::new(&folder.path, advice));
        }
        let manifest = PuzzleManifest::read(folder)?;
        if let [_, other, ..] = folder.languages_of(SUBJECT)[..] {
            let advice = "A puzzle has one language. Move this one to a folder of its own.";
            return Err(folder.mistake(&source_name(SUBJECT, other), advice));
        }
        let language = folder.language();
        let file = |stem| source_name(stem, language);
        let text = folder.required(&file(SUBJECT), "the code under test")?;
        let subject = PuzzleFile { name: file(SUBJECT), text };
        let tests = match manifest.kind {
            PuzzleKind::Attack => Some(folder.required(&file(TESTS), "the suite to slip past")?),
            PuzzleKind::Defend | PuzzleKind::Decide => folder.text(&file(TESTS))?,
        };
        let mutants = manifest.plant(&subject, folder)?;
        // Where every mutant is equivalent, no test is needed.
        let solution = match mutants.iter().all(|mutant| mutant.equivalent) {
            true => folder.text(&file(SOLUTION))?.unwrap_or_default(),
            false => folder.required(&file(SOLUTION), "the tests that kill the mutants")?,
        };
        Ok(Self {
            id,
            folder: folder.path.clone(),
            kind: manifest.kind,
            lesson: LessonTexts::read(lesson, language)?,
            limits: manifest.limits(&subject.text, folder)?,
            hidden: manifest.hidden.unwrap_or(false),
            language,
            subject,
            helpers: folder.sources_in(HELPERS_FOLDER)?.into_iter().map(helper_file).collect(),
            tests: Vec::from_iter(tests.map(|text| PuzzleFile { name: file(TESTS), text })),
            start: folder.text(&file(START))?,
            mutants,
            solution: Some(solution),
            version: String::new(),
        }
        .with_version())
    }

    /// Stored attempts name their version, so that of a Rust puzzle without helpers must not change.
    pub fn with_version(self) -> Self {
        let answers: Vec<_> = self.mutants.iter().map(|it| (&it.source, it.equivalent)).collect();
        let suite = self.given_suite().0;
        let mut content =
            serde_json::json!([self.kind, self.limits, self.subject.text, suite, answers]);
        if self.language != Language::default() || !self.helpers.is_empty() {
            content = serde_json::json!([content, self.language, self.helpers, self.is_imported()]);
        }
        Self { version: digest(&content.to_string()), ..self }
    }

    /// Whether it comes from Code Defenders.
    pub fn is_imported(&self) -> bool {
        self.solution.is_none()
    }

    /// The given tests as one text, and how many lines of it stand before each file.
    pub fn given_suite(&self) -> (Option<String>, Vec<u32>) {
        let mut suite = String::new();
        let mut lines_before = Vec::new();
        for PuzzleFile { name, text } in &self.tests {
            if self.tests.len() > 1 {
                let gap = if suite.is_empty() { "" } else { "\n\n" };
                suite = format!("{}{gap}// {}\n", suite.trim_end(), name.replace('\n', " "));
            }
            lines_before.push(suite.lines().count() as u32);
            suite.push_str(text);
        }
        ((!self.tests.is_empty()).then_some(suite), lines_before)
    }

    pub fn check_editable_lines(&self, mutant: &str) -> Result<(), PuzzleError> {
        self.limits.editable_lines.map_or(Ok(()), |lines| lines.check(&self.subject.text, mutant))
    }

    pub fn client<'a>(&self, jobs: &'a JobClient) -> SubjectClient<'a> {
        let subject = SubjectSource::new(self.language, &self.subject.text);
        SubjectClient::new(jobs, subject.with_helpers(&self.helpers))
            .with_max_calls(self.limits.max_calls)
    }

    pub fn mistake(&self, file: &str, advice: impl ToString) -> PuzzleFileError {
        PuzzleFileError::new(&self.folder.join(file), advice)
    }

    pub fn mistake_in(&self, mutant: &AuthoredMutant, advice: impl ToString) -> PuzzleFileError {
        self.mistake(&mutant.file, advice).at(mutant.written_at)
    }

    /// The judge's refusal of one of the puzzle's files.
    pub fn blame(&self, file: &str, error: RequestError) -> PuzzleFileError {
        match error {
            RequestError::Source(error) => self.mistake(file, error.kind).at(error.position),
            other => self.mistake(file, other),
        }
    }

    /// For an edit in the manifest, the error's own position is in a text that the author has never seen.
    pub fn blame_mutant(&self, mutant: &AuthoredMutant, error: RequestError) -> PuzzleFileError {
        match error {
            RequestError::Source(error) if mutant.written_at.is_some() => {
                self.mistake_in(mutant, format!("This mutant is refused. {}", error.kind))
            }
            other if mutant.written_at.is_some() => self.mistake_in(mutant, other),
            other => self.blame(&mutant.file, other),
        }
    }
}
