//! Writes each mutant as a patch of its file, as that file was saved.

use std::path::Path;
use std::{fs, io};

use diffy::{DiffOptions, Line};

use crate::analysis::sources::ProjectSources;
use crate::mutation::Splice;

const CONTEXT_LINES: usize = 3;

/// Removes the patches of an earlier run, and nothing else.
pub(super) fn write_all(folder: &Path, sources: &ProjectSources) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "diff") {
            fs::remove_file(path)?;
        }
    }
    for mutants in sources.mutants.chunk_by(|a, b| a.file == b.file) {
        let file = &sources.files[mutants[0].file];
        let lines = PatchSourceLines::new(&file.saved);
        for chosen in mutants {
            let splice = &file.scheme.mutants[chosen.index].generated.splice;
            fs::write(folder.join(format!("{}.diff", chosen.id)), lines.patch(&file.name, splice))?;
        }
    }
    Ok(())
}

/// A file's lines with their own line ends and byte-order mark, which splices do not count.
struct PatchSourceLines<'a> {
    lines: Vec<&'a str>,
    /// Where each line starts in the text that splices refer to.
    starts: Vec<usize>,
    bom_bytes: usize,
}

impl<'a> PatchSourceLines<'a> {
    fn new(text: &'a str) -> Self {
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        let bom_bytes = text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len();
        let (mut starts, mut next) = (Vec::new(), 0);
        for line in &lines {
            starts.push(usize::saturating_sub(next, bom_bytes));
            next += line.len() - usize::from(line.ends_with("\r\n"));
        }
        Self { lines, starts, bom_bytes }
    }

    /// The line of a byte, and its offset in that line as saved.
    fn locate(&self, byte: usize) -> (usize, usize) {
        let line = self.starts.partition_point(|&start| start <= byte) - 1;
        (line, byte - self.starts[line] + if line == 0 { self.bom_bytes } else { 0 })
    }

    /// Only the edited lines are compared, since a long file can have thousands of mutants.
    fn patch(&self, name: &str, splice: &Splice) -> String {
        let (first, from) = self.locate(splice.range.start);
        let (last, to) = self.locate(splice.range.end);
        let line_end = if self.lines[first].ends_with("\r\n") { "\r\n" } else { "\n" };
        let inserted = splice.text.replace('\n', line_end);
        let old = self.lines[first..=last].concat();
        let new = [&self.lines[first][..from], &inserted, &self.lines[last][to..]].concat();
        let edit = DiffOptions::new().set_context_len(last + 1 - first).create_patch(&old, &new);

        let start = first.saturating_sub(CONTEXT_LINES);
        let mut hunk = Vec::from_iter(self.lines[start..first].iter().map(|&it| Line::Context(it)));
        hunk.extend(edit.hunks().iter().flat_map(|edit| edit.lines()));
        hunk.extend(self.lines[last + 1..].iter().take(CONTEXT_LINES).map(|&it| Line::Context(it)));
        let old_count = hunk.iter().filter(|line| !matches!(line, Line::Insert(_))).count();
        let new_count = hunk.iter().filter(|line| !matches!(line, Line::Delete(_))).count();
        // A tab ends a name that has spaces in it.
        let tab = if name.contains(' ') { "\t" } else { "" };
        let mut patch = format!("--- a/{name}{tab}\n+++ b/{name}{tab}\n");
        patch += &format!("@@ -{0},{old_count} +{0},{new_count} @@\n", start + 1);
        for line in hunk {
            let (sign, text) = match line {
                Line::Context(text) => (" ", text),
                Line::Delete(text) => ("-", text),
                Line::Insert(text) => ("+", text),
            };
            let note = if text.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
            patch.extend([sign, text, note]);
        }
        patch
    }
}
