//! The names that player code declares, which may be spelled like refused parts of `std`.

use std::collections::HashSet;

use syn::Item;
use syn::visit::{self, Visit};

use super::std_allowlist;
use crate::languages::rust::parsing::{ImportedName, ParsedFile, TokenList, is_left_out, name_of};
use crate::mutation::tokens::has_word;

/// The names that a subject declares, and those of a test where one is checked.
#[derive(Default)]
pub(super) struct DeclaredNames {
    pub functions: HashSet<String>,
    pub methods: HashSet<String>,
    /// Structs, enums, traits, variants and modules. An alias could stand for anything.
    pub types: HashSet<String>,
    /// Defined with `macro_rules!`, or renamed by `use`.
    pub macros: HashSet<String>,
    /// The modules of `std` that are allowed only in part, and imported under their own names.
    pub library_modules: HashSet<String>,
    /// Whether some macro takes a name, which it could use as a macro or as the start of a path.
    pub macros_take_names: bool,
    /// Whether some macro could take a path apart.
    pub macros_split_paths: bool,
    /// A test is compiled with `cfg(test)`, and a subject never is.
    pub is_test_build: bool,
}

impl DeclaredNames {
    pub fn in_subject(subject: &ParsedFile) -> Self {
        let mut own = Self::default();
        for source in subject.with_helper_files() {
            own.visit_file(&source.file);
            own.read_macros(&TokenList::compiled(source));
        }
        own
    }

    pub fn with_test(mut self, test: &ParsedFile) -> Self {
        self.is_test_build = true;
        self.visit_file(&test.file);
        self.read_macros(&TokenList::whole(test));
        self
    }

    /// Whether the item is missing from the text being checked, once that is compiled.
    pub fn is_not_compiled(&self, item: &Item) -> bool {
        !self.is_test_build && is_left_out(item)
    }

    pub fn declares(&self, name: &str) -> bool {
        [&self.types, &self.functions, &self.methods].iter().any(|names| names.contains(name))
    }

    /// Whether a path that goes on from this name stays within the players' code.
    pub fn is_player_path(&self, qualifier: &str) -> bool {
        has_word("crate self Self subject super", qualifier) || self.types.contains(qualifier)
    }

    /// Macros are read from tokens, since they can be defined inside other macros.
    fn read_macros(&mut self, code: &TokenList) {
        for index in code.indices() {
            if code.word(index) == "as"
                && has_word(std_allowlist::MACROS, code.word_before(index, 1))
            {
                self.macros.insert(code.word(index + 1).to_owned());
            }
            let Some(rules) = code.macro_definition(index) else { continue };
            self.macros.insert(code.word(index + 2).to_owned());
            for inner in code.inside(rules) {
                let fragment =
                    if code.word_before(inner, 1) == ":" { code.word(inner) } else { "" };
                self.macros_take_names |= has_word("ident meta path tt ty", fragment);
                let is_matcher = code.parent(inner) == Some(rules)
                    && code.opens(inner)
                    && code.word_before(inner, 1) != "=>";
                self.macros_split_paths |= fragment == "tt"
                    || is_matcher && code.words(code.inside(inner)).contains(&"::");
            }
        }
    }
}

impl Visit<'_> for DeclaredNames {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(_) if self.is_not_compiled(item) => return,
            Item::Struct(_) | Item::Enum(_) | Item::Trait(_) | Item::Mod(_) => {
                self.types.extend(name_of(item).map(ToString::to_string));
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_item_use(&mut self, line: &syn::ItemUse) {
        for ImportedName { path, name } in ImportedName::list(&line.tree) {
            if let [root, module] = &path[..]
                && has_word(std_allowlist::ROOTS, root)
                && std_allowlist::is_partly_allowed(module)
                && name.as_ref() == Some(module)
            {
                self.library_modules.insert(module.clone());
            }
        }
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        self.types.insert(variant.ident.to_string());
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        let is_method = signature.receiver().is_some();
        let names = if is_method { &mut self.methods } else { &mut self.functions };
        names.insert(signature.ident.to_string());
    }
}
