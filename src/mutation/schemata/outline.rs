//! All that the judge needs to know of a subject's syntax, as plain data.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use syn::visit::Visit;
use syn::{Attribute, Block, Expr, Ident, ImplItem, Item, Signature, TraitItem};

use super::marks::{self, Code, Marker, Region};
use super::siblings::{Home, Siblings};
use super::suite::registrations;
use crate::mutation::items::{is_test_code, marks_test_code};
use crate::mutation::source::range;
use crate::mutation::{Source, Splice};

#[derive(Clone, Serialize, Deserialize)]
pub struct Outline {
    pub text: String,
    pub(super) marks: Vec<Splice>,
    /// The edits that register the subject's own tests with the harness, if those are to run.
    registrations: Vec<Splice>,
    /// The outermost functions, in the order of the text.
    pub(super) functions: Vec<Function>,
    pub(super) constants: Vec<Constant>,
    /// The bytes of each region, in the order in which they start.
    pub(super) regions: Vec<Range<usize>>,
    /// For each line of code, the regions that have a token on it.
    lines: BTreeMap<u32, BTreeSet<usize>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Function {
    pub name: String,
    /// With its braces.
    pub body: Range<usize>,
    pub is_const: bool,
    /// Absent where no copy can stand in for it.
    pub siblings: Option<Siblings>,
}

/// A `const` or a `static`.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Constant {
    pub name: String,
    /// From its `=` to its `;`.
    pub value: Range<usize>,
}

impl Outline {
    pub fn of(source: &Source) -> Self {
        Self::marked_by(Marker::new(Code::Subject), source)
    }

    /// For a subject that is compiled with `cfg(test)`, so that its own tests run.
    pub fn with_own_tests(source: &Source) -> Self {
        let mut subject_marker = Marker::new(Code::Subject);
        subject_marker.has_private_entrances = true;
        let mut outline = Self::marked_by(subject_marker, source);
        let mut test_marker = Marker::new(Code::Tests);
        mark_test_code(&source.file.items, &mut test_marker);
        outline.registrations = registrations(source);
        outline.marks.extend(test_marker.edits.iter().chain(&outline.registrations).cloned());
        outline
    }

    /// The text that is compiled where the compiler objects to the marks.
    pub fn unmarked_text(&self) -> String {
        marks::apply(&self.text, &self.registrations)
    }

    fn marked_by(mut marker: Marker, source: &Source) -> Self {
        marker.visit_file(&source.file);
        let mut outline = Self {
            text: source.text.clone(),
            marks: marker.edits,
            registrations: Vec::new(),
            functions: Vec::new(),
            constants: Vec::new(),
            regions: marker.regions.iter().map(|region| region.range.clone()).collect(),
            lines: lines(source, &marker.regions),
        };
        outline.collect(source, &source.file.items);
        outline
    }

    pub fn function_names(&self) -> impl Iterator<Item = &str> {
        self.functions.iter().map(|function| function.name.as_str())
    }

    pub fn region_count(&self) -> usize {
        self.regions.len()
    }

    /// For each function that copies can stand in for, an edit of its body that changes nothing.
    pub fn empty_edits(&self) -> impl Iterator<Item = Splice> {
        let copied = self.functions.iter().filter(|function| function.siblings.is_some());
        let inside = copied.map(|function| function.body.start + 1);
        inside.map(|at| Splice { range: at..at, text: String::new() })
    }

    pub fn code_lines(&self) -> Vec<u32> {
        self.lines.keys().copied().collect()
    }

    pub fn covered_lines(&self, ran: impl Fn(usize) -> bool) -> Vec<u32> {
        let covered = self.lines.iter().filter(|(_, regions)| regions.iter().any(|&id| ran(id)));
        covered.map(|(&line, _)| line).collect()
    }

    /// The function whose braces hold these bytes.
    pub(super) fn function_around(&self, bytes: &Range<usize>) -> Option<usize> {
        let index =
            self.functions.partition_point(|it| it.body.start < bytes.start).checked_sub(1)?;
        (bytes.end < self.functions[index].body.end).then_some(index)
    }

    pub(super) fn constant_around(&self, bytes: &Range<usize>) -> Option<&Constant> {
        self.constants.iter().find(|it| it.value.start <= bytes.start && bytes.end < it.value.end)
    }

    /// The innermost region that holds this byte.
    pub(super) fn region_at(&self, byte: usize) -> Option<usize> {
        let started = self.regions.partition_point(|region| region.start <= byte);
        self.regions[..started].iter().rposition(|region| region.contains(&byte))
    }

    fn collect(&mut self, source: &Source, items: &[Item]) {
        for item in items {
            match item {
                Item::Fn(it) => self.function(source, Home::Module, &it.attrs, &it.sig, &it.block),
                Item::Const(it) => self.constant(&it.ident, &it.eq_token, &it.expr),
                Item::Static(it) => self.constant(&it.ident, &it.eq_token, &it.expr),
                Item::Mod(it) if !marks_test_code(&it.attrs) => {
                    self.collect(source, it.content.as_ref().map_or(&[], |(_, items)| items));
                }
                Item::Impl(block) if !marks_test_code(&block.attrs) => {
                    let home =
                        if block.trait_.is_some() { Home::TraitImpl(block) } else { Home::Type };
                    for item in &block.items {
                        match item {
                            ImplItem::Fn(it) => {
                                self.function(source, home, &it.attrs, &it.sig, &it.block)
                            }
                            ImplItem::Const(it) => self.constant(&it.ident, &it.eq_token, &it.expr),
                            _ => {}
                        }
                    }
                }
                Item::Trait(block) => {
                    for item in &block.items {
                        match item {
                            TraitItem::Fn(syn::TraitItemFn {
                                attrs,
                                sig,
                                default: Some(body),
                                ..
                            }) => {
                                self.function(source, Home::Type, attrs, sig, body);
                            }
                            TraitItem::Const(syn::TraitItemConst {
                                ident,
                                default: Some((eq, value)),
                                ..
                            }) => {
                                self.constant(ident, eq, value);
                            }
                            _ => {}
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn function(
        &mut self,
        source: &Source,
        home: Home,
        attrs: &[Attribute],
        sig: &Signature,
        body: &Block,
    ) {
        if !marks_test_code(attrs) {
            self.functions.push(Function {
                name: sig.ident.to_string(),
                body: body.brace_token.span.join().byte_range(),
                is_const: sig.constness.is_some(),
                siblings: Siblings::plan(source, self.functions.len(), home, attrs, sig, body),
            });
        }
    }

    fn constant(&mut self, name: &Ident, equals: &syn::Token![=], value: &Expr) {
        let value = range(equals).end..range(value).end + 1;
        self.constants.push(Constant { name: name.to_string(), value });
    }
}

/// Visits the items that the subject's marker passes over.
fn mark_test_code(items: &[Item], marker: &mut Marker) {
    for item in items {
        match item {
            Item::Fn(_) | Item::Impl(_) | Item::Mod(_) if is_test_code(item) => {
                marker.visit_item(item)
            }
            Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => {
                mark_test_code(inner, marker)
            }
            _ => {}
        }
    }
}

/// Gives each token to the innermost region that shows it. A line of brackets alone is no code.
fn lines(source: &Source, regions: &[Region]) -> BTreeMap<u32, BTreeSet<usize>> {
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
