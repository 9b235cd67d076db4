//! Writes a choice of mutants into their file, each behind a switch.
//!
//! The one call that it adds, `at(mark)`, counts a visit to the mark, spends a step, and gives the
//! number of the copy to run there: 0 for the original. A constant with mutants becomes a function
//! of the same name, so that imports still find it, and each use becomes a call. So does a
//! constant that names such a one, with a copy of its value for each of those mutants.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write;
use std::ops::Range;

use super::text_rewriter::TextRewriter;
use super::{FileSchemata, MutatedItemKind, PlacedMutant, SwitchSite, SwitchSiteKind, encloses};

/// Which mutants to write into a file, and how.
pub struct SchemataChoices<'a> {
    /// The mutants of functions.
    pub choices: &'a [SchemataMutant],
    /// By item, the copies of each constant that becomes a function.
    pub values: &'a BTreeMap<usize, Vec<ConstantCopy>>,
    /// The functions to leave as they are.
    pub is_left_unchanged: &'a dyn Fn(usize) -> bool,
    /// The constants of the whole project that have become functions.
    pub calls: &'a BTreeSet<String>,
    /// The path of the runtime's crate.
    pub runtime: &'a str,
    pub first_mark: u32,
}

/// A mutant to write into the file, with the site of its switch.
pub struct SchemataMutant {
    pub mutant: usize,
    /// Without one, the whole item is copied.
    pub site: Option<SwitchSite>,
}

/// A constant's value under one mutant.
pub struct ConstantCopy {
    /// Switches the mutant on at `VALUES_MARK`. It is not 0, and is the same in every constant.
    pub number: u32,
    /// Absent where the mutant edits another constant, which this one names.
    pub mutant: Option<usize>,
}

/// All constants read their switch here, so that they change together.
pub const VALUES_MARK: u32 = u32::MAX - 1;

/// A file with switches written in, and where they are.
#[derive(Default)]
pub struct RenderedSchemataFile {
    pub text: String,
    /// For each mutant of a function, its mark and the number of its copy.
    pub switches: Vec<(usize, u32, u32)>,
    /// By item, the mark that a use of each constant visits.
    pub value_marks: BTreeMap<usize, u32>,
    /// For each mark from the first on, the byte of the original file that it stands at.
    pub marks: Vec<usize>,
    /// What the bytes of `text` belong to.
    pub parts: Vec<(SchemataFilePart, Range<usize>)>,
}

/// What a stretch of a rendered file is, to trace a compile error back to it.
#[derive(Clone, Debug, PartialEq)]
pub enum SchemataFilePart {
    Copy {
        mutant: usize,
    },
    /// A constant's value under another constant's mutant.
    Follower {
        number: u32,
    },
    /// The original and the copies, with the switch around them.
    Site(SwitchSite),
    Item(usize),
    /// A use of a constant that has become a call.
    Call(String),
}

/// What starts or ends with a piece of rewritten text.
enum SchemataPartMarker {
    Start,
    End(SchemataFilePart, Vec<(SchemataFilePart, Range<usize>)>),
    Whole(SchemataFilePart, Vec<(SchemataFilePart, Range<usize>)>),
}

/// What follows a constant's name to make it a call. No switch can be read while another constant is
/// evaluated, so that one passes the number of its own copy, and all other code 0. As a reference,
/// the number lets the lifetimes that a constant's type leaves out be `'static`.
fn call_with(number: u32) -> String {
    format!("(&{number}).value")
}

impl FileSchemata {
    pub fn render(&self, options: &SchemataChoices) -> RenderedSchemataFile {
        let (steps, rendered) = (BTreeMap::new(), RenderedSchemataFile::default());
        let mut writer = SwitchWriter { file: self, options, steps, rendered };
        let mut groups = HashMap::<_, Vec<usize>>::new();
        for SchemataMutant { mutant, site } in options.choices {
            groups.entry((self.mutants[*mutant].item, site.as_ref())).or_default().push(*mutant);
        }
        let mut edits = TextRewriter::default();
        writer.count_steps(&mut edits);
        for index in 0..self.items.len() {
            let copies = groups.remove(&(Some(index), None)).unwrap_or_default();
            writer.item(index, &copies, &mut edits);
        }
        let mut sites: Vec<_> =
            groups.iter().filter_map(|((_, site), it)| Some(((*site)?, it))).collect();
        sites.sort_by_key(|(site, _)| (site.bytes.start, site.bytes.end, site.shape as u8));
        sites.into_iter().for_each(|(site, mutants)| writer.site(site, mutants, &mut edits));
        let is_call = |name: &&Range<usize>| options.calls.contains(&self.text[(*name).clone()]);
        for name in self.flat.capitals.iter().filter(is_call) {
            let text = &self.text[name.clone()];
            let tag =
                SchemataPartMarker::Whole(SchemataFilePart::Call(text.to_owned()), Vec::new());
            edits.replace(name.clone(), text.to_owned() + &call_with(0), Some(tag));
        }

        let (mut rendered, mut starts) = (writer.rendered, Vec::new());
        let parts = &mut rendered.parts;
        rendered.text = edits.finish(&self.text, 0..self.text.len(), |tag, bytes| {
            let (part, copies, start) = match tag {
                SchemataPartMarker::Start => return starts.push(bytes.start),
                SchemataPartMarker::End(part, copies) => {
                    (part, copies, starts.pop().unwrap_or_default())
                }
                SchemataPartMarker::Whole(part, copies) => (part, copies, bytes.start),
            };
            for (copy, within) in copies {
                parts.push((copy, bytes.start + within.start..bytes.start + within.end));
            }
            parts.push((part, start..bytes.end));
        });
        rendered
    }

    /// These bytes with the mutant's edit, on one line. The constants in `calls` become calls with
    /// `number`, and `edits` holds whatever else is wanted.
    pub(super) fn copy(
        &self,
        bytes: &Range<usize>,
        mutant: Option<&PlacedMutant>,
        calls: &BTreeSet<String>,
        number: u32,
        mut edits: TextRewriter,
    ) -> String {
        let parts = Vec::from_iter(mutant.into_iter().flat_map(|it| self.parts(it)));
        let cuts = || parts.iter().map(|part| &part.edit.range);
        let first = self.flat.edits.partition_point(|it| it.range.end <= bytes.start);
        for edit in self.flat.edits[first..].iter().take_while(|it| it.range.start < bytes.end) {
            // What the cuts leave of it.
            let Range { mut start, end } = edit.range;
            for cut in cuts().cloned().chain(std::iter::once(end..end)) {
                if start < end.min(cut.start) {
                    edits.replace(start..end.min(cut.start), edit.text.clone(), None);
                }
                start = start.max(cut.end);
            }
        }
        let first = self.flat.capitals.partition_point(|it| it.start < bytes.start);
        for name in self.flat.capitals[first..].iter().take_while(|it| it.end <= bytes.end) {
            let text = &self.text[name.clone()];
            if calls.contains(text) && !cuts().any(|cut| encloses(cut, name)) {
                edits.replace(name.clone(), text.to_owned() + &call_with(number), None);
            }
        }
        for PlacedMutant { edit, capitals, .. } in &parts {
            let mut text = edit.text.clone();
            for name in capitals.iter().rev().filter(|it| calls.contains(&edit.text[(*it).clone()]))
            {
                text.insert_str(name.end, &call_with(number));
            }
            edits.replace(edit.range.clone(), text, None);
        }
        edits.finish(&self.text, bytes.clone(), |(), _| {})
    }
}

struct SwitchWriter<'a> {
    file: &'a FileSchemata,
    options: &'a SchemataChoices<'a>,
    /// By where they start: the calls at the heads of loops, and around closures with their ends.
    steps: BTreeMap<usize, Vec<(String, Option<usize>)>>,
    rendered: RenderedSchemataFile,
}

impl SwitchWriter<'_> {
    /// A new mark, and the call that visits it.
    fn mark(&mut self, at: usize) -> (u32, String) {
        let mark = self.options.first_mark + self.rendered.marks.len() as u32;
        self.rendered.marks.push(at);
        (mark, format!("{}::at({mark})", self.options.runtime))
    }

    fn count_steps(&mut self, edits: &mut TextRewriter<SchemataPartMarker>) {
        let file = self.file;
        let closures = file.closures.iter().map(|body| (body.start, Some(body.end)));
        for (start, end) in file.loops.iter().map(|&start| (start, None)).chain(closures) {
            let item = file.items.iter().rposition(|item| item.body.contains(&start));
            if item.is_some_and(|item| !(self.options.is_left_unchanged)(item)) {
                let (_, call) = self.mark(start);
                self.steps.entry(start).or_default().push((call, end));
            }
        }
        self.add_steps(&(0..file.text.len()), &[], edits);
    }

    /// Leaves out those that the edits of `cuts` would take apart.
    fn add_steps<T>(
        &self,
        bytes: &Range<usize>,
        cuts: &[&Range<usize>],
        edits: &mut TextRewriter<T>,
    ) {
        // A step at the very start belongs to the loop or closure around these bytes.
        let inside = self.steps.range(bytes.start..bytes.end).skip_while(|it| *it.0 == bytes.start);
        for (&start, steps) in inside {
            for (call, end) in steps {
                let Some(end) = *end else {
                    edits.insert(start, format!("{call};"), None);
                    continue;
                };
                let spares = |cut: &&Range<usize>| {
                    encloses(&(start..end), cut) || end <= cut.start || cut.end <= start
                };
                if cuts.iter().all(spares) {
                    edits.wrap(&(start..end), [format!("{{{call};("), ")}".into()], [None, None]);
                }
            }
        }
    }

    /// Adds an arm for each mutant to `text`, and tells where each is. The last takes all numbers.
    fn arms(
        &mut self,
        (mark, bytes): (u32, &Range<usize>),
        mutants: &[usize],
        [open, close]: [&str; 2],
        text: &mut String,
    ) -> Vec<(SchemataFilePart, Range<usize>)> {
        let mut places = Vec::new();
        for (number, &index) in (1..).zip(mutants) {
            let (mutant, mut edits) = (&self.file.mutants[index], TextRewriter::default());
            let cuts = Vec::from_iter(self.file.parts(mutant).map(|it| &it.edit.range));
            self.add_steps(bytes, &cuts, &mut edits);
            let copy = self.file.copy(bytes, Some(mutant), self.options.calls, 0, edits);
            let start = text.len();
            let pattern =
                if number as usize == mutants.len() { "_".into() } else { number.to_string() };
            let _ = write!(text, "{pattern}=>{open}{copy}{close},");
            places.push((SchemataFilePart::Copy { mutant: index }, start..text.len()));
            self.rendered.switches.push((index, mark, number));
        }
        places
    }

    fn site(
        &mut self,
        site: &SwitchSite,
        mutants: &[usize],
        edits: &mut TextRewriter<SchemataPartMarker>,
    ) {
        let (mark, call) = self.mark(site.bytes.start);
        let part = SchemataFilePart::Site(site.clone());
        let (outer, inner) = match site.shape {
            SwitchSiteKind::Statement | SwitchSiteKind::Tail => (["", ""], ["{", "}"]),
            SwitchSiteKind::Condition | SwitchSiteKind::Value => (["(", ")"], ["(", ")"]),
            SwitchSiteKind::Arm => {
                self.rendered.switches.extend(mutants.iter().map(|&mutant| (mutant, mark, 1)));
                let tag = SchemataPartMarker::Whole(part, Vec::new());
                return edits.insert(site.bytes.start, format!(" if {call}==0 "), Some(tag));
            }
        };
        // The original comes first, so that a copy of another type is the one that rustc blames.
        let open = format!(" {}match {call}{{0=>{}", outer[0], inner[0]);
        let mut close = format!("{},", inner[1]);
        let copies = self.arms((mark, &site.bytes), mutants, inner, &mut close);
        let _ = write!(close, "}}{} ", outer[1]);
        let ends = [Some(SchemataPartMarker::Start), Some(SchemataPartMarker::End(part, copies))];
        edits.wrap(&site.bytes, [open, close], ends);
    }

    fn item(
        &mut self,
        index: usize,
        mutants: &[usize],
        edits: &mut TextRewriter<SchemataPartMarker>,
    ) {
        let (file, runtime) = (self.file, self.options.runtime);
        let (item, part) = (&file.items[index], SchemataFilePart::Item(index));
        match &item.kind {
            MutatedItemKind::Function { entry, .. } if !(self.options.is_left_unchanged)(index) => {
                let (mark, call) = self.mark(*entry);
                let mut text = format!("match {call}{{0=>{{}}");
                let copies = self.arms((mark, &item.body), mutants, ["return ", ""], &mut text);
                let text = if mutants.is_empty() { format!("{call};") } else { text + "};" };
                edits.insert(*entry, text, Some(SchemataPartMarker::Whole(part.clone(), copies)));
                let ends = [
                    Some(SchemataPartMarker::Start),
                    Some(SchemataPartMarker::End(part, Vec::new())),
                ];
                edits.wrap(&item.body, Default::default(), ends);
            }
            MutatedItemKind::Value { keyword, ty, end, .. } => {
                let Some(value_copies) = self.options.values.get(&index) else { return };
                let (mark, call) = self.mark(item.body.start);
                self.rendered.value_marks.insert(index, mark);
                let copy = |bytes, mutant: Option<usize>, number| {
                    let mutant = mutant.map(|index| &file.mutants[index]);
                    file.copy(bytes, mutant, self.options.calls, number, TextRewriter::default())
                };
                let (name, ty) = (&item.name, copy(ty, None, 0));
                let value = |mutant, number| {
                    let value = copy(&item.body, mutant, number);
                    format!("const{{&{runtime}::Constant::<{ty}>{{value:{value}}}}}")
                };
                let mut text = format!(
                    "const fn {name}(__md_number:&'static u32)->&'static {runtime}::Constant<{ty}>{{{call};\
                     match *__md_number|{runtime}::at({VALUES_MARK}){{"
                );
                let mut copies = Vec::new();
                for &ConstantCopy { number, mutant } in value_copies {
                    let start = text.len();
                    let _ = write!(text, "{number}=>{},", value(mutant, number));
                    let copy = mutant.map_or(SchemataFilePart::Follower { number }, |mutant| {
                        SchemataFilePart::Copy { mutant }
                    });
                    copies.push((copy, start..text.len()));
                }
                let _ = write!(text, "_=>{}}}}}", value(None, 0));
                text.extend(file.text[*keyword..*end].matches('\n'));
                edits.replace(*keyword..*end, text, Some(SchemataPartMarker::Whole(part, copies)));
            }
            _ => {}
        }
    }
}
