//! Writes out the tests that a file's own macros make, so that each can be a move.

use std::collections::HashSet;

use super::macro_rules;
use crate::mutation::code::Code;
use crate::mutation::schemata::marks;
use crate::mutation::{Source, Splice};

/// How deeply macros that make tests may call each other. Deeper calls stay as they are.
const MAX_DEPTH: usize = 8;

/// None where no macro that makes tests is called.
pub fn expand_test_macros(file: &Source, max_nesting: u32) -> Option<Source> {
    let expand = |source: &Source| expand_once(source, max_nesting);
    std::iter::successors(expand(file), expand).take(MAX_DEPTH).last()
}

/// The names of the macros that hold a `#[test]`, or call a macro that does.
pub(super) fn test_macros<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let mut others = definitions(code);
    let mut names = HashSet::new();
    loop {
        let makes_tests = |(_, rules): &(usize, usize)| {
            let calls_one = |at| code.macro_call(at).is_some() && names.contains(code.word(at));
            code.inside(*rules).any(|at| code.marks_test(at) || calls_one(at))
        };
        let Some(found) = others.iter().position(makes_tests) else { return names };
        names.insert(code.word(others.remove(found).0));
    }
}

/// The name and the rules of each `macro_rules!`, as indices of tokens.
fn definitions(code: &Code) -> Vec<(usize, usize)> {
    code.indices().filter_map(|at| Some((at + 2, code.macro_definition(at)?))).collect()
}

fn expand_once(file: &Source, max_nesting: u32) -> Option<Source> {
    let code = Code::whole(file);
    let (names, definitions) = (test_macros(&code), definitions(&code));
    let expanded = |call: usize| {
        let name = code.word(call);
        let arguments =
            code.macro_call(call).filter(|_| names.contains(name) && code.is_in_module(call))?;
        let (_, rules) =
            definitions.iter().rfind(|&&(at, _)| at < call && code.word(at) == name)?;
        let text = macro_rules::expand(&code, *rules, arguments)?;
        let closing = code.inside(arguments).end;
        let last = closing + usize::from(code.word(closing + 1) == ";");
        Some(Splice { range: code.bytes(call).start..code.bytes(last).end, text })
    };
    let edits: Vec<_> = code.indices().filter_map(expanded).collect();
    edits.first()?;
    Source::parse(&marks::apply(&file.text, &edits), max_nesting).ok()
}
