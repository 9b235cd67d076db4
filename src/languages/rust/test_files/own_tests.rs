//! Makes a file of tests from the test code in a subject.

use std::collections::HashSet;
use std::ops::Range;

use syn::{Item, Visibility};

use super::expand_test_macros::test_macros;
use super::{RemovedCodeSpacing, module_items, with_bytes};
use crate::languages::rust::checks::std_allowlist::ROOTS;
use crate::languages::rust::parsing::{
    ImportedName, ParsedFile, TokenList, find_items, inner_items, is_test_code, range,
};
use crate::mutation::tokens::has_word;

/// It has the subject's imports from `std` too, which its tests get through `use super::*`.
pub fn own_tests(subject: &ParsedFile, layout: RemovedCodeSpacing) -> String {
    let macros = test_macros(&TokenList::whole(subject));
    let items = with_bytes(&subject.file.items, &[], 0);
    let mut extractor = OwnTestExtractor { subject, layout, macros, text: String::new() };
    extractor.copy(items, "crate");
    extractor.text
}

struct OwnTestExtractor<'a> {
    subject: &'a ParsedFile,
    layout: RemovedCodeSpacing,
    macros: HashSet<&'a str>,
    text: String,
}

impl OwnTestExtractor<'_> {
    fn copy(&mut self, items: Vec<(&Item, Range<usize>)>, path: &str) {
        let text = &self.subject.text;
        for (item, bytes) in items {
            // What stands above an item can be an attribute of the whole subject.
            let start = range(item).start;
            if is_test_item(item, &self.macros) || is_library_import(item) {
                self.text += &self.layout.filler(text, bytes.start..start);
                self.text += &text[start..bytes.end];
                self.text += if self.layout == RemovedCodeSpacing::Compact { "\n" } else { "" };
            } else if let Item::Mod(module) = item
                && self.holds_tests(item)
            {
                let (inner, name) = (module_items(module), &module.ident);
                let ends = (inner[0].1.start, inner[inner.len() - 1].1.end);
                self.text += &self.layout.filler(text, bytes.start..ends.0);
                self.text += &format!("mod {name} {{ use {path}::{name}::*; ");
                self.copy(inner, &format!("{path}::{name}"));
                self.text += &(self.layout.filler(text, ends.1..bytes.end) + "}");
            } else {
                self.text += &self.layout.filler(text, bytes);
            }
        }
    }

    fn holds_tests(&self, item: &Item) -> bool {
        !find_items(inner_items(item), &|inner| is_test_item(inner, &self.macros)).is_empty()
    }
}

/// Test code, or the definition or a call of one of the `macros` that make tests.
pub(super) fn is_test_item(item: &Item, macros: &HashSet<&str>) -> bool {
    let Item::Macro(call) = item else { return is_test_code(item) };
    let name = call.ident.as_ref().or(call.mac.path.get_ident());
    is_test_code(item) || name.is_some_and(|name| macros.contains(&*name.to_string()))
}

fn is_library_import(item: &Item) -> bool {
    let Item::Use(line) = item else { return false };
    let is_from_library = |import: &ImportedName| {
        import.path.first().is_some_and(|root| root != "alloc" && has_word(ROOTS, root))
    };
    matches!(line.vis, Visibility::Inherited)
        && ImportedName::list(&line.tree).iter().all(is_from_library)
}
