//! Turns a file of `#[test]` functions into a module that registers them with the harness.

use syn::visit::Visit;

use super::step_and_coverage_marks::{InstrumentedCodeKind, Instrumenter};
use crate::languages::rust::parsing::ParsedFile;
use crate::languages::rust::test_files::rename_crate;
use crate::mutation::tokens::Token;
use crate::mutation::{InstrumentedTestCode, Splice};

pub fn instrument_tests(subject: &ParsedFile, source: &ParsedFile) -> InstrumentedTestCode {
    let renames = rename_crate(subject, source);
    let registrations = [registrations(source), renames.clone()].concat();
    let mut counters = Instrumenter::new(InstrumentedCodeKind::Tests);
    counters.visit_file(&source.file);
    let words = source.tokens.iter().flat_map(|token| token.text.split(['{', '}', ':']));
    InstrumentedTestCode {
        text: Splice::apply_all(&source.text, &renames),
        marked: Splice::apply_all(&source.text, counters.edits.iter().chain(&registrations)),
        unmarked: Splice::apply_all(&source.text, &registrations),
        words: words.map(str::to_owned).collect(),
    }
}

/// Works on tokens, so that it also finds the tests that a `macro_rules!` stamps out. Those under
/// `#[ignore]` are registered too, since exercises use it to show one test at a time.
pub(super) fn registrations(source: &ParsedFile) -> Vec<Splice> {
    let mut edits = Vec::new();
    let mut rest = source.tokens.as_slice();
    while !rest.is_empty() {
        let attributes: Vec<_> = std::iter::from_fn(|| take_attribute(&mut rest)).collect();
        let named =
            |name: &'static str| attributes.iter().filter(move |tokens| tokens[2].text == name);
        if let (Some(test), Some(name)) = (named("test").next(), function_name(rest)) {
            let start = attributes[0][0].range.start;
            let conditions: String =
                named("cfg").flat_map(|tokens| tokens.iter().map(|token| &*token.text)).collect();
            let expected = named("should_panic").next().map(|tokens| {
                let text = tokens.iter().find(|token| token.text.contains('"'));
                text.map_or("\"\"", |token| &token.text)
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
         #[used] #[unsafe(link_section = \"md_tests\")] static __MD_TEST: &::__md::RegisteredTest = &::__md::RegisteredTest {{ \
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
    let head = texts.take_while(|&text| text != "{" && text != ";");
    let mut after = head.skip_while(|&text| text != "fn").skip(1);
    Some(match after.next()? {
        "$" => format!("${}", after.next()?),
        name => name.to_owned(),
    })
}
