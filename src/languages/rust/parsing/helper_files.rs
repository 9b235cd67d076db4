//! Gives each helper file its place in the subject's crate.
//!
//! A helper that a `mod name;` asks for is that module. If that places all, the subject is the root
//! of the crate. Otherwise the subject and the remaining helpers are modules side by side, under a
//! root that is made for them, from the helper `lib.rs`, `main.rs` or `mod.rs` if there is one.

use std::collections::BTreeSet;

use syn::{Item, ItemMod};

use super::{ParsedFile, TokenList, is_test_code, name_of, range};
use crate::languages::rust::RustSourceError;
use crate::mutation::tokens::has_word;
use crate::mutation::{SourceResult, Splice};
use crate::rules::HelperFile;

/// The path of the root, where that is not the subject.
pub const ROOT_FILE: &str = "lib.rs";
/// The subject's module under such a root. The root's text does not declare it.
pub const SUBJECT_MODULE: &str = "subject_file";

/// The judge writes files of its own under these paths.
const TAKEN_PATHS: &str = "lib.rs root.rs subject.rs test.rs";

/// A helper file, with every line where its author wrote it.
pub struct PlacedHelper {
    /// As the user gave it.
    pub name: String,
    /// Where the compiler looks for it, from the subject's folder.
    pub path: String,
    pub file: ParsedFile,
}

impl ParsedFile {
    pub fn with_helpers(mut self, helpers: &[HelperFile]) -> SourceResult<Self> {
        let mut placer = Placer { waiting: Vec::new(), placed: Vec::new() };
        for HelperFile { name, source } in helpers {
            let file = self.parse_other(source).map_err(|error| error.in_helper(name))?;
            placer.waiting.push(PlacedHelper { name: name.clone(), path: String::new(), file });
        }
        // A module must come before those that it may declare.
        placer.waiting.sort_by_key(|helper| (module_path(&helper.name).len(), helper.name.clone()));
        placer.place_modules(&self, "")?;
        if !placer.waiting.is_empty() {
            placer.make_root(&self)?;
        }
        self.helpers = placer.placed;
        Ok(self)
    }

    /// This file, and then its helpers.
    pub fn with_helper_files(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.helpers.iter().map(|helper| &helper.file))
    }
}

/// Each `mod name;` of a file, with its path from the file's folder, without `.rs`.
pub fn module_files(items: &[Item]) -> Vec<(String, &Item, &ItemMod)> {
    let mut found = Vec::new();
    for item in items {
        let Item::Mod(module) = item else { continue };
        let name = module.ident.to_string().replace("r#", "");
        match &module.content {
            None => found.push((name, item, module)),
            Some((_, inner)) => found.extend(
                module_files(inner)
                    .into_iter()
                    .map(|(path, item, module)| (format!("{name}/{path}"), item, module)),
            ),
        }
    }
    found
}

/// `a/b.rs` and `a/b/mod.rs` are both the module `b` in `a`.
fn module_path(name: &str) -> Vec<&str> {
    let stem = name.trim_end_matches(".rs");
    stem.strip_suffix("/mod").unwrap_or(stem).split('/').collect()
}

struct Placer {
    waiting: Vec<PlacedHelper>,
    placed: Vec<PlacedHelper>,
}

impl Placer {
    /// Places the helpers that the file asks for. Gives the modules for which there is none.
    fn place_modules<'f>(
        &mut self,
        file: &'f ParsedFile,
        folder: &str,
    ) -> SourceResult<Vec<(&'f Item, &'f ItemMod)>> {
        let mut missing = Vec::new();
        for (path, item, module) in module_files(&file.file.items) {
            let path = format!("{folder}{path}");
            let wanted = Vec::from_iter(path.split('/'));
            let mut paths = self.waiting.iter().map(|helper| module_path(&helper.name));
            let exact = paths.clone().position(|found| found == wanted);
            match exact.or_else(|| paths.position(|found| found.last() == wanted.last())) {
                Some(index) => self.place(index, &path)?,
                None => missing.push((item, module)),
            }
        }
        Ok(missing)
    }

    fn place(&mut self, index: usize, module: &str) -> SourceResult {
        let mut helper = self.waiting.remove(index);
        helper.path = format!("{module}.rs");
        if has_word(TAKEN_PATHS, &helper.path)
            || module.starts_with("__md")
            || module == SUBJECT_MODULE
            || self.placed.iter().any(|other| other.path == helper.path)
        {
            return Err(RustSourceError::HelperNameTaken { name: helper.name }.into());
        }
        // A helper's own tests never run, so their file need not be there.
        let missing = self.place_modules(&helper.file, &format!("{module}/"))?;
        let tests = missing.into_iter().filter(|(item, _)| is_test_code(item));
        let cuts = Vec::from_iter(
            tests.map(|(item, _)| Splice::blank_out(&helper.file.text, range(item))),
        );
        if !cuts.is_empty() {
            helper.file = helper.file.parse_other(&Splice::apply_all(&helper.file.text, &cuts))?;
        }
        self.placed.push(helper);
        Ok(())
    }

    fn make_root(&mut self, subject: &ParsedFile) -> SourceResult {
        let is_root = |helper: &PlacedHelper| has_word("lib.rs main.rs mod.rs", &helper.name);
        let given = self.waiting.iter().position(is_root).map(|index| self.waiting.remove(index));
        let mut text = String::new();
        if let Some(PlacedHelper { file, .. }) = &given {
            // The judge is not told the name of the subject's file. It is the one that is missing.
            let aliases = self.place_modules(file, "")?.into_iter().map(|(_, module)| Splice {
                range: module.mod_token.span.byte_range(),
                text: format!("use self::{SUBJECT_MODULE} as"),
            });
            text = Splice::apply_all(&file.text, &Vec::from_iter(aliases));
        }
        let mut siblings = Vec::new();
        while let Some(index) = self.next_sibling() {
            let module = module_path(&self.waiting[index].name)
                .pop()
                .unwrap_or_default()
                .replace(['-', '$'], "_");
            self.place(index, &module)?;
            let is_plain = syn::parse_str::<syn::Ident>(&module).is_ok();
            let module = if is_plain { module } else { format!("r#{module}") };
            text += &format!("\npub mod {module};");
            siblings.push((module, self.placed.len() - 1));
        }
        if given.is_none() {
            text += &self.imports_of_missing_root(subject, &siblings);
        }
        text += &format!("\npub use self::{SUBJECT_MODULE}::*;\n");
        let name = given.map_or(ROOT_FILE.to_owned(), |root| root.name);
        let file = subject.parse_other(&text).map_err(|error| error.in_helper(&name))?;
        self.placed.push(PlacedHelper { name, path: ROOT_FILE.to_owned(), file });
        Ok(())
    }

    /// One that no other waiting helper declares, if there is such a one.
    fn next_sibling(&self) -> Option<usize> {
        let files = self.waiting.iter().flat_map(|helper| module_files(&helper.file.file.items));
        let declared = Vec::from_iter(files.map(|(_, _, module)| module.ident.to_string()));
        let is_free = |helper: &PlacedHelper| {
            module_path(&helper.name)
                .last()
                .is_none_or(|name| !declared.iter().any(|one| one == name))
        };
        self.waiting.iter().position(is_free).or((!self.waiting.is_empty()).then_some(0))
    }

    /// What the real root must have had, so that each `crate::name` and `super::name` is found.
    fn imports_of_missing_root(
        &self,
        subject: &ParsedFile,
        siblings: &[(String, usize)],
    ) -> String {
        let files = Vec::from_iter(
            siblings.iter().map(|(module, index)| (module, &self.placed[*index].file)),
        );
        let all = files.iter().map(|(_, file)| *file).chain([subject]);
        let declares = |file: &ParsedFile, name: &str| {
            file.file
                .items
                .iter()
                .any(|item| name_of(item).is_some_and(|declared| declared == name))
        };
        let mut lines = String::new();
        for name in BTreeSet::from_iter(all.flat_map(names_from_above)) {
            if declares(subject, name)
                || files.iter().any(|(module, _)| module.trim_start_matches("r#") == name)
            {
                continue;
            }
            match files.iter().find(|(_, file)| declares(file, name)) {
                Some((module, _)) => lines += &format!("\nuse self::{module}::{name};"),
                None if name.starts_with(char::is_lowercase) => {
                    lines += &format!("\nuse self::{SUBJECT_MODULE} as {name};");
                }
                None => {}
            }
        }
        lines
    }
}

/// The names that follow `crate::` or `super::`.
fn names_from_above(file: &ParsedFile) -> Vec<&str> {
    let code = TokenList::compiled(file);
    let follows = |&index: &usize| {
        code.word_before(index, 1) == "::" && has_word("crate super", code.word_before(index, 2))
    };
    let starts = code.indices().filter(follows).flat_map(|index| match code.word(index) {
        "{" => code.split_at_commas(index).into_iter().map(|entry| entry.start).collect(),
        _ => vec![index],
    });
    let names = starts.filter(|&index| code.is_name(index)).map(|index| code.word(index));
    names.filter(|name| !has_word("crate self super", name)).collect()
}
