//! Traces the errors of a failed build of schemata to mutants.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use cargo_metadata::diagnostic::Diagnostic;

use super::cargo::CargoRunner;
use super::const_dependencies::SourceItemId;
use super::schemata::{SchemataBuilder, copy_number};
use crate::analysis::inline_schemata::{
    RenderedSchemataFile, SchemataFilePart, SwitchSite, SwitchSiteKind,
};
use crate::languages::rust::runtime::{error_code, error_places};

/// What the errors of one build were traced to.
#[derive(Default)]
pub(super) struct BuildErrorCauses {
    /// The mutants that would not compile alone either, each with its error.
    pub invalid: HashMap<usize, String>,
    /// The mutants whose switch may be what causes the error.
    pub suspects: BTreeSet<usize>,
    /// The items that cannot take a mark.
    pub bare: Vec<SourceItemId>,
}

/// Errors of an expression in itself, such as a missing operator or method. No switch causes them.
const OWN_FAULTS: [&str; 12] = [
    "E0061", "E0267", "E0268", "E0277", "E0368", "E0369", "E0425", "E0571", "E0599", "E0600",
    "E0696", "E0701",
];
const MISMATCH: &str = "E0308";

/// A part of a file as it was built, that an error points at.
struct BuildErrorSite<'a> {
    file: usize,
    part: &'a SchemataFilePart,
    length: usize,
    /// Whether the part contains the error's span, and does not only overlap it.
    holds_span: bool,
}

pub(super) fn assign(
    cargo: &CargoRunner,
    schemata: &SchemataBuilder,
    mutants: &[usize],
    rendered: &[RenderedSchemataFile],
    errors: &[Diagnostic],
) -> BuildErrorCauses {
    let mut files = HashMap::new();
    let numbers = schemata.sources.numbers_by_index(mutants);
    let mut tracer =
        ErrorTracer { schemata, mutants, numbers, causes: BuildErrorCauses::default() };
    let mut unexplained = Vec::new();
    for error in errors {
        let spans = error_places(error).filter_map(|(name, bytes)| {
            let file = *files.entry(name).or_insert_with(|| {
                let path = cargo.locate(name)?;
                schemata.sources.files.iter().position(|file| file.path == path)
            });
            file.map(|file| hits(file, &rendered[file], &bytes))
        });
        let spans: Vec<_> = spans.collect();
        tracing::trace!(error = error.rendered, "blaming");
        if !tracer.by_copy(error, &spans) {
            unexplained.push(spans);
        }
    }
    // An error in one copy often brings on others in the same function.
    let explained: BTreeSet<_> = tracer.blamed().map(|number| schemata.item(number)).collect();
    for spans in unexplained {
        tracer.by_neighbourhood(&Vec::from_iter(spans.into_iter().flatten()), &explained);
    }
    tracer.causes
}

/// The parts of a file that overlap an error's span, the innermost first.
fn hits<'a>(
    file: usize,
    rendered: &'a RenderedSchemataFile,
    span: &Range<usize>,
) -> Vec<BuildErrorSite<'a>> {
    let end = span.end.max(span.start + 1);
    let overlapping = rendered.parts.iter().filter(|(_, it)| it.start < end && span.start < it.end);
    let hit = |(part, bytes): &'a (SchemataFilePart, Range<usize>)| {
        let holds_span = bytes.start <= span.start && span.end <= bytes.end;
        BuildErrorSite { file, part, length: bytes.len(), holds_span }
    };
    let mut hits: Vec<_> = overlapping.map(hit).collect();
    hits.sort_by_key(|hit| hit.length);
    hits
}

struct ErrorTracer<'a> {
    schemata: &'a SchemataBuilder<'a>,
    mutants: &'a [usize],
    numbers: HashMap<(usize, usize), usize>,
    causes: BuildErrorCauses,
}

impl ErrorTracer<'_> {
    fn blamed(&self) -> impl Iterator<Item = usize> {
        self.causes.suspects.iter().chain(self.causes.invalid.keys()).copied()
    }

    fn copy_at(&self, hits: &[BuildErrorSite]) -> Option<usize> {
        hits.iter().filter(|hit| hit.holds_span).find_map(|hit| {
            let SchemataFilePart::Copy { mutant } = *hit.part else { return None };
            self.numbers.get(&(hit.file, mutant)).copied()
        })
    }

    /// Handles an error that points into a mutant's copy. Gives false for any other.
    fn by_copy(&mut self, error: &Diagnostic, spans: &[Vec<BuildErrorSite>]) -> bool {
        // Only a build of the mutant alone can tell whether it breaks another constant.
        for hit in spans.first().into_iter().flatten().filter(|hit| hit.holds_span) {
            if let SchemataFilePart::Follower { number } = hit.part {
                let mutant = self.mutants.iter().find(|&&mutant| copy_number(mutant) == *number);
                self.causes.suspects.extend(mutant);
                return true;
            }
        }
        let Some(number) = spans.first().and_then(|main| self.copy_at(main)) else {
            let copies: Vec<_> = spans.iter().filter_map(|hits| self.copy_at(hits)).collect();
            self.causes.suspects.extend(&copies);
            return !copies.is_empty();
        };
        let code = error_code(error);
        let is_own_fault = match self.schemata.sites.get(&number).map(|site| site.shape) {
            None => true,
            Some(SwitchSiteKind::Statement | SwitchSiteKind::Condition) if code == MISMATCH => true,
            Some(_) => OWN_FAULTS.contains(&code),
        };
        if is_own_fault {
            self.causes.invalid.entry(number).or_insert_with(|| error.message.clone());
        } else {
            self.causes.suspects.insert(number);
        }
        true
    }

    /// For an error in the original code: suspects the fewest mutants that could have caused it.
    fn by_neighbourhood(&mut self, hits: &[BuildErrorSite], explained: &BTreeSet<SourceItemId>) {
        let (schemata, sources) = (self.schemata, self.schemata.sources);
        let those = |is_meant: &dyn Fn(usize) -> bool| -> Vec<usize> {
            self.mutants.iter().copied().filter(|&number| is_meant(number)).collect()
        };
        let item = hits.iter().find_map(|hit| match hit.part {
            SchemataFilePart::Item(item) if hit.holds_span => Some((hit.file, *item)),
            _ => None,
        });
        // The type of a constant, or its value, cannot stand in a function.
        if let Some(item) = item.filter(|&item| sources.item(item).is_value()) {
            return self.causes.bare.push(item);
        }
        let is_called = |&item: &SourceItemId| {
            let item = sources.item(item);
            let is_call = |hit: &BuildErrorSite| matches!(hit.part, SchemataFilePart::Call(name) if *name == item.name);
            item.is_value() && hits.iter().any(is_call)
        };
        let changed = self.mutants.iter().flat_map(|&number| schemata.changed_items(number));
        let called: BTreeSet<_> = changed.filter(is_called).collect();
        if !called.is_empty() {
            return self.causes.bare.extend(called);
        }
        let Some(item) = item.filter(|item| !explained.contains(item)) else { return };
        let site = |number| schemata.sites.get(&number).filter(|_| schemata.item(number) == item);
        let at = |is_meant: &dyn Fn(&BuildErrorSite) -> bool| {
            those(&|number| {
                let is_here = |hit: &&BuildErrorSite| matches!(hit.part, SchemataFilePart::Site(it) if Some(it) == site(number));
                hits.iter().filter(is_here).any(is_meant)
            })
        };
        let innermost =
            hits.iter().find(|it| it.holds_span && matches!(it.part, SchemataFilePart::Site(_)));
        let changes_flow = |it: &SwitchSite| {
            it.shape != SwitchSiteKind::Value && it.shape != SwitchSiteKind::Condition
        };
        let candidates = [
            at(&|hit| innermost.is_some_and(|it| it.part == hit.part)),
            at(&|_| true),
            those(&|number| site(number).is_some_and(changes_flow)),
            those(&|number| site(number).is_some()),
        ];
        match candidates.into_iter().find(|suspects| !suspects.is_empty()) {
            Some(suspects) => self.causes.suspects.extend(suspects),
            None => self.causes.bare.push(item),
        }
    }
}
