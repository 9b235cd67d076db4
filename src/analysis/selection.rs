//! Which files and lines get mutants: by globs and by a diff.

use std::path::Path;

use glob::{MatchOptions, Pattern};

use super::Obstacle;
use super::cargo::Cargo;
use super::changes::Changes;

/// How many globs one with braces may stand for.
const MAX_ALTERNATIVES: usize = 1024;

pub(super) struct Selection {
    /// With none, every file.
    wanted: Vec<Pattern>,
    /// The globs of `--file`.
    required: Vec<String>,
    unwanted: Vec<Pattern>,
    pub changed: Option<Changes>,
}

impl Selection {
    pub fn of(cargo: &Cargo, required: &[String]) -> Result<Self, Obstacle> {
        let options = cargo.shop.options;
        Ok(Self {
            required: required.to_vec(),
            wanted: patterns(&options.files)?,
            unwanted: patterns(&options.exclude)?,
            changed: options.diff.as_deref().map(Changes::parse).transpose()?,
        })
    }

    /// A file has two names where the folder is a member of a workspace around it.
    pub fn takes_file(&self, names: [&Path; 2]) -> bool {
        (self.wanted.is_empty() || matches(&self.wanted, &names))
            && !matches(&self.unwanted, &names)
    }

    /// Each glob of `--file` must match one of the files, and so must one of the wanted globs.
    pub fn check_matches(&self, files: &[[&Path; 2]]) -> Result<(), Obstacle> {
        let matches_any = |patterns: &[Pattern]| files.iter().any(|names| matches(patterns, names));
        let unmatched = |globs: String| {
            let example = files
                .first()
                .map(|[name, _]| format!(", which have names such as {}", name.display()));
            let detail =
                format!("{globs} matches none of the source files{}", example.unwrap_or_default());
            Err(Obstacle::NothingChosen { detail })
        };
        for glob in &self.required {
            if !matches_any(&patterns(std::slice::from_ref(glob))?) {
                return unmatched(glob.clone());
            }
        }
        if !self.wanted.is_empty() && !matches_any(&self.wanted) {
            return unmatched(Vec::from_iter(self.wanted.iter().map(Pattern::as_str)).join(", "));
        }
        Ok(())
    }
}

fn matches(patterns: &[Pattern], names: &[&Path; 2]) -> bool {
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    let mut paths = names.iter().flat_map(|name| name.ancestors());
    paths.any(|path| patterns.iter().any(|pattern| pattern.matches_path_with(path, options)))
}

/// A glob without a slash matches a file or a folder at any depth.
fn patterns(globs: &[String]) -> Result<Vec<Pattern>, Obstacle> {
    let pattern = |glob: String| {
        let glob = glob.trim_start_matches("./").trim_end_matches('/');
        let anywhere = if glob.contains('/') { "" } else { "**/" };
        Pattern::new(&format!("{anywhere}{glob}"))
            .map_err(|error| Obstacle::BadFilter { detail: format!("{glob}: {}", error.msg) })
    };
    if let Some(glob) = globs.iter().find(|glob| alternatives(glob).len() > MAX_ALTERNATIVES) {
        let detail = format!("{glob}: its braces make more than {MAX_ALTERNATIVES} globs");
        return Err(Obstacle::BadFilter { detail });
    }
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
    inside.split(',').zip(ends).flat_map(whole).take(MAX_ALTERNATIVES + 1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn globs_match_as_in_cargo_mutants() {
        let takes = |glob: &str, name: &str| {
            let wanted = patterns(&[glob.to_owned()]).unwrap();
            Selection { wanted, required: Vec::new(), unwanted: Vec::new(), changed: None }
                .takes_file([name.as_ref(); 2])
        };
        assert!(takes("a.rs", "src/deep/a.rs") && takes("deep", "src/deep/a.rs"));
        assert!(takes("src/**/*.rs", "src/a.rs") && takes("src/{a,b}.rs", "src/b.rs"));
        assert!(!takes("src/*.rs", "src/deep/a.rs") && !takes("a.rs", "src/ba.rs"));
        assert!(takes(&"{a,b}".repeat(10), "bbbbbbbbbb"));
        assert!(patterns(&["{a,b}".repeat(11)]).is_err());
    }
}
