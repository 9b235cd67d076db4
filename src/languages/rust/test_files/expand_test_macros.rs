//! Writes out the tests that a file's own macros make, so that each can be a move.

use std::collections::HashSet;

use super::macro_rules;
use crate::languages::rust::parsing::{ParsedFile, TokenList};
use crate::mutation::Splice;

/// How deeply macros that make tests may call each other. Deeper calls stay as they are.
const MAX_DEPTH: usize = 8;

/// None where no macro that makes tests is called.
pub fn expand_test_macros(file: &ParsedFile) -> Option<ParsedFile> {
    std::iter::successors(expand_once(file), expand_once).take(MAX_DEPTH).last()
}

/// The names of the macros that hold a `#[test]`, or call a macro that does.
pub(super) fn test_macros<'a>(code: &TokenList<'a>) -> HashSet<&'a str> {
    code.macros_containing(|index| code.marks_test(index))
}

fn expand_once(file: &ParsedFile) -> Option<ParsedFile> {
    let code = TokenList::whole(file);
    let (names, definitions) = (test_macros(&code), code.macro_definitions());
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
    file.parse_other(&Splice::apply_all(&file.text, &edits)).ok()
}
