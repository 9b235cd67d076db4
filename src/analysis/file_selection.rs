//! Which files and lines get mutants: by globs and by a diff.

use std::path::Path;

use globset::{GlobBuilder, GlobSet};

use super::cargo::CargoRunner;
use super::changed_lines::ChangedLines;
use super::{AnalysisError, AnalysisOptions, Result};

/// The user's choice of the files and lines to mutate.
pub(super) struct FileSelection {
    /// If this is empty, every file is wanted.
    wanted: GlobSet,
    unwanted: GlobSet,
    /// Each of these lists of globs must match a source file.
    required: Vec<Vec<String>>,
    pub changed: Option<ChangedLines>,
}

impl FileSelection {
    /// Each glob of `--file` must match a file. Of those in the project's settings, one is enough.
    pub fn new(options: &AnalysisOptions, command_globs: &[String]) -> Result<Self, AnalysisError> {
        let required = command_globs.iter().map(|glob| vec![glob.clone()]);
        Ok(Self {
            wanted: glob_set(&options.files)?,
            unwanted: glob_set(&options.exclude)?,
            required: required.chain([options.files.clone()]).collect(),
            changed: options.diff.as_deref().map(ChangedLines::parse).transpose()?,
        })
    }

    pub fn takes_file(&self, cargo: &CargoRunner, path: &Path) -> bool {
        let is_wanted = |names: [&Path; 2]| {
            (self.wanted.is_empty() || matches(&self.wanted, &names))
                && !matches(&self.unwanted, &names)
        };
        cargo.dir.options.settings.mutates(path) && names(cargo, path).is_some_and(is_wanted)
    }

    pub fn check_matches(&self, cargo: &CargoRunner, files: Vec<&Path>) -> Result<()> {
        let files: Vec<_> = files.into_iter().filter_map(|path| names(cargo, path)).collect();
        for globs in self.required.iter().filter(|globs| !globs.is_empty()) {
            if !matches(&glob_set(globs)?, files.as_flattened()) {
                let mut detail = format!("{} matches none of the source files", globs.join(", "));
                if let Some([name, _]) = files.first() {
                    detail += &format!(", which have names such as {}", name.display());
                }
                return Err(AnalysisError::NothingChosen { detail }.into());
            }
        }
        Ok(())
    }
}

/// A file's name from the analysed folder, and its name from the top of the workspace.
fn names<'a>(cargo: &CargoRunner, path: &'a Path) -> Option<[&'a Path; 2]> {
    let name = path.strip_prefix(&cargo.root).ok()?;
    Some([name, path.strip_prefix(&cargo.workspace.root).unwrap_or(name)])
}

/// A glob matches a file or a folder around it. One without a slash does so at any depth.
fn matches(globs: &GlobSet, names: &[&Path]) -> bool {
    let mut paths =
        names.iter().flat_map(|name| name.ancestors().chain(name.iter().map(Path::new)));
    paths.any(|path| globs.is_match(path))
}

fn glob_set(globs: &[String]) -> Result<GlobSet, AnalysisError> {
    let parse = |glob: &String| {
        let mut builder = GlobBuilder::new(glob.trim_start_matches("./").trim_end_matches('/'));
        builder.literal_separator(true).backslash_escape(false).empty_alternates(true).build()
    };
    let set = globs.iter().map(parse).collect::<Result<Vec<_>, _>>().and_then(GlobSet::new);
    set.map_err(|error| AnalysisError::BadFilter { detail: error.to_string() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn globs_match_as_in_cargo_mutants() {
        let takes =
            |glob: &str, name: &str| matches(&glob_set(&[glob.into()]).unwrap(), &[name.as_ref()]);
        assert!(takes("a.rs", "src/deep/a.rs") && takes("./deep/", "src/deep/a.rs"));
        assert!(takes("src/**/*.rs", "src/a.rs") && takes("src/{a,b}.rs", "src/b.rs"));
        assert!(!takes("src/*.rs", "src/deep/a.rs") && !takes("a.rs", "src/ba.rs"));
        assert!(takes("{a.rs,src/b.rs}", "src/deep/a.rs") && takes("a{,b}.rs", "a.rs"));
        assert!(takes(&"{a,b}".repeat(40), &"b".repeat(40)));
        assert!(glob_set(&["[a".into()]).is_err());
    }
}
