//! Turns a file of `#[test]` functions into a module that registers them with the harness.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use syn::visit::Visit;

use super::marks::{self, Code, Marker};
use crate::mutation::test_files::rename_crate;
use crate::mutation::tokens::Token;
use crate::mutation::{Source, Splice};

/// All three texts keep every line where the player wrote it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Suite {
    /// As written, except that it calls the subject's crate `subject`.
    pub text: String,
    /// Registered, with its steps counted.
    pub marked: String,
    /// Only registered.
    pub unmarked: String,
    pub words: BTreeSet<String>,
}

impl Suite {
    pub fn of(subject: &Source, source: &Source) -> Self {
        let renames = rename_crate(subject, source);
        let registrations = [registrations(source), renames.clone()].concat();
        let mut marker = Marker::new(Code::Tests);
        marker.visit_file(&source.file);
        let words = source.tokens.iter().flat_map(|token| token.text.split(['{', '}', ':']));
        Self {
            text: marks::apply(&source.text, &renames),
            marked: marks::apply(&source.text, marker.edits.iter().chain(&registrations)),
            unmarked: marks::apply(&source.text, &registrations),
            words: words.map(str::to_owned).collect(),
        }
    }

    /// About the bytes of memory that it takes. In a short test, the words take most.
    pub fn size(&self) -> usize {
        /// A slot in a half-full tree, and the allocator's smallest block.
        const WORD: usize = 2 * size_of::<String>() + 32;
        let words: usize = self.words.iter().map(|word| WORD + word.len()).sum();
        size_of::<Self>() + self.text.len() + self.marked.len() + self.unmarked.len() + words
    }
}

/// Works on tokens, so that it also finds the tests that a `macro_rules!` stamps out. Those under
/// `#[ignore]` are registered too, since exercises use it to show one test at a time.
pub(super) fn registrations(source: &Source) -> Vec<Splice> {
    let mut edits = Vec::new();
    let mut rest = source.tokens.as_slice();
    while !rest.is_empty() {
        let mut attributes = Vec::new();
        while let Some(attribute) = take_attribute(&mut rest) {
            attributes.push(attribute);
        }
        let named =
            |name: &'static str| attributes.iter().filter(move |tokens| tokens[2].text == name);
        if let (Some(test), Some(name)) = (named("test").next(), function_name(rest)) {
            let start = attributes[0][0].range.start;
            let conditions: String =
                named("cfg").flat_map(|tokens| tokens.iter().map(|token| &*token.text)).collect();
            let expected = named("should_panic").next().map(|tokens| {
                tokens
                    .iter()
                    .find(|token| token.text.contains('"'))
                    .map_or("\"\"", |token| &token.text)
            });
            let text = conditions + &registration(&name, expected);
            edits.push(Splice { range: start..start, text });
            edits.push(Splice { range: test[2].range.clone(), text: "inline".to_owned() });
        }
        rest = rest.get(1..).unwrap_or_default();
    }
    edits
}

fn registration(name: &str, expected: Option<&str>) -> String {
    let should_panic = expected.map_or("None".to_owned(), |text| format!("Some({text})"));
    format!(
        "const _: () = {{ fn __md_run() -> bool {{ ::__md::concludes({name}()) }} \
         #[used] #[unsafe(link_section = \"md_tests\")] static __MD_TEST: &::__md::Test = &::__md::Test {{ \
         path: ::core::concat!(::core::module_path!(), \"::\", ::core::stringify!({name})), line: ::core::line!(), \
         should_panic: ::core::option::Option::{should_panic}, run: __md_run }}; }};"
    )
}

/// Takes `#[…]` from the front.
fn take_attribute<'a>(tokens: &mut &'a [Token]) -> Option<&'a [Token]> {
    if !matches!(tokens, [hash, bracket, ..] if hash.text == "#" && bracket.text == "[") {
        return None;
    }
    let mut depth = 0;
    let close = tokens.iter().position(|token| {
        depth += i32::from(token.text == "[") - i32::from(token.text == "]");
        token.text == "]" && depth == 0
    })?;
    tokens.split_off(..=close)
}

/// `name`, or `$name` inside a macro.
fn function_name(tokens: &[Token]) -> Option<String> {
    let texts = tokens.iter().map(|token| token.text.as_str());
    let mut after = texts
        .take_while(|&text| text != "{" && text != ";")
        .skip_while(|&text| text != "fn")
        .skip(1);
    Some(match after.next()? {
        "$" => format!("${}", after.next()?),
        name => name.to_owned(),
    })
}
