//! Which files and lines get mutants: by globs and by a diff.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

use super::Obstacle;
use super::cargo::Cargo;

pub(super) struct Selection {
    /// With none, every file.
    wanted: Vec<Pattern>,
    unwanted: Vec<Pattern>,
    changed: Option<Vec<(PathBuf, u32)>>,
}

impl Selection {
    pub fn of(cargo: &Cargo) -> Result<Self, Obstacle> {
        let options = cargo.shop.options;
        Ok(Self {
            wanted: patterns(&options.files)?,
            unwanted: patterns(&options.exclude)?,
            changed: options.diff.as_deref().map(changed_lines).transpose()?,
        })
    }

    /// A file has two names where the folder is a member of a workspace around it.
    pub fn takes_file(&self, names: [&Path; 2]) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let matches = |pattern: &Pattern| {
            let mut paths = names.iter().flat_map(|name| name.ancestors());
            paths.any(|path| pattern.matches_path_with(path, options))
        };
        (self.wanted.is_empty() || self.wanted.iter().any(matches))
            && !self.unwanted.iter().any(matches)
    }

    /// A diff names files from the top of its repository, which may lie above the folder.
    pub fn changed_in(&self, name: &Path, exists: impl Fn(&Path) -> bool) -> Option<Vec<u32>> {
        let is_this = |path: &Path| path == name || path.ends_with(name) && !exists(path);
        let lines = self.changed.as_ref()?.iter().filter(|(path, _)| is_this(path));
        Some(lines.map(|(_, line)| *line).collect())
    }
}

/// A glob without a slash matches a file or a folder at any depth.
fn patterns(globs: &[String]) -> Result<Vec<Pattern>, Obstacle> {
    let pattern = |glob: String| {
        let glob = glob.trim_start_matches("./").trim_end_matches('/');
        let anywhere = if glob.contains('/') { "" } else { "**/" };
        Pattern::new(&format!("{anywhere}{glob}"))
            .map_err(|error| Obstacle::BadFilter { detail: format!("{glob}: {}", error.msg) })
    };
    globs.iter().flat_map(|glob| alternatives(glob)).map(pattern).collect()
}

/// `{a,b}.rs` stands for `a.rs` and `b.rs`.
fn alternatives(glob: &str) -> Vec<String> {
    let Some((before, (inside, after))) =
        glob.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    else {
        return vec![glob.to_owned()];
    };
    let ends = std::iter::repeat(alternatives(after));
    let whole = |(middle, ends): (&str, Vec<String>)| -> Vec<_> {
        ends.iter().map(|end| format!("{before}{middle}{end}")).collect()
    };
    inside.split(',').zip(ends).flat_map(whole).take(1024).collect()
}

/// The lines that a diff adds, and those on both sides of what it only removes.
fn changed_lines(diff: &str) -> Result<Vec<(PathBuf, u32)>, Obstacle> {
    let (mut changed, mut file, mut lines) = (Vec::new(), None, diff.lines());
    while let Some(line) = lines.next() {
        if let Some(name) = line.strip_prefix("+++ ") {
            let name = name.split('\t').next().unwrap_or(name).trim_matches('"');
            let prefix = ["b/", "w/", "i/", "./"].iter().find_map(|it| name.strip_prefix(it));
            file = Some(PathBuf::from(prefix.unwrap_or(name)));
        }
        let (Some(file), Some([old, new])) = (&file, hunk(line)) else { continue };
        let (mut old_left, mut new_left, mut at, mut removed) = (old.1, new.1, new.0, false);
        // A hunk that adds no line starts before its place.
        at += u32::from(new_left == 0);
        let mut note =
            |lines: RangeInclusive<u32>| changed.extend(lines.map(|it| (file.clone(), it)));
        while old_left + new_left > 0
            && let Some(line) = lines.next()
        {
            let (in_old, in_new) = match line.chars().next() {
                Some('\\') => continue,
                Some('-') => (1, 0),
                Some('+') => (0, 1),
                _ => (1, 1),
            };
            match (in_old, in_new) {
                (0, _) => note(at..=at),
                (1, 1) if removed => note(at.saturating_sub(1)..=at),
                _ => {}
            }
            (old_left, new_left) =
                (old_left.saturating_sub(in_old), new_left.saturating_sub(in_new));
            (at, removed) = (at + in_new, in_new == 0);
        }
        if removed {
            note(at.saturating_sub(1)..=at);
        }
    }
    let is_diff = file.is_some() || diff.trim().is_empty() || diff.contains("diff --git");
    let refusal = Obstacle::BadFilter { detail: "the change is not a unified diff".into() };
    is_diff.then_some(changed).ok_or(refusal)
}

/// The first line and the count of lines, before and after, of `@@ -1,2 +3,4 @@`.
fn hunk(line: &str) -> Option<[(u32, u32); 2]> {
    let (old, new) = line.strip_prefix("@@ -")?.split_once(" @@")?.0.split_once(" +")?;
    let side = |text: &str| {
        let (first, count) = text.split_once(',').unwrap_or((text, "1"));
        Some((first.parse::<u32>().ok()?.min(1 << 30), count.parse::<u32>().ok()?.min(1 << 30)))
    };
    Some([side(old)?, side(new)?])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(hunks: &str) -> Vec<u32> {
        let changed = changed_lines(&format!("--- a/src/a.rs\n+++ b/src/a.rs\n{hunks}")).unwrap();
        assert!(changed.iter().all(|(file, _)| file == Path::new("src/a.rs")));
        changed.into_iter().map(|(_, line)| line).collect()
    }

    #[test]
    fn a_diff_gives_the_lines_that_it_changes() {
        assert_eq!(lines("@@ -4,3 +4,3 @@ fn f()\n a\n-b\n+c\n d\n"), [5]);
        assert_eq!(lines("@@ -4,3 +4,2 @@\n a\n-b\n d\n"), [4, 5]);
        assert_eq!(lines("@@ -5 +4,0 @@\n-b\n"), [4, 5]);
        assert_eq!(lines("@@ -1,0 +2,2 @@\r\n+++ x\r\n+y\r\n"), [2, 3]);
        assert!(changed_lines("fn main() {}").is_err());
    }

    #[test]
    fn globs_match_as_in_cargo_mutants() {
        let takes = |glob: &str, name: &str| {
            let wanted = patterns(&[glob.to_owned()]).unwrap();
            Selection { wanted, unwanted: Vec::new(), changed: None }.takes_file([name.as_ref(); 2])
        };
        assert!(takes("a.rs", "src/deep/a.rs") && takes("deep", "src/deep/a.rs"));
        assert!(takes("src/**/*.rs", "src/a.rs") && takes("src/{a,b}.rs", "src/b.rs"));
        assert!(!takes("src/*.rs", "src/deep/a.rs") && !takes("a.rs", "src/ba.rs"));
    }
}
