//! The lines that a unified diff changes in each of the project's files.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use diffy::patch_set::{ParseOptions, PatchSet};
use diffy::{Line, Patch};

use super::cargo::CargoRunner;
use super::sources::ProjectFile;
use super::{AnalysisError, Result};
use crate::mutation::normalise;

pub(super) struct ChangedLines(Vec<FileChange>);

struct FileChange {
    /// As the diff has it, with a prefix such as `b/`.
    path: PathBuf,
    /// The lines that it adds, and those on both sides of what it only removes.
    lines: Vec<u32>,
    /// The numbers and texts of all the lines that it shows of the new file.
    shown: Vec<(usize, String)>,
}

impl ChangedLines {
    pub fn parse(diff: &str) -> Result<Self, AnalysisError> {
        let unreadable = |cause: &dyn std::fmt::Display| AnalysisError::Unreadable {
            detail: format!("the change is not a plain unified diff: {cause}"),
        };
        if diff.trim().is_empty() {
            return Ok(Self(Vec::new()));
        }
        let has_line = |start: &str| diff.lines().any(|line| line.starts_with(start));
        if has_line("@@@") {
            return Err(unreadable(&"it compares a merge with several parents"));
        }
        let format =
            if has_line("diff --git ") { ParseOptions::gitdiff() } else { ParseOptions::unidiff() };
        let mut changes = Vec::new();
        for file in PatchSet::parse_bytes(diff.as_bytes(), format) {
            let file = file.map_err(|error| unreadable(&error))?;
            changes.extend(file.patch().as_text().and_then(FileChange::new));
        }
        Ok(Self(changes))
    }

    /// A diff may name files from a folder above or below the analysed one, so the lines that it
    /// shows decide between files whose names end alike.
    pub fn lines_in(&self, cargo: &CargoRunner, file: &ProjectFile) -> Result<Vec<u32>> {
        let from = |folder: &Path| file.path.strip_prefix(folder).unwrap_or(&file.path);
        let (in_workspace, in_copy) = (from(&cargo.workspace.root), from(cargo.dir.tree.path()));
        let with_folder = from(cargo.root.parent().unwrap_or(&cargo.root));
        let text = normalise(&file.saved);
        let text: Vec<_> = text.lines().collect();
        let mut lines = Vec::new();
        for change in &self.0 {
            let without_prefix = PathBuf::from_iter(change.path.iter().skip(1));
            let is_this_file = change.path.ends_with(in_copy)
                || change.path.ends_with(with_folder) && file.path.ends_with(&without_prefix)
                || [&change.path, &without_prefix].iter().any(|path| *path == in_workspace);
            let may_be_this_file = change.path.ends_with(&file.name)
                || without_prefix.file_name().is_some() && file.path.ends_with(&without_prefix);
            let differs = |(number, shown): &&(usize, String)| {
                text.get(number.wrapping_sub(1)).is_none_or(|line| line.trim_end() != shown)
            };
            match change.shown.iter().find(differs) {
                None if is_this_file || may_be_this_file => lines.extend(&change.lines),
                Some((number, _)) if is_this_file => {
                    let detail = format!(
                        "the diff does not lead to this version of the project: line {number} of {} differs",
                        file.name
                    );
                    return Err(AnalysisError::Unreadable { detail }.into());
                }
                _ => {}
            }
        }
        Ok(lines)
    }
}

impl FileChange {
    fn new(patch: &Patch<[u8]>) -> Option<Self> {
        let path = PathBuf::from(OsStr::from_bytes(patch.modified()?));
        let (mut lines, mut shown) = (Vec::new(), Vec::new());
        for hunk in patch.hunks() {
            // A hunk with no new lines has the number of the line before it.
            let mut number = hunk.new_range().start() + usize::from(hunk.new_range().is_empty());
            for (index, line) in hunk.lines().iter().enumerate() {
                let (Line::Context(text) | Line::Insert(text)) = line else {
                    if matches!(hunk.lines().get(index + 1), None | Some(Line::Context(_))) {
                        lines.extend([number.saturating_sub(1), number]);
                    }
                    continue;
                };
                lines.extend(matches!(line, Line::Insert(_)).then_some(number));
                shown.push((number, normalise(String::from_utf8_lossy(text).trim_end())));
                number += 1;
            }
        }
        Some(Self { path, lines: lines.into_iter().flat_map(u32::try_from).collect(), shown })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(hunks: &str) -> Vec<u32> {
        let diff = normalise(&format!("--- a/src/a.rs\n+++ b/src/a.rs\n{hunks}"));
        ChangedLines::parse(&diff).unwrap().0.remove(0).lines
    }

    #[test]
    fn a_diff_gives_the_lines_that_it_changes() {
        assert_eq!(lines("@@ -4,3 +4,3 @@ fn f()\n a\n-b\n+c\n d\n"), [5]);
        assert_eq!(lines("@@ -4,3 +4,2 @@\n a\n-b\n d\n"), [4, 5]);
        assert_eq!(lines("@@ -5 +4,0 @@\n-b\n"), [4, 5]);
        assert_eq!(lines("@@ -1,0 +2,2 @@\r\n+++ x\r\n+y\r\n"), [2, 3]);
    }

    #[test]
    fn what_is_no_plain_diff_is_refused() {
        for text in [
            "fn main() {}",
            "\x1b[1mdiff --git a/a.rs b/a.rs\x1b[m\n\x1b[1m--- a/a.rs\x1b[m\n",
            "diff --cc a.rs\n--- a/a.rs\n+++ b/a.rs\n@@@ -1 -1 +1 @@@\n++a\n",
            "--- a/a.rs\n+++ b/a.rs\n@@ -1,3 +1,3 @@\n cut short\n",
        ] {
            assert!(ChangedLines::parse(text).is_err(), "{text}");
        }
    }
}
