//! Takes a file of tests apart, since a move is one test.

use std::collections::HashSet;
use std::ops::Range;

use syn::{ImplItem, Item, TraitItem, Type};

use super::expand_test_macros::test_macros;
use super::{RemovedCodeSpacing, module_items, with_bytes};
use crate::languages::rust::checks::std_allowlist;
use crate::languages::rust::parsing::{
    ImportedName, ParsedFile, TokenList, attributes_of, has_attribute, list_entries, name_of, range,
};
use crate::mutation::{SingleTest, Splice};
use TestNeedsItemWhen::*;

/// For each test, the file with only that test, its modules, and the helpers and imports that it
/// uses. So one helper that a game refuses does not spoil the tests that do without it.
pub fn each_test(
    file: &ParsedFile,
    layout: RemovedCodeSpacing,
) -> impl ExactSizeIterator<Item = SingleTest> {
    let code = TokenList::whole(file);
    let mut splitter =
        TestFileSplitter { file, macros: test_macros(&code), code, items: Vec::new() };
    splitter.add(with_bytes(&file.file.items, &file.file.attrs, 0), None);
    let tests = splitter.items.iter().enumerate().filter_map(|(at, it)| match &it.condition {
        Test(name) => Some((at, name.clone())),
        _ => None,
    });
    let tests = Vec::from_iter(tests).into_iter();
    tests.map(move |(test, name)| SingleTest { name, text: splitter.alone(test, layout) })
}

struct TestFileSplitter<'a> {
    file: &'a ParsedFile,
    code: TokenList<'a>,
    macros: HashSet<&'a str>,
    /// In the order of the text, so that a module comes before its items.
    items: Vec<TestFileItem<'a>>,
}

struct TestFileItem<'a> {
    /// With the comments above it.
    bytes: Range<usize>,
    module: Option<usize>,
    condition: TestNeedsItemWhen,
    /// The words of its code. Those of a module or a `use` line do not count here.
    words: Vec<&'a str>,
}

/// When a test needs an item of the file.
enum TestNeedsItemWhen {
    /// Only this test does.
    Test(String),
    /// When code that it needs says one of these names.
    Names(Vec<String>),
    Imports(Vec<ImportedName>),
    Always,
}

impl<'a> TestFileSplitter<'a> {
    fn add(&mut self, items: Vec<(&Item, Range<usize>)>, module: Option<usize>) {
        for (item, bytes) in items {
            let words = match item {
                Item::Mod(_) | Item::Use(_) => Vec::new(),
                _ => self.code.names_within(range(item)).collect(),
            };
            self.items.push(TestFileItem { bytes, module, condition: self.condition(item), words });
            if let Item::Mod(inner) = item {
                self.add(module_items(inner), Some(self.items.len() - 1));
            }
        }
    }

    fn condition(&self, item: &Item) -> TestNeedsItemWhen {
        let mut names = Vec::from_iter(name_of(item));
        match item {
            Item::Fn(function) if has_attribute(&function.attrs, "test") => {
                return Test(function.sig.ident.to_string());
            }
            // No feature is on, so the compiler would leave it out too.
            _ if attributes_of(item).iter().any(needs_feature) => return Names(Vec::new()),
            Item::Use(line) if line.attrs.is_empty() => {
                return Imports(ImportedName::list(&line.tree));
            }
            Item::Mod(module) if has_attribute(&module.attrs, "macro_use") => return Always,
            Item::Macro(call) => {
                if let Some(called) = call.mac.path.get_ident()
                    && self.macros.contains(&*called.to_string())
                {
                    // It could not be expanded, and so it is a test that a game will refuse.
                    return Test(format!("{called}!"));
                }
                names.extend(&call.ident);
            }
            Item::Trait(block) => {
                names.extend(block.items.iter().filter_map(|member| match member {
                    TraitItem::Fn(method) => Some(&method.sig.ident),
                    _ => None,
                }))
            }
            Item::Impl(block) => {
                let owner = match &*block.self_ty {
                    Type::Path(ty) => ty.path.segments.last().map(|last| &last.ident),
                    _ => None,
                };
                match owner.filter(|owner| self.declares_type(&owner.to_string())) {
                    Some(owner) => names.push(owner),
                    None => names.extend(block.items.iter().filter_map(|member| match member {
                        ImplItem::Fn(method) => Some(&method.sig.ident),
                        _ => None,
                    })),
                }
            }
            _ => {}
        }
        let names = Vec::from_iter(names.iter().map(|name| name.to_string().replace("r#", "")));
        if names.is_empty() { Always } else { Names(names) }
    }

    fn declares_type(&self, name: &str) -> bool {
        let words = self.code.all_words();
        words.windows(2).any(|pair| pair[1] == name && matches!(pair[0], "struct" | "enum"))
    }

    fn alone(&self, test: usize, layout: RemovedCodeSpacing) -> String {
        let (kept, words) = self.needed_by(test);
        let text = &self.file.text;
        let edits = self.items.iter().zip(&kept).filter_map(|(item, &is_kept)| {
            let filler = || layout.filler(text, item.bytes.clone());
            let replacement = match &item.condition {
                _ if item.module.is_some_and(|module| !kept[module]) => return None,
                _ if !is_kept => filler(),
                Imports(imports) if !imports.iter().all(|import| is_used(import, &words)) => {
                    let used = imports.iter().filter(|import| is_used(import, &words));
                    let lines = used.map(ImportedName::line);
                    match layout {
                        RemovedCodeSpacing::KeepLines => filler() + &String::from_iter(lines),
                        RemovedCodeSpacing::Compact => {
                            lines.map(|line| format!("\n{line}")).collect()
                        }
                    }
                }
                _ => return None,
            };
            Some(Splice { range: item.bytes.clone(), text: replacement })
        });
        let alone = Splice::apply_all(text, &Vec::from_iter(edits));
        if layout == RemovedCodeSpacing::Compact { format!("{}\n", alone.trim()) } else { alone }
    }

    /// Which items the test needs, and all the words in those.
    fn needed_by(&self, test: usize) -> (Vec<bool>, HashSet<&str>) {
        let mut kept = vec![false; self.items.len()];
        for index in std::iter::successors(Some(test), |&inner| self.items[inner].module) {
            kept[index] = true;
        }
        let mut words: HashSet<&str> = self.items[test].words.iter().copied().collect();
        loop {
            let known = words.len();
            for (index, item) in self.items.iter().enumerate() {
                if item.module.is_some_and(|module| !kept[module]) {
                    continue;
                }
                let is_needed = match &item.condition {
                    Test(_) => false,
                    Names(names) => names.iter().any(|name| words.contains(&**name)),
                    Always => true,
                    Imports(imports) => {
                        let used = imports.iter().filter(|import| is_used(import, &words));
                        let steps: Vec<_> = used.flat_map(|import| &import.path).collect();
                        words.extend(steps.into_iter().map(String::as_str));
                        true
                    }
                };
                if is_needed && !std::mem::replace(&mut kept[index], true) {
                    words.extend(&item.words);
                }
            }
            if words.len() == known {
                return (kept, words);
            }
        }
    }
}

fn needs_feature(attribute: &syn::Attribute) -> bool {
    attribute.path().is_ident("cfg")
        && list_entries(&attribute.meta).iter().any(|it| it.path().is_ident("feature"))
}

/// A trait is used without its name, so whatever could be one stays, unless games refuse it.
fn is_used(import: &ImportedName, words: &HashSet<&str>) -> bool {
    let Some(name) = &import.name else { return true };
    let may_be_trait =
        name == "_" || name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    words.contains(&**name) || may_be_trait && !std_allowlist::refuses(&import.path)
}
