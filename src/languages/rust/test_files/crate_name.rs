//! Finds the name by which tests call the subject's crate, such as the `leap` of `use leap::*;`.
//!
//! The judge compiles every subject as `subject`, and is not told its real name. A path is taken to
//! start with that name if nothing declares its first word, and its second is a name of the subject.

use std::collections::{HashMap, HashSet};

use syn::Item;

use crate::languages::rust::checks::std_allowlist::{self, ROOTS};
use crate::languages::rust::parsing::{ParsedFile, TokenList, range};
use crate::mutation::Splice;
use crate::mutation::tokens::has_word;

const NEVER_THE_CRATE: &str = "crate self super subject bool clippy diagnostic mutants rustfmt";
const DECLARES_TYPE: &str = "as enum mod struct trait type union";

/// The edits that make the tests say `subject` instead. They keep every line where it is.
pub fn rename_crate(subject: &ParsedFile, tests: &ParsedFile) -> Vec<Splice> {
    let code = TokenList::whole(tests);
    let mut uses = HashMap::<&str, Vec<usize>>::new();
    for index in code.indices().filter(|&index| starts_path(&code, index)) {
        uses.entry(code.word(index)).or_default().push(index);
    }
    let subject_code = Vec::from_iter(subject.with_helper_files().map(TokenList::compiled));
    let members = HashSet::from_iter(subject_code.iter().flat_map(member_names));
    let in_subject: HashSet<_> = subject_code.iter().flat_map(path_starts).collect();
    let in_tests = path_starts(&code);
    uses.retain(|name, places| {
        !in_tests.contains(name) && !in_subject.contains(name) && is_crate(&code, places, &members)
    });

    // `extern crate` is not needed, and its `#[macro_use]` would be an error in a module.
    let is_declaration = |item: &&Item| {
        let Item::ExternCrate(line) = item else { return false };
        line.rename.is_none() && uses.contains_key(&*line.ident.to_string())
    };
    let cuts: Vec<_> = tests.file.items.iter().filter(is_declaration).map(range).collect();
    let names = uses.values().flatten().map(|&index| code.bytes(index));
    let names = names.filter(|name| !cuts.iter().any(|cut| cut.contains(&name.start)));
    let mut edits: Vec<_> = names.map(|range| Splice { range, text: "subject".into() }).collect();
    edits.extend(cuts.into_iter().map(|bytes| Splice::blank_out(&tests.text, bytes)));
    edits
}

fn starts_path(code: &TokenList, index: usize) -> bool {
    let word = code.word(index);
    let continues_path = |at: usize| {
        at >= 2
            && code.word_before(at, 1) == "::"
            && (code.is_name(at - 2) || has_word("> >>", code.word_before(at, 2)))
    };
    (is_imported(code, index) || code.word(index + 1) == "::" && code.word(index + 2) != "<")
        && code.is_name(index)
        && !word.starts_with(char::is_uppercase)
        && !has_word(ROOTS, word)
        && !has_word(NEVER_THE_CRATE, word)
        && !has_word(". $", code.word_before(index, 1))
        && !continues_path(index)
        && !code.brackets_around(index).any(continues_path)
}

/// Whether the word follows `use` or `extern crate`.
fn is_imported(code: &TokenList, index: usize) -> bool {
    has_word("use crate", code.word_before(index, 1))
}

fn is_crate(code: &TokenList, places: &[usize], members: &HashSet<&str>) -> bool {
    let paths: Vec<_> = places.iter().filter(|&&index| code.word(index + 1) == "::").collect();
    let names_member = |&&index: &&usize| {
        let mut second = match code.word(index + 2) {
            "{" => code.inside(index + 2),
            _ => index + 2..index + 3,
        };
        second.any(|at| code.word(at) == "*" || members.contains(code.word(at)))
    };
    // In `cmp::max(a, b)`, the import of a module of `std` is missing or comes from a glob.
    let may_be_library = std_allowlist::is_module(code.word(places[0]))
        && !places.iter().any(|&index| is_imported(code, index));
    !may_be_library && (paths.is_empty() || paths.iter().any(names_member))
}

/// The names that the code declares or imports, and that a path can therefore start with.
fn path_starts<'a>(code: &TokenList<'a>) -> HashSet<&'a str> {
    let macros_make_modules = code.indices().any(|at| code.words(at..at + 2) == ["mod", "$"]);
    let (mut names, mut import_root) = (HashSet::new(), None);
    for index in code.indices() {
        let word = code.word(index);
        match word {
            "use" => {
                import_root = Some(code.word(index + 1 + usize::from(code.word(index + 1) == "::")))
            }
            ";" => import_root = None,
            _ => {}
        }
        let is_alone = code.word(index + 1) != "::" && !is_imported(code, index);
        let is_declared = is_alone
            && (macros_make_modules || has_word(DECLARES_TYPE, code.word_before(index, 1)));
        // `use twofer::twofer;` imports a function with the name of its crate.
        if is_declared || import_root.is_some_and(|root| root != word) {
            names.insert(word);
        }
    }
    names
}

/// All names that could be items of the subject: those that it declares, imports or gives to macros.
fn member_names<'a>(code: &TokenList<'a>) -> HashSet<&'a str> {
    let mut names = path_starts(code);
    for index in code.indices() {
        if has_word("const fn static !", code.word_before(index, 1)) {
            names.insert(code.word(index));
        }
        if let (Some(arguments), None) = (code.macro_call(index), code.parent(index)) {
            names.extend(code.words(code.inside(arguments)));
        }
    }
    names.retain(|name| name.starts_with(|first: char| first.is_alphabetic() || first == '_'));
    names
}
