//! Reads puzzles and chapters in the form that Code Defenders keeps them in.

mod dependencies;
mod properties;
mod settings;

use std::path::Path;

use itertools::Itertools;

use super::editable_lines::EditableLines;
use super::file_error::PuzzleFileResult;
use super::file_names::{
    CHAPTER_PROPERTIES, CLASS_FOLDER, DEPENDENCIES_FOLDER, MUTANTS_FOLDER, PUZZLE_PROPERTIES,
    TESTS_FOLDER, is_one_of, whole_name,
};
use super::folder::{PuzzleFile, PuzzleFolder};
use super::lesson::{LessonTexts, translated};
use super::puzzle::{AuthoredMutant, Puzzle, PuzzleKind, PuzzleLimits};
use crate::rules::{DEFAULT_MAX_CALLS, EditStrictness, Language};
use crate::site::TranslatedText;
pub use dependencies::{NeedlessDependency, dependency_helpers};
use settings::PropertiesFile;

const KINDS: [(&str, PuzzleKind); 3] = [
    ("ATTACKER", PuzzleKind::Attack),
    ("DEFENDER", PuzzleKind::Defend),
    ("EQUIVALENCE", PuzzleKind::Decide),
];

pub(super) fn read_kind(folder: &PuzzleFolder) -> PuzzleFileResult<PuzzleKind> {
    let settings = PropertiesFile::read(folder, PUZZLE_PROPERTIES)?;
    let advice = "There is no `type`. Add `type=ATTACKER`, `DEFENDER` or `EQUIVALENCE`.";
    settings.choice("type", &KINDS)?.ok_or_else(|| settings.mistake("type", advice))
}

pub(super) fn read_puzzle(folder: &PuzzleFolder, id: String) -> PuzzleFileResult<Puzzle> {
    let kind = read_kind(folder)?;
    let settings = PropertiesFile::read(folder, PUZZLE_PROPERTIES)?;
    let is_hard = settings.choice("gameLevel", &[("EASY", false), ("HARD", true)])?.unwrap_or(true);
    let (subject, dependencies) = read_class(folder)?;
    let sources: Vec<_> = dependencies.iter().map(|file| file.text.as_str()).collect();
    let helpers = dependency_helpers(&subject.text, &sources).into_iter().flatten().collect();
    let mutants = read_mutants(folder, kind, &settings, &subject.text)?;
    let editable_lines = match kind {
        PuzzleKind::Attack => read_editable_lines(&settings, &subject.text)?,
        PuzzleKind::Defend | PuzzleKind::Decide => None,
    };
    let [title, text] = title_and_description(folder, &settings);
    let max_tests = (kind == PuzzleKind::Defend).then_some(mutants.len());
    Ok(Puzzle {
        id,
        folder: folder.path.clone(),
        kind,
        lesson: LessonTexts { title, text, hints: Vec::new(), explanation: translated("", "") },
        limits: PuzzleLimits {
            max_tests,
            par: max_tests,
            max_calls: DEFAULT_MAX_CALLS,
            strictness: EditStrictness::Fair,
            editable_lines,
        },
        hidden: is_hard && kind != PuzzleKind::Decide,
        language: Language::Java,
        subject,
        helpers,
        tests: folder.sources_in(TESTS_FOLDER)?,
        start: None,
        mutants,
        solution: None,
        version: String::new(),
    }
    .with_version())
}

/// A chapter's title and summary, where its folder has a `chapter.properties`.
pub(super) fn heading(folder: &PuzzleFolder) -> PuzzleFileResult<Option<[TranslatedText; 2]>> {
    if !folder.has(CHAPTER_PROPERTIES) {
        return Ok(None);
    }
    Ok(Some(title_and_description(folder, &PropertiesFile::read(folder, CHAPTER_PROPERTIES)?)))
}

/// Folders such as `Puzzle 01` repeat in each chapter, so an address is made of both names.
pub(super) fn address(chapter: Option<&Path>, puzzle: &Path) -> String {
    let names = chapter.into_iter().chain([puzzle]).map(whole_name).join(" ").to_lowercase();
    let words = names.split(|character: char| !character.is_ascii_alphanumeric());
    let address = words.filter(|word| !word.is_empty()).join("-");
    if address.is_empty() { "puzzle".to_owned() } else { address }
}

fn title_and_description(folder: &PuzzleFolder, settings: &PropertiesFile) -> [TranslatedText; 2] {
    let name = whole_name(&folder.path);
    let title = settings.text("title").unwrap_or(&name);
    [title, settings.text("description").unwrap_or_default()].map(|text| translated(text, text))
}

/// The class under test, and its dependencies.
fn read_class(folder: &PuzzleFolder) -> PuzzleFileResult<(PuzzleFile, Vec<PuzzleFile>)> {
    let is_dependency =
        |file: &PuzzleFile| is_one_of(Path::new(&file.name).iter().nth(1), &[DEPENDENCIES_FOLDER]);
    let (dependencies, mut classes): (Vec<_>, Vec<_>) =
        folder.sources_in(CLASS_FOLDER)?.into_iter().partition(is_dependency);
    let advice = match &classes[..] {
        [_] => return Ok((classes.remove(0), dependencies)),
        [] => "There is no class here. Add the `.java` file that is to be tested.".to_owned(),
        [first, second, ..] => format!(
            "Only one class is tested, and here are {} and {}. Move the others to cut/deps.",
            first.name, second.name
        ),
    };
    Err(folder.mistake(CLASS_FOLDER, advice))
}

fn read_mutants(
    folder: &PuzzleFolder,
    kind: PuzzleKind,
    settings: &PropertiesFile,
    subject: &str,
) -> PuzzleFileResult<Vec<AuthoredMutant>> {
    let (most, equivalent) = match kind {
        // An attack's mutants are only examples of what the tests catch.
        PuzzleKind::Attack => return Ok(Vec::new()),
        PuzzleKind::Defend => (usize::MAX, None),
        // `isEquivalent` speaks of one mutant, and Code Defenders takes the first.
        PuzzleKind::Decide => {
            (1, settings.choice("isEquivalent", &[("true", true), ("false", false)])?)
        }
    };
    let files = folder.sources_in(MUTANTS_FOLDER)?;
    if files.is_empty() {
        let advice = "There is no mutant. Add a changed copy of the class, in a folder of its own.";
        return Err(folder.mistake(MUTANTS_FOLDER, advice));
    }
    let mutant = |file| AuthoredMutant::new(subject, file, None, equivalent.unwrap_or(false));
    Ok(files.into_iter().take(most).map(mutant).collect())
}

fn read_editable_lines(
    settings: &PropertiesFile,
    subject: &str,
) -> PuzzleFileResult<Option<EditableLines>> {
    let first = settings.line_number("editableLinesStart")?;
    let last = settings.line_number("editableLinesEnd")?;
    if first.or(last).is_none() {
        return Ok(None);
    }
    let lines = EditableLines::new(first.unwrap_or(1), last.unwrap_or(u32::MAX), subject);
    lines.map(Some).map_err(|advice| settings.mistake("editableLinesStart", advice))
}
