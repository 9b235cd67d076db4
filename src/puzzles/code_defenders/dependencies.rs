//! Makes helper files of a class's dependencies. The `package` line decides, and not the folder.

use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::languages;
use crate::rules::{HelperFile, Language};

static PACKAGE_LINE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^[ \t]*package\s+([\w.]+)\s*;").expect("the pattern is well formed")
});

/// Why a source file is not taken as a dependency.
#[derive(Debug, PartialEq)]
pub enum NeedlessDependency {
    /// Such as `package-info.java`.
    NoClass,
    IsSubject,
    Repeated,
}

/// One answer for each of `sources`. A helper is named after its class, and after its package too
/// where two classes have one name.
pub fn dependency_helpers(
    subject: &str,
    sources: &[&str],
) -> Vec<Result<HelperFile, NeedlessDependency>> {
    let own = qualified_name(subject);
    let names: Vec<_> = sources.iter().map(|source| qualified_name(source)).collect();
    let distinct = names.iter().chain([&own]).flatten().unique();
    let uses_of_name = distinct.counts_by(|(_, class)| class.to_lowercase());
    let mut seen = HashSet::new();
    let helpers = names.iter().zip(sources).map(|(name, source)| {
        let (package, class) = name.ok_or(NeedlessDependency::NoClass)?;
        if *name == own {
            return Err(NeedlessDependency::IsSubject);
        } else if !seen.insert(*name) {
            return Err(NeedlessDependency::Repeated);
        }
        let is_ambiguous = uses_of_name[&class.to_lowercase()] > 1;
        let folders = package.split('.').filter(|folder| is_ambiguous && !folder.is_empty());
        let name = format!("{}.java", folders.chain([class]).join("/"));
        Ok(HelperFile { name, source: (*source).to_owned() })
    });
    helpers.collect()
}

/// The package, and the class that the file is named after.
fn qualified_name(source: &str) -> Option<(&str, &str)> {
    let class = (languages::support(Language::Java).conventions.file_stem)(source)?;
    let package = PACKAGE_LINE.captures(source).and_then(|line| line.get(1));
    Some((package.map_or("", |package| package.as_str()), class))
}

#[cfg(test)]
mod tests {
    use super::NeedlessDependency::{IsSubject, NoClass, Repeated};
    use super::*;

    #[test]
    fn helpers_are_named_by_what_they_declare() {
        let subject = "package a;\npublic class Stack {}";
        let sources = [
            "package a;\nclass Node {}",
            "package a.b;\npublic class Stack {}",
            "package a;\n",
            subject,
            "// package b;\npackage a;\nclass Node { int size; }",
        ];
        let answers = dependency_helpers(subject, &sources).into_iter();
        let names: Vec<_> = answers.map(|answer| answer.map(|helper| helper.name)).collect();
        let named = |name: &str| Ok(name.to_owned());
        assert_eq!(
            names,
            [
                named("Node.java"),
                named("a/b/Stack.java"),
                Err(NoClass),
                Err(IsSubject),
                Err(Repeated)
            ]
        );
    }
}
