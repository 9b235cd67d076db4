//! Subjects, mutants and tests with code written in that counts steps and notes what has run.
//!
//! A *region* is a stretch of the subject that runs as a whole, or not at all.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Splice;

/// A subject, or a mutant that is compiled alone, ready for its language's runtime to build.
#[derive(Serialize, Deserialize)]
pub struct InstrumentedSubject {
    /// What the runtime builds. Each language chooses its form.
    pub code: String,
    pub region_count: usize,
    /// For each line of code, the regions that have a token on it.
    pub lines: BTreeMap<u32, BTreeSet<usize>>,
    /// How a public definition of each function would begin, such as `pub fn area`.
    pub function_heads: Vec<String>,
    /// For each function that a `MutatedBody` can stand in for, an edit that changes nothing.
    pub empty_edits: Vec<Splice>,
}

impl InstrumentedSubject {
    pub fn covered_lines(&self, ran: impl Fn(usize) -> bool) -> Vec<u32> {
        let covered = self.lines.iter().filter(|(_, regions)| regions.iter().any(|&id| ran(id)));
        covered.map(|(&line, _)| line).collect()
    }
}

/// How a mutant is to be built, and which tests reach it.
#[derive(Clone, Serialize, Deserialize)]
pub struct InstrumentedMutant {
    /// Absent where the mutant must be compiled alone.
    pub copy: Option<MutatedBody>,
    pub reach: MutantReach,
    /// The subject's line where the tokens first differ.
    pub line: u32,
}

impl InstrumentedMutant {
    /// About the bytes of memory that it takes, with the edit that made it.
    pub fn size(&self, edit: &Splice) -> usize {
        edit.text.len() + self.copy.as_ref().map_or(0, |copy| copy.body.len())
    }
}

/// A function's body as a mutant has it, with its steps counted.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MutatedBody {
    pub function: usize,
    pub body: String,
}

/// Which tests reach the change in a mutant.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MutantReach {
    /// A test that never ran this region cannot tell the mutant from the subject. It is the whole
    /// function's entry, since an edit can change the types of code that runs before it.
    pub gate: Option<usize>,
    /// Running any of these reaches the change,
    pub regions: BTreeSet<usize>,
    /// and so does a test that names any of these.
    pub names: BTreeSet<String>,
    /// The change is in no function and no constant, so every test is taken to reach it.
    pub everywhere: bool,
}

/// A file of tests. All three texts keep every line where the player wrote it.
#[derive(Clone, Serialize, Deserialize)]
pub struct InstrumentedTestCode {
    /// As written, except that it imports the subject by the name that the runtime gives it.
    pub text: String,
    /// With its tests made known to the harness, and its steps counted.
    pub marked: String,
    /// The same, with no steps counted.
    pub unmarked: String,
    pub words: BTreeSet<String>,
}

impl InstrumentedTestCode {
    /// About the bytes of memory that it takes. In a short test, the words take most.
    pub fn size(&self) -> usize {
        /// A slot in a half-full tree, and the allocator's smallest block.
        const WORD: usize = 2 * size_of::<String>() + 32;
        let words: usize = self.words.iter().map(|word| WORD + word.len()).sum();
        size_of::<Self>() + self.text.len() + self.marked.len() + self.unmarked.len() + words
    }
}

/// Two edits of the subject: the first only adds the probe.
#[derive(Serialize, Deserialize)]
pub struct ProbeEdits {
    pub subject: Splice,
    pub mutant: Splice,
}

/// A subject whose functions report their arguments and results, for weak kills.
#[derive(Serialize, Deserialize)]
pub struct WeakKillSubject {
    pub text: String,
    /// The name and the lines of each function and type that was given code.
    pub items: Vec<(String, RangeInclusive<u32>)>,
    pub unwatched: BTreeSet<String>,
    /// Each mutant as an edit of `text`. None where it changes a type or a signature.
    pub edits: Vec<Option<Splice>>,
}
