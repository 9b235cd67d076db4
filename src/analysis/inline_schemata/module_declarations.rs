//! The modules that a file declares in other files, and where the compiler looks for them.

use std::ops::Range;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use serde::{Deserialize, Serialize};
use syn::ext::IdentExt;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta};

use super::SchemataOptions;
use super::cfg_conditions::evaluate_cfg;
use crate::languages::rust::parsing::{asks_to_skip, list_entries, marks_test_code, string_value};

/// A module has its parent's role, or a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ModuleRole {
    Code,
    Inactive,
    /// Runs in tests, but is not mutated.
    Skipped,
    Tests,
}

/// A `mod name;` whose code is in another file.
#[derive(Debug, Serialize, Deserialize)]
pub struct ModuleDeclaration {
    pub role: ModuleRole,
    /// Declared inside a macro's call, which may or may not keep it.
    pub is_doubtful: bool,
    place: ModuleFilePath,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct ModuleFilePath {
    /// Through the inline modules around it.
    path: PathBuf,
    /// An outermost `#[path]` starts beside the declaring file, whatever its name.
    starts_beside: bool,
    is_named: bool,
}

impl ModuleDeclaration {
    /// The files that it may be in, each with whether its own modules lie beside it. That holds
    /// for a crate's root, for `mod.rs`, and for a file named by `#[path]`.
    pub fn files(&self, parent: &Path, beside_parent: bool) -> Vec<(PathBuf, bool)> {
        let start = if beside_parent || self.place.starts_beside {
            parent.with_file_name("")
        } else {
            parent.with_extension("")
        };
        let path = start.join(&self.place.path);
        if self.place.is_named {
            vec![(path, true)]
        } else {
            vec![(path.with_extension("rs"), false), (path.join("mod.rs"), true)]
        }
    }
}

pub(super) fn declared(
    file: &syn::File,
    context: &SchemataOptions,
    inactive: &[Range<usize>],
) -> Vec<ModuleDeclaration> {
    let role = context.role.max(role_under(&file.attrs));
    let mut finder = ModuleFinder {
        context,
        inactive,
        role,
        place: ModuleFilePath::default(),
        found: Vec::new(),
    };
    finder.visit_file(file);
    finder.found
}

fn role_under(attributes: &[Attribute]) -> ModuleRole {
    if marks_test_code(attributes) {
        ModuleRole::Tests
    } else if asks_to_skip(attributes) {
        ModuleRole::Skipped
    } else {
        ModuleRole::Code
    }
}

struct ModuleFinder<'a> {
    context: &'a SchemataOptions,
    inactive: &'a [Range<usize>],
    role: ModuleRole,
    place: ModuleFilePath,
    found: Vec<ModuleDeclaration>,
}

impl ModuleFinder<'_> {
    fn declaration(&self, name: &syn::Ident, attributes: &[Attribute]) -> ModuleDeclaration {
        let named = attributes.iter().find_map(|it| self.named_path(&it.meta));
        let is_named = named.is_some();
        let is_outermost = self.place.path.as_os_str().is_empty();
        let place = ModuleFilePath {
            path: self.place.path.join(named.unwrap_or_else(|| name.unraw().to_string())),
            starts_beside: if is_outermost { is_named } else { self.place.starts_beside },
            is_named,
        };
        ModuleDeclaration { role: self.role.max(role_under(attributes)), is_doubtful: false, place }
    }

    fn named_path(&self, entry: &Meta) -> Option<String> {
        if entry.path().is_ident("path") {
            return string_value(entry);
        }
        let entries = entry.path().is_ident("cfg_attr").then(|| list_entries(entry))?;
        let applies = evaluate_cfg(entries.first()?, &self.context.options) == Some(true);
        entries.iter().skip(1).filter(|_| applies).find_map(|entry| self.named_path(entry))
    }

    /// As in `cfg_if!`.
    fn search(&mut self, tokens: TokenStream) {
        let (mut attributes, tokens) = (Vec::new(), Vec::from_iter(tokens));
        for (index, token) in tokens.iter().enumerate() {
            match &tokens[index..] {
                [TokenTree::Punct(hash), group, ..] if hash.as_char() == '#' => {
                    let parse = syn::parse::Parser::parse2;
                    let tokens = TokenStream::from_iter([token.clone(), group.clone()]);
                    attributes.extend(parse(Attribute::parse_outer, tokens).unwrap_or_default());
                }
                [TokenTree::Ident(word), TokenTree::Ident(name), TokenTree::Punct(end), ..]
                    if word == "mod" && end.as_char() == ';' =>
                {
                    let declared = self.declaration(name, &attributes);
                    self.found.push(ModuleDeclaration { is_doubtful: true, ..declared });
                }
                [TokenTree::Punct(end), ..] if end.as_char() == ';' => attributes.clear(),
                [TokenTree::Group(group), ..] => self.search(group.stream()),
                _ => {}
            }
        }
    }
}

impl Visit<'_> for ModuleFinder<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let start = module.mod_token.span.byte_range().start;
        let mut declared = self.declaration(&module.ident, &module.attrs);
        if self.inactive.iter().any(|bytes| bytes.contains(&start)) {
            declared.role = declared.role.max(ModuleRole::Inactive);
        }
        if module.content.is_none() {
            return self.found.push(declared);
        }
        let outer = (self.role, std::mem::replace(&mut self.place, declared.place));
        self.role = declared.role;
        visit::visit_item_mod(self, module);
        (self.role, self.place) = outer;
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        self.search(item.mac.tokens.clone());
    }
}
