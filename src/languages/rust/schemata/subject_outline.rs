//! All that the judge needs to know of a subject's syntax, as plain data.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use syn::Item;
use syn::visit::Visit;

use super::CrateFiles;
use super::copy_template::FnCopyTemplate;
use super::step_and_coverage_marks::{InstrumentedCodeKind, InstrumentedRegion, Instrumenter};
use super::test_registration::registrations;
use crate::languages::rust::parsing::{
    FnOrConst, FnOrConstBody, ParsedFile, find_items, fns_and_consts, is_test_code,
    marks_test_code, range,
};
use crate::mutation::tokens::indices_within;
use crate::mutation::{InstrumentedSubject, Splice};

/// A subject's text with its counters, functions, constants and regions.
#[derive(Clone, Serialize, Deserialize)]
pub struct SchemataOutline {
    pub text: String,
    pub helpers: CrateFiles,
    pub(super) marks: Vec<Splice>,
    /// The edits that register the subject's own tests with the harness, if those are to run.
    registrations: Vec<Splice>,
    /// The outermost functions, in the order of the text.
    pub(super) functions: Vec<OutlineFunction>,
    pub(super) constants: Vec<OutlineConstant>,
    /// The bytes of each region, in the order in which they start.
    pub(super) regions: Vec<Range<usize>>,
    #[serde(skip)]
    lines: BTreeMap<u32, BTreeSet<usize>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct OutlineFunction {
    pub name: String,
    /// With its braces.
    pub body: Range<usize>,
    pub is_const: bool,
    /// Absent where no copy can stand in for it.
    pub siblings: Option<FnCopyTemplate>,
}

/// A `const` or a `static`.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct OutlineConstant {
    pub name: String,
    /// From its `=` to its `;`.
    pub value: Range<usize>,
}

impl SchemataOutline {
    pub fn new(source: &ParsedFile) -> Self {
        Self::instrumented_by(Instrumenter::new(InstrumentedCodeKind::Subject), source)
    }

    /// For a subject that is compiled with `cfg(test)`, so that its own tests run.
    pub fn with_own_tests(source: &ParsedFile) -> Self {
        let mut for_subject = Instrumenter::new(InstrumentedCodeKind::Subject);
        for_subject.counts_private_calls = true;
        let mut outline = Self::instrumented_by(for_subject, source);
        let mut for_tests = Instrumenter::new(InstrumentedCodeKind::Tests);
        // These are the items that the subject's instrumenter passes over.
        for item in find_items(&source.file.items, &is_test_code) {
            if matches!(item, Item::Fn(_) | Item::Impl(_) | Item::Mod(_)) {
                for_tests.visit_item(item);
            }
        }
        outline.registrations = registrations(source);
        outline.marks.extend(for_tests.edits.iter().chain(&outline.registrations).cloned());
        outline
    }

    /// The text that is compiled where the compiler objects to the marks.
    pub fn unmarked_text(&self) -> String {
        Splice::apply_all(&self.text, &self.registrations)
    }

    fn instrumented_by(mut counters: Instrumenter, source: &ParsedFile) -> Self {
        counters.visit_file(&source.file);
        let mut outline = Self {
            text: source.text.clone(),
            helpers: CrateFiles::new(source),
            marks: counters.edits,
            registrations: Vec::new(),
            functions: Vec::new(),
            constants: Vec::new(),
            regions: counters.regions.iter().map(|region| region.range.clone()).collect(),
            lines: lines(source, &counters.regions),
        };
        let is_outermost = |item: &Item| !matches!(item, Item::Mod(_)) || is_test_code(item);
        for item in find_items(&source.file.items, &is_outermost) {
            if !(matches!(item, Item::Impl(_)) && is_test_code(item)) {
                fns_and_consts(item).into_iter().for_each(|it| outline.add(source, it));
            }
        }
        outline
    }

    /// The form in which it leaves the parser. `decode` gets it back.
    pub fn encode(self) -> InstrumentedSubject {
        let copied = self.functions.iter().filter(|function| function.siblings.is_some());
        let inside = copied.map(|function| function.body.start + 1);
        InstrumentedSubject {
            code: serde_json::to_string(&self).expect("an outline is plain data"),
            region_count: self.regions.len(),
            function_heads: self.functions.iter().map(|it| format!("pub fn {}", it.name)).collect(),
            empty_edits: inside.map(|at| Splice { range: at..at, text: String::new() }).collect(),
            lines: self.lines,
        }
    }

    pub fn decode(subject: &InstrumentedSubject) -> Self {
        serde_json::from_str(&subject.code).expect("`encode` wrote it")
    }

    /// The function whose braces hold these bytes.
    pub(super) fn function_around(&self, bytes: &Range<usize>) -> Option<usize> {
        let index =
            self.functions.partition_point(|it| it.body.start < bytes.start).checked_sub(1)?;
        (bytes.end < self.functions[index].body.end).then_some(index)
    }

    pub(super) fn constant_around(&self, bytes: &Range<usize>) -> Option<&OutlineConstant> {
        self.constants.iter().find(|it| it.value.start <= bytes.start && bytes.end < it.value.end)
    }

    /// The innermost region that holds this byte.
    pub(super) fn region_at(&self, byte: usize) -> Option<usize> {
        let started = self.regions.partition_point(|region| region.start <= byte);
        self.regions[..started].iter().rposition(|region| region.contains(&byte))
    }

    fn add(&mut self, source: &ParsedFile, item: FnOrConst) {
        let name = item.name.to_string();
        match item.code {
            FnOrConstBody::Function(..) if marks_test_code(item.attrs) => {}
            FnOrConstBody::Function(_, body) => self.functions.push(OutlineFunction {
                name,
                body: body.brace_token.span.join().byte_range(),
                is_const: item.is_constant(),
                siblings: FnCopyTemplate::plan(source, self.functions.len(), item),
            }),
            FnOrConstBody::Constant(_, value) => {
                let bytes = range(value);
                let equals = &source.tokens[indices_within(&source.tokens, &bytes).start - 1];
                let value = equals.range.end..bytes.end + 1;
                self.constants.push(OutlineConstant { name, value });
            }
        }
    }
}

/// Gives each token to the innermost region that shows it. A line of brackets alone is no code.
fn lines(source: &ParsedFile, regions: &[InstrumentedRegion]) -> BTreeMap<u32, BTreeSet<usize>> {
    let mut waiting: Vec<usize> = (0..regions.len()).collect();
    waiting.sort_by_key(|&id| Reverse((regions[id].shown_from, id)));
    let mut lines = BTreeMap::<u32, BTreeSet<usize>>::new();
    let (mut open, mut line, mut counted) = (Vec::new(), 1, 0);
    for token in &source.tokens {
        let at = token.range.start;
        line += source.text[counted..at].matches('\n').count() as u32;
        counted = at;
        while let Some(id) = waiting.pop_if(|id| regions[*id].shown_from <= at) {
            open.push(id);
        }
        while open.pop_if(|id| regions[*id].range.end <= at).is_some() {}
        let filler =
            matches!(token.text.as_str(), "{" | "}" | "(" | ")" | "[" | "]" | ";" | "," | "else");
        if let (Some(&id), false) = (open.last(), filler) {
            lines.entry(line).or_default().insert(id);
        }
    }
    lines
}
