//! Decides which of a project's constants can take switches, and which others must follow them.

use std::collections::{BTreeSet, HashMap};

use walkdir::WalkDir;

use super::cargo::Cargo;
use super::sources::File;
use crate::mutation::inline::{CompileTime, words};

/// An item's file, and its place among that file's items.
pub(super) type ItemId = (usize, usize);

#[derive(Default)]
pub(super) struct Constants {
    /// The names of the constants and `const fn`s whose mutants need builds of their own.
    fixed: BTreeSet<String>,
    /// For each constant that is not fixed, those whose values name it.
    named_by: HashMap<ItemId, Vec<ItemId>>,
}

impl Constants {
    pub fn find(cargo: &Cargo, files: &[File]) -> Self {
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
        let fixed = CompileTime::fixed_with(needs, others);

        let mut named_by = HashMap::<_, Vec<_>>::new();
        for (name, named) in constants {
            for named in named.iter().filter(|named| !fixed.contains(named.as_str())) {
                named_by
                    .entry(switchable[named.as_str()])
                    .or_default()
                    .push(switchable[name.as_str()]);
            }
        }
        Self { fixed: fixed.into_iter().map(str::to_owned).collect(), named_by }
    }

    pub fn is_fixed(&self, name: &str) -> bool {
        self.fixed.contains(name)
    }

    /// The item itself, and every constant whose value depends on it.
    pub fn changed_with(&self, item: ItemId) -> BTreeSet<ItemId> {
        let (mut found, mut pending) = (BTreeSet::new(), vec![item]);
        while let Some(item) = pending.pop() {
            if found.insert(item) {
                pending.extend(self.named_by.get(&item).into_iter().flatten());
            }
        }
        found
    }
}

/// Those of doc comments, and of the Markdown files that `#[doc = include_str!(…)]` may bring in.
fn words_in_documentation(cargo: &Cargo, files: &[File]) -> BTreeSet<String> {
    if cargo.shop.options.no_doctests {
        return BTreeSet::new();
    }
    let tree = &cargo.shop.tree;
    let mut texts = Vec::from_iter(files.iter().map(File::documentation));
    if texts.iter().any(|text| text.contains("include_str")) {
        let entries = WalkDir::new(tree.path()).into_iter().flatten();
        let pages = entries.filter(|entry| entry.path().extension().is_some_and(|end| end == "md"));
        texts.extend(pages.flat_map(|page| tree.read(page.path())));
    }
    texts.iter().flat_map(|text| words(text)).map(str::to_owned).collect()
}
