//! `puzzle.toml`: a puzzle's kind, its limits, and its mutants as edits of the subject.

use std::num::{NonZeroU32, NonZeroUsize};

use serde::Deserialize;
use toml::Spanned;

use super::editable_lines::EditableLines;
use super::file_error::PuzzleFileResult;
use super::file_names::MANIFEST;
use super::folder::{PuzzleFile, PuzzleFolder};
use super::puzzle::{AuthoredMutant, PuzzleKind, PuzzleLimits};
use crate::mutation::Position;
use crate::rules::{DEFAULT_MAX_CALLS, EditStrictness};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzleManifest {
    pub kind: PuzzleKind,
    pub hidden: Option<bool>,
    max_tests: Option<NonZeroUsize>,
    par: Option<NonZeroUsize>,
    max_calls: Option<NonZeroU32>,
    strictness: Option<EditStrictness>,
    editable_lines: Option<[u32; 2]>,
    #[serde(default)]
    mutant: Vec<ManifestMutant>,
    #[serde(skip)]
    text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ManifestMutant {
    from: Spanned<String>,
    to: String,
    /// Chooses among several places that hold `from`.
    line: Option<u32>,
    #[serde(default)]
    equivalent: bool,
}

impl PuzzleManifest {
    pub fn read(folder: &PuzzleFolder) -> PuzzleFileResult<Self> {
        let text = folder.required(MANIFEST, "the puzzle's `kind` and its mutants")?;
        let manifest: Self = toml::from_str(&text).map_err(|error| {
            let start = error.span().map(|span| text.floor_char_boundary(span.start));
            let position = start.map(|start| Position::at_offset(&text, start));
            folder.mistake(MANIFEST, error.message()).at(position)
        })?;
        match manifest.contradiction() {
            Some(advice) => Err(folder.mistake(MANIFEST, advice)),
            None => Ok(Self { text, ..manifest }),
        }
    }

    pub fn limits(&self, subject: &str, folder: &PuzzleFolder) -> PuzzleFileResult<PuzzleLimits> {
        let lines =
            self.editable_lines.map(|[first, last]| EditableLines::new(first, last, subject));
        let (most, par) = (self.max_tests.map(usize::from), self.par.map(usize::from));
        let max_tests = most.unwrap_or(self.mutant.len().max(par.unwrap_or(0)));
        let is_defence = self.kind == PuzzleKind::Defend;
        Ok(PuzzleLimits {
            max_tests: is_defence.then_some(max_tests),
            par: is_defence.then_some(par.unwrap_or(max_tests)),
            max_calls: self.max_calls.map_or(DEFAULT_MAX_CALLS, u32::from),
            strictness: self.strictness.unwrap_or_default(),
            editable_lines: lines.transpose().map_err(|advice| folder.mistake(MANIFEST, advice))?,
        })
    }

    pub fn plant(
        &self,
        subject: &PuzzleFile,
        folder: &PuzzleFolder,
    ) -> PuzzleFileResult<Vec<AuthoredMutant>> {
        let plant = |edit: &ManifestMutant| {
            let written_at = Position::at_offset(&self.text, edit.from.span().start);
            let text = edit
                .apply(subject)
                .map_err(|advice| folder.mistake(MANIFEST, advice).at(written_at))?;
            let file = PuzzleFile { name: MANIFEST.to_owned(), text };
            Ok(AuthoredMutant::new(&subject.text, file, Some(written_at), edit.equivalent))
        };
        self.mutant.iter().map(plant).collect()
    }

    fn contradiction(&self) -> Option<String> {
        use PuzzleKind::{Attack, Decide, Defend};
        let keys = [
            ("max_tests", self.max_tests.is_some(), Defend, "defend"),
            ("par", self.par.is_some(), Defend, "defend"),
            ("editable_lines", self.editable_lines.is_some(), Attack, "attack"),
            ("strictness", self.strictness.is_some(), Attack, "attack"),
            ("equivalent", self.mutant.iter().any(|edit| edit.equivalent), Decide, "decide"),
        ];
        if let Some((key, .., word)) = keys.iter().find(|key| key.1 && key.2 != self.kind) {
            return Some(format!("`{key}` is only for `kind = \"{word}\"`. Remove it."));
        }
        let advice = if self.mutant.is_empty() {
            "There is no mutant. Add a `[[mutant]]` with `from` and `to`."
        } else if self.kind == Attack && self.mutant.len() > 1 {
            "An attack has one `[[mutant]]`, its solution. Remove the others."
        } else if self.kind == Decide && self.hidden.is_some() {
            "`hidden` is not for `kind = \"decide\"`. Remove it."
        } else if self.par.zip(self.max_tests).is_some_and(|(par, most)| par > most) {
            "`par` is above `max_tests`. Lower it."
        } else {
            return None;
        };
        Some(advice.to_owned())
    }
}

impl ManifestMutant {
    fn apply(&self, file: &PuzzleFile) -> Result<String, String> {
        let PuzzleFile { name, text: subject } = file;
        let from = self.from.get_ref();
        let line_of = |start: usize| Position::at_offset(subject, start).line;
        // A doc comment often quotes the very code that is to be changed.
        let is_comment = |start: usize| {
            let before = subject[..start].rsplit('\n').next().unwrap_or_default();
            let in_block = subject[..start].rfind("/**") > subject[..start].rfind("*/");
            in_block || before.trim_start().starts_with("//")
        };
        let places: Vec<usize> = (subject.match_indices(from).map(|(start, _)| start))
            .filter(|&start| !is_comment(start) && self.line.is_none_or(|it| it == line_of(start)))
            .collect();
        let on_line = self.line.map_or_else(String::new, |line| format!("line {line} of "));
        match places[..] {
            _ if from.is_empty() => Err("`from` is empty. Give it the code to replace.".to_owned()),
            [start] => Ok([&subject[..start], &self.to, &subject[start + from.len()..]].concat()),
            [] => Err(format!(
                "`{from}` is not in {on_line}{name}. Copy it from there, with the same spaces."
            )),
            [first, second, ..] if line_of(first) != line_of(second) => Err(format!(
                "`{from}` is on lines {} and {} of {name}. Choose one with `line = N`.",
                line_of(first),
                line_of(second)
            )),
            [first, ..] => Err(format!(
                "`{from}` is twice on line {} of {name}. Quote more of the line.",
                line_of(first)
            )),
        }
    }
}
