//! Fingerprints of a file's code and of each piece of its tests, to tell what a later run changed.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use syn::Item;

use super::module_declarations::ModuleRole;
use crate::languages::rust::parsing::{
    ParsedFile, inner_items, is_test_code, last_name, marks_test_code, range,
};
use crate::mutation::tokens::fingerprint;

/// The fingerprints of one file's code and tests.
#[derive(Serialize, Deserialize)]
pub struct ProjectFileHashes {
    /// Of the tokens outside test code, where there are any.
    pub code: Option<String>,
    /// The name and the fingerprint of each `#[test]` function.
    pub tests: Vec<(String, String)>,
    /// Of every other item of test code but `use` lines.
    pub helpers: Vec<String>,
}

impl ProjectFileHashes {
    pub(super) fn compute(source: &ParsedFile, role: ModuleRole) -> Self {
        let mut hashes = Self { code: None, tests: Vec::new(), helpers: Vec::new() };
        let all_tests = role == ModuleRole::Tests || marks_test_code(&source.file.attrs);
        let in_tests = hashes.note(source, &source.file.items, all_tests);
        let is_code = |at| !in_tests.iter().any(|bytes| bytes.contains(at));
        let code = source.tokens.iter().filter(|token| is_code(&token.range.start));
        hashes.code = (!all_tests).then(|| fingerprint(code.map(|token| &*token.text)).0);
        hashes
    }

    /// Gives the bytes of test code.
    fn note(&mut self, source: &ParsedFile, items: &[Item], all_tests: bool) -> Vec<Range<usize>> {
        let mut in_tests = Vec::new();
        for item in items {
            let is_test = all_tests || is_test_code(item);
            in_tests.extend(is_test.then(|| range(item)));
            let hash =
                || fingerprint(source.tokens_within(&range(item)).iter().map(|it| &*it.text)).0;
            match item {
                Item::Mod(_) => in_tests.extend(self.note(source, inner_items(item), is_test)),
                Item::Fn(it) if it.attrs.iter().any(|it| last_name(it.path()) == "test") => {
                    self.tests.push((it.sig.ident.to_string(), hash()));
                }
                Item::Use(_) => {}
                _ if is_test => self.helpers.push(hash()),
                _ => {}
            }
        }
        in_tests
    }
}
