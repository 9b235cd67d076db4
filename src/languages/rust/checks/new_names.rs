//! A fair mutant calls nothing, and names no constant, that is new to the subject.
//!
//! With `sin` or `char::MAX`, a mutant could differ on one input that nobody can work out.

use std::collections::HashSet;

use super::body_edit::CheckedBodyEdit;
use super::declared_names::DeclaredNames;
use crate::languages::rust::operator_tables::TABLES;
use crate::languages::rust::operators::overflow_variants;
use crate::languages::rust::parsing::{ParsedFile, TokenList};
use crate::mutation::tokens::has_word;
use crate::mutation::{SourceErrorKind, SourceResult};
use NameUsedByMutant::*;

pub(super) fn check(subject: &ParsedFile, edit: &CheckedBodyEdit) -> SourceResult {
    let known = NamesMutantsMayUse::in_subject(subject);
    let code = &edit.after.code;
    for index in code.indices() {
        let Some(used) = name_use(code, index).filter(|used| !known.allows(used)) else { continue };
        let error = match used {
            Constant { .. } => SourceErrorKind::NewConstant { name: used.written() },
            _ => SourceErrorKind::NewCall { name: used.written() },
        };
        return code.refuse(index, error);
    }
    Ok(())
}

/// `owner` is the segment of the path before the name, such as the `u8` of `u8::MAX`.
#[derive(PartialEq, Eq, Hash)]
enum NameUsedByMutant<'a> {
    Method(&'a str),
    Macro(&'a str),
    Function { owner: Option<&'a str>, name: &'a str },
    Constant { owner: Option<&'a str>, name: &'a str },
}

/// What the subject uses and declares, without its own tests.
struct NamesMutantsMayUse<'a> {
    uses: HashSet<NameUsedByMutant<'a>>,
    words: HashSet<&'a str>,
    own: DeclaredNames,
}

impl<'a> NamesMutantsMayUse<'a> {
    fn in_subject(subject: &'a ParsedFile) -> Self {
        let code = TokenList::compiled(subject);
        Self {
            uses: code.indices().filter_map(|index| name_use(&code, index)).collect(),
            words: code.all_words().iter().copied().collect(),
            own: DeclaredNames::in_subject(subject),
        }
    }

    fn allows(&self, used: &NameUsedByMutant) -> bool {
        if self.uses.contains(used) {
            return true;
        }
        match *used {
            Method(name) => self.allows_method(name),
            Macro(name) => self.own.macros.contains(name),
            Function { owner: Some(owner), name } => {
                self.own.is_player_path(owner) || self.allows_method(name)
            }
            Constant { owner: Some(owner), .. } => self.own.is_player_path(owner),
            // The subject declares or imports such a name, or has a closure in it.
            Function { owner: None, name } | Constant { owner: None, name } => {
                self.words.contains(name) || has_word("Some Ok Err", name) || is_paired(name)
            }
        }
    }

    fn allows_method(&self, name: &str) -> bool {
        let is_called = |method: &str| {
            self.uses.iter().any(|used| match *used {
                Method(name) | Function { owner: Some(_), name } => name == method,
                _ => false,
            })
        };
        is_called(name)
            || self.own.methods.contains(name)
            || name == "abs"
            || is_paired(name)
            || overflow_variants(name).iter().any(|variant| is_called(variant))
    }
}

fn is_paired(name: &str) -> bool {
    TABLES.counterpart(name).is_some()
}

/// None for a variable, a field, a type, a variant without fields, or the start of a path.
fn name_use<'a>(code: &TokenList<'a>, index: usize) -> Option<NameUsedByMutant<'a>> {
    let (name, next) = (code.word(index), code.word(index + 1));
    let has_type_arguments = next == "::" && code.word(index + 2) == "<";
    if !code.is_name(index) || next == "::" && !has_type_arguments {
        return None;
    }
    if code.macro_call(index).is_some() {
        return Some(Macro(name));
    }
    let is_lowercase = !name.starts_with(char::is_uppercase);
    let is_called = next == "(" || has_type_arguments && is_lowercase;
    let owner = match code.word_before(index, 1) {
        "." => return is_called.then_some(Method(name)),
        // As in `<u8>::MAX`.
        "::" if code.word_before(index, 2) == ">" => Some(code.word_before(index, 3)),
        "::" => Some(code.word_before(index, 2)),
        _ => None,
    };
    // A function can also be passed to another one, as in `map(f64::sin)`.
    if is_called || is_lowercase && owner.is_some() {
        Some(Function { owner, name })
    } else {
        let is_constant = !is_lowercase && !name.contains(char::is_lowercase);
        is_constant.then_some(Constant { owner, name })
    }
}

impl NameUsedByMutant<'_> {
    fn written(&self) -> String {
        match *self {
            Macro(name) => format!("{name}!"),
            Function { owner: Some(owner), name } | Constant { owner: Some(owner), name } => {
                format!("{owner}::{name}")
            }
            Method(name) | Function { name, .. } | Constant { name, .. } => name.to_owned(),
        }
    }
}
