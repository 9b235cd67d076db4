//! A fair mutant calls nothing, and names no constant, that is new to the subject.
//!
//! With `sin` or `char::MAX`, a mutant could differ on one input that nobody can work out.

use std::collections::HashSet;

use super::edit::Edit;
use super::own::Own;
use crate::mutation::code::Code;
use crate::mutation::operators::{METHOD_PAIRS, overflow_variants};
use crate::mutation::tokens::lists;
use crate::mutation::{Flaw, Rejection, Source};

pub(super) fn check(subject: &Source, edit: &Edit) -> Result<(), Rejection> {
    let known = Known::in_subject(subject);
    let code = &edit.after.code;
    for index in code.indices() {
        let Some(used) = name_use(code, index).filter(|used| !known.allows(used)) else { continue };
        let flaw = match used {
            Use::Constant { .. } => Flaw::NewConstant { name: used.written() },
            _ => Flaw::NewCall { name: used.written() },
        };
        return code.refuse(index, flaw);
    }
    Ok(())
}

/// `owner` is the segment of the path before the name, such as the `u8` of `u8::MAX`.
#[derive(PartialEq, Eq, Hash)]
enum Use<'a> {
    Method(&'a str),
    Macro(&'a str),
    Function { owner: Option<&'a str>, name: &'a str },
    Constant { owner: Option<&'a str>, name: &'a str },
}

/// What the subject uses and declares, without its own tests.
struct Known<'a> {
    uses: HashSet<Use<'a>>,
    words: HashSet<&'a str>,
    own: Own,
}

impl<'a> Known<'a> {
    fn in_subject(subject: &'a Source) -> Self {
        let code = Code::compiled(subject);
        Self {
            uses: code.indices().filter_map(|index| name_use(&code, index)).collect(),
            words: code.words(code.indices()).iter().copied().collect(),
            own: Own::of(subject),
        }
    }

    fn allows(&self, used: &Use) -> bool {
        if self.uses.contains(used) {
            return true;
        }
        match *used {
            Use::Method(name) => self.allows_method(name),
            Use::Macro(name) => self.own.macros.contains(name),
            Use::Function { owner: Some(owner), name } => {
                self.own.is_home(owner) || self.allows_method(name)
            }
            Use::Constant { owner: Some(owner), .. } => self.own.is_home(owner),
            // The subject declares or imports such a name, or has a closure in it.
            Use::Function { owner: None, name } | Use::Constant { owner: None, name } => {
                self.words.contains(name) || lists("Some Ok Err", name) || is_paired(name)
            }
        }
    }

    fn allows_method(&self, name: &str) -> bool {
        let is_called = |method: &str| {
            self.uses.iter().any(|used| match *used {
                Use::Method(name) | Use::Function { owner: Some(_), name } => name == method,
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
    METHOD_PAIRS.iter().any(|&(first, second)| name == first || name == second)
}

/// None for a variable, a field, a type, a variant without fields, or the start of a path.
fn name_use<'a>(code: &Code<'a>, index: usize) -> Option<Use<'a>> {
    let (name, next) = (code.word(index), code.word(index + 1));
    let has_type_arguments = next == "::" && code.word(index + 2) == "<";
    if !code.is_name(index) || next == "::" && !has_type_arguments {
        return None;
    }
    if code.macro_call(index).is_some() {
        return Some(Use::Macro(name));
    }
    let is_lowercase = !name.starts_with(char::is_uppercase);
    let is_called = next == "(" || has_type_arguments && is_lowercase;
    let owner = match code.back(index, 1) {
        "." => return is_called.then_some(Use::Method(name)),
        // As in `<u8>::MAX`.
        "::" if code.back(index, 2) == ">" => Some(code.back(index, 3)),
        "::" => Some(code.back(index, 2)),
        _ => None,
    };
    // A function can also be passed to another one, as in `map(f64::sin)`.
    if is_called || is_lowercase && owner.is_some() {
        Some(Use::Function { owner, name })
    } else {
        let is_constant = !is_lowercase && !name.contains(char::is_lowercase);
        is_constant.then_some(Use::Constant { owner, name })
    }
}

impl Use<'_> {
    fn written(&self) -> String {
        match *self {
            Self::Macro(name) => format!("{name}!"),
            Self::Function { owner: Some(owner), name }
            | Self::Constant { owner: Some(owner), name } => format!("{owner}::{name}"),
            Self::Method(name) | Self::Function { name, .. } | Self::Constant { name, .. } => {
                name.to_owned()
            }
        }
    }
}
