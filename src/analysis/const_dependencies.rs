//! Decides which constants can take switches, and which other constants depend on them.

use std::collections::{BTreeSet, HashMap};

use walkdir::WalkDir;

use super::cargo::CargoRunner;
use super::sources::ProjectFile;
use crate::languages::rust::parsing::compile_time_names::{CompileTimeNames, words};

/// An item's file, and its place among that file's items.
pub(super) type SourceItemId = (usize, usize);

#[derive(Default)]
pub(super) struct ConstDependencies {
    /// The names of the constants and `const fn`s whose mutants need builds of their own.
    fixed: BTreeSet<String>,
    /// For each switchable constant, the constants whose values use it.
    named_by: HashMap<SourceItemId, Vec<SourceItemId>>,
}

impl ConstDependencies {
    pub fn find(cargo: &CargoRunner, files: &[ProjectFile]) -> Self {
        let documented = words_in_documentation(cargo, files);
        let mut switchable = HashMap::new();
        for (number, file) in files.iter().enumerate().filter(|(_, file)| file.takes_marks) {
            for (index, item) in file.scheme.items.iter().enumerate() {
                // An example is compiled from the original text, so it needs a real constant.
                let is_in_example = item.is_public_value() && documented.contains(&item.name);
                if item.is_value() && item.can_be_copied && !is_in_example {
                    switchable.insert(item.name.as_str(), (number, index));
                }
            }
        }
        let needs = files.iter().map(|file| &file.scheme.compile_time);
        let constants = needs.clone().flat_map(|file| &file.constants);
        let names = constants.clone().flat_map(|(name, named)| named.iter().chain([name]));
        let others = names.map(String::as_str).filter(|name| !switchable.contains_key(name));
        let fixed = CompileTimeNames::fixed_with(needs, others);

        let mut named_by = HashMap::<_, Vec<_>>::new();
        for (name, named) in constants {
            for named in named.iter().filter(|named| !fixed.contains(named.as_str())) {
                let users = named_by.entry(switchable[named.as_str()]).or_default();
                users.push(switchable[name.as_str()]);
            }
        }
        Self { fixed: fixed.into_iter().map(str::to_owned).collect(), named_by }
    }

    pub fn is_fixed(&self, name: &str) -> bool {
        self.fixed.contains(name)
    }

    /// The item itself, and every constant whose value depends on it.
    pub fn changed_with(&self, item: SourceItemId) -> BTreeSet<SourceItemId> {
        let (mut found, mut pending) = (BTreeSet::new(), vec![item]);
        while let Some(item) = pending.pop() {
            if found.insert(item) {
                pending.extend(self.named_by.get(&item).into_iter().flatten());
            }
        }
        found
    }
}

/// The words in doc comments, and in Markdown files that `#[doc = include_str!(…)]` may include.
fn words_in_documentation(cargo: &CargoRunner, files: &[ProjectFile]) -> BTreeSet<String> {
    if cargo.dir.options.no_doctests {
        return BTreeSet::new();
    }
    let tree = &cargo.dir.tree;
    let mut texts = Vec::from_iter(files.iter().map(ProjectFile::documentation));
    if texts.iter().any(|text| text.contains("include_str")) {
        let entries = WalkDir::new(tree.path()).into_iter().flatten();
        let pages = entries.filter(|entry| entry.path().extension().is_some_and(|end| end == "md"));
        texts.extend(pages.flat_map(|page| tree.read(page.path())));
    }
    texts.iter().flat_map(|text| words(text)).map(str::to_owned).collect()
}
