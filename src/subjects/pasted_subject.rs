//! A subject that someone sends as text, and the limits on its helper files.

use std::collections::HashSet;

use super::SubjectError;
use crate::languages;
use crate::mutation::SubjectSource;
use crate::rules::{HelperFile, Language};

const MAX_HELPERS: usize = 100;
const MAX_NAME_BYTES: usize = 200;

/// The subject in the fields of a request. Without a language it is Rust, whatever the admin's default.
pub fn pasted_subject(
    language: Option<Language>,
    source: &str,
    helpers: Option<&[HelperFile]>,
) -> SubjectSource {
    SubjectSource::new(language.unwrap_or_default(), source)
        .with_helpers(helpers.unwrap_or_default())
}

/// All helpers together may be twice as large as a subject.
pub fn check_helpers(subject: &SubjectSource, source_kib: u32) -> Result<(), SubjectError> {
    let helpers = subject.helpers();
    let limit_kib = source_kib.saturating_mul(2);
    if helpers.len() > MAX_HELPERS {
        return Err(SubjectError::TooManyHelpers { limit: MAX_HELPERS });
    }
    if helpers.iter().map(|helper| helper.source.len()).sum::<usize>() > limit_kib as usize * 1024 {
        return Err(SubjectError::HelpersTooLarge { limit_kib });
    }
    let extension = languages::support(subject.language).extension;
    let mut names = HashSet::new();
    for HelperFile { name, .. } in helpers {
        if !is_plain_path(name, extension) {
            let name = name.chars().take(MAX_NAME_BYTES).collect();
            return Err(SubjectError::BadHelperName { name, extension });
        }
        // A downloaded project must also unpack where file names ignore letter case.
        if !names.insert(name.to_lowercase()) {
            return Err(SubjectError::RepeatedHelper { name: name.clone() });
        }
    }
    Ok(())
}

/// The name becomes a path in builds and downloads, so it must not lead out of their folders.
fn is_plain_path(name: &str, extension: &str) -> bool {
    let is_plain = |part: &str| {
        part.chars().all(|letter| letter.is_alphanumeric() || "_$-".contains(letter))
            && !part.is_empty()
            && !part.starts_with('-')
    };
    let stem = name.strip_suffix(extension).and_then(|rest| rest.strip_suffix('.'));
    name.len() <= MAX_NAME_BYTES && stem.is_some_and(|stem| stem.split('/').all(is_plain))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_helper_has_a_plain_relative_path() {
        for name in ["Node.java", "org/example/Nó_2.java", "package-info.java"] {
            assert!(is_plain_path(name, "java"), "{name}");
        }
        let wrong = ["", ".java", "Node", "Node.rs", "/Node.java", "../Node.java", "a//B.java"];
        for name in wrong.into_iter().chain(["a\\B.java", "A B.java", "-d.java", "A\0.java"]) {
            assert!(!is_plain_path(name, "java"), "{name}");
        }
    }
}
