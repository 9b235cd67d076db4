//! The rules for all player code: safe, deterministic, and within the allowed parts of `std`.
//!
//! Nothing here resolves names. Every way into `std` starts with the word `std`, `core` or `alloc`,
//! or with a macro of the prelude, so it is enough to check each of those where it stands.
//! A module such as `io` may be imported but never renamed, and its name is then checked like those.

use super::declared_names::DeclaredNames;
use super::memory_addresses;
use super::std_allowlist::{self, ATTRIBUTES, MACROS, ROOTS};
use crate::languages::rust::RustSourceError::*;
use crate::languages::rust::parsing::TokenList;
use crate::mutation::tokens::has_word;
use crate::mutation::{SourceErrorKind, SourceResult, StdBanReason};

/// The code is a test if `own` holds the names of one, and else a subject or a mutant.
pub(super) fn check(code: &TokenList, own: &DeclaredNames) -> SourceResult {
    let is_foreign_glob = |index| {
        code.word(index) == "*"
            && code.word_before(index, 1) == "::"
            && !own.is_player_path(code.word_before(index, 2))
    };
    let mut checker = TokenChecker {
        code,
        own,
        imports_unseen_names: code.indices().any(is_foreign_glob),
        import: None,
        definition_end: 0,
        own_call_end: 0,
    };
    code.indices().try_for_each(|index| checker.token(index))
}

struct TokenChecker<'a> {
    code: &'a TokenList<'a>,
    own: &'a DeclaredNames,
    imports_unseen_names: bool,
    /// Where the `use` line that is being read starts.
    import: Option<usize>,
    definition_end: usize,
    /// The end of the outermost call of a macro that is not standard.
    own_call_end: usize,
}

impl TokenChecker<'_> {
    fn token(&mut self, index: usize) -> SourceResult {
        let code = self.code;
        let (word, next) = (code.word(index), code.word(index + 1));
        match word {
            "extern" if !self.own.is_test_build && self.links_library(index) => {}
            "unsafe" | "extern" => {
                return code.refuse(index, UnsafeCode { keyword: word.to_owned() });
            }
            _ if word.starts_with("__md") => {
                return code.refuse(index, SourceErrorKind::ReservedName { name: word.to_owned() });
            }
            "use" if next != "<" => self.import = Some(index),
            ";" => self.import = None,
            "#" => self.attribute(index)?,
            "mod" => {
                let name = index + 1 + usize::from(next == "$");
                if code.word(name + 1) != "{" {
                    let name = code.word(name).to_owned();
                    return code.refuse(index, ModuleFile { name });
                }
            }
            _ if has_word(ROOTS, word) => self.root(index)?,
            _ if self.own.library_modules.contains(word) => self.library_module(index)?,
            _ => {}
        }
        memory_addresses::check_token(code, index, self.in_own_macro(index))?;
        self.member(index)?;
        self.macro_name(index)
    }

    /// Whether this is `extern crate alloc;` or the like, which a `no_std` subject needs.
    fn links_library(&self, index: usize) -> bool {
        matches!(self.code.words(index + 1..index + 4), ["crate", root, ";"] if has_word(ROOTS, root))
    }

    fn in_own_macro(&self, index: usize) -> bool {
        index < self.definition_end.max(self.own_call_end)
    }

    /// Whether a macro could put this word next to tokens from elsewhere.
    fn is_loose(&self, index: usize) -> bool {
        let before = self.code.word_before(index, 1);
        let is_passed = index < self.own_call_end
            && self.own.macros_take_names
            && (before != "$" || self.own.macros_split_paths);
        is_passed || index < self.definition_end && before != "$" && self.meets_repetition(index)
    }

    /// As in `word $(…)*`, `$(… word)*` and the separator of `$(…) word *`.
    fn meets_repetition(&self, index: usize) -> bool {
        let code = self.code;
        match code.word(index + 1) {
            "$" => true,
            ")" => code.parent(index).is_some_and(|opening| code.word_before(opening, 1) == "$"),
            "*" | "+" => code.word_before(index, 1) == ")",
            _ => false,
        }
    }

    fn refuse_macro_piece(&self, index: usize) -> SourceResult {
        self.code.refuse(index, MacroPiece { word: self.code.word(index).to_owned() })
    }

    fn root(&self, index: usize) -> SourceResult {
        let code = self.code;
        let is_own_module = self.own.types.contains(code.word(index))
            && code.word_before(index, 1) == "::"
            && has_word("crate self subject super", code.word_before(index, 2));
        if is_own_module {
            Ok(())
        } else if code.word(index + 1) == "::" {
            self.whole_path(index, Vec::new())
        } else if self.import.is_some() && code.word_before(index, 1) != "as" {
            code.refuse(index, WholeLibrary { root: code.word(index).to_owned() })
        } else if self.is_loose(index) {
            self.refuse_macro_piece(index)
        } else {
            Ok(())
        }
    }

    /// The name of an imported module of which only some items are allowed, as `io` is.
    fn library_module(&self, index: usize) -> SourceResult {
        let code = self.code;
        if code.word(index + 1) == "::" {
            return self.whole_path(index, vec![index]);
        }
        let may_be_renamed = self.in_own_macro(index) && has_word("as $", code.word(index + 1))
            || self.import.is_some() && !self.ends_import(index);
        if may_be_renamed || self.is_loose(index) { self.refuse_macro_piece(index) } else { Ok(()) }
    }

    /// Whether a `use` line brings in this word as it is, with no new name.
    fn ends_import(&self, index: usize) -> bool {
        self.import.is_some()
            && !self.in_own_macro(index)
            && has_word("; , }", self.code.word(index + 1))
    }

    /// Checks the path that starts at `root`, which no macro may be able to take apart.
    fn whole_path(&self, root: usize, steps: Vec<usize>) -> SourceResult {
        self.path(root, root + 2, steps)?;
        let can_be_split = root < self.own_call_end && self.own.macros_split_paths;
        if can_be_split { self.refuse_macro_piece(root) } else { Ok(()) }
    }

    /// Follows a path, or each branch of a `use` tree, from `index` on.
    fn path(&self, root: usize, mut index: usize, mut steps: Vec<usize>) -> SourceResult {
        let code = self.code;
        loop {
            match code.word(index) {
                "{" => {
                    let mut branches = code.split_at_commas(index).into_iter();
                    return branches.try_for_each(|it| self.path(root, it.start, steps.clone()));
                }
                "self" | "*" | "<" => break,
                "$" if steps.is_empty() => return self.refuse_macro_piece(root),
                // The rule for macros takes it from here.
                _ if steps.is_empty() && code.macro_call(index).is_some() => return Ok(()),
                _ => steps.push(index),
            }
            if code.word(index + 1) != "::" {
                break;
            }
            index += 2;
        }
        let Some(&first) = steps.first() else {
            return code.refuse(root, WholeLibrary { root: code.word(root).to_owned() });
        };
        let path: Vec<_> = steps.iter().map(|&step| code.word(step)).collect();
        let imports_module = matches!(path[..], [module] if self.own.library_modules.contains(module))
            && code.word(index) != "*"
            && self.ends_import(index);
        let Some((hazard, length)) = std_allowlist::path_hazard(&path).filter(|_| !imports_module)
        else {
            return Ok(());
        };
        let library = if first == root { "std" } else { code.word(root) };
        let name = format!("{library}::{}", path[..length].join("::"));
        forbid(code, if first == root + 2 { root } else { first }, &name, hazard)
    }

    /// A refused member of an allowed module, however the module was imported.
    fn member(&self, index: usize) -> SourceResult {
        let (code, word) = (self.code, self.code.word(index));
        let Some(hazard) = std_allowlist::member_hazard(word) else { return Ok(()) };
        let qualifier = match self.import {
            Some(line) => Some(code.word(line + 1)),
            None => (code.word_before(index, 1) == "::").then(|| code.word_before(index, 2)),
        };
        let is_own = qualifier.map_or(!self.imports_unseen_names, |it| self.own.is_player_path(it));
        if is_own && self.own.declares(word) && !self.is_loose(index) {
            return Ok(());
        }
        forbid(code, index, word, hazard)
    }

    fn macro_name(&mut self, index: usize) -> SourceResult {
        let (code, word) = (self.code, self.code.word(index));
        if let Some(rules) = code.macro_definition(index) {
            self.definition_end = self.definition_end.max(code.inside(rules).end);
            return Ok(());
        }
        let hazard = std_allowlist::macro_hazard(word);
        let Some(arguments) = code.macro_call(index) else {
            let is_refused = hazard.is_some() || word == "macro_rules";
            if is_refused && self.is_loose(index) {
                return self.refuse_macro_piece(index);
            }
            return self.imported_macro(index, hazard);
        };
        let is_parameter = code.word_before(index, 1) == "$";
        if let Some(hazard) = hazard {
            return forbid(code, index, &format!("{word}!"), hazard);
        }
        if is_parameter || self.own.macros.contains(word) {
            self.own_call_end = self.own_call_end.max(code.inside(arguments).end);
        } else if !has_word(MACROS, word) {
            return code.refuse(index, UnknownMacro { name: word.to_owned() });
        }
        memory_addresses::check_format(code, word, arguments)
    }

    /// `use line as vec;` renames a macro of the prelude without any `std`.
    fn imported_macro(&self, index: usize, hazard: Option<StdBanReason>) -> SourceResult {
        let (code, word) = (self.code, self.code.word(index));
        let hazard = hazard.or(has_word("derive test", word).then_some(StdBanReason::Unlisted));
        let (Some(hazard), Some(_)) = (hazard, self.import) else { return Ok(()) };
        let in_group = code.parent(index).is_some_and(|group| code.word_before(group, 1) == "::");
        if in_group
            || has_word(":: as $", code.word_before(index, 1))
            || code.word(index + 1) == "::"
        {
            return Ok(());
        }
        forbid(code, index, &format!("{word}!"), hazard)
    }

    fn attribute(&self, index: usize) -> SourceResult {
        let code = self.code;
        let opening = index + 1 + usize::from(code.word(index + 1) == "!");
        if code.word(opening) != "[" {
            return self.refuse_macro_piece(index);
        }
        let words = code.words(code.inside(opening));
        let name: String =
            words.iter().copied().take_while(|it| !has_word("( [ { =", it)).collect();
        let is_bare = words.len() == 1;
        let is_test = self.own.is_test_build;
        let allowed = match name.as_str() {
            "should_panic" if is_test && !is_bare => {
                return code.refuse(opening + 2, ExpectedMessage);
            }
            "test" | "should_panic" if is_test => is_bare,
            "ignore" if is_test => true,
            "macro_export" | "macro_use" | "mutants::skip" | "no_std" if !is_test => true,
            "cfg" if is_test => words == ["cfg", "(", "test", ")"],
            // A subject is never compiled with `cfg(test)`.
            "cfg_attr" if !is_test => {
                words.starts_with(&["cfg_attr", "(", "test", ","])
                    || words.concat() == "cfg_attr(not(test),no_std)"
            }
            name => has_word(ATTRIBUTES, name),
        };
        if allowed { Ok(()) } else { code.refuse(index, ForbiddenAttribute { name }) }
    }
}

pub fn forbid(code: &TokenList, index: usize, name: &str, hazard: StdBanReason) -> SourceResult {
    code.refuse(index, SourceErrorKind::Forbidden { name: name.to_owned(), hazard })
}
