//! The words of a puzzle or a chapter: one Markdown file for each locale.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::file_error::PuzzleFileResult;
use super::file_names::{ENGLISH, PORTUGUESE};
use super::folder::PuzzleFolder;
use crate::mutation::Position;
use crate::rules::Language;
use crate::site::TranslatedText;
use crate::store::variant_name;

/// `{{java:some words}}` are words for the puzzle in that language alone.
static LANGUAGE_PASSAGE: LazyLock<Regex> = LazyLock::new(|| {
    let names = Language::ALL.map(variant_name).join("|");
    Regex::new(&format!(r"(?s)\{{\{{({names}):(.*?)\}}\}}")).expect("the pattern is well formed")
});

/// A puzzle's title, text, hints and explanation, in each locale.
#[derive(Clone)]
pub(super) struct LessonTexts {
    pub title: TranslatedText,
    pub text: TranslatedText,
    pub hints: Vec<TranslatedText>,
    pub explanation: TranslatedText,
}

/// One locale's file.
#[derive(Clone, Default)]
struct LessonTranslation {
    title: String,
    text: String,
    hints: Vec<String>,
    explanation: String,
}

impl LessonTexts {
    pub fn read(folder: &PuzzleFolder, language: Language) -> PuzzleFileResult<Self> {
        let missing = format!("This file is missing. It, or {PORTUGUESE}, holds the lesson.");
        let pages = pages(folder, language)?.ok_or_else(|| folder.mistake(ENGLISH, missing))?;
        for (name, page) in &pages {
            if page.explanation.trim().is_empty() {
                let advice = "There is no explanation. End with `## Explanation`, and what to say \
                    once the puzzle is solved.";
                return Err(folder.mistake(name, advice));
            }
        }
        let [(_, en), (_, pt)] = pages;
        if en.hints.len() != pt.hints.len() {
            let (here, there) = (pt.hints.len(), en.hints.len());
            let advice = format!("Hints: {here} here, and {there} in {ENGLISH}. Make them match.");
            return Err(folder.mistake(PORTUGUESE, advice));
        }
        Ok(Self {
            title: translated(&en.title, &pt.title),
            text: translated(&en.text, &pt.text),
            hints: en.hints.iter().zip(&pt.hints).map(|(en, pt)| translated(en, pt)).collect(),
            explanation: translated(&en.explanation, &pt.explanation),
        })
    }
}

impl LessonTranslation {
    fn in_language(mut self, language: Language) -> Self {
        let name = variant_name(language);
        let parts = [&mut self.title, &mut self.text, &mut self.explanation];
        for part in parts.into_iter().chain(&mut self.hints) {
            let choose = |passage: &Captures| match passage[1] == name {
                true => passage[2].to_owned(),
                false => String::new(),
            };
            *part = LANGUAGE_PASSAGE.replace_all(part, choose).into_owned();
        }
        self
    }
}

pub(super) fn has_lesson(folder: &PuzzleFolder) -> bool {
    folder.has(ENGLISH) || folder.has(PORTUGUESE)
}

/// A chapter's title and summary, where its folder has them.
pub(super) fn heading(
    folder: &PuzzleFolder,
    language: Language,
) -> PuzzleFileResult<Option<[TranslatedText; 2]>> {
    let Some([(_, en), (_, pt)]) = pages(folder, language)? else { return Ok(None) };
    Ok(Some([translated(&en.title, &pt.title), translated(&en.text, &pt.text)]))
}

pub(super) fn translated(en: &str, pt_br: &str) -> TranslatedText {
    TranslatedText { en: en.trim().to_owned(), pt_br: pt_br.trim().to_owned() }
}

/// In English and in Portuguese, with the files' names. One locale stands in for the other.
fn pages(
    folder: &PuzzleFolder,
    language: Language,
) -> PuzzleFileResult<Option<[(&'static str, LessonTranslation); 2]>> {
    let read = |name: &'static str| {
        let blame = |(line, advice)| folder.mistake(name, advice).at(Position { line, column: 1 });
        let page = folder.text(name)?.map(|text| parse(&text).map_err(blame)).transpose()?;
        PuzzleFileResult::Ok(page.map(|page| (name, page.in_language(language))))
    };
    Ok(match (read(ENGLISH)?, read(PORTUGUESE)?) {
        (Some(en), Some(pt)) => Some([en, pt]),
        (Some(only), None) | (None, Some(only)) => Some([only.clone(), only]),
        (None, None) => None,
    })
}

/// An unknown heading is refused: under a misspelt one, the answer would show with the lesson.
fn parse(text: &str) -> Result<LessonTranslation, (u32, &'static str)> {
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| line.trim().is_empty());
    let (number, first) = lines.next().unwrap_or((1, ""));
    let title = first.strip_prefix("# ").filter(|title| !title.trim().is_empty());
    let title = title.ok_or((number, "Start with the title, as in `# My puzzle`."))?;
    let mut page = LessonTranslation { title: title.to_owned(), ..LessonTranslation::default() };
    let (mut part, mut fence) = (&mut page.text, None);
    for (number, line) in lines {
        let start = line.trim_start();
        if start.starts_with("```") {
            fence = fence.xor(Some(number));
        }
        let heading = start.trim_start_matches('#');
        if fence.is_some() || heading.len() == start.len() || heading.starts_with('[') {
            part.extend([line, "\n"]);
            continue;
        }
        let heading = heading.trim().to_lowercase();
        if heading.starts_with("hint") || heading.starts_with("dica") {
            part = page.hints.push_mut(String::new());
        } else if heading.starts_with("explanation") || heading.starts_with("explica") {
            part = &mut page.explanation;
        } else {
            return Err((number, "After the title, a heading is `## Hint` or `## Explanation`."));
        }
    }
    match fence {
        Some(opened) => Err((opened, "This block of code never ends. Close it with ```.")),
        None => Ok(page),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::{PuzzleCourse, PuzzleFolderTree};

    #[test]
    fn no_lesson_in_java_has_a_word_of_rust() {
        let rust =
            Regex::new(r"(?i)\brust|panic|pânico|assert_|!\(|::|\b[uif](8|32|64)\b|\{\{|\}\}")
                .unwrap();
        let course = PuzzleCourse::from_collections([PuzzleFolderTree::shipped()]).unwrap();
        let puzzles = course.puzzles().filter(|puzzle| puzzle.language == Language::Java);
        let puzzles: Vec<_> = puzzles.collect();
        assert_eq!(puzzles.len(), 54);
        for puzzle in puzzles {
            let LessonTexts { title, text, hints, explanation } = &puzzle.lesson;
            let chapter = course.find(&puzzle.id).unwrap().0;
            let texts = [&chapter.title, &chapter.summary, title, text, explanation];
            for text in texts.into_iter().chain(hints).flat_map(|text| [&text.en, &text.pt_br]) {
                assert!(!rust.is_match(text), "{}: {text}", puzzle.id);
            }
        }
    }
}
