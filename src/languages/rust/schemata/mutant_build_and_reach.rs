//! How a mutant is to be built, and which tests reach it.

use std::ops::Range;

use syn::visit::Visit;

use super::SchemataOutline;
use super::parsed_body::{self};
use super::step_and_coverage_marks::{InstrumentedCodeKind, Instrumenter};
use crate::languages::rust::parsing::ParsedFile;
use crate::languages::rust::parsing::compile_time_names::CompileTimeNames;
use crate::mutation::tokens::{Token, changed_bytes};
use crate::mutation::{
    InstrumentedMutant, MutantReach, MutatedBody, Position, SourceResult, Splice,
};

/// Words by which a body can act outside its function.
const FAR_REACHING: [&str; 5] =
    ["impl", "macro_export", "no_mangle", "export_name", "link_section"];

pub fn instrument_mutants(
    subject: &ParsedFile,
    edits: &[Splice],
) -> Vec<SourceResult<InstrumentedMutant>> {
    let outline = SchemataOutline::new(subject);
    let instrument = |edit: &Splice| {
        if let Some(instrumented) = in_function(subject, &outline, edit) {
            return Ok(instrumented);
        }
        let mutant = subject.parse_other(&edit.apply(&subject.text))?;
        let narrowed = in_function(subject, &outline, &parsed_body::narrowed(subject, &mutant));
        Ok(narrowed.unwrap_or_else(|| elsewhere(subject, &outline, &mutant)))
    };
    edits.iter().map(instrument).collect()
}

/// None where the edit does not stay within one function's body.
fn in_function(
    subject: &ParsedFile,
    outline: &SchemataOutline,
    edit: &Splice,
) -> Option<InstrumentedMutant> {
    let (index, body) = parsed_body::edited(subject, outline, edit)?;
    let function = &outline.functions[index];
    let original = subject.tokens_within(&function.body);
    let changed = changed_bytes(original, &body.tokens);
    let mut reach = reach_of(outline, &changed);
    let contained =
        !original.iter().chain(&body.tokens).any(|token| FAR_REACHING.contains(&&*token.text));
    if function.is_const {
        // It may have run while compiling, for a constant.
        add_users(subject, outline, &function.name, &mut reach);
    } else if contained {
        reach.gate = outline.region_at(function.body.start + 1);
    }
    let copy = (contained && function.siblings.is_some()).then(|| {
        let mut counters = Instrumenter::new(InstrumentedCodeKind::Mutant);
        counters.visit_block(&body.block);
        MutatedBody { function: index, body: Splice::apply_all(&body.text, &counters.edits) }
    });
    let line = Position::at_offset(&subject.text, changed.start).line;
    Some(InstrumentedMutant { copy, reach, line })
}

fn elsewhere(
    subject: &ParsedFile,
    outline: &SchemataOutline,
    mutant: &ParsedFile,
) -> InstrumentedMutant {
    let changed = changed_bytes(&subject.tokens, &mutant.tokens);
    let mut reach = reach_of(outline, &changed);
    let holds_change =
        |value: &Range<usize>| value.start <= changed.start && changed.end <= value.end;
    match outline.constants.iter().find(|constant| holds_change(&constant.value)) {
        Some(constant) => {
            reach.names.insert(constant.name.clone());
            add_users(subject, outline, &constant.name, &mut reach);
        }
        None => reach.everywhere = outline.region_at(changed.start).is_none(),
    }
    let line = Position::at_offset(&subject.text, changed.start).line;
    InstrumentedMutant { copy: None, reach, line }
}

/// Through the regions that overlap these bytes.
fn reach_of(outline: &SchemataOutline, bytes: &Range<usize>) -> MutantReach {
    let started_by = |byte| outline.regions.partition_point(|region| region.start < byte);
    let regions =
        (started_by(bytes.start)..started_by(bytes.end)).chain(outline.region_at(bytes.start));
    MutantReach { regions: regions.collect(), ..MutantReach::default() }
}

/// Adds the constants that are computed from `name`, and the code that mentions any in `reach`.
fn add_users(subject: &ParsedFile, outline: &SchemataOutline, name: &str, reach: &mut MutantReach) {
    let const_functions =
        outline.functions.iter().filter(|it| it.is_const).map(|it| (&it.name, &it.body, false));
    let constants = outline.constants.iter().map(|it| (&it.name, &it.value, true));
    let mut others: Vec<_> = constants.chain(const_functions).collect();
    let (mut waiting, mut named) = (vec![name], Vec::new());
    // A call in an array's length or a `const` block runs no region of the function.
    let needs = CompileTimeNames::collect(subject);
    let evaluated = CompileTimeNames::fixed([&needs].into_iter());
    while let Some(used) = waiting.pop() {
        named.extend(evaluated.get(used).copied());
        let uses = |bytes| subject.tokens_within(bytes).iter().any(|token| mentions(token, used));
        for (user, _, is_constant) in others.extract_if(.., |(_, bytes, _)| uses(bytes)) {
            waiting.push(user);
            reach.names.extend(is_constant.then(|| user.clone()));
        }
    }
    named.extend(reach.names.iter().map(String::as_str));
    // A helper has no regions that could show the use.
    let mut in_helpers = subject.helpers.iter().flat_map(|helper| &helper.file.tokens);
    reach.everywhere |= in_helpers
        .any(|token| mentions(token, name) || named.iter().any(|name| mentions(token, name)));
    let uses = subject.tokens.iter().filter(|token| named.iter().any(|name| mentions(token, name)));
    reach.regions.extend(uses.filter_map(|token| outline.region_at(token.range.start)));
}

/// As a name, or in a format string.
fn mentions(token: &Token, name: &str) -> bool {
    token.text == name || token.text.contains('"') && token.text.contains(&format!("{{{name}"))
}
