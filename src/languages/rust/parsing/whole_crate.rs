//! A subject and its helper files as one text, for the questions that are about all of them.

use super::{ParsedFile, PlacedHelper, ROOT_FILE, SUBJECT_MODULE, module_files};
use crate::mutation::{Position, SourceError, SourceResult};

/// The crate with each module's file written in the place of its `mod name;`.
pub struct WholeCrate<'a> {
    pub file: ParsedFile,
    lines: Vec<LineOrigin<'a>>,
}

/// Where a line comes from.
#[derive(Clone, Copy)]
struct LineOrigin<'a> {
    /// None for the subject.
    helper: Option<&'a str>,
    line: u32,
    /// How many characters of that line come before.
    skipped: u32,
}

impl<'a> WholeCrate<'a> {
    /// `source` is the subject or a mutant. None where there are no helpers.
    pub fn new(source: &ParsedFile, helpers: &'a [PlacedHelper]) -> SourceResult<Option<Self>> {
        if helpers.is_empty() {
            return Ok(None);
        }
        let mut writer = CrateWriter { helpers, text: String::new(), lines: Vec::new() };
        match helpers.iter().find(|helper| helper.path == ROOT_FILE) {
            Some(root) => {
                writer.write(&root.file, Some(&root.name), "");
                writer.text += &format!("pub mod {SUBJECT_MODULE} {{");
                writer.write(source, None, "");
                writer.text += "}";
            }
            None => writer.write(source, None, ""),
        }
        let CrateWriter { text, lines, .. } = writer;
        let file = source.parse_other(&text).map_err(|error| in_own_file(&lines, error))?;
        Ok(Some(Self { file, lines }))
    }

    /// The same error, at its place in the subject or in a helper.
    pub fn in_own_file(&self, error: SourceError) -> SourceError {
        in_own_file(&self.lines, error)
    }

    /// 0 for a line of a helper.
    pub fn subject_line(&self, line: u32) -> u32 {
        let origin = self.lines.get(line as usize - 1);
        origin.filter(|origin| origin.helper.is_none()).map_or(0, |origin| origin.line)
    }
}

fn in_own_file(lines: &[LineOrigin], error: SourceError) -> SourceError {
    let Some(Position { line, column }) = error.position else { return error };
    let Some(origin) = lines.get(line as usize - 1) else { return error.kind.into() };
    let error = error.kind.at(Position { line: origin.line, column: column + origin.skipped });
    match origin.helper {
        Some(name) => error.in_helper(name),
        None => error,
    }
}

struct CrateWriter<'a> {
    helpers: &'a [PlacedHelper],
    text: String,
    /// One for each line that has ended.
    lines: Vec<LineOrigin<'a>>,
}

impl<'a> CrateWriter<'a> {
    fn write(&mut self, file: &ParsedFile, helper: Option<&'a str>, folder: &str) {
        let mut done = 0;
        for (path, _, module) in module_files(&file.file.items) {
            let (path, helpers) = (format!("{folder}{path}"), self.helpers);
            let found = helpers.iter().find(|helper| helper.path == format!("{path}.rs"));
            let (Some(inner), Some(semicolon)) = (found, module.semi) else { continue };
            let bytes = semicolon.span.byte_range();
            self.copy(&file.text, done..bytes.start, helper);
            self.text += "{";
            self.write(&inner.file, Some(&inner.name), &format!("{path}/"));
            self.text += "}";
            done = bytes.end;
        }
        self.copy(&file.text, done..file.text.len(), helper);
    }

    /// The bytes get lines of their own.
    fn copy(&mut self, text: &str, bytes: std::ops::Range<usize>, helper: Option<&'a str>) {
        let Position { line: first, column } = Position::at_offset(text, bytes.start);
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text += "\n";
            self.lines.push(LineOrigin { helper, line: first, skipped: 0 });
        }
        for (line, content) in (first..).zip(text[bytes].split('\n')) {
            self.text += content;
            self.text += "\n";
            let skipped = if line == first { column - 1 } else { 0 };
            self.lines.push(LineOrigin { helper, line, skipped });
        }
    }
}
