//! Traces the errors of a failed build of schemata to mutants.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::cargo::Cargo;
use super::schemata::{Schemata, copy_number};
use crate::judge::Message;
use crate::mutation::inline::{Part, Rendered, Shape};

#[derive(Default)]
pub(super) struct Blame {
    /// They would not compile alone either.
    pub invalid: HashMap<usize, String>,
    /// The fault may be their switch's.
    pub suspects: BTreeSet<usize>,
    /// The items that cannot take a mark.
    pub bare: Vec<(usize, usize)>,
}

/// Errors of an expression in itself, such as a missing operator or method. No switch causes them.
const OWN_FAULTS: [&str; 12] = [
    "E0061", "E0267", "E0268", "E0277", "E0368", "E0369", "E0425", "E0571", "E0599", "E0600",
    "E0696", "E0701",
];
const MISMATCH: &str = "E0308";

/// A part of a file as it was built, that an error points at.
struct Hit<'a> {
    file: usize,
    part: &'a Part,
    length: usize,
    /// Otherwise the part only overlaps the error's span.
    holds_span: bool,
}

pub(super) fn assign(
    cargo: &Cargo,
    schemata: &Schemata,
    mutants: &[usize],
    rendered: &[Rendered],
    errors: &[Message],
) -> Blame {
    let mut files = HashMap::new();
    let mut judge = Judgement {
        schemata,
        mutants,
        numbers: schemata.numbers(mutants),
        blame: Blame::default(),
    };
    let mut unexplained = Vec::new();
    for error in errors {
        let spans = error.places().filter_map(|(name, bytes)| {
            let file = *files.entry(name).or_insert_with(|| {
                let path = cargo.locate(name)?;
                schemata.sources.files.iter().position(|file| file.path == path)
            });
            file.map(|file| hits(file, &rendered[file], &bytes))
        });
        let spans: Vec<_> = spans.collect();
        tracing::trace!(error = error.rendered, "blaming");
        if !judge.by_copy(error, &spans) {
            unexplained.push(spans);
        }
    }
    // An error in one copy often brings on others in the same function.
    let explained: BTreeSet<_> = judge.blamed().map(|number| schemata.item(number)).collect();
    for spans in unexplained {
        judge.by_neighbourhood(&Vec::from_iter(spans.into_iter().flatten()), &explained);
    }
    judge.blame
}

/// Innermost first.
fn hits<'a>(file: usize, rendered: &'a Rendered, span: &Range<usize>) -> Vec<Hit<'a>> {
    let overlapping = rendered
        .parts
        .iter()
        .filter(|(_, it)| it.start < span.end.max(span.start + 1) && span.start < it.end);
    let hit = |(part, bytes): &'a (Part, Range<usize>)| {
        let holds_span = bytes.start <= span.start && span.end <= bytes.end;
        Hit { file, part, length: bytes.len(), holds_span }
    };
    let mut hits: Vec<_> = overlapping.map(hit).collect();
    hits.sort_by_key(|hit| hit.length);
    hits
}

struct Judgement<'a> {
    schemata: &'a Schemata<'a>,
    mutants: &'a [usize],
    numbers: HashMap<(usize, usize), usize>,
    blame: Blame,
}

impl Judgement<'_> {
    fn blamed(&self) -> impl Iterator<Item = usize> {
        self.blame.suspects.iter().chain(self.blame.invalid.keys()).copied()
    }

    fn copy_at(&self, hits: &[Hit]) -> Option<usize> {
        hits.iter().find_map(|hit| match hit.part {
            Part::Copy { mutant } if hit.holds_span => {
                self.numbers.get(&(hit.file, *mutant)).copied()
            }
            _ => None,
        })
    }

    /// For an error that points into a mutant's copy.
    fn by_copy(&mut self, error: &Message, spans: &[Vec<Hit>]) -> bool {
        // Whether another constant fails under a mutant, only a build of its own can tell.
        for hit in spans.first().into_iter().flatten().filter(|hit| hit.holds_span) {
            if let Part::Follower { number } = hit.part {
                let mutant = self.mutants.iter().find(|&&mutant| copy_number(mutant) == *number);
                self.blame.suspects.extend(mutant);
                return true;
            }
        }
        let Some(number) = spans.first().and_then(|main| self.copy_at(main)) else {
            let copies: Vec<_> = spans.iter().filter_map(|hits| self.copy_at(hits)).collect();
            self.blame.suspects.extend(&copies);
            return !copies.is_empty();
        };
        let is_own_fault = match self.schemata.sites.get(&number).map(|site| site.shape) {
            None => true,
            Some(Shape::Statement | Shape::Condition) if error.code() == MISMATCH => true,
            Some(_) => OWN_FAULTS.contains(&error.code()),
        };
        if is_own_fault {
            self.blame.invalid.entry(number).or_insert_with(|| error.message.clone());
        } else {
            self.blame.suspects.insert(number);
        }
        true
    }

    /// For an error in the original code: suspects the fewest mutants that could have caused it.
    fn by_neighbourhood(&mut self, hits: &[Hit], explained: &BTreeSet<(usize, usize)>) {
        let (schemata, files) = (self.schemata, &self.schemata.sources.files);
        let those = |is_meant: &dyn Fn(usize) -> bool| -> Vec<usize> {
            self.mutants.iter().copied().filter(|&number| is_meant(number)).collect()
        };
        let item = hits.iter().find_map(|hit| match hit.part {
            Part::Item(item) if hit.holds_span => Some((hit.file, *item)),
            _ => None,
        });
        // The type of a constant, or its value, cannot stand in a function.
        if let Some((file, item)) =
            item.filter(|&(file, it)| files[file].scheme.items[it].is_value())
        {
            return self.blame.bare.push((file, item));
        }
        let is_called = |&(file, item): &(usize, usize)| {
            let item = &files[file].scheme.items[item];
            let is_call = |hit: &Hit| matches!(hit.part, Part::Call(name) if *name == item.name);
            item.is_value() && hits.iter().any(is_call)
        };
        let changed = self.mutants.iter().flat_map(|&number| schemata.changed_items(number));
        let called: BTreeSet<_> = changed.filter(is_called).collect();
        if !called.is_empty() {
            return self.blame.bare.extend(called);
        }
        let Some(item) = item.filter(|item| !explained.contains(item)) else { return };
        let site = |number| schemata.sites.get(&number).filter(|_| schemata.item(number) == item);
        let at = |is_meant: &dyn Fn(&Hit) -> bool| {
            those(&|number| {
                let is_here =
                    |hit: &&Hit| matches!(hit.part, Part::Site(it) if Some(it) == site(number));
                hits.iter().filter(is_here).any(is_meant)
            })
        };
        let innermost = hits.iter().find(|it| it.holds_span && matches!(it.part, Part::Site(_)));
        let changes_flow = |it: &crate::mutation::inline::Site| {
            it.shape != Shape::Value && it.shape != Shape::Condition
        };
        let circles = [
            at(&|hit| innermost.is_some_and(|it| it.part == hit.part)),
            at(&|_| true),
            those(&|number| site(number).is_some_and(changes_flow)),
            those(&|number| site(number).is_some()),
        ];
        match circles.into_iter().find(|circle| !circle.is_empty()) {
            Some(circle) => self.blame.suspects.extend(circle),
            None => self.blame.bare.push(item),
        }
    }
}
